"""The recipes in examples/, each with a scripted model and a stand-in for its vendor."""

import json
import re
from decimal import Decimal
from urllib.parse import urlsplit

import pytest
from service import PROJECT, Service, completion, eventually, message, stand_in
from vendors import VENDORS, omie, quickbooks
from vendors.vendor import Bill, Supplier

PDF = (PROJECT / "src/cli/demo/invoice.pdf").read_bytes()
# In another order than the invoices, and behind a file that belongs to neither.
FILES = {
    "terms.txt": b"Payment within 30 days.",
    "fatura nº 78.PDF": PDF + b"%" + bytes(range(128, 256)) + b"\r\n",
    "2041.pdf": PDF,
    "boleto.pdf": PDF + b"%boleto\r\n",
    "2041.xml": "<?xml version='1.0' encoding='ISO-8859-1'?><nfeProc><xNome>Café</xNome></nfeProc>".encode("latin-1"),
}
CONTENTS = list(FILES.values())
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
    return {"iban": None, "boleto": None, "pix": None, "account": None} | given


def boleto(amount):
    return f"{'34191' + '2' * 32}{round(amount * 100):010}"


class Desk:
    """A server with one recipe installed. Its model answers with `result`."""

    def __init__(self, name):
        self.name, self.vendor, self.mails = name, VENDORS[name](), 0
        model = stand_in(lambda *_: completion({"result": self.result}))
        ports = [f"--allow-private=127.0.0.1/32:{urlsplit(url).port}" for url in self.vendor.urls.values()]
        self.service = Service(*ports, OPENAI_BASE_URL=model)

    def install(self):
        self.recipe = on_loopback(self.name, self.vendor)
        for secret in self.recipe["secrets"]:
            given = self.vendor.secrets[secret["key"]]
            if "refresh_token" in given:
                secret["oauth2"]["refresh_token"] = given["refresh_token"]
            self.service.call("POST", "secrets", {**secret, "value": given["value"]})
        self.agent = self.service.call("POST", "agents", self.recipe)
        self.inbox = self.service.call("POST", "inboxes", {"label": "Invoices", "agent_id": self.agent["id"]})

    def change(self, **settings):
        self.vendor.settings |= settings
        self.service.call("PATCH", f"agents/{self.agent['id']}", on_loopback(self.name, self.vendor))

    def invoice(self, supplier=None, extra=(), **values):
        """One of 119 from the first supplier, which is booked by itself."""
        supplier = supplier or self.vendor.suppliers[0]
        usual = {"supplier": {"name": supplier.name, "tax_id": supplier.tax_id}, "kind": "invoice", "number": "2041"}
        usual |= {"total": 119, "currency": "EUR", "issue_date": "2027-01-05", "due_date": "2027-02-04"}
        usual |= {"net": 100, "tax": 19, "amount_due": None, "order_number": None, "lines": [line(100)]}
        usual |= {"buyer": {"name": None, "tax_id": None}, "payment": payment(), "attachment": 2, "pages": None}
        more = {"warning": None}
        if self.name in BRAZILIAN:
            amount = values.get("amount_due") or values.get("total", 119)
            usual |= {"currency": "BRL", "payment": payment(boleto=boleto(amount))}
            more |= {"payee_tax_id": supplier.tax_id}
        if self.name == "boleto-nfe":
            more |= {"boleto_attachment": None, "nfe_attachment": None}
        return usual | values | {"extra": more | dict(extra)}

    def receive(self, *invoices, warning=None):
        """The runs of a mail with these invoices, in their order."""
        self.result = {"invoices": invoices, "set_aside": [{"attachment": 0, "pages": None, "kind": "terms"}]}
        self.result["warning"] = warning
        self.email = self.service.outcome_of(self.inbox, message("Invoices", FILES.items()))
        return self.settled()

    def settled(self):
        def at_rest():
            runs = self.service.all(f"workflow-runs?email_id={self.email['id']}")
            return all(run["status"] not in ("pending", "running") for run in runs) and [runs]

        [runs] = eventually("the runs", at_rest, patience=60, pause=0.05)
        assert self.vendor.refusals == []
        return sorted(runs, key=lambda run: run["item"])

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
        assert run["status"] == "failed" and {step["effect"] for step in run["steps"]} == {"none"}
        assert len(self.vendor.bills) == before
        return run


@pytest.fixture
def desk(request):
    desk = Desk(request.param)
    with desk.service:
        desk.install()
        yield desk
    desk.vendor.close()


def outcome(run):
    return run["status"], run["error"]


def outcomes(runs):
    return [outcome(run) for run in runs]


def waits_for(run, *words):
    """The run has one reason to wait for each of these patterns, and no other."""
    assert run["status"] == "awaiting_approval", outcome(run)
    reasons = sorted(f"{reason['kind']}: {reason['detail']}" for reason in run["approval"]["reasons"])
    assert len(reasons) == len(words), reasons
    assert all(any(re.search(word, reason) for reason in reasons) for word in words), reasons


def objects_in(schema):
    if "items" in schema:
        yield from objects_in(schema["items"])
    elif schema["type"] == "object":
        yield schema
        for member in schema["properties"].values():
            yield from objects_in(member)


def test_every_recipe_has_a_vendor():
    assert {file.stem for file in (PROJECT / "examples").glob("*.json")} == set(VENDORS)


def test_the_schemas_differ_only_in_extra():
    schemas = [json.loads(source(name))["result_schema"] for name in VENDORS]
    for schema in schemas:
        del schema["properties"]["invoices"]["items"]["properties"]["extra"]
    assert schemas == schemas[:1] * len(VENDORS)


@pytest.mark.parametrize("name", VENDORS)
def test_a_recipe_is_strict_priced_and_documented(name):
    recipe = json.loads(source(name))
    for schema in objects_in(recipe["result_schema"]):
        assert schema["additionalProperties"] is False and schema["required"] == list(schema["properties"])
        assert all(member["title"] for member in schema["properties"].values())
    assert recipe["llm_model"] in json.loads((PROJECT / "src/llm/prices.json").read_text())["models"]
    [row] = [line for line in (PROJECT / "examples/README.md").read_text().splitlines() if f"({name}.json)" in line]
    needs = re.findall(r"YOUR_\w+|\w+\.example\.com", source(name)) + [secret["key"] for secret in recipe["secrets"]]
    assert [need for need in needs if f"`{need}`" not in row] == []


@pytest.mark.parametrize("name", VENDORS)
def test_the_host_lists_name_just_the_hosts_that_are_called(name):
    """On loopback all hosts are one, so no run would show a wrong list."""
    recipe = json.loads(source(name))
    hosts = {urlsplit(pattern.split()[1]).hostname for pattern in recipe["workflow_allowed_requests"]}
    assert set(recipe["workflow_allowed_hosts"]) == hosts
    for secret in recipe["secrets"]:
        steps = [step for step in recipe["workflow"] if f"secrets.{secret['key']}" in json.dumps(step)]
        assert {urlsplit(step["url"]).hostname or "hooks.slack.com" for step in steps} == set(secret["allowed_hosts"])


@every_recipe
def test_both_invoices_of_a_mail_are_booked_with_their_own_files(desk):
    assert desk.agent["warnings"] == []
    first, second = desk.vendor.suppliers
    other = desk.invoice(second, number="A/78'Ä,&#1", due_date="2027-03-01", attachment=1)
    runs = desk.receive(desk.invoice(), other)
    assert outcomes(runs) == [BOOKED] * 2

    bills = desk.bill(), desk.bill(other["number"])
    assert [(bill.supplier, bill.kind, bill.total, bill.currency, bill.due_date) for bill in bills] == [
        (first, "invoice", 119, other["currency"], "2027-02-04"),
        (second, "invoice", 119, other["currency"], "2027-03-01"),
    ]
    if desk.name != "omie":
        assert [bill.files for bill in bills] == [[CONTENTS[2]], [CONTENTS[1]]]
    for run, bill in zip(runs, bills, strict=True):
        [key] = [key for key, each in desk.vendor.bills.items() if each is bill]
        assert str(run["reference"]) == (f"PI-{key[:6]}" if desk.name == "business-central" else str(key))


@every_recipe
def test_a_large_invoice_waits_and_so_does_its_second_copy(desk):
    large = desk.invoice(total=11900.12, net=10000.1, tax=1900.02, lines=[line(10000.1)])
    [run] = desk.receive(large)
    waits_for(run, "total lte")
    assert desk.vendor.bills == {}
    assert outcome(desk.act("approve", run)) == BOOKED
    [copy] = desk.receive(large)
    waits_for(copy, "total lte", "repeat", "not have|não tem")
    assert desk.bill().total == Decimal("11900.12")


@every_recipe
def test_a_bill_that_was_entered_by_hand_is_found(desk):
    first, second = desk.vendor.suppliers
    desk.enter_by_hand(first, "1'A")
    desk.enter_by_hand(first, "2", is_cancelled=True)
    desk.enter_by_hand(second, "3")
    runs = desk.receive(*(desk.invoice(number=number, attachment=n + 1) for n, number in enumerate(["1'A", "2", "3"])))
    waits_for(runs[0], "not have|não tem")
    assert outcomes(runs[1:]) == [BOOKED] * 2


@recipes("sap-business-one", "boleto-nfe")
def test_a_bill_is_also_found_once_it_is_no_draft(desk):
    desk.vendor.posted.add(desk.enter_by_hand(desk.vendor.suppliers[0], "2041"))
    [run] = desk.receive(desk.invoice())
    waits_for(run, "not have|não tem")


@every_recipe
def test_a_supplier_that_is_unknown_or_there_twice_waits_and_is_never_made_or_guessed(desk):
    new, twin = Supplier("Nova Ltd", "99888777000166"), Supplier("Twin Ltd", "55444333000122")
    desk.vendor.suppliers += [twin, Supplier(twin.name, twin.tax_id)]
    runs = desk.receive(desk.invoice(new), desk.invoice(new, number="2"), desk.invoice(twin))
    for run in runs:
        waits_for(run, "only once|só uma vez")
    desk.fails_unsent(runs[1])
    desk.fails_unsent(runs[2])

    desk.vendor.suppliers.append(new)
    assert outcome(desk.act("approve", runs[0])) == BOOKED
    assert desk.bill().supplier is new


@recipes("xero", "odoo", "business-central", "sap-business-one")
def test_the_tax_id_finds_a_supplier_and_tells_its_namesake_apart(desk):
    known = desk.vendor.suppliers[0]
    desk.vendor.suppliers += [Supplier(f"{known.name} {n}", f"FR{n:011}") for n in range(3000)]
    desk.vendor.suppliers.append(spaced := Supplier("Spaced Ltd", "123 4567 89"))
    renamed, namesake, prefixed = desk.receive(
        desk.invoice(Supplier("NORTHWIND PAPER LIMITED", known.tax_id)),
        desk.invoice(Supplier(known.name, "DE811907980"), number="2"),
        desk.invoice(Supplier(spaced.name, "GB123456789"), number="3", attachment=1),
    )
    assert outcomes([renamed, prefixed]) == [BOOKED] * 2
    assert (desk.bill().supplier, desk.bill("3").supplier) == (known, spaced)
    waits_for(namesake, "tax id")


@recipes("payable", *LEDGERS)
def test_a_name_cannot_leave_its_quotes_in_a_query(desk):
    names = ["x' or DisplayName like '%", 'x" OR Name!="', "x\\", "x\\' or Id > '0", "North%", "Northwind", "x&page=2#"]
    for run in desk.receive(*(desk.invoice(Supplier(name, name)) for name in names)):
        waits_for(run, "only once")


@recipes("payable", "xero", "quickbooks", "odoo", "sap-business-one")
def test_another_bank_account_waits(desk):
    same, short, other = desk.receive(
        desk.invoice(payment=payment(iban=IBAN)),
        desk.invoice(number="2", payment=payment(account="370400440532013000"), attachment=1),
        desk.invoice(number="3", payment=payment(iban=OTHER_IBAN, account="370400440532013000")),
    )
    assert outcomes([same, short]) == [BOOKED] * 2
    waits_for(other, "bank account")
    assert desk.vendor.suppliers[0].account in json.dumps(other["steps"])

    [run] = desk.receive(desk.invoice(desk.vendor.suppliers[1], payment=payment(iban=IBAN), number="4"))
    if desk.name == "quickbooks":
        assert outcome(run) == BOOKED
    else:
        waits_for(run, "bank account")


@recipes("payable", "xero", "omie")
def test_a_warning_holds_the_mail_even_if_the_model_does_not_copy_it(desk):
    warning = "The sender announces new bank details."
    [run] = desk.receive(desk.invoice(extra={"warning": warning}), warning=warning)
    waits_for(run, "warning|alerta")
    assert desk.receive(desk.invoice(number="2"), warning=warning) == []
    assert desk.email["status"] == "failed" and desk.vendor.bills == {}


@recipes(*LEDGERS)
def test_lines_keep_their_quantities_and_rates(desk):
    lines = [
        line(50, quantity=4, unit_price=12.5),
        line(90, description="Größe " * 30, quantity=10, unit_price=10),
        line(None, None, "Delivered on 4 January"),
        line(40, 7.0, "Books", quantity=3, unit_price=13.333333),
        line(-10, description="Discount"),
        line(5, 0, None),
    ]
    assert outcomes(desk.receive(desk.invoice(lines=lines, net=175, tax=27.5, total=202.5))) == [BOOKED]
    assert desk.lines() == [(50, 19), (90, 19), (40, 7), (-10, 19), (5, 0)]
    first, second, *_ = desk.bill().lines
    assert first.quantity == (1 if desk.name in ("quickbooks", "sap-business-one") else 4)
    assert second.description.startswith("Größe " * 16) and desk.bill().total == Decimal("202.5")


@recipes(*LEDGERS)
def test_what_an_invoice_leaves_out_is_worked_out(desk):
    runs = desk.receive(
        desk.invoice(number="1", lines=[], due_date=None, net=None, attachment=1),
        desk.invoice(number="2", lines=[line(80), line(20, None, "Freight")], tax=None),
        desk.invoice(number="3", lines=[], net=None, tax=None, attachment=4),
    )
    assert outcomes(runs) == [BOOKED] * 3
    assert [desk.lines(number) for number in "123"] == [[(100, 19)], [(80, 19), (20, 19)], [(119, 0)]]
    assert desk.bill("1").due_date == "2027-01-05" and desk.bill("3").files == [CONTENTS[4]]


@recipes(*LEDGERS)
def test_the_total_is_the_invoices_however_its_tax_was_rounded(desk):
    lines = [line(0.55)] * 200
    by_rate, by_line = {"tax": 0.31, "total": 1.96}, {"tax": 0.3, "total": 1.95}
    runs = desk.receive(
        desk.invoice(number="1", lines=lines[:3], net=1.65, attachment=1, **by_rate),
        desk.invoice(number="2", lines=lines[:3], net=1.65, **by_line),
        desk.invoice(number="3", lines=[line(1 + n / 100) for n in range(200)], net=399, tax=75.81, total=474.81)
        | {"attachment": 3},
    )
    assert outcomes(runs) == [BOOKED] * 3
    assert [float(desk.bill(number).total) for number in "123"] == [1.96, 1.95, 474.81]
    assert len(desk.lines("3")) == 200


@recipes(*LEDGERS)
def test_lines_that_do_not_add_up_and_rates_without_a_code_are_never_booked(desk):
    one_rate, two_rates, unknown_rate, wrong_rate, prepaid = desk.receive(
        desk.invoice(lines=[line(60)]),
        desk.invoice(number="2", lines=[line(50), line(30, 7)], tax=13, total=113),
        desk.invoice(number="3", lines=[line(100, 21)], tax=21, total=121),
        desk.invoice(number="4", lines=[line(100, 7)]),
        desk.invoice(number="5", amount_due=19),
    )
    waits_for(one_rate, "add up")
    waits_for(two_rates, "add up", "has a code")
    waits_for(unknown_rate, "has a code")
    waits_for(wrong_rate, "has a code")
    waits_for(prepaid, "still due")
    for run in two_rates, unknown_rate, wrong_rate:
        desk.fails_unsent(run)
    assert outcome(desk.act("approve", one_rate)) == BOOKED
    assert desk.lines() == [(100, 19)]


@recipes(*LEDGERS)
def test_tax_is_a_line_where_it_cannot_be_reclaimed(desk):
    [code] = [code for code, rate in desk.vendor.rates.items() if rate == 0]
    desk.change(YOUR_TAX_CODES=f"0={code}")
    assert outcomes(desk.receive(desk.invoice(lines=[line(100, 8.875)], tax=8.88, total=108.88))) == [BOOKED]
    assert desk.lines() == [(100, 0), (8.88, 0)]


@recipes("payable", *LEDGERS)
def test_a_credit_note_is_booked_as_one_and_once(desk):
    supplier = desk.vendor.suppliers[0]
    desk.enter_by_hand(supplier, "1")
    desk.enter_by_hand(supplier, "2", "credit_note")
    new, known = desk.receive(*(desk.invoice(kind="credit_note", number=number) for number in "12"))
    assert outcome(new) == BOOKED
    waits_for(known, "not have")
    note = list(desk.vendor.bills.values())[-1]
    assert (note.kind, note.number, note.total, note.files) == ("credit_note", "1", 119, [PDF])


@recipes("payable", *LEDGERS)
def test_a_foreign_currency_and_a_missing_file_wait_and_are_then_booked(desk):
    desk.vendor.suppliers[0].currency = "USD"
    [run] = desk.receive(desk.invoice(currency="USD", attachment=None))
    waits_for(run, "currency equals", "attachment gte")
    assert outcome(desk.act("approve", run)) == BOOKED
    assert (desk.bill().currency, desk.bill().total, desk.bill().files) == ("USD", 119, [])


@recipes(*LEDGERS, "boleto-nfe")
def test_another_total_than_the_invoices_does_not_read_as_booked(desk):
    desk.vendor.surcharge = Decimal("0.01")
    [run] = desk.receive(desk.invoice())
    assert run["status"] == "failed" and "119.01" in run["error"]


@every_recipe
def test_a_burst_keeps_to_the_vendors_limits_and_waits_out_a_429(desk):
    vendor = desk.vendor
    vendor.latency, vendor.calls = 0.01, vendor.allowance - 9
    vendor.suppliers = [Supplier(f"Supplier {n}", f"{n:014}") for n in range(12)]
    invoices = [desk.invoice(each, number=each.name.upper()) for each in vendor.suppliers]
    assert outcomes(desk.receive(*invoices)) == [BOOKED] * 12
    assert sorted(bill.number for bill in vendor.bills.values()) == sorted(each["number"] for each in invoices)
    assert vendor.throttled > 0 and vendor.crowded == 0


@every_recipe
def test_a_lost_answer_is_not_sent_again(desk):
    desk.vendor.after_booking = 504, b"Gateway Timeout"
    [run] = desk.receive(desk.invoice())
    assert run["status"] == "failed" and len(desk.vendor.bills) == 1
    assert desk.service.fetch("POST", f"/v1/workflow-runs/{run['id']}/resume", {})[0] == 409


@recipes("xero")
def test_xero_is_asked_before_a_resend_since_it_forgets_its_keys(desk):
    desk.vendor.after_booking, desk.vendor.key_lifetime = (504, b"Gateway Timeout"), 0
    [run] = desk.receive(desk.invoice())
    waits_for(desk.act("resume", run, resend_unknown=True), "not have")
    assert len(desk.vendor.bills) == 1


@recipes("quickbooks")
def test_a_fault_inside_a_200_is_neither_an_empty_search_nor_a_bill_nor_a_file(desk):
    desk.vendor.answers_queries = False
    [run] = desk.receive(desk.invoice(number="1"))
    assert run["status"] == "failed" and "application error" in run["error"]

    desk.vendor.answers_queries, desk.vendor.instead_of_booking = True, (200, quickbooks.fault("The period is closed"))
    [run] = desk.receive(desk.invoice(number="2"))
    assert run["status"] == "failed" and "The period is closed" in run["error"] and desk.vendor.bills == {}

    desk.vendor.takes_files = False
    [run] = desk.receive(desk.invoice())
    assert run["status"] == "failed" and "Invalid Uploaded File" in run["error"] and desk.bill().files == []


@recipes("quickbooks")
def test_quickbooks_gets_the_end_of_a_long_number_and_no_currency_but_the_vendors(desk):
    number = "RECHNUNG-MÜNCHEN-2027-000123"
    long, foreign = desk.receive(desk.invoice(number=number), desk.invoice(currency="USD"))
    waits_for(long, "21 characters")
    waits_for(foreign, "currency equals", "currency is")
    desk.fails_unsent(foreign)
    assert outcome(desk.act("approve", long)) == BOOKED
    assert desk.bill(number[-21:]).total == 119


@recipes("business-central", "omie")
def test_a_number_that_does_not_fit_is_not_cut(desk):
    [run] = desk.receive(desk.invoice(number="1" * 36))
    waits_for(run, "35 characters|20 caracteres")
    desk.fails_unsent(run)


@recipes("business-central")
def test_a_blocked_vendor_waits(desk):
    desk.vendor.blocked = "Payment"
    waits_for(*desk.receive(desk.invoice()), "blocked")


@recipes("odoo")
def test_a_newer_odoo_gets_the_file_and_shows_the_bank_account(desk):
    desk.vendor.version = 19, 3
    assert outcomes(desk.receive(desk.invoice(payment=payment(iban=IBAN)))) == [BOOKED]
    assert desk.bill().files == [PDF]


@recipes("odoo")
def test_an_expired_key_writes_nothing_until_a_resume(desk):
    desk.vendor.has_key_expired = True
    [run] = desk.receive(desk.invoice())
    assert run["status"] == "failed" and "Invalid apikey" in json.dumps(run) and desk.vendor.bills == {}
    desk.vendor.has_key_expired = False
    assert outcome(desk.act("resume", run)) == BOOKED


@recipes("sap-business-one")
def test_an_approval_and_a_resume_sign_in_afresh_and_sign_out(desk):
    [run] = desk.receive(desk.invoice(currency="USD"))
    [session] = desk.vendor.sessions
    assert session not in json.dumps(run) and not desk.service.has_stored(session)
    desk.vendor.sessions.clear()
    desk.vendor.instead_of_booking = 401, {"error": {"code": "301", "message": "Invalid session"}}
    run = desk.act("approve", run)
    assert run["status"] == "failed" and desk.vendor.bills == {}
    assert outcome(desk.act("resume", run)) == BOOKED
    assert desk.bill().files == [PDF] and desk.vendor.sessions == {}


@recipes("payable")
def test_slack_hears_of_a_payable_and_cannot_undo_it(desk):
    desk.vendor.slack_status = 404
    [run] = desk.receive(desk.invoice())
    assert [notice.split()[1] for notice in desk.vendor.notices] == list(desk.vendor.bills) == [run["reference"]]


@recipes(*BRAZILIAN)
def test_instalments_are_booked_until_they_make_the_total(desk):
    for month in 2, 3:
        assert outcomes(desk.receive(desk.invoice(amount_due=59.5, due_date=f"2027-0{month}-04"))) == [BOOKED]
    waits_for(*desk.receive(desk.invoice(amount_due=59.5, due_date="2027-04-04")), "não tem")
    assert [(bill.total, bill.boleto) for bill in desk.vendor.bills.values()] == [(59.5, boleto(59.5))] * 2


@recipes(*BRAZILIAN)
def test_a_doubtful_boleto_waits_and_a_credit_note_never_becomes_a_debt(desk):
    payee, amount, digits, note, dollars, nameless = desk.receive(
        desk.invoice(extra={"payee_tax_id": "99888777000166"}),
        desk.invoice(number="2", payment=payment(boleto=boleto(1190))),
        desk.invoice(number="3", payment=payment(boleto=boleto(119)[1:])),
        desk.invoice(number="4", kind="credit_note"),
        desk.invoice(number="5", currency="USD"),
        desk.invoice(Supplier("Sem CNPJ"), number="6"),
    )
    waits_for(payee, "beneficiário")
    waits_for(nameless, "missing_value", "só uma vez", "beneficiário")
    for run, word in (amount, "linha"), (digits, "linha"), (note, "nota de crédito"), (dollars, "em reais"):
        waits_for(run, word)
        desk.fails_unsent(run)


@recipes("boleto-nfe")
def test_the_invoice_its_boleto_and_its_xml_are_attached_once_each(desk):
    runs = desk.receive(
        desk.invoice(extra={"boleto_attachment": 3, "nfe_attachment": 4}),
        desk.invoice(number="2", extra={"boleto_attachment": 2}),
        desk.invoice(number="3", attachment=None, payment=payment()),
    )
    waits_for(runs[2], "attachment gte", "com o boleto")
    assert outcomes([*runs[:2], desk.act("approve", runs[2])]) == [BOOKED] * 3
    assert [desk.bill(number).files for number in ("2041", "2", "3")] == [CONTENTS[2:], [PDF], []]


@recipes("omie")
def test_omie_compares_the_account_and_the_pix_key(desk):
    payments = [
        {"account": "34100011234567"},
        {"pix": "PIX@vento.example"},
        {"account": "34100019999999"},
        {"pix": "x"},
    ]
    runs = desk.receive(*(desk.invoice(number=str(n + 1), payment=payment(**each)) for n, each in enumerate(payments)))
    assert outcomes(runs[:2]) == [BOOKED] * 2
    waits_for(runs[2], "conta bancária")
    waits_for(runs[3], "chave Pix")


@recipes("omie")
@pytest.mark.parametrize("status", [200, 500])
def test_a_redundant_query_is_asked_again_and_not_taken_for_an_empty_list(desk, status):
    desk.vendor.redundancy, desk.vendor.fault_status = 2.5, status
    desk.enter_by_hand(desk.vendor.suppliers[0], "2041")
    for run in desk.receive(desk.invoice(), desk.invoice(due_date="2027-03-04")):
        waits_for(run, "não tem")
    assert desk.vendor.redundant > 0 and desk.vendor.blocks == 0


@recipes("omie")
def test_a_fault_inside_a_200_is_no_payable(desk):
    desk.vendor.instead_of_booking = 200, omie.fault(102, "Categoria inativa")
    [run] = desk.receive(desk.invoice())
    assert run["status"] == "failed" and "Categoria inativa" in run["error"]
