"""What happens in a game of Deadwood. No event holds a tag, so none follows a safe."""

from dataclasses import dataclass
from typing import Literal

from games.core import Event
from games.deadwood.terms import Offer, Spot, Throw

Ending = Literal["alone", "survived", "as-stranger", "stranger", "peace", "share"]


@dataclass(slots=True)
class CheckedIn(Event):
    home: str
    guests: tuple[int, ...]


@dataclass(slots=True)
class SafesPassed(Event):
    to_stranger: bool


@dataclass(slots=True)
class Saw(Event):
    """Told only to the seat that looked, or that lost the safe."""

    face: str
    how: Literal["passed", "drawn", "robbed", "given", "peeked", "lost"]


@dataclass(slots=True)
class RoundBegan(Event):
    round: int
    rounds: int
    first: int


@dataclass(slots=True)
class Attacked(Event):
    attacker: int
    defender: int
    place: int | None
    card: str


@dataclass(slots=True)
class Defended(Event):
    seat: int
    defender: int
    card: str


@dataclass(slots=True)
class HolstersOffered(Event):
    fighter: int
    offers: tuple[Offer, ...]


@dataclass(slots=True)
class HolsterChosen(Event):
    offer: Offer


@dataclass(slots=True)
class Fought(Event):
    rounds: tuple[tuple[Throw, ...], ...]
    """The attacker's throw and the defender's. All rounds but the last were ties."""


@dataclass(slots=True)
class Repelled(Event):
    defender: int
    robbery: bool


@dataclass(slots=True)
class Robbed(Event):
    robber: int
    victim: int


@dataclass(slots=True)
class Gave(Event):
    giver: int
    spot: Spot
    """Where it now lies."""


@dataclass(slots=True)
class Swapped(Event):
    winner: int
    loser: int
    winner_home: str
    loser_home: str


@dataclass(slots=True)
class Banished(Event):
    winner: int
    loser: int
    home: str


@dataclass(slots=True)
class Rode(Event):
    seat: int
    card: str
    home: str


@dataclass(slots=True)
class Dusted(Event):
    seat: int
    card: str


@dataclass(slots=True)
class Peeked(Event):
    seat: int
    spot: Spot
    card: str | None
    """None for the second look of one Stetson."""


@dataclass(slots=True)
class Attached(Event):
    seat: int
    card: str
    figure: int
    place: int | None
    """None if it is on the character."""


@dataclass(slots=True)
class HeistBegan(Event):
    face: str


@dataclass(slots=True)
class Rolled(Event):
    throws: tuple[Throw, ...]
    tie_break: bool


@dataclass(slots=True)
class HeistWon(Event):
    seat: int
    face: str


@dataclass(slots=True)
class CallsBegan(Event):
    pass


@dataclass(slots=True)
class Unanswered(Event):
    faces: tuple[str, ...]


@dataclass(slots=True)
class Called(Event):
    seat: int
    face: str


@dataclass(slots=True)
class DaggerUsed(Event):
    seat: int
    face: str
    sold: bool


@dataclass(slots=True)
class Blasted(Event):
    seat: int
    spot: Spot | None
    """None if there was nothing to blow up."""


@dataclass(slots=True)
class SafesOpened(Event):
    home: str
    gold: int
    holdings: tuple[tuple[int, tuple[str, ...]], ...]


@dataclass(slots=True)
class Qualified(Event):
    homes: tuple[str, ...]
    how: Literal["gold", "fewest", "tied"]
    bought_in: tuple[int, ...]
    """Those who are there only by their Cash."""
    stranger_left: bool


@dataclass(slots=True)
class ShowdownBegan(Event):
    finalists: tuple[int, ...]
    stand_in: int | None
    """The seat that plays the Stranger."""


@dataclass(slots=True)
class Wounded(Event):
    figure: int
    dead: bool


@dataclass(slots=True)
class HandsReturned(Event):
    pass


@dataclass(slots=True)
class Ended(Event):
    winners: tuple[int, ...]
    how: Ending
