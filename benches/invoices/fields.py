"""Everything that a template can print of an invoice, by name."""

from datetime import timedelta
from decimal import Decimal
from functools import partial
from random import Random
from types import SimpleNamespace
from typing import Any

from companies import Company, invent_brand
from identifiers import bare, fill, grouped, invent_nfe_key, invent_qr_reference
from invoices import Invoice
from lines import Line, percent
from markupsafe import Markup
from pictures import barcode, square_code
from values import Day, Figure, Money, Value


class Fields:
    def __init__(self, invoice: Invoice, random: Random) -> None:
        self.invoice = invoice
        self.random = random
        self.log: list[Value] = []
        self.sign = -1 if invoice.credit and invoice.layout.negative_credit else 1

    def make(self, kind: type[Value], name: str, value: Any) -> Value:
        return kind(name, value, self.invoice.layout, self.log)

    def money(self, name: str, amount: Decimal) -> Value:
        return self.make(Money, name, amount * self.sign)

    def all(self) -> dict[str, Any]:
        invoice = self.invoice
        return {
            "title": invoice.title,
            "credit": invoice.credit,
            "other": invoice.title == invoice.layout.other_title,
            "seller": self.company("seller", invoice.seller),
            "buyer": self.company("buyer", invoice.buyer),
            "fill": partial(fill, self.random),
            "barcode": barcode(self.random),
            "square_code": square_code(self.random),
            **self.references(),
            **self.dates(),
            **self.lines(),
            **self.sums(),
            **self.payment(),
        }

    def company(self, role: str, company: Company) -> SimpleNamespace:
        name = self.make(Value, f"{role}.name", company.name)
        return SimpleNamespace(
            name=name,
            tax_id=self.make(Value, f"{role}.tax_id", company.tax_id),
            digits=bare(company.tax_id),
            address=Markup("{}<br>{}").format(company.street, company.town),
            place=f"{company.street}, {company.town}",
            **{key: getattr(company, key) for key in ("brand", "street", "town", "phone", "domain")},
        )

    def references(self) -> dict[str, Any]:
        invoice = self.invoice
        names = ("number", "order", "customer", "delivery", "original", "currency")
        fields = {name: self.make(Value, name, getattr(invoice, name)) for name in names}
        if invoice.layout.locale == "pt_BR":
            key = invent_nfe_key(self.random, invoice.issued, invoice.seller.tax_id, invoice.number)
            fields["nfe_key"] = self.make(Value, "nfe_key", grouped(key))
        return fields

    def dates(self) -> dict[str, Any]:
        invoice = self.invoice
        month_end = invoice.issued.replace(day=1) - timedelta(days=1)
        days = {name: getattr(invoice, name) for name in ("issued", "due_on", "ordered", "delivered")}
        days |= {"month_start": month_end.replace(day=1), "month_end": month_end}
        return {
            **{name: self.make(Day, name, day) for name, day in days.items()},
            "day": lambda offset: self.make(Day, f"day.{offset}", invoice.issued + timedelta(days=offset)),
            "terms": self.make(Value, "terms", (invoice.due_on - invoice.issued).days),
        }

    def line(self, index: int, line: Line) -> dict[str, Any]:
        name = f"line.{index}"
        tax = line.amount - line.net if self.invoice.layout.prices_include_tax else percent(line.net, line.rate)
        return {
            "role": line.role,
            "pos": index + 1,
            "code": fill(self.random, "%#####"),
            "text": self.make(Value, f"{name}.text", line.text),
            "qty": self.make(Figure, f"{name}.qty", line.quantity * self.sign),
            "price": self.make(Money, f"{name}.price", line.price),
            "rate": self.make(Figure, "rate", line.rate),
            "amount": self.money(f"{name}.amount", line.amount),
            "tax": self.money(f"{name}.tax", tax),
            "gross": self.money(f"{name}.gross", line.net + tax),
        }

    def lines(self) -> dict[str, Any]:
        invoice, size = self.invoice, self.invoice.layout.lines_per_page
        lines = [self.line(index, line) for index, line in enumerate(invoice.lines)]
        items = [line for line in lines if line["role"] == "item"]
        extras = dict.fromkeys(["freight", "discount", "surcharge"]) | {x["role"]: x for x in lines[len(items) :]}

        def sum_of_first(name: str, count: int) -> Value:
            return self.money(name, sum((line.amount for line in invoice.lines[:count]), Decimal(0)))

        sheets = [
            {
                "lines": items[start : start + size],
                "brought": sum_of_first("carried", start),
                "carried": sum_of_first("carried", start + size),
            }
            for start in range(0, len(items), size)
        ]
        subtotal = sum_of_first("subtotal", len(items))
        return {"lines": lines, "items": items, "sheets": sheets, "subtotal": subtotal, **extras}

    def sums(self) -> dict[str, Any]:
        invoice = self.invoice
        always = {name: getattr(invoice, name) for name in ("net", "tax", "total", "due", "previous", "arrears")}
        skonto = percent(invoice.total, 2)
        always |= {"skonto": skonto, "after_skonto": invoice.total - skonto, "gross": invoice.net + invoice.tax}
        always |= {"settled": invoice.previous - invoice.arrears, "zero": Decimal("0.00")}
        sometimes = {name: getattr(invoice, name) for name in ("deposit", "withheld", "retained")}
        sometimes["rounding"] = invoice.total - (invoice.net + invoice.tax - invoice.withheld)
        taxes = [
            {
                "rate": self.make(Figure, "rate", tax.rate),
                "base": self.money("tax.base", tax.base),
                "amount": self.money("tax.amount", tax.amount),
                "gross": self.money("tax.gross", tax.base + tax.amount),
            }
            for tax in invoice.taxes
        ]
        return {
            **{name: self.money(name, amount) for name, amount in always.items()},
            **{name: self.money(name, amount) if amount else None for name, amount in sometimes.items()},
            "taxes": taxes,
            "rate": taxes[0]["rate"],
        }

    def payment(self) -> dict[str, Any]:
        invoice, bank = self.invoice, invent_brand(self.random)
        iban = self.make(Value, "iban", invoice.iban)
        return {
            "bank": bank,
            "bic": f"{bank[:4].upper()}{invoice.layout.locale[3:]}{fill(self.random, '2@XXX')}",
            "iban": iban(grouped(invoice.iban)),
            "iban_unspaced": iban,
            "account": self.make(Value, "account", invoice.account),
            "boleto": self.make(Value, "boleto", invoice.boleto),
            "pix": self.make(Value, "pix", invoice.seller.tax_id),
            "qr_reference": invent_qr_reference(self.random),
        }
