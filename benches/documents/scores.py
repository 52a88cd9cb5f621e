"""Decides which of an invoice's values a reader found."""

import re
from dataclasses import dataclass

from readers import Reading
from samples import Sample

VALUES = ["number", "date", "total", "account"]
# A space in these only groups digits.
SPACES_MEAN_NOTHING = ["total", "account"]


@dataclass(frozen=True)
class Score:
    sample: Sample
    reader: str
    found: set[str]
    cpu_seconds: float


def score(sample: Sample, reader: str, reading: Reading) -> Score:
    found = {name for name in VALUES if stands_in(reading.text, sample.printed[name], name in SPACES_MEAN_NOTHING)}
    return Score(sample, reader, found, reading.cpu_seconds)


def stands_in(text: str, value: str, ignore_spaces: bool) -> bool:
    """Whether the text has the value as printed, and not inside a longer number."""
    # An IBAN may be broken anywhere, and an amount only between its groups.
    words = list("".join(value.split())) if ignore_spaces and value[0].isalpha() else value.split()
    pattern = (r"\s*" if ignore_spaces else r"\s+").join(map(re.escape, words))
    before = r"(?<!\d)(?<!\d[.,])" if value[0].isdigit() else ""
    return re.search(rf"{before}{pattern}(?![.,]?\d)", text) is not None
