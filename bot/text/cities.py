"""Finds cities by any of their names. The list is from GeoNames, and is read on first use."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

CITIES = Path(__file__).parent / "cities.tsv"


class City(NamedTuple):
    """One line of the list, which has the largest first."""

    name: str
    country: str
    state: str
    """In the United States: its code, a bar, and its folded name."""
    zone: str
    people: int
    keys: str
    """Its own name and then its others, folded, each between bars."""

    def is_named(self, key: str) -> bool:
        return self.keys.startswith(f"|{key}|")


def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return "".join(char for char in re.sub(r"\bsaint\b", "st", plain) if char.isalnum())


def called(key: str, fits: Callable[[City], bool]) -> list[City]:
    """Those whose own name folds to `key` or, if there are none, those that also go by it."""
    found = list(filter(fits, _holding(f"|{key}|")))
    return [city for city in found if city.is_named(key)] or found


def beginning(key: str) -> list[City]:
    return sorted(_holding(f"|{key}"), key=lambda city: not city.keys.startswith(f"|{key}"))


def in_country(code: str) -> list[City]:
    return [city for city in _holding(f"\t{code}\t") if city.country == code] if code else []


def in_state(key: str) -> list[City]:
    return [city for city in _holding(f"|{key}\t") if city.state.endswith(f"|{key}")]


def _holding(text: str) -> Iterator[City]:
    for line in _lines():
        if text in line:
            name, country, state, zone, people, keys = line.split("\t")
            yield City(name, country, state, zone, int(people), keys)


@cache
def _lines() -> list[str]:
    """Searched as they are: an index of every name would take ten times the memory."""
    lines = CITIES.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
