"""DKIM and ARC, as dkimpy signs them."""

import smtplib
import time
from email.utils import formatdate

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


def sealed(key, raw, domain, found="spf=pass; dkim=pass; dmarc=pass header.from=acme.test"):
    results = f"Authentication-Results: {domain}; {found}\r\n"
    raw = results.encode() + raw
    return b"".join(dkim.arc_sign(raw, b"s", domain.encode(), key.file.read_bytes(), domain.encode())) + raw


class Expiring(dkim.DKIM):
    """Signs as Gmail does, for seven days, and as if that were eight days ago."""

    signed_at = int(time.time()) - 8 * 86400

    def gen_header(self, fields, *rest):
        times = [(b"t", b"%d" % self.signed_at), (b"x", b"%d" % (self.signed_at + 7 * 86400))]
        return super().gen_header([fields[0], *times, *(each for each in fields[1:] if each[0] != b"t")], *rest)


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


def test_a_seal_without_verdicts_is_passed_over(service, key):
    sent = sealed(key, altered(signed(key)), "forwarder.test", "arc=none")
    assert verdicts(service, sent) == "fail fail fail"
    # The first hop's own header would be taken into the second seal.
    sent = sent.replace(b"\nAuthentication-Results: forwarder.test; arc=none\r", b"")
    found = "arc=pass; spf=pass; dkim=pass; dmarc=pass header.from=acme.test"
    assert verdicts(service, sealed(key, sent, "forwarder.test", found)) == "pass pass pass"


def test_a_signature_counts_as_of_the_mails_arrival(service, key, tmp_path):
    def imported(days_later, change=bytes):
        raw = message("Invoice")
        hop = f"Received: by mx.test with SMTP;\r\n  {formatdate(Expiring.signed_at + days_later * 86400)} (UTC)\r\n"
        file, inbox = tmp_path / "saved.eml", service.inbox()
        file.write_bytes(change(hop.encode() + Expiring(raw).sign(b"s", b"acme.test", key.file.read_bytes()) + raw))
        service.run("import", "--inbox", inbox["id"], file)
        return service.all(f"emails?inbox_id={inbox['id']}")[0]["authentication"]["dkim"], file.read_bytes()

    assert [imported(0)[0], imported(7.5)[0], imported(0, altered)[0]] == ["pass", "fail", "fail"]
    assert verdicts(service, imported(0)[1]) == "fail fail fail", "by SMTP it arrives now, whatever it says"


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
