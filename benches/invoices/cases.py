"""Chooses the cases of a set: five sound invoices for each layout, and some pages that must not be booked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import count, cycle, islice
from random import Random

from identifiers import change_digit, invent_boleto
from invoices import TODAY, Invoice, invent_invoice
from layouts import Layout
from lines import percent
from pages import Page
from right import Reading, right_reading
from wrong import wrong_readings

INVOICES_PER_LAYOUT = 5
# How many pages have each flaw.
FLAWS = {
    "not_an_invoice": 6,
    "invalid_iban": 3,
    "boleto_for_other_amount": 2,
    "boleto_for_other_date": 2,
    "future_date": 2,
    "old_date": 2,
}
DAYS_OLD = {"future_date": (-90, -10), "old_date": (380, 700)}


@dataclass(frozen=True)
class Case:
    name: str
    invoice: Invoice
    random: Random
    flaw: str = ""


def plan(layouts: list[Layout], seed: int) -> Iterator[Case]:
    could_be_credit = count(seed)
    for layout in layouts:
        for index in range(INVOICES_PER_LAYOUT):
            credit = len(layout.titles) > 1 and next(could_be_credit) % 7 == 0
            yield make_case(layout, f"{layout.name}-{index}", seed, credit, "")
    for flaw, pages in FLAWS.items():
        fitting = [layout for layout in layouts if can_have(layout, flaw)]
        Random(f"{seed} {flaw}").shuffle(fitting)
        for index, layout in enumerate(islice(cycle(fitting), pages)):
            yield make_case(layout, f"{layout.name}-{flaw}-{index}", seed, False, flaw)


def can_have(layout: Layout, flaw: str) -> bool:
    if flaw == "not_an_invoice":
        return bool(layout.other_title)
    if flaw == "invalid_iban":
        return "{{iban" in layout.template
    return "{{boleto" in layout.template or not flaw.startswith("boleto")


def make_case(layout: Layout, name: str, seed: int, credit: bool, flaw: str) -> Case:
    # Each case has its own chance, so that a change to one layout leaves the others' values alone.
    random = Random(f"{seed} {name}")
    issued = TODAY - timedelta(days=random.randint(*DAYS_OLD.get(flaw, (1, 300))))
    if flaw == "not_an_invoice" and layout.other_number:
        layout = replace(layout, number=layout.other_number)
    return Case(name, spoil(random, invent_invoice(random, layout, issued, credit), flaw), random, flaw)


def spoil(random: Random, invoice: Invoice, flaw: str) -> Invoice:
    match flaw:
        case "not_an_invoice":
            return replace(invoice, title=invoice.layout.other_title)
        case "invalid_iban":
            return replace(invoice, iban=change_digit(random, invoice.iban, start=4))
        case "boleto_for_other_amount":
            amount = percent(invoice.due, random.choice([90, 110, 150]))
            return replace(invoice, boleto=invent_boleto(random, amount, invoice.due_on))
        case "boleto_for_other_date":
            due_on = invoice.due_on + timedelta(days=random.choice([-7, 10, 30]))
            return replace(invoice, boleto=invent_boleto(random, invoice.due, due_on))
    return invoice


def readings(case: Case, page: Page) -> list[Reading]:
    faithful = right_reading(case.invoice, page)
    if case.flaw:
        ways = {case.flaw: faithful}
    else:
        ways = {"right": faithful} | wrong_readings(case.random, case.invoice, page, faithful)
    return [{"way": way, "invoice": reading} for way, reading in ways.items()]


def sender(case: Case) -> str:
    seller = case.invoice.seller
    own = [f"{mailbox}@{seller.domain}" for mailbox in ("billing", "info", "noreply")]
    others = [
        "noreply@billportal.example",
        "delivery@post.docrelay.example",
        f"{seller.brand.lower()}@freemail.example",
    ]
    return case.random.choice(own + others)
