"""The ways to misread a page, each as a change to its right reading."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from random import Random

from companies import PLACES, invent_company
from identifiers import bare, change_digit, fill, invent_iban
from invoices import TODAY, Invoice
from lines import percent, rounded
from pages import Page
from right import Reading
from values import Day, Money

Changes = Iterator[tuple[str, Reading]]
# What each currency is most easily taken for.
OTHER_CURRENCY = {"USD": "CAD", "CHF": "EUR", "GBP": "EUR"}


def wrong_readings(random: Random, invoice: Invoice, page: Page, right: Reading) -> dict[str, Reading]:
    groups = (required, totals, sums, numbers, dates, parties, accounts)
    return {way: right | change for group in groups for way, change in group(random, invoice, page, right)}


def required(random: Random, invoice: Invoice, page: Page, right: Reading) -> Changes:
    absences = [{name: None} for name in ("kind", "number", "issue_date", "currency", "total")]
    yield "missing_value", random.choice([*absences, {"supplier": right["supplier"] | {"name": None}}])
    yield "other_currency", {"currency": OTHER_CURRENCY.get(invoice.currency, "USD")}
    yield "wrong_kind", {"kind": "invoice" if invoice.credit else "credit_note"}


def totals(random: Random, invoice: Invoice, page: Page, right: Reading) -> Changes:
    total, text = invoice.total, f"{invoice.total:.2f}"
    pairs = [index for index in range(len(text) - 1) if text[index : index + 2].isdigit()]
    swaps = [Decimal(text[:i] + text[i + 1] + text[i] + text[i + 2 :]) for i in pairs]
    printed_lines = [line.amount for line in invoice.lines if line.role == "item" and line.amount != total]
    due = [invoice.due] if page.shows("due") else []
    candidates = {
        "total_digit_changed": [Decimal(change_digit(random, text))],
        "total_point_shifted": [total * 10, total * 100, rounded(total / 10)],
        "total_digits_swapped": swaps,
        "total_without_leading_group": [Decimal(f"{total:,.2f}".partition(",")[2].replace(",", "") or 0)],
        "total_is_net": [invoice.net],
        "total_is_line": [max(printed_lines, default=total)],
        "total_is_due_after_deposit": due if invoice.deposit else [],
        "total_is_due_after_retention": due if invoice.retained else [],
        "total_is_balance_with_arrears": due if invoice.arrears else [],
        "total_is_discounted": page.values("after_skonto"),
        "total_is_carried_sum": page.values("carried"),
    }
    # Without the other amounts, the sums cannot give a wrong total away.
    alone = {"net": None, "tax": None, "amount_due": None, "lines": []}
    for way, amounts in candidates.items():
        if others := [abs(amount) for amount in amounts if abs(amount) not in (0, total)]:
            yield way, alone | {"total": random.choice(others)}
    yield "total_mistyped", alone | {"total": Money("total", total, invoice.layout, []).spelt()}


def sums(random: Random, invoice: Invoice, page: Page, right: Reading) -> Changes:
    printed = {abs(value.value) for value in page.printed if isinstance(value, Money)}
    unprinted = [amount for rate in (90, 95, 97, 98) if (amount := percent(invoice.total, rate)) not in printed]
    if not invoice.credit:
        yield "amount_due_not_printed", {"amount_due": random.choice(unprinted)}
    if invoice.deposit and page.shows("due"):
        yield "amount_due_ignores_deposit", {"amount_due": invoice.total}

    # A model takes one of several taxes for all of them, or works the tax out from the wrong amount or rate.
    taxes = [tax.amount for tax in invoice.taxes] + [percent(invoice.total, invoice.taxes[0].rate or 10)]
    taxes = [tax for tax in taxes if tax and abs(tax - right["tax"]) > 1] or [right["tax"] + 10]
    yield "net_and_tax_do_not_add_up", {"tax": random.choice(taxes)}

    if len(lines := right["lines"]) > 1:
        index = random.randrange(len(lines))
        yield "line_left_out", {"lines": lines[:index] + lines[index + 1 :]}


def numbers(random: Random, invoice: Invoice, page: Page, right: Reading) -> Changes:
    number = invoice.number
    cuts = [number[:-1], re.sub(r"\W+\w+$", "", number), re.sub(r"^\w+\W+", "", number)]
    candidates = {
        "number_invented": [fill(random, f"INV-{invoice.issued.year}-0##"), fill(random, re.sub(r"\d", "%", number))],
        "number_character_changed": [change_digit(random, number)],
        "number_truncated": [cut for cut in cuts if re.search(r"[1-9]", cut)],
        "number_is_order": page.values("order"),
        "number_is_customer": page.values("customer"),
        "number_is_delivery_note": page.values("delivery"),
        "number_is_original_invoice": page.values("original"),
    }
    for way, texts in candidates.items():
        if others := [text for text in texts if bare(text).lstrip("0") != bare(number).lstrip("0")]:
            yield way, {"number": random.choice(others)}


def dates(random: Random, invoice: Invoice, page: Page, right: Reading) -> Changes:
    issued = invoice.issued
    printed = {value.value for value in page.printed if isinstance(value, Day)}
    unprinted = [day for days in range(1, 15) if (day := issued - timedelta(days=days)) not in printed]
    yield "issue_date_not_printed", {"issue_date": random.choice(unprinted).isoformat()}

    for way, name in (("due_date", "due_on"), ("order_date", "ordered"), ("delivery_date", "delivered")):
        if page.shows(name) and (day := getattr(invoice, name)) != issued:
            yield f"issue_date_is_{way}", {"issue_date": day.isoformat(), "due_date": None}

    if issued.day <= 12 and issued.day != issued.month:
        swapped = date(issued.year, issued.day, issued.month)
        if swapped <= TODAY:
            yield "day_and_month_swapped", {"issue_date": swapped.isoformat(), "due_date": None}

    if right["due_date"]:
        earlier = [day for day in sorted(printed) if day < issued] or unprinted
        yield "due_before_issue", {"due_date": random.choice(earlier).isoformat()}


def parties(random: Random, invoice: Invoice, page: Page, right: Reading) -> Changes:
    supplier, buyer = right["supplier"], right["buyer"]
    stranger = invent_company(random, invoice.layout.locale, [invoice.seller, invoice.buyer], invoice.layout.trade)
    yield "supplier_invented", {"supplier": supplier | {"name": stranger.name}}
    if supplier["tax_id"]:
        yield "tax_id_digit_changed", {"supplier": supplier | {"tax_id": change_digit(random, supplier["tax_id"])}}
    if buyer:
        yield "supplier_and_buyer_swapped", {"supplier": buyer, "buyer": supplier}
        yield "supplier_is_buyer", {"supplier": {"name": buyer["name"], "tax_id": None}, "buyer": None}
    if buyer and buyer["tax_id"]:
        yield "tax_id_is_buyers", {"supplier": supplier | {"tax_id": buyer["tax_id"]}, "buyer": None}


def accounts(random: Random, invoice: Invoice, page: Page, right: Reading) -> Changes:
    payment = right["payment"]
    if payment["iban"]:
        other = invent_iban(random, PLACES[invoice.layout.locale]["iban"])
        yield "other_iban", {"payment": payment | {"iban": other}}
    for name in ("iban", "account"):
        if payment[name]:
            yield f"{name}_digit_changed", {"payment": payment | {name: change_digit(random, payment[name])}}
