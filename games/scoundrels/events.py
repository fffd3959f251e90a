"""What happens in a game of 3000 Scoundrels."""

from dataclasses import dataclass

from games.core import Event


@dataclass(slots=True)
class DayBegan(Event):
    day: int
    days: int
    first: int


@dataclass(slots=True)
class Drew(Event):
    """Told to the player who drew them."""

    cards: str


@dataclass(slots=True)
class StrategiesChosen(Event):
    cards: tuple[str, ...]


@dataclass(slots=True)
class Played(Event):
    seat: int
    slot: str


@dataclass(slots=True)
class Suspected(Event):
    seat: int
    owner: int
    slot: str


@dataclass(slots=True)
class Used(Event):
    """`card` is a job with its trait, or a strategy card with none."""

    seat: int
    card: str
    trait: str | None
    paid: int
    gained: int


@dataclass(slots=True)
class Gained(Event):
    seat: int
    amount: int


@dataclass(slots=True)
class Robbed(Event):
    seat: int
    victim: int
    amount: int


@dataclass(slots=True)
class ReputationChanged(Event):
    seat: int
    change: int
    now: int


@dataclass(slots=True)
class Looked(Event):
    seat: int
    safes: tuple[str, ...]


@dataclass(slots=True)
class SawSafe(Event):
    safe: str
    value: int


@dataclass(slots=True)
class Marked(Event):
    seat: int
    safe: str
    number: int
    scouted: bool


@dataclass(slots=True)
class Unmarked(Event):
    seat: int
    safe: str
    number: int


@dataclass(slots=True)
class TurnedMark(Event):
    """`number` is what it showed before."""

    seat: int
    safe: str
    number: int


@dataclass(slots=True)
class MovedMark(Event):
    seat: int
    safe: str
    number: int
    onto: str


@dataclass(slots=True)
class Assayed(Event):
    seat: int
    safe: str
    value: int


@dataclass(slots=True)
class Stole(Event):
    seat: int
    safe: str


@dataclass(slots=True)
class Abandoned(Event):
    seat: int
    safe: str
    unused: bool


@dataclass(slots=True)
class Peeked(Event):
    """`place` is a slot, "hand" or "top"."""

    seat: int
    owner: int
    place: str


@dataclass(slots=True)
class SawCards(Event):
    owner: int
    place: str
    cards: str


@dataclass(slots=True)
class Shuffled(Event):
    seat: int
    owner: int


@dataclass(slots=True)
class Gambled(Event):
    seat: int
    card: str
    won: int


@dataclass(slots=True)
class DrewExtra(Event):
    seat: int
    count: int


@dataclass(slots=True)
class Switched(Event):
    seat: int
    slot: str


@dataclass(slots=True)
class Testified(Event):
    seat: int
    slot: str
    card: str


@dataclass(slots=True)
class ShowedHand(Event):
    seat: int
    cards: str


@dataclass(slots=True)
class Foretold(Event):
    seat: int
    owner: int
    slot: str
    card: str
    right: bool


@dataclass(slots=True)
class Lured(Event):
    seat: int
    slot: str
    onto: str


@dataclass(slots=True)
class Jailed(Event):
    owner: int


@dataclass(slots=True)
class Freed(Event):
    seat: int
    owners: tuple[int, ...]
    paid: int


@dataclass(slots=True)
class Planted(Event):
    seat: int
    henchman: int
    owner: int
    slot: str


@dataclass(slots=True)
class Recalled(Event):
    seat: int
    owner: int
    slot: str


@dataclass(slots=True)
class Burned(Event):
    seat: int
    owner: int
    slot: str
    victims: tuple[int, ...]


@dataclass(slots=True)
class Hired(Event):
    seat: int
    job: str
    trait: str
    cost: int


@dataclass(slots=True)
class HiredAway(Event):
    seat: int
    owner: int
    job: str
    trait: str
    cost: int


@dataclass(slots=True)
class Discarded(Event):
    job: str
    trait: str


@dataclass(slots=True)
class Swapped(Event):
    """The job and trait of each of the two scoundrels that came of it."""

    seat: int
    first: tuple[str, str]
    second: tuple[str, str]


@dataclass(slots=True)
class VisitedSheriff(Event):
    seat: int
    discarded: tuple[str, str] | None
    forced: bool
    """Whether the player could hire nobody."""


@dataclass(slots=True)
class SoldInformation(Event):
    seat: int
    amount: int


@dataclass(slots=True)
class Bribed(Event):
    seat: int
    amount: int


@dataclass(slots=True)
class DayEnded(Event):
    day: int
    suspected: int


@dataclass(slots=True)
class Judged(Event):
    """`changes` has each seat whose reputation moved, and by how much."""

    owner: int
    slot: str
    card: str
    accusers: tuple[int, ...]
    changes: tuple[tuple[int, int], ...]


@dataclass(slots=True)
class GotAway(Event):
    """A bluff that ended the day with no henchman on it. Told to the bluffer."""

    seat: int
    slot: str
    card: str


@dataclass(slots=True)
class Won(Event):
    seat: int
    tech: int
