"""Invents an invoice's lines, and works out their taxes."""

import tomllib
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from random import Random

from layouts import Layout

GOODS = tomllib.loads(Path(__file__).with_name("goods.toml").read_text("utf-8"))
CENT = Decimal("0.01")


@dataclass(frozen=True)
class Line:
    # "item", "freight", "discount" or "surcharge"
    role: str
    text: str
    quantity: int
    price: Decimal
    rate: Decimal
    # As printed, which is with tax in some layouts.
    amount: Decimal
    net: Decimal


@dataclass(frozen=True)
class Tax:
    rate: Decimal
    base: Decimal
    amount: Decimal


def rounded(amount: Decimal, step: Decimal = CENT) -> Decimal:
    return ((amount / step).quantize(Decimal(1), ROUND_HALF_UP) * step).quantize(CENT)


def percent(amount: Decimal, rate: Decimal | int) -> Decimal:
    return rounded(amount * rate / 100)


def invent_lines(random: Random, layout: Layout, credit: bool) -> list[Line]:
    count = random.randint(1, 3) if credit else random.randint(*layout.lines)
    lines = [invent_item(random, layout, item) for item in choose_items(random, layout, count)]
    subtotal = sum((line.amount for line in lines), Decimal(0))
    extras = []
    if layout.discount and not credit and random.random() < 0.5:
        extras.append(("discount", layout.discount, -percent(subtotal, random.choice([3, 5, 10]))))
    if layout.freight and not credit and random.random() < 0.7:
        extras.append(("freight", layout.freight, Decimal(random.choice(["6.90", "12.50", "25.00", "48.00"]))))
    if layout.surcharge:
        extras.append(("surcharge", layout.surcharge, percent(subtotal, 4)))
    return lines + [make_line(layout, role, text, 1, price, layout.rates[0]) for role, text, price in extras]


def choose_items(random: Random, layout: Layout, count: int) -> list[str]:
    if isinstance(layout.items, str):
        goods = GOODS[layout.locale[:2]][layout.items]
        return random.sample(goods * (count // len(goods) + 1), count)
    # A layout's first item is what its trade is about, such as the room on a hotel's bill.
    first, *others = layout.items
    chosen = random.sample(others, min(count - 1, len(others)))
    return [first, *sorted(chosen, key=others.index)]


def invent_item(random: Random, layout: Layout, item: str) -> Line:
    text, most, price, rate = [*item.split("|"), "", "", ""][:4]
    quantity = random.randint(int(most) // 4 + 1, int(most)) if most else random.choice([1, 1, 1, 2, 2, 3, 5, 8, 12])
    low, high = layout.prices
    drawn = rounded(Decimal(low * (high / low) ** random.random()), random.choice([CENT, CENT * 50, CENT * 100]))
    # The first rate is the standard one, and so the commonest.
    drawn_rate = random.choice([layout.rates[0], *layout.rates])
    return make_line(layout, "item", text, quantity, Decimal(price or drawn), Decimal(rate or drawn_rate))


def make_line(layout: Layout, role: str, text: str, quantity: int, price: Decimal, rate: Decimal) -> Line:
    amount = rounded(quantity * price)
    net = rounded(amount * 100 / (100 + rate)) if layout.prices_include_tax else amount
    return Line(role, text, quantity, price, Decimal(rate), amount, net)


def taxes_of(layout: Layout, lines: list[Line]) -> list[Tax]:
    taxes = []
    for rate in sorted({line.rate for line in lines}, reverse=True):
        taxed = [line for line in lines if line.rate == rate]
        base = sum((line.net for line in taxed), Decimal(0))
        if layout.prices_include_tax:
            taxes.append(Tax(rate, base, sum(line.amount for line in taxed) - base))
        else:
            taxes += [Tax(Decimal(part), base, percent(base, part)) for part in layout.rate_parts or [rate]]
    return taxes
