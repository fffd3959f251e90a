"""The names of cards, safes and owners, and how lists of them are joined."""

from collections.abc import Iterable

from games.core import Name, Words
from games.core.words import capitalised
from games.scoundrels.content import Content, Trait
from games.scoundrels.terms import zone_of
from games.scoundrels.view import View

GameWords = Words[Content]


def scoundrel_name(card: tuple[str, str], words: GameWords) -> Name:
    """It has its job's gender."""
    content = words.content
    job, trait = words.noun(content.jobs[card[0]]), words.noun(content.traits[card[1]])
    return Name(words("scoundrel", job=job, trait=trait), job.gender)


def trait_name(trait: Trait, words: GameWords) -> str:
    """A trait on its own. The content spells it as it stands beside a job."""
    return capitalised(words.name(trait))


def safe_name(key: str, words: GameWords) -> str:
    return words("safe", zone=words.name(words.content.zones[zone_of(key)]), letter=key[-1].upper())


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def semicolons(items: Iterable[str], words: GameWords) -> str:
    return words("semicolon").join(items)


def mark_numbers(view: View, key: str) -> str:
    return commas(number for _, number in view.safes[key].marks)
