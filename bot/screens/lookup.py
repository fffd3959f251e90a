"""One forgiving search, over cards and over the rules, in all languages at once."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any, Literal

from rapidfuzz import fuzz

from bot.text import words_of
from games import CATALOG
from games.core import Card, Words
from games.core.content import Edition
from games.core.game import AnyGame
from games.core.words import LANGUAGES

Kind = Literal["cards", "rules"]

_EXACT, _BEGINNING, _WORD, _IN_TEXT, _POOREST = 130, 120, 110, 72, 70
_LETTERS_FOR_A_PART = 4
_MOST_SPLITS, _MOST_FOR_A_HALF = 6, 5


@dataclass(frozen=True)
class Reference:
    """One game's content, as one table uses it or, if `table_id` is 0, as Tinstar comes."""

    game: AnyGame
    edition: Edition[Any]
    table_id: int = 0
    pack: str = ""

    @property
    def words(self) -> Words[Any]:
        return words_of(self.game, content=self.edition.content)

    def card(self, card_id: str) -> Card | None:
        """A listed card, or the one that two of them make."""
        if (guide := self.game.guide) is None:
            return None
        listed = {card.id: card for card in guide.cards(self.words)}
        first, _, second = card_id.partition("+")
        if guide.combine and first in listed and second in listed:
            return guide.combine(first, second, self.words)
        return listed.get(card_id)


@dataclass(frozen=True)
class Found:
    reference: Reference
    id: str
    names: dict[str, tuple[str, str]]
    """Its name and its kind, by language."""


@dataclass(frozen=True)
class _Entry:
    names: dict[str, tuple[str, str]]
    keys: list[str]
    text: str


def look_up(references: Sequence[Reference], kind: Kind, typed: str) -> list[Found]:
    """The best first. Among equals, and when nothing is typed, earlier references come first.

    The first search of a reference is slow: call it in a worker thread.
    """
    query = _folded(typed[:100])
    scored = [
        (score, Found(reference, entry_id, entry.names))
        for reference in references
        for entry_id, entry in _index(reference.game.id, reference.edition.text, kind).items()
        if (score := _score(query, entry) if query else _EXACT) >= _POOREST
    ]
    if kind == "cards":
        scored += [pair for reference in references for pair in _combined(reference, query)]
    return [found for _, found in sorted(scored, key=lambda pair: -pair[0])]


def _combined(reference: Reference, query: str) -> list[tuple[float, Found]]:
    """The cards made of two others, one named by each half of the query."""
    combine = reference.game.guide and reference.game.guide.combine
    if not combine:
        return []
    index, typed = _index(reference.game.id, reference.edition.text, "cards"), query.split()
    spoken = {code: reference.game.words((), reference.edition.content, code) for code in LANGUAGES}

    def best(half: list[str]) -> list[tuple[float, str]]:
        scored = [(_score(" ".join(half), entry), key) for key, entry in index.items()]
        return sorted((pair for pair in scored if pair[0] >= _POOREST), key=lambda pair: -pair[0])

    found: dict[str, tuple[float, Found]] = {}
    for cut in range(1, min(len(typed), _MOST_SPLITS + 1)):
        halves = best(typed[:cut])[:_MOST_FOR_A_HALF], best(typed[cut:])[:_MOST_FOR_A_HALF]
        for (one_score, one), (other_score, other) in product(*halves):
            for first, second in ((one, other), (other, one)):
                made = {code: combine(first, second, words) for code, words in spoken.items()}
                names = {code: (card.name, card.kind) for code, card in made.items() if card}
                # A listed card whose own name was typed comes before one made of its words.
                score, key = (one_score + other_score) / 2 - 1, f"{first}+{second}"
                if query in (_folded(name) for name, _ in names.values()):
                    score = _EXACT
                if names and score > found.get(key, (0, None))[0]:
                    found[key] = score, Found(reference, key, names)
    return list(found.values())


@lru_cache(maxsize=32)
def _index(game_id: str, content: str, kind: Kind) -> dict[str, _Entry]:
    game = CATALOG[game_id]
    names: dict[str, dict[str, tuple[str, str]]] = {}
    texts: dict[str, str] = {}
    for language in LANGUAGES:
        words = game.words(content=game.read_edition(content).content, language=language)
        if kind == "cards":
            for card in game.guide.cards(words) if game.guide else ():
                names.setdefault(card.id, {})[language] = card.name, card.kind
            continue
        for section in game.voice.rules(words):
            names.setdefault(section.key, {})[language] = section.title, ""
            texts[section.key] = " ".join([texts.get(section.key, ""), *section.lines])
    return {
        key: _Entry(named, [_folded(n) for n, _ in named.values()], _folded(texts.get(key, "")))
        for key, named in names.items()
    }


def _score(query: str, entry: _Entry) -> float:
    best = max(_likeness(query, key) for key in entry.keys)
    mentions = f" {entry.text}".count(f" {query}")
    return max(best, _IN_TEXT + min(mentions, 20) if mentions else 0)


def _likeness(query: str, name: str) -> float:
    if name.startswith(query):
        return _EXACT if name == query else _BEGINNING
    if f" {query}" in name:
        return _WORD
    whole = max(fuzz.ratio(query, part) for part in (name, *name.split()))
    if not _LETTERS_FOR_A_PART <= len(query) <= len(name):
        return whole
    return max(whole, 0.85 * fuzz.partial_ratio(query, name))


def _folded(text: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))
