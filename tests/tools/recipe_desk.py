"""Runs a recipe from examples/ with a scripted model and a stand-in for its vendor."""

import json
import re
import uuid
from decimal import Decimal
from operator import itemgetter
from urllib.parse import urlsplit

import pytest
from invoices import INVOICE, PAGE_CHECKS, boleto
from service import PROJECT, Service, completion, eventually, message, stand_in
from vendors import VENDORS
from vendors.vendor import Bill

PDF = (PROJECT / "tests/files/invoice.pdf").read_bytes()
# In another order than the invoices, and behind a file that belongs to neither.
FILES = {
    "terms.txt": b"Payment within 30 days.",
    "fatura nº 78.PDF": PDF + b"%" + bytes(range(128, 256)) + b"\r\n",
    "2041.pdf": PDF,
    "boleto.pdf": PDF + b"%boleto\r\n",
    "2041.xml": "<?xml version='1.0' encoding='ISO-8859-1'?><nfeProc><xNome>Café</xNome></nfeProc>".encode("latin-1"),
}
CONTENTS = list(FILES.values())
# Stands for a file that no other invoice has, since two invoices in one file are repeats.
OWN_FILE = object()
IBAN, OTHER_IBAN = "DE89370400440532013000", "DE02120300000000202051"

BRAZILIAN = ["boleto-nfe", "omie"]
# Those that have lines with tax codes.
LEDGERS = ["xero", "quickbooks", "odoo", "business-central", "sap-business-one"]
BOOKED = ("success", None)


def recipes(*names):
    return pytest.mark.parametrize("desk", names, indirect=True)


every_recipe = recipes(*VENDORS)


def source(name):
    return (PROJECT / f"examples/{name}.json").read_text()


def on_loopback(name, vendor):
    """The recipe with its settings filled in, and with the vendor's stand-ins for its hosts."""
    text = re.sub(r"YOUR_\w+", lambda setting: vendor.settings[setting[0]], source(name))
    for host, url in vendor.urls.items():
        text = text.replace(f"https://{host}/", f"{url}/").replace(f'"{host.split(":")[0]}"', '"127.0.0.1"')
    recipe = json.loads(text)
    assert set(re.findall(r'\w+://[^/"]*', text)) == set(vendor.urls.values())
    lists = [recipe["workflow_allowed_hosts"], *(secret["allowed_hosts"] for secret in recipe["secrets"])]
    assert {host for hosts in lists for host in hosts} == {"127.0.0.1"}
    return recipe


def line(net, tax_rate=19, description="Paper", quantity=None, unit_price=None):
    return {"description": description, "quantity": quantity, "unit_price": unit_price} | {
        "net": net,
        "tax_rate": tax_rate,
    }


def payment(**given):
    return INVOICE["payment"] | given


class Desk:
    """A server with one recipe installed. Its model answers with `result`, and no page need show that."""

    def __init__(self, name):
        self.name, self.vendor, self.model_calls = name, VENDORS[name](), 0
        model = stand_in(self.answer)
        ports = [f"--allow-private=127.0.0.1/32:{urlsplit(url).port}" for url in self.vendor.urls.values()]
        self.service = Service(*ports, OPENAI_BASE_URL=model)

    def answer(self, *_):
        self.model_calls += 1
        return completion({"result": self.result})

    def install(self):
        self.recipe = on_loopback(self.name, self.vendor)
        for secret in self.recipe["secrets"]:
            given = self.vendor.secrets[secret["key"]]
            if "refresh_token" in given:
                secret["oauth2"]["refresh_token"] = given["refresh_token"]
            self.service.call("POST", "secrets", {**secret, "value": given["value"]})
        self.agent = self.service.call("POST", "agents", self.recipe | {"skip_checks": PAGE_CHECKS})
        self.inbox = self.service.call("POST", "inboxes", {"label": "Invoices", "agent_id": self.agent["id"]})

    def change(self, **settings):
        self.vendor.settings |= settings
        self.service.call("PATCH", f"agents/{self.agent['id']}", on_loopback(self.name, self.vendor))
        self.skip(PAGE_CHECKS)

    def skip(self, checks):
        self.service.call("PATCH", f"agents/{self.agent['id']}", {"skip_checks": checks})

    def invoice(self, supplier=None, extra=(), **values):
        """One of 119 from the first supplier, which is booked by itself."""
        supplier = supplier or self.vendor.suppliers[0]
        usual = INVOICE | {"supplier": {"name": supplier.name, "tax_id": supplier.tax_id}, "number": "2041"}
        usual |= {"total": 119, "net": 100, "tax": 19, "lines": [line(100)], "due_date": "2027-02-04"}
        more, extra = {}, dict(extra)
        if self.name in BRAZILIAN:
            amount = values.get("amount_due") or values.get("total", 119)
            usual |= {"currency": "BRL", "payment": payment(boleto=boleto(amount))}
            more |= {"payee_tax_id": supplier.tax_id}
        if self.name == "boleto-nfe":
            more |= {"boleto_attachment": None, "nfe_attachment": None}
        extra = {name: extra.get(name, value) for name, value in more.items()}
        return usual | {"attachment": OWN_FILE} | values | {"extra": extra}

    def receive(self, *invoices, warning=None, files=FILES, parts=()):
        """The runs of a mail with these invoices, in their order. `parts` are attachments such as boletos."""
        set_aside = [(0, "terms")] * (files is FILES) + [(part, "part") for part in parts]
        self.result = {"invoices": [], "warning": warning}
        self.result["set_aside"] = [{"attachment": n, "pages": None, "kind": kind} for n, kind in set_aside]
        files = list(files.items())
        for invoice in invoices:
            if invoice["attachment"] is OWN_FILE:
                invoice = invoice | {"attachment": len(files)}
                files.append((f"{len(files)}.pdf", PDF + f"%{uuid.uuid4()}".encode()))
            self.result["invoices"].append(invoice)
        self.email = self.service.outcome_of(self.inbox, message("Invoices", files))
        return self.settled()

    def settled(self):
        def at_rest():
            runs = self.service.all(f"workflow-runs?email_id={self.email['id']}")
            return all(run["status"] not in ("pending", "running") for run in runs) and [runs]

        [runs] = eventually("the runs", at_rest, patience=60, pause=0.05)
        assert not self.vendor.refusals, self.vendor.refusals
        # A list leaves out the steps.
        return [self.service.call("GET", f"workflow-runs/{run['id']}") for run in sorted(runs, key=itemgetter("item"))]

    def act(self, action, run, **body):
        """The run that an approval or a resume leads to, once it is at rest."""
        started = self.service.call("POST", f"workflow-runs/{run['id']}/{action}", body)
        [run] = [each for each in self.settled() if each["id"] == started["id"]]
        return run

    def bill(self, number="2041"):
        [bill] = [bill for bill in self.vendor.bills.values() if bill.number == number]
        return bill

    def lines(self, number="2041"):
        return [(float(line.net), line.rate) for line in self.bill(number).lines]

    def enter_by_hand(self, supplier, number, kind="invoice", **more):
        """As a clerk would, in the vendor's own pages."""
        return self.vendor.book(Bill(supplier, kind, number, Decimal(119), "EUR", "2027-02-04", **more))

    def fails_unsent(self, run):
        before = len(self.vendor.bills)
        run = self.act("approve", run)
        assert run["status"] == "failed" and effects(run) == {"none"}, run["steps"]
        assert len(self.vendor.bills) == before
        return run


def outcome(run):
    return run["status"], run["error"]


def outcomes(runs):
    return [outcome(run) for run in runs]


def effects(run):
    return {step["effect"] for step in run["steps"]}


def waits_for(run, *words):
    """The run has one reason to wait for each of these patterns, and no other."""
    assert run["status"] == "awaiting_approval", outcome(run)
    reasons = sorted(f"{reason['kind']}: {reason['detail']}" for reason in run["approval"]["reasons"])
    assert len(reasons) == len(words), reasons
    assert all(any(re.search(word, reason) for reason in reasons) for word in words), reasons
