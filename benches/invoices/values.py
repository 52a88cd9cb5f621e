"""Values that spell themselves as a layout does, and note when a template prints them."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any, Self

from babel.dates import format_date
from layouts import Layout
from lines import percent
from markupsafe import Markup, escape
from num2words import num2words

EXAMPLE = re.compile(r"(.*)1(\D?)234(\D)56(.*)")


@dataclass(frozen=True)
class Value:
    name: str
    value: Any
    layout: Layout = field(repr=False)
    log: list["Value"] = field(repr=False)
    # Takes the place of the layout's own pattern. For a plain value, it is the text itself.
    pattern: str = ""

    def __call__(self, pattern: str) -> Self:
        return replace(self, pattern=pattern)

    def spelt(self) -> str:
        return self.pattern or str(self.value)

    def __html__(self) -> Markup:
        self.log.append(self)
        return escape(self.spelt())


class Day(Value):
    value: date

    def spelt(self) -> str:
        return format_date(self.value, self.pattern or self.layout.date, self.layout.locale)


class Figure(Value):
    """A quantity or a rate."""

    def spelt(self) -> str:
        return format(self.value, self.pattern).replace(".", EXAMPLE.fullmatch(self.layout.money)[3])


class Money(Value):
    value: Decimal

    @property
    def bare(self) -> Self:
        _, group, point, _ = EXAMPLE.fullmatch(self.layout.money).groups()
        return self(f"1{group}234{point}56")

    @property
    def unsigned(self) -> Self:
        return replace(self, value=abs(self.value))

    @property
    def negated(self) -> Self:
        return replace(self, value=-self.value)

    @property
    def words(self) -> str:
        return num2words(int(abs(self.value)), lang=self.layout.locale)

    @property
    def cents(self) -> str:
        return f"{self.value:.2f}"[-2:]

    def share(self, rate: float) -> Self:
        return replace(self, name=f"{self.name}.share", value=percent(self.value, Decimal(str(rate))))

    def spelt(self) -> str:
        before, group, point, after = EXAMPLE.fullmatch(self.pattern or self.layout.money).groups()
        whole, fraction = f"{abs(self.value):.{max(2, -self.value.as_tuple().exponent)}f}".split(".")
        # India groups by two above the thousands.
        size = 2 if self.layout.locale == "en_IN" else 3
        whole = re.sub(rf"(?<=\d)(?=(\d{{{size}}})*\d{{3}}$)", group, whole)
        text = f"{before}{whole}{point}{fraction}{after}"
        return self.layout.minus.format(text) if self.value < 0 else text

    def __html__(self) -> Markup:
        return Markup("<nobr>{}</nobr>").format(super().__html__())
