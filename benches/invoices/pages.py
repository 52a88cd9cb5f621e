"""Fills a layout's template, and tells which values it printed."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from fields import Fields
from invoices import Invoice
from jinja2 import Environment, StrictUndefined, Template
from layouts import FOLDER
from markupsafe import Markup
from tables import expand_tables
from values import Value

STYLE = (FOLDER / "shared.css").read_text("utf-8")


@dataclass(frozen=True)
class Page:
    html: str
    printed: list[Value]

    def shows(self, name: str) -> bool:
        return any(value.name == name for value in self.printed)

    def values(self, name: str) -> list[Any]:
        return [value.value for value in self.printed if value.name == name]


def render(invoice: Invoice, random: Random) -> Page:
    fields = Fields(invoice, random)
    body = expand_tables(compiled(invoice.layout.template).render(fields.all()))
    head = f'<meta charset="utf-8"><title>{invoice.title}</title><style>{STYLE}</style>'
    return Page(f'<!doctype html><html lang="{invoice.layout.locale[:2]}">{head}{body}</html>', fields.log)


@cache
def compiled(source: str) -> Template:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, line_statement_prefix="%", finalize=refuse_none)
    return jinja.from_string(source, {"rows": rows})


def refuse_none(value: Any) -> Any:
    if value is None:
        raise ValueError("a template prints a value that this invoice lacks")
    return value


def rows(records: list[dict[str, Any]], pattern: str) -> Markup:
    """One row for each line or tax, from a pattern such as "{text} | {qty} | {price.bare} | {amount}"."""
    return Markup("\n").join(Markup(pattern).format(**record) for record in records)
