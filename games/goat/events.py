"""What happens in a game of the Goat."""

from dataclasses import dataclass, field

from games.core import Event


@dataclass(slots=True)
class RoundBegan(Event):
    round: int
    rounds: int
    face_up: str
    dealer: int
    goat_shown: bool


@dataclass(slots=True)
class HandHeld(Event):
    cards: tuple[str, ...]


@dataclass(slots=True)
class Offered(Event):
    dealer: int
    target: int
    claim: str


@dataclass(slots=True)
class Answered(Event):
    dealer: int
    target: int
    claim: str
    card: str
    accepted: bool
    owner: int | None
    """None if the card was discarded."""
    well_judged: bool = field(default=False, compare=False)
    """A good card was accepted, or a bad one refused. Records of 0.1.0 do not tell."""


@dataclass(slots=True)
class Forced(Event):
    dealer: int
    target: int
    card: str


@dataclass(slots=True)
class LastActive(Event):
    seat: int


@dataclass(slots=True)
class TookTokens(Event):
    seat: int
    site: str
    count: int


@dataclass(slots=True)
class TookCoins(Event):
    seat: int
    site: str
    count: int


@dataclass(slots=True)
class Robbed(Event):
    seat: int
    site: str
    count: int


@dataclass(slots=True)
class Swindled(Event):
    seat: int
    victims: tuple[int, ...]


@dataclass(slots=True)
class Idled(Event):
    """A character had nothing to act on."""

    seat: int
    card: str


@dataclass(slots=True)
class SaloonOpened(Event):
    pass


@dataclass(slots=True)
class SheriffShot(Event):
    seat: int
    sheriff: int
    coins: int


@dataclass(slots=True)
class SheriffPaid(Event):
    seat: int
    coins: int


@dataclass(slots=True)
class Arrested(Event):
    seat: int
    owner: int
    card: str
    coins: int


@dataclass(slots=True)
class KeptTokens(Event):
    seat: int
    site: str
    count: int


@dataclass(slots=True)
class KeptCoins(Event):
    seat: int
    count: int


@dataclass(slots=True)
class Served(Event):
    seat: int
    guests: tuple[int, ...]


@dataclass(slots=True)
class Gambled(Event):
    seat: int
    victim: int
    card: str
    """The Gambler, or the Waitress acting in his place."""


@dataclass(slots=True)
class TokenDrawn(Event):
    token: str


@dataclass(slots=True)
class Won(Event):
    winners: tuple[int, ...]
    money: int
