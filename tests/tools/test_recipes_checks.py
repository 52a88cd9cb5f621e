"""With every check on, and with documents that show what the model answers."""

from pathlib import Path

import pytest
from invoices import boleto, boleto_page, day_first, in_days, nfe, page, pdf, reais, recent, ubl
from recipe_desk import (
    BOOKED,
    BRAZILIAN,
    IBAN,
    LEDGERS,
    every_recipe,
    line,
    outcome,
    outcomes,
    payment,
    recipes,
    waits_for,
)

NEW_SUPPLIER = "of this supplier has been approved", "from this sender has been approved"
NEW_ACCOUNT = "with this account has been approved"


@pytest.fixture(autouse=True)
def every_check(desk):
    desk.skip([])


def invoice(desk, number, **values):
    """As a model reads it, which leaves the boleto's line to Despacho."""
    paid_by = payment() if desk.name in BRAZILIAN else payment(iban=IBAN)
    return desk.invoice(**recent() | {"number": number, "attachment": 0, "payment": paid_by} | values)


def printed(invoice):
    return pdf(page(invoice), *[boleto_page(invoice)] if invoice["currency"] == "BRL" else [])


def mail(desk, invoice, **misread):
    [run] = desk.receive(invoice | misread, files={"invoice.pdf": printed(invoice)})
    return run


def approve_a_first_invoice(desk):
    run = mail(desk, invoice(desk, "7101"))
    waits_for(run, *NEW_SUPPLIER, NEW_ACCOUNT)
    assert desk.vendor.bills == {}
    assert outcome(desk.act("approve", run)) == BOOKED


@every_recipe
def test_a_first_invoice_waits_the_second_goes_by_itself_and_a_misread_total_waits(desk):
    approve_a_first_invoice(desk)
    second = invoice(desk, "7102", net=200, tax=38, total=238, lines=[line(200)])
    run = mail(desk, second)
    assert outcome(run) == BOOKED and run["approval"] is None
    bill = desk.bill("7102")
    assert (bill.supplier, bill.total, bill.due_date) == (desk.vendor.suppliers[0], 238, second["due_date"])
    assert bill.files == ([] if desk.name == "omie" else [printed(second)])
    assert bill.boleto == (boleto(238, second["due_date"]) if desk.name in BRAZILIAN else None)

    # The misread values add up, so only the page can tell.
    run = mail(desk, invoice(desk, "7103"), net=700, tax=133, total=833, lines=[line(700)])
    assert run["status"] == "awaiting_approval"
    [reason] = [reason for reason in run["approval"]["reasons"] if reason["code"] == "not_printed"]
    assert reason["path"] == "total" and "119" in reason["instead"]["text"]
    assert [bill.number for bill in desk.vendor.bills.values()] == ["7101", "7102"]


@recipes("payable", *LEDGERS, "boleto-nfe")
def test_each_invoice_of_one_pdf_is_attached_as_its_own_page(desk):
    invoices = [invoice(desk, number, pages=[n]) for n, number in enumerate(["7101", "7102"], 1)]
    for run in desk.receive(*invoices, files={"both.pdf": pdf(*map(page, invoices))}):
        assert outcome(desk.act("approve", run)) == BOOKED
    for own, other in ("7101", "7102"), ("7102", "7101"):
        [file] = desk.bill(own).files
        path = Path(desk.service.folder.name, "own.pdf")
        path.write_bytes(file)
        text = desk.service.run("inspect", path).split(desk.vendor.suppliers[0].name)[-1].replace(".", "")
        assert own in text and other not in text


@recipes("payable", *LEDGERS)
def test_an_e_invoice_is_booked_without_the_model(desk):
    approve_a_first_invoice(desk)
    alone = invoice(desk, "7102", lines=[line(80), line(20, 7, "Books")], tax=16.6, total=116.6)
    without_lines, shown = invoice(desk, "7103", lines=[]), invoice(desk, "7104")
    credit = invoice(desk, "7105", lines=[line(-100)], net=-100, tax=-19, total=-119)
    files = {f"{each['number']}.xml": ubl(each) for each in (alone, without_lines, shown, credit)}
    assert outcomes(desk.receive(files=files | {"7104.pdf": printed(shown)})) == [BOOKED] * 4
    assert desk.model_calls == 1

    bills = [desk.bill(number) for number in ("7102", "7103", "7104", "7105")]
    assert [(bill.kind, float(bill.total), bill.files) for bill in bills] == [
        ("invoice", 116.6, [ubl(alone)]),
        ("invoice", 119, [ubl(without_lines)]),
        ("invoice", 119, [printed(shown)]),
        ("credit_note", 119, [ubl(credit)]),
    ]
    assert desk.lines("7102") == [(80, 19), (20, 7)]
    assert desk.lines("7103") == [(100, None if desk.name == "payable" else 19)]


@recipes(*BRAZILIAN)
def test_an_nf_e_has_the_values_of_its_xml_and_the_line_of_its_boleto(desk):
    approve_a_first_invoice(desk)
    note = invoice(desk, "7102", extra={"boleto_attachment": 1, "nfe_attachment": 0})
    files = {"nfe.xml": nfe(note), "boleto.pdf": pdf(boleto_page(note))}
    assert outcomes(desk.receive(note | {"total": 911}, files=files, parts=[1])) == [BOOKED]
    bill = desk.bill("7102")
    assert (bill.total, bill.due_date, bill.boleto) == (119, note["due_date"], boleto(119, note["due_date"]))
    assert bill.files == ([] if desk.name == "omie" else list(files.values()))


@recipes(*BRAZILIAN)
def test_each_instalment_of_an_nf_e_gets_its_own_boleto_and_the_later_ones_wait(desk):
    approve_a_first_invoice(desk)
    terms = [(40, in_days(30)), (40, in_days(60)), (39, in_days(90))]
    instalments = [invoice(desk, "7102", amount_due=amount, due_date=day) for amount, day in terms]
    danfe = page(instalments[0]) + [(f"Duplicata {day_first(day)}", reais(amount)) for amount, day in terms]
    files = {"danfe.pdf": pdf(danfe), "boletos.pdf": pdf(*map(boleto_page, instalments))}
    files["nfe.xml"] = nfe(instalments[0])
    first, *later = desk.receive(*instalments, files=files, parts=[1])
    assert outcome(first) == BOOKED
    for run in later:
        waits_for(run, "repeat")
        assert outcome(desk.act("approve", run, allow_repeat=True)) == BOOKED
    booked = [(bill.total, bill.due_date, bill.boleto) for bill in desk.vendor.bills.values() if bill.number == "7102"]
    assert booked == [(amount, day, boleto(amount, day)) for amount, day in terms]
