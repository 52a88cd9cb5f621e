"""A recipe finds the supplier, compares its details and looks for the bill before it writes."""

import json

from recipe_desk import (
    BOOKED,
    IBAN,
    LEDGERS,
    OTHER_IBAN,
    every_recipe,
    outcome,
    outcomes,
    payment,
    recipes,
    waits_for,
)
from vendors.vendor import Supplier


@every_recipe
def test_a_bill_that_was_entered_by_hand_is_found(desk):
    first, second = desk.vendor.suppliers
    desk.enter_by_hand(first, "1'A")
    desk.enter_by_hand(first, "2", is_cancelled=True)
    desk.enter_by_hand(second, "3")
    runs = desk.receive(*(desk.invoice(number=number, attachment=n + 1) for n, number in enumerate(["1'A", "2", "3"])))
    waits_for(runs[0], "not have|não tem")
    assert outcomes(runs[1:]) == [BOOKED] * 2


@every_recipe
def test_a_search_for_the_bill_that_fails_books_nothing_until_a_resume(desk):
    desk.vendor.forbidden = "UNIQUE|PesquisarLancamentos"
    [run] = desk.receive(desk.invoice(number="UNIQUE"))
    assert run["status"] == "failed" and "403" in run["error"] and desk.vendor.bills == {}
    assert outcome(desk.act("resume", run)) == BOOKED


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
    for run in desk.receive(*(desk.invoice(Supplier(name, name), number=str(n)) for n, name in enumerate(names))):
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
