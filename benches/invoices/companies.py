"""Invents companies from the names, addresses and id patterns in places.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from random import Random

from identifiers import fill, invent_tax_id

PLACES = tomllib.loads(Path(__file__).with_name("places.toml").read_text("utf-8"))
STARTS = ["Ald", "Brev", "Calv", "Dulm", "Esk", "Fenz", "Gald", "Harv", "Jurn", "Kelb", "Lomb", "Merv", "Norv", "Ostr"]
STARTS += ["Pelv", "Quel", "Rusv", "Selb", "Trel", "Ulm", "Vard", "Wend", "Zorv"]
ENDS = ["exo", "ionix", "atek", "umia", "oplan", "ivar", "aflux", "enor", "adis", "ovia", "untis", "emont"]


@dataclass(frozen=True)
class Company:
    name: str
    brand: str
    street: str
    town: str
    phone: str
    domain: str
    tax_id: str


def invent_brand(random: Random) -> str:
    return random.choice(STARTS) + random.choice(ENDS)


def invent_company(random: Random, locale: str, unlike: list[Company], trade: str = "", tax_id: str = "") -> Company:
    place = PLACES[locale]
    brand = invent_brand(random)
    while brand in [other.brand for other in unlike]:
        brand = invent_brand(random)
    name = (trade or random.choice(place["trades"])).format(brand)
    return Company(
        name=f"{name} {random.choice(place['forms'])}",
        brand=brand,
        street=fill(random, random.choice(place["streets"])),
        town=fill(random, random.choice(place["towns"])),
        phone=fill(random, place["phone"]),
        domain=f"{brand.lower()}.example",
        tax_id=invent_tax_id(random, tax_id or place["tax_id"], place["scheme"]),
    )
