"""Boletos, instalments and Omie's faults."""

import pytest
from invoices import PAGE_CHECKS, boleto
from recipe_desk import BOOKED, BRAZILIAN, CONTENTS, outcome, outcomes, payment, recipes, waits_for
from vendors import omie
from vendors.vendor import Supplier

# A valid line for R$ 119.00.
UTILITY_BILL = "836100000014190000481118111111111113111111111113"


@recipes(*BRAZILIAN)
def test_instalments_are_booked_until_they_make_the_total(desk):
    def instalment(month):
        [run] = desk.receive(desk.invoice(amount_due=59.5, due_date=f"2027-0{month}-04"))
        return run

    assert outcome(instalment(2)) == BOOKED
    waits_for(second := instalment(3), "repeat")
    assert outcome(desk.act("approve", second)) == BOOKED
    waits_for(instalment(4), "repeat", "não tem")
    assert [(bill.total, bill.boleto) for bill in desk.vendor.bills.values()] == [(59.5, boleto(59.5))] * 2


@recipes(*BRAZILIAN)
def test_a_doubtful_boleto_waits_and_a_credit_note_never_becomes_a_debt(desk):
    desk.skip([check for check in PAGE_CHECKS if check != "check_digits"])
    payee, amount, digits, utility, note, dollars, nameless = desk.receive(
        desk.invoice(extra={"payee_tax_id": "99888777000166"}),
        desk.invoice(number="2", payment=payment(boleto=boleto(1190))),
        desk.invoice(number="3", payment=payment(boleto=boleto(119)[1:])),
        desk.invoice(number="7", payment=payment(boleto=UTILITY_BILL)),
        desk.invoice(number="4", kind="credit_note"),
        desk.invoice(number="5", currency="USD"),
        desk.invoice(Supplier("Sem CNPJ"), number="6"),
    )
    waits_for(payee, "beneficiário")
    waits_for(nameless, "só uma vez", "beneficiário")
    refused = [(amount, "another amount"), (digits, "check digits"), (utility, "48 dígitos")]
    for run, word in [*refused, (note, "nota de crédito"), (dollars, "em reais")]:
        waits_for(run, word)
        desk.fails_unsent(run)


@recipes("boleto-nfe")
def test_the_invoice_its_boleto_and_its_xml_are_attached_once_each(desk):
    runs = desk.receive(
        desk.invoice(attachment=2, extra={"boleto_attachment": 3, "nfe_attachment": 4}),
        desk.invoice(number="2", attachment=1, extra={"boleto_attachment": 1}),
        desk.invoice(number="3", attachment=None, payment=payment()),
    )
    waits_for(runs[2], "attachment gte", "com o boleto")
    assert outcomes([*runs[:2], desk.act("approve", runs[2])]) == [BOOKED] * 3
    assert [desk.bill(number).files for number in ("2041", "2", "3")] == [CONTENTS[2:], [CONTENTS[1]], []]


def pix_code(key):
    """The beginning of one, as far as its key."""
    return f"00020126{22 + len(key)}0014br.gov.bcb.pix01{len(key)}{key}52040000"


@recipes("omie")
def test_omie_compares_the_account_and_the_pix_key(desk):
    payments = [
        {"account": "34100011234567"},
        {"pix": "PIX@vento.example"},
        {"pix": pix_code("pix@vento.example")},
        {"account": "34100019999999"},
        {"pix": "x"},
        {"pix": pix_code("pix@vento.example.test")},
    ]
    runs = desk.receive(*(desk.invoice(number=str(n + 1), payment=payment(**each)) for n, each in enumerate(payments)))
    assert outcomes(runs[:3]) == [BOOKED] * 3
    waits_for(runs[3], "conta bancária")
    waits_for(runs[4], "chave Pix")
    waits_for(runs[5], "chave Pix")


@recipes("omie")
@pytest.mark.parametrize("status", [200, 500])
def test_a_redundant_query_is_asked_again_and_not_taken_for_an_empty_list(desk, status):
    desk.vendor.redundancy, desk.vendor.fault_status = 2.5, status
    desk.enter_by_hand(desk.vendor.suppliers[0], "2041")
    first, second = desk.receive(desk.invoice(), desk.invoice(due_date="2027-03-04"))
    waits_for(first, "não tem")
    waits_for(second, "não tem", "repeat")
    assert desk.vendor.redundant > 0 and desk.vendor.blocks == 0


@recipes("omie")
def test_a_fault_inside_a_200_is_no_payable(desk):
    desk.vendor.instead_of_booking = 200, omie.fault(102, "Categoria inativa")
    [run] = desk.receive(desk.invoice())
    assert run["status"] == "failed" and "Categoria inativa" in run["error"]
