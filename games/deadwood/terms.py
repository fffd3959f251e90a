"""The choices and small values that every part of Deadwood shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, TypeVar

STRANGER = 9
"""The third figure of a two-player game. Every other figure is numbered by its seat."""
MOST_SAFES = 3
LIVES = 2

PASS = "pass"
WIELD, SELL = "wield", "sell"

# The cases and answers of plans, which are stored. A "+" keeps a case apart from any safe's id.
OTHER_SAFE, DUEL, FOR_THE_STRANGER = "+other", "+duel", "+stranger"
PRIZES = "gold", "gun", "badge", "mystery"
WHICH_HOLSTER, FOR, AGAINST, NO_HOLSTER = "which", "for", "against", "none"
STRONGEST, WEAKEST = "strongest", "weakest"
_FROM_THE_TOP = STRONGEST, "second", "third"

# What the hard player notes of each rival: whether they spend a strong gun on these.
DEFENDS_HARD, HEISTS_HARD = "defends", "heists"

Stage = Literal["deal", "turns", "heist", "calls", "showdown"]
T = TypeVar("T")


@cache
def _choice_id(parts: tuple[object, ...]) -> str:
    return ":".join(map(str, parts))


def choice(kind: type[T]) -> type[T]:
    """Give a named tuple its id. A method would cost a Python call for every choice offered."""
    kind.__str__ = _choice_id  # type: ignore[method-assign]
    return kind


@choice
class Play(NamedTuple):
    use: str
    """`rob`, `duel`, or the card's item."""
    card: str


@choice
class Spot(NamedTuple):
    """A face-down safe as people point to it: whose it is, and its place in their row, from 1."""

    owner: int
    place: int


@choice
class Offer(NamedTuple):
    """A bystander's Holster, held out to one side of a fight."""

    giver: int
    fighter: int
    card: str


@choice
class Copy(NamedTuple):
    """One of a hand's cards, told apart from its twins."""

    card: str
    number: int


class Die(NamedTuple):
    gun: str
    face: int
    sign: int = 1
    """-1 if it is subtracted, and 0 for the Poker Deck's die, which only sets the next's sign."""


class Throw(NamedTuple):
    figure: int
    dice: tuple[Die, ...]

    @property
    def total(self) -> int:
        total = 0
        for die in self.dice:
            total += die.face * die.sign
        return total


def made_to(fighter: int, offers: Sequence[Offer]) -> tuple[Offer, ...]:
    theirs: tuple[Offer, ...] = ()
    for offer in offers:
        if offer.fighter == fighter:
            theirs += (offer,)
    return theirs


@dataclass(slots=True)
class Fight:
    """A robbery or a duel. All of it is public."""

    attacker: int
    defender: int
    place: int | None
    """The safe under attack, or None in a duel."""
    attack: list[str]
    """The attacker's dice: their gun, then any Holster."""
    defence: list[str]
    offers: tuple[Offer, ...] = ()

    def offered_to(self, fighter: int) -> tuple[Offer, ...]:
        return made_to(fighter, self.offers)

    def rival_of(self, fighter: int) -> int:
        return self.defender if fighter == self.attacker else self.attacker


class Miss(NamedTuple):
    """A call that nobody answered: that safe was in the box, or under a silent tag."""

    face: str
    silent: tuple[int, ...]
    """The tags that could not answer: the Stranger's, and any that were blown up."""
    shuffles: int
    """How many shuffles there had been."""


def ranks_for(cards: int) -> tuple[str, ...]:
    """The ways in which a plan can name one of so many cards."""
    return (*_FROM_THE_TOP[: max(1, cards - 1)], WEAKEST)


def at_rank(weakest_first: Sequence[T], rank: str) -> T:
    if rank == WEAKEST:
        return weakest_first[0]
    return weakest_first[max(0, len(weakest_first) - 1 - _FROM_THE_TOP.index(rank))]
