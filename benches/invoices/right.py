"""What a careful model reads from a page: the values that it prints, and null for the rest."""

from typing import Any

from companies import Company
from identifiers import bare
from invoices import Invoice
from lines import Line
from pages import Page

Reading = dict[str, Any]


def right_reading(invoice: Invoice, page: Page) -> Reading:
    has_due_date = not invoice.credit and (page.shows("due_on") or page.shows("terms"))
    payment = {"iban": invoice.iban, "boleto": invoice.boleto, "pix": invoice.seller.tax_id, "account": invoice.account}
    return {
        "kind": "credit_note" if invoice.credit else "invoice",
        "number": invoice.number,
        "issue_date": invoice.issued.isoformat(),
        "due_date": invoice.due_on.isoformat() if has_due_date else None,
        "currency": invoice.currency,
        "net": invoice.net,
        "tax": invoice.tax - invoice.withheld,
        "total": invoice.total,
        "amount_due": invoice.due if page.shows("due") and not invoice.credit else None,
        "order_number": invoice.order if page.shows("order") else None,
        "supplier": party(page, "seller", invoice.seller),
        "buyer": party(page, "buyer", invoice.buyer),
        "payment": {name: bare(value) if page.shows(name) else None for name, value in payment.items()},
        "lines": [read_line(invoice, page, f"line.{index}", line) for index, line in enumerate(invoice.lines)],
        "attachment": 0,
        "pages": None,
    }


def party(page: Page, role: str, company: Company) -> Reading | None:
    if not page.shows(f"{role}.name"):
        return None
    return {"name": company.name, "tax_id": bare(company.tax_id) if page.shows(f"{role}.tax_id") else None}


def read_line(invoice: Invoice, page: Page, name: str, line: Line) -> Reading:
    # Where prices include tax, the line's net is worked out, as the lines must add up to the invoice's net.
    has_price = page.shows(f"{name}.price") and not invoice.layout.prices_include_tax
    return {
        "description": line.text,
        "quantity": line.quantity if page.shows(f"{name}.qty") else None,
        "unit_price": line.price if has_price else None,
        "net": line.net,
        "tax_rate": line.rate if line.rate in page.values("rate") else None,
    }
