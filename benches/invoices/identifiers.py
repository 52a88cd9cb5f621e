"""Invents numbers, tax ids, accounts and payment codes, with valid check digits."""

import re
from datetime import date
from decimal import Decimal
from importlib import import_module
from itertools import cycle
from random import Random
from string import ascii_uppercase, digits

from stdnum import iban, luhn

SIGNS = {"#": digits, "%": digits[1:], "@": ascii_uppercase, "&": "0123456789ABCDEF"}


def fill(random: Random, pattern: str) -> str:
    return "".join(random.choice(SIGNS.get(sign, sign)) for sign in pattern)


def bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def change_digit(random: Random, text: str, start: int = 0) -> str:
    index = random.choice([index for index, sign in enumerate(text) if sign.isdigit() and index >= start])
    return text[:index] + random.choice(digits[1:].replace(text[index], "")) + text[index + 1 :]


def invent_tax_id(random: Random, pattern: str, scheme: str) -> str:
    # Drawing until one is valid spares us each country's own arithmetic.
    is_valid = import_module(f"stdnum.{scheme}").is_valid
    for _ in range(100_000):
        if is_valid(candidate := fill(random, pattern)):
            return candidate
    raise ValueError(f"{pattern} gives no valid {scheme}")


def invent_iban(random: Random, pattern: str) -> str:
    country, account = pattern[:2], fill(random, pattern[2:])
    return country + iban.calc_check_digits(f"{country}00{account}") + account


def modulo_11(number: str) -> int:
    return 11 - sum(int(digit) * weight for digit, weight in zip(reversed(number), cycle(range(2, 10)))) % 11


def invent_boleto(random: Random, amount: Decimal, due: date) -> str:
    bank, free = fill(random, "6##9"), fill(random, "#" * 25)
    # The factor counts days, and began again at 1000 after 9999.
    factor = ((due - date(1997, 10, 7)).days - 1000) % 9000 + 1000
    tail = f"{factor}{int(amount * 100):010}"
    check = modulo_11(bank + tail + free)
    fields = [part + luhn.calc_check_digit(part) for part in (bank + free[:5], free[5:15], free[15:])]
    return " ".join([*(f"{part[:5]}.{part[5:]}" for part in fields), str(check if check < 10 else 1), tail])


def invent_nfe_key(random: Random, issued: date, cnpj: str, number: str) -> str:
    serial = int(re.sub(r"\D", "", number)[-9:])
    key = f"35{issued:%y%m}{bare(cnpj):0>14}55001{serial:09}1{fill(random, '########')}"
    check = modulo_11(key)
    return f"{key}{check if check < 10 else 0}"


def invent_qr_reference(random: Random) -> str:
    reference, carry = fill(random, "00000" + "#" * 21), 0
    for digit in reference:
        carry = int("0946827135"[(carry + int(digit)) % 10])
    reference += str(-carry % 10)
    return f"{reference[:2]} {grouped(reference[2:], 5)}"


def grouped(text: str, size: int = 4) -> str:
    return " ".join(text[start : start + size] for start in range(0, len(text), size))
