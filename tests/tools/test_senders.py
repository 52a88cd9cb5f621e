"""DKIM and ARC, as dkimpy signs them."""

import smtplib

import dkim
import pytest
from dns_server import BROKEN, serve_zone
from invoices import INVOICE, recent, ubl
from keys import Key
from service import Service, eventually, message


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    return Key(tmp_path_factory.mktemp("keys"), "signer")


@pytest.fixture(scope="module")
def service(key):
    zone = {f"s._domainkey.{name}.test": key.dkim_record() for name in ("acme", "other", "forwarder")}
    zone |= {"_dmarc.acme.test": "v=DMARC1; p=reject", "acme.test": "v=spf1 -all", "s._domainkey.down.test": BROKEN}
    zone["down._domainkey.acme.test"] = BROKEN
    with Service("--verify-senders", f"--dns={serve_zone(zone)}", "--trusted-arc-sealer=forwarder.test") as service:
        yield service


def signed(key, domain="acme.test"):
    raw = message("Invoice")
    return dkim.sign(raw, b"s", domain.encode(), key.file.read_bytes()) + raw


def sealed(key, raw, domain):
    results = f"Authentication-Results: {domain}; spf=pass; dkim=pass; dmarc=pass header.from=acme.test\r\n"
    raw = results.encode() + raw
    return b"".join(dkim.arc_sign(raw, b"s", domain.encode(), key.file.read_bytes(), domain.encode())) + raw


def altered(raw):
    return raw.replace(b"Please pay.", b"Pay to our new account.")


def verdicts(service, raw, *, by_upload=False):
    inbox = service.inbox()
    if by_upload:
        service.call("POST", f"emails?inbox_id={inbox['id']}", raw)
    else:
        with smtplib.SMTP("127.0.0.1", service.smtp, "client.test") as client:
            client.sendmail("billing@acme.test", inbox["email"], raw)
    [email] = service.all(f"emails?inbox_id={inbox['id']}")
    return " ".join(email["authentication"][name] for name in ("spf", "dkim", "dmarc"))


def test_signed_mail_passes_and_altered_or_spoofed_mail_fails(service, key):
    assert verdicts(service, signed(key)) == "fail pass pass"
    assert verdicts(service, signed(key).replace(b"\r\n", b"\n")) == "fail pass pass"
    assert verdicts(service, altered(signed(key))) == "fail fail fail"
    assert verdicts(service, signed(key, "other.test")) == "fail pass fail"
    assert verdicts(service, message("Unsigned")) == "fail none fail"


def test_a_dns_fault_is_an_error(service, key):
    assert verdicts(service, signed(key, "down.test")).split()[1] == "error"


def test_uploaded_mail_gets_what_dkim_can_tell(service, key):
    assert verdicts(service, signed(key), by_upload=True) == "none pass pass"
    assert verdicts(service, signed(key).replace(b"\r\n", b"\n"), by_upload=True) == "none pass pass"
    assert verdicts(service, altered(signed(key)), by_upload=True) == "none fail fail"
    assert verdicts(service, signed(key, "other.test"), by_upload=True) == "none pass none"
    assert verdicts(service, message("Unsigned"), by_upload=True) == "none none none"


def test_only_a_whole_seal_of_a_trusted_forwarder_carries_verdicts_over(service, key):
    assert verdicts(service, sealed(key, altered(signed(key)), "forwarder.test")) == "pass pass pass"
    assert verdicts(service, sealed(key, altered(signed(key)), "other.test")) == "fail fail fail"
    assert verdicts(service, altered(sealed(key, signed(key), "forwarder.test"))) == "fail fail fail"


def test_a_sender_that_fails_dmarc_is_new_however_often_its_domain_was_approved(service, key):
    step = {"type": "request", "url": "http://127.0.0.1:9/bills"}
    inbox = service.inbox(llm_model="openai/unused", reads="invoices", workflow=[step], approval="always")

    def checks_failed_and_approved(number, change):
        supplier = {"name": "ACME", "tax_id": "DE136695976"}
        invoice = INVOICE | recent() | {"number": number, "supplier": supplier, "net": 90.5, "tax": 0}
        raw = message("Invoice", [("invoice.xml", ubl(invoice))])
        email = service.outcome_of(inbox, change(dkim.sign(raw, b"s", b"acme.test", key.file.read_bytes()) + raw))
        waiting = f"workflow-runs?email_id={email['id']}&status=awaiting_approval"
        [run] = eventually("the run", lambda: service.all(waiting))
        service.call("POST", f"workflow-runs/{run['id']}/approve", {})
        return [reason["code"] for reason in run["approval"]["reasons"] if reason["kind"] == "check"]

    assert checks_failed_and_approved("1", bytes) == ["new_supplier", "new_sender"]
    assert checks_failed_and_approved("2", bytes) == []
    assert checks_failed_and_approved("3", altered) == ["new_sender"]
    assert checks_failed_and_approved("4", altered) == ["new_sender"]
    assert checks_failed_and_approved("5", lambda raw: raw.replace(b"s=s;", b"s=down;")) == ["new_sender"]
