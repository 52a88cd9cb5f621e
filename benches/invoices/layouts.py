"""Loads the layouts: each is TOML settings, a line of three dashes, and a Jinja template."""

import tomllib
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

FOLDER = Path(__file__).with_name("layouts")


@dataclass(frozen=True)
class Layout:
    name: str
    template: str
    locale: str
    # The heading of an invoice, and then that of a credit note if the layout can be one.
    titles: list[str]
    # A CLDR pattern, and an example that holds 1234.56 as the layout spells it.
    date: str
    money: str
    # Patterns for identifiers.fill, which may also hold {yyyy}, {yy} and {mm}.
    number: str
    credit_number: str = ""
    order: str = "%#####"
    customer: str = "%####"
    delivery: str = "%#####"
    tax_id: str = ""
    # The heading of a pro forma, quote or reminder that the same program prints.
    other_title: str = ""
    other_number: str = ""
    minus: str = "-{}"
    negative_credit: bool = False
    buyer_locale: str = ""
    currency: str = ""
    trade: str = ""
    # A list in goods.toml, or items of the layout's own as "text|largest quantity|price|tax rate", cut off anywhere.
    items: str | list[str] = "goods"
    lines: list[int] = field(default_factory=lambda: [2, 6])
    lines_per_page: int = 99
    prices: list[int] = field(default_factory=lambda: [4, 400])
    terms: list[int] = field(default_factory=lambda: [14, 30])
    rates: list[Decimal] = field(default_factory=lambda: [Decimal(0)])
    # The one rate is printed as these parts, such as a federal and a provincial tax.
    rate_parts: list[Decimal] = field(default_factory=list)
    prices_include_tax: bool = False
    # The words for lines that only some invoices have.
    freight: str = ""
    discount: str = ""
    # The words for a line of 4 % that every invoice has.
    surcharge: str = ""
    # Both are percentages of the net. A withholding lowers the total, a retention only the amount due.
    withholding: Decimal = Decimal(0)
    retention: Decimal = Decimal(0)
    round_to: Decimal = Decimal("0.01")
    deposits: bool = False
    arrears: bool = False


def load_layouts(set_name: str) -> list[Layout]:
    return [load_layout(file) for file in sorted((FOLDER / set_name).glob("*.html"))]


def load_layout(file: Path) -> Layout:
    settings, template = file.read_text("utf-8").split("\n---\n", 1)
    return Layout(file.stem, template, **tomllib.loads(settings, parse_float=Decimal))
