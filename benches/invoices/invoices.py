"""Invented invoices with their true values, apart from how they are printed."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from random import Random

from companies import PLACES, Company, invent_company
from identifiers import fill, invent_boleto, invent_iban
from layouts import Layout
from lines import CENT, Line, Tax, invent_lines, percent, rounded, taxes_of

TODAY = date(2026, 6, 30)
NOTHING = Decimal("0.00")


@dataclass(frozen=True)
class Invoice:
    layout: Layout
    title: str
    credit: bool
    seller: Company
    buyer: Company
    number: str
    order: str
    customer: str
    delivery: str
    # The invoice that a credit note corrects.
    original: str
    issued: date
    due_on: date
    ordered: date
    delivered: date
    currency: str
    lines: list[Line]
    taxes: list[Tax]
    net: Decimal
    tax: Decimal
    withheld: Decimal
    total: Decimal
    retained: Decimal
    deposit: Decimal
    # The last bill's total, and what is still unpaid of it.
    previous: Decimal
    arrears: Decimal
    due: Decimal
    iban: str
    account: str
    boleto: str


def invent_invoice(random: Random, layout: Layout, issued: date, credit: bool) -> Invoice:
    def reference(pattern: str) -> str:
        return fill(random, pattern.format(yyyy=issued.year, yy=f"{issued:%y}", mm=f"{issued:%m}"))

    place = PLACES[layout.locale]
    seller = invent_company(random, layout.locale, [], layout.trade, layout.tax_id)
    buyer_tax_id = "" if layout.buyer_locale else layout.tax_id
    buyer = invent_company(random, layout.buyer_locale or layout.locale, [seller], tax_id=buyer_tax_id)

    lines = invent_lines(random, layout, credit)
    taxes = taxes_of(layout, lines)
    net = sum((line.net for line in lines), NOTHING)
    tax = sum((tax.amount for tax in taxes), NOTHING)
    withheld, retained = percent(net, layout.withholding), percent(net, layout.retention)
    total = rounded(net + tax - withheld, Decimal(layout.round_to))

    deposit = NOTHING
    if layout.deposits and not credit and random.random() < 0.6:
        deposit = rounded(percent(total, random.choice([20, 30, 50])), random.choice([CENT, Decimal(5)]))
    previous = percent(total, random.randint(70, 130)) + CENT * random.randint(1, 99)
    arrears = previous if layout.arrears and not credit and random.random() < 0.6 else NOTHING
    due = total - retained - deposit + arrears

    due_on = issued + timedelta(days=random.choice(layout.terms))
    delivered = issued - timedelta(days=random.choice([0, 1, 2, 3, 6, 9]))
    return Invoice(
        layout=layout,
        title=layout.titles[credit],
        credit=credit,
        seller=seller,
        buyer=buyer,
        number=reference(layout.credit_number if credit and layout.credit_number else layout.number),
        order=reference(layout.order),
        customer=reference(layout.customer),
        delivery=reference(layout.delivery),
        original=reference(layout.number),
        issued=issued,
        due_on=due_on,
        ordered=delivered - timedelta(days=random.randint(1, 20)),
        delivered=delivered,
        currency=layout.currency or place["currency"],
        lines=lines,
        taxes=taxes,
        net=net,
        tax=tax,
        withheld=withheld,
        total=total,
        retained=retained,
        deposit=deposit,
        previous=previous,
        arrears=arrears,
        due=due,
        iban=invent_iban(random, place["iban"]) if "iban" in place else "",
        account=fill(random, place.get("account", "")),
        boleto=invent_boleto(random, due, due_on) if layout.locale == "pt_BR" else "",
    )
