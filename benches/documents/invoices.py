"""Invented invoices with their true values, apart from how they are printed."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from random import Random
from string import ascii_uppercase, digits

from languages import LANGUAGES, Language

CENT = Decimal("0.01")
NAME_STARTS = ["Norv", "Quel", "Brev", "Zent", "Olv", "Trel", "Calv", "Dulm", "Fenz", "Ostr"]
NAME_ENDS = ["exa", "ionix", "atek", "umia", "oplan", "ivex", "aflux"]
NUMBERS = ["{prefix}-{year}-#####", "{prefix} {year}/####", "{year}-#####", "{prefix}#######", "9#######"]


@dataclass(frozen=True)
class Company:
    name: str
    street: str
    town: str
    tax_id: str


@dataclass(frozen=True)
class Line:
    description: str
    quantity: int
    price: Decimal
    amount: Decimal


@dataclass(frozen=True)
class Invoice:
    language: str
    supplier: Company
    buyer: Company
    number: str
    order_number: str
    customer_number: str
    issue_date: date
    due_date: date
    currency: str
    lines: list[Line]
    net: Decimal
    tax_percent: int
    tax: Decimal
    total: Decimal
    iban: str


def invent_invoice(random: Random, code: str, line_count: int) -> Invoice:
    language = LANGUAGES[code]
    issued = date(2025, 1, 1) + timedelta(days=random.randrange(365))
    goods = random.sample(language.goods, len(language.goods))
    lines = [invent_line(random, goods[index % len(goods)]) for index in range(line_count)]
    net = sum((line.amount for line in lines), Decimal(0))
    tax = (net * language.tax_percent / 100).quantize(CENT, ROUND_HALF_UP)
    supplier, buyer = (invent_company(random, language, start) for start in random.sample(NAME_STARTS, 2))
    return Invoice(
        language=code,
        supplier=supplier,
        buyer=buyer,
        number=fill(random, random.choice(NUMBERS).format(prefix=language.prefix, year=issued.year)),
        order_number=fill(random, random.choice(["PO-######", "45########"])),
        customer_number=fill(random, random.choice(["C-#####", "1#####"])),
        issue_date=issued,
        due_date=issued + timedelta(days=random.choice([14, 30, 60])),
        currency=language.currency,
        lines=lines,
        net=net,
        tax_percent=language.tax_percent,
        tax=tax,
        total=net + tax,
        iban=with_check_digits(language.iban[:2], fill(random, language.iban[2:])),
    )


def invent_line(random: Random, description: str) -> Line:
    quantity = random.choice([1, 1, 2, 3, 5, 8, 12])
    price = random.randrange(250, 24_000) * CENT
    return Line(description, quantity, price, quantity * price)


def invent_company(random: Random, language: Language, name_start: str) -> Company:
    return Company(
        name=f"{name_start}{random.choice(NAME_ENDS)} {random.choice(language.trades)}",
        street=random.choice(language.streets).format(random.randrange(1, 180)),
        town=random.choice(language.towns),
        tax_id=fill(random, language.tax_id),
    )


def fill(random: Random, pattern: str) -> str:
    choices = {"#": digits, "@": ascii_uppercase}
    return "".join(random.choice(choices.get(sign, sign)) for sign in pattern)


def with_check_digits(country: str, account: str) -> str:
    number = int("".join(str(int(sign, 36)) for sign in f"{account}{country}00"))
    return f"{country}{98 - number % 97:02}{account}"
