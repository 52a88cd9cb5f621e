"""An invoice's labels and values as its supplier writes them."""

from datetime import date
from decimal import Decimal
from random import Random
from textwrap import wrap

from invoices import Invoice
from languages import LANGUAGES


class Wording:
    def __init__(self, random: Random, invoice: Invoice) -> None:
        self.invoice = invoice
        self.language = LANGUAGES[invoice.language]
        self.labels = self.language.labels
        self.amount_example = random.choice(self.language.amounts)
        self.price_pattern = random.choice(self.language.prices)
        self.date_pattern = random.choice(self.language.dates)
        self.iban = " ".join(wrap(invoice.iban, 4)) if random.random() < 0.8 else invoice.iban

    def amount(self, value: Decimal) -> str:
        thousands, point = self.amount_example[1:-6], self.amount_example[-3]
        return f"{value:,.2f}".translate({ord(","): thousands, ord("."): point})

    def price(self, value: Decimal) -> str:
        return self.price_pattern.format(
            amount=self.amount(value), symbol=self.language.symbol, currency=self.invoice.currency
        )

    def day(self, value: date) -> str:
        name = self.language.months.split()[value.month - 1]
        return self.date_pattern.format(day=value.day, month=value.month, year=value.year, name=name)

    def details(self) -> list[tuple[str, str]]:
        return [
            (self.labels["number"], self.invoice.number),
            (self.labels["date"], self.day(self.invoice.issue_date)),
            (self.labels["due"], self.day(self.invoice.due_date)),
            (self.labels["order"], self.invoice.order_number),
            (self.labels["customer"], self.invoice.customer_number),
        ]

    def headings(self) -> list[str]:
        return [self.labels[name] for name in ("description", "quantity", "price", "amount")]

    def lines(self) -> list[list[str]]:
        return [
            [line.description, str(line.quantity), self.amount(line.price), self.amount(line.amount)]
            for line in self.invoice.lines
        ]

    def sums(self) -> list[tuple[str, str]]:
        return [
            (self.labels["net"], self.price(self.invoice.net)),
            (f"{self.labels['tax']} {self.invoice.tax_percent}%", self.price(self.invoice.tax)),
            (self.labels["total"], self.price(self.invoice.total)),
        ]

    def sought(self) -> dict[str, str]:
        return {
            "number": self.invoice.number,
            "date": self.day(self.invoice.issue_date),
            "total": self.amount(self.invoice.total),
            "account": self.iban,
        }

    def texts(self) -> dict[str, str]:
        """The single texts that a template can name."""
        texts = {f"label_{name}": label for name, label in self.labels.items()}
        for role, company in ("supplier", self.invoice.supplier), ("buyer", self.invoice.buyer):
            texts |= {f"{role}_{name}": text for name, text in vars(company).items()}
        texts |= zip(("number", "date", "due", "order", "customer"), (text for _, text in self.details()))
        texts |= zip(("net", "tax", "total"), (text for _, text in self.sums()))
        return texts | {"iban": self.iban, "label_tax": self.sums()[1][0]}
