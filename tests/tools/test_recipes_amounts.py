"""Lines, tax, credit notes and currencies arrive as the invoice states them."""

from decimal import Decimal

from recipe_desk import BOOKED, CONTENTS, LEDGERS, PDF, line, outcome, outcomes, recipes, waits_for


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
    few, many = [line(0.55)] * 3, [line(cents / 100) for cents in range(100, 300)]
    by_rate, by_line = {"tax": 0.31, "total": 1.96}, {"tax": 0.3, "total": 1.95}
    runs = desk.receive(
        desk.invoice(number="1", lines=few, net=1.65, attachment=1, **by_rate),
        desk.invoice(number="2", lines=few, net=1.65, **by_line),
        desk.invoice(number="3", lines=many, net=399, tax=75.81, total=474.81, attachment=3),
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
def test_lines_that_miss_the_total_wait_if_neither_net_nor_tax_explains_it(desk):
    waits_for(*desk.receive(desk.invoice(net=None, tax=None)), "its net or its tax")


@recipes(*LEDGERS)
def test_withheld_tax_waits_and_is_booked_only_where_tax_is_a_line(desk):
    withheld = {"lines": [line(100, None)], "tax": -5, "total": 95}
    [run] = desk.receive(desk.invoice(number="1", **withheld))
    waits_for(run, "not negative", "has a code")
    desk.fails_unsent(run)

    [code] = [code for code, rate in desk.vendor.rates.items() if rate == 0]
    desk.change(YOUR_TAX_CODES=f"0={code}")
    [run] = desk.receive(desk.invoice(**withheld))
    waits_for(run, "not negative")
    assert outcome(desk.act("approve", run)) == BOOKED
    assert desk.lines() == [(100, 0), (-5, 0)]


@recipes("payable", *LEDGERS)
def test_a_credit_note_is_booked_as_one_and_once(desk):
    supplier = desk.vendor.suppliers[0]
    desk.enter_by_hand(supplier, "1")
    desk.enter_by_hand(supplier, "2", "credit_note")
    new, known = desk.receive(
        desk.invoice(kind="credit_note", number="1", attachment=2), desk.invoice(kind="credit_note", number="2")
    )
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
