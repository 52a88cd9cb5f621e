"""Each recipe books an invoice once, also in a burst and when an answer is lost."""

from decimal import Decimal

from recipe_desk import BOOKED, CONTENTS, effects, every_recipe, line, outcome, outcomes, recipes, waits_for
from vendors.vendor import Supplier


@every_recipe
def test_both_invoices_of_a_mail_are_booked_with_their_own_files(desk):
    assert desk.agent["warnings"] == []
    first, second = desk.vendor.suppliers
    other = desk.invoice(second, number="A/78'Ä,&#1", due_date="2027-03-01", attachment=1)
    runs = desk.receive(desk.invoice(attachment=2), other)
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
def test_a_misread_supplier_is_corrected_and_then_found(desk):
    [run] = desk.receive(desk.invoice(Supplier("Misread Ltd", "99888777000166"), attachment=2))
    waits_for(run, "only once|só uma vez")
    assert outcome(desk.act("approve", run, result=desk.invoice(attachment=2))) == BOOKED
    assert desk.bill().supplier is desk.vendor.suppliers[0]


@recipes("payable", "xero", "omie")
def test_a_warning_holds_each_invoice_of_the_mail(desk):
    runs = desk.receive(desk.invoice(), desk.invoice(number="2"), warning="The sender announces new bank details.")
    assert len(runs) == 2 and desk.vendor.bills == {}
    for run in runs:
        waits_for(run, "new bank details")


@every_recipe
def test_an_incomplete_invoice_is_booked_only_once_it_is_corrected(desk):
    gaps = [{name: None} for name in ("kind", "number", "issue_date", "currency", "total")]
    gaps.append({"supplier": {"name": None, "tax_id": None}})
    for run in desk.receive(*(desk.invoice(number=str(n + 1)) | gap for n, gap in enumerate(gaps))):
        assert run["status"] == "awaiting_approval"
        assert {step["status"] for step in run["steps"]} <= {"pending", "not_needed"}
        assert "incomplete" in [reason.get("code") for reason in run["approval"]["reasons"]]
        run = desk.act("approve", run)
        # The look-ups follow that approval, so the recipe's own checks can ask for a second one.
        if run["status"] == "awaiting_approval":
            assert "custom" in [reason.get("code") for reason in run["approval"]["reasons"]]
            run = desk.act("approve", run)
        assert run["status"] == "failed" and effects(run) == {"none"} and desk.vendor.bills == {}

    [run] = desk.receive(desk.invoice(attachment=2) | {"number": None})
    run = desk.act("approve", run, result=desk.invoice(attachment=2))
    assert outcome(run) == BOOKED and desk.bill().total == 119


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
def test_a_bill_whose_answer_was_lost_is_neither_retried_nor_resumed_in_bulk(desk):
    desk.vendor.after_booking = 504, b"Gateway Timeout"
    [run] = desk.receive(desk.invoice())
    assert run["status"] == "failed" and effects(run) == {"none", "unknown"}
    [resume] = desk.service.call("POST", "workflow-runs/resume", {"ids": [run["id"]]})
    assert resume["resumed_as"] is None and resume["error"] and len(desk.vendor.bills) == 1


@every_recipe
def test_the_vendor_is_asked_before_a_resend_since_it_may_forget_its_keys(desk):
    desk.vendor.after_booking, desk.vendor.key_lifetime = (504, b"Gateway Timeout"), 0
    [run] = desk.receive(desk.invoice())
    waits_for(desk.act("resume", run, resend_unknown=True), "not have|não tem")
    assert len(desk.vendor.bills) == 1
