"""The words and customs of each language, from languages.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Language:
    currency: str
    symbol: str
    tax_percent: int
    iban: str
    tax_id: str
    prefix: str
    amounts: list[str]
    prices: list[str]
    dates: list[str]
    months: str
    trades: list[str]
    streets: list[str]
    towns: list[str]
    goods: list[str]
    labels: dict[str, str]


LANGUAGES = {
    code: Language(**entries)
    for code, entries in tomllib.loads(Path(__file__).with_name("languages.toml").read_text("utf-8")).items()
}
