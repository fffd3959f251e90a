"""The names of cards, safes and owners, and how lists of them are joined."""

import unicodedata
from collections.abc import Iterable

from games.core import Words
from games.core.words import capitalised
from games.scoundrels.content import Content, Trait
from games.scoundrels.terms import zone_of
from games.scoundrels.view import View

GameWords = Words[Content]


def scoundrel_name(card: tuple[str, str], words: GameWords) -> str:
    job, trait = words.content.jobs[card[0]], words.content.traits[card[1]]
    return words("scoundrel", job=words.name(job), trait=trait.name_for(job, words.language))


def named(card: tuple[str, str], words: GameWords) -> dict[str, str]:
    """The variables of a sentence about a scoundrel, which may have to agree with it."""
    gender = words.content.jobs[card[0]].gender.of(words.language)
    return {"name": scoundrel_name(card, words), "gender": gender}


def trait_name(trait: Trait, words: GameWords) -> str:
    """A trait on its own. The content spells it as it stands beside a job."""
    return capitalised(words.name(trait))


def owned_by(seat: int, words: GameWords) -> dict[str, str]:
    """The variables of a sentence about what a player owns: French has "de Bob" but "d'Ann"."""
    name = words.seat(seat)
    letter = unicodedata.normalize("NFD", name.lstrip("*"))[:1].lower()
    return {"owner": name, "initial": "vowel" if letter in set("aeiou") else "other"}


def safe_name(key: str, words: GameWords) -> str:
    return words("safe", zone=words.name(words.content.zones[zone_of(key)]), letter=key[-1].upper())


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def semicolons(items: Iterable[str], words: GameWords) -> str:
    return words("semicolon").join(items)


def mark_numbers(view: View, key: str) -> str:
    return commas(number for _, number in view.safes[key].marks)
