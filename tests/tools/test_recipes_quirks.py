"""What only one or two vendors do."""

import json

from recipe_desk import (
    BOOKED,
    IBAN,
    PDF,
    outcome,
    outcomes,
    payment,
    recipes,
    waits_for,
)
from vendors import quickbooks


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


@recipes("xero")
def test_a_number_that_xero_cannot_search_for_is_not_booked(desk):
    [run] = desk.receive(desk.invoice(number='1" OR Type!="'))
    assert run["status"] == "failed" and desk.vendor.bills == {}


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
    assert outcomes(desk.receive(desk.invoice(payment=payment(iban=IBAN), attachment=2))) == [BOOKED]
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
    [run] = desk.receive(desk.invoice(currency="USD", attachment=2))
    [session] = desk.vendor.sessions
    assert session not in json.dumps(run) and not desk.service.has_stored(session)
    desk.vendor.sessions.clear()
    desk.vendor.instead_of_booking = 401, {"error": {"code": "301", "message": "Invalid session"}}
    run = desk.act("approve", run)
    assert run["status"] == "failed" and desk.vendor.bills == {}
    assert outcome(desk.act("resume", run)) == BOOKED
    assert desk.bill().files == [PDF] and desk.vendor.sessions == {}


@recipes("sap-business-one")
def test_files_of_one_name_do_not_collide_in_the_shared_folder(desk):
    for number, content in ("1", PDF), ("2", PDF + b"%second"):
        runs = desk.receive(desk.invoice(number=number, attachment=0), files={"invoice.pdf": content})
        assert outcomes(runs) == [BOOKED] and desk.bill(number).files == [content]


@recipes("payable")
def test_slack_hears_of_a_payable_and_cannot_undo_it(desk):
    desk.vendor.slack_status = 404
    [run] = desk.receive(desk.invoice())
    assert [notice.split()[1] for notice in desk.vendor.notices] == list(desk.vendor.bills) == [run["reference"]]
