"""Decisions: what a seat is asked, and what it may answer."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from msgspec import Struct, structs

ONE = range(1, 2)

Picks = tuple[str, ...]
"""Choice ids. None at all leaves a window alone."""


@dataclass(slots=True, frozen=True)
class Choice:
    id: str
    value: Any
    """What the rules get back. The id is its `str()`."""


@lru_cache(maxsize=8192, typed=True)
def choice_of(value: Hashable) -> Choice:
    """The same few choices are offered again and again, and looking one up beats making it."""
    return Choice(str(value), value)


@lru_cache(maxsize=2048, typed=True)
def choices_of(*values: Hashable) -> tuple[Choice, ...]:
    """So are the same few menus."""
    return tuple(map(choice_of, values))


class Decision(Struct, gc=False):
    """One is made for every move, and a struct is made several times faster than a dataclass."""

    id: str
    seat: int
    kind: str
    choices: tuple[Choice, ...]
    picks: range
    """How many distinct choices make an answer."""
    blocking: bool
    """False for a window, which the game does not wait for."""
    default: str | None
    """What a reaction takes when its clock runs out."""
    group: int
    """Shared by the seats that are asked together, so that one public button serves them all."""
    public: tuple[str, ...]
    """The choices that hold no secret and are offered on the public table."""
    about: Any
    """Whatever the rules add for the prompt. It holds no secret."""

    def narrowed(self, choices: tuple[Choice, ...]) -> Self:
        """The same decision, with only these of its choices."""
        return structs.replace(self, choices=choices)

    def allows(self, picks: Sequence[str]) -> bool:
        offered = {choice.id for choice in self.choices}
        return len(offered.intersection(picks)) == len(picks) and len(picks) in self.picks


@dataclass(slots=True, frozen=True)
class Result:
    winners: tuple[int, ...]
