"""What happens in Bantam West. Events of one shape share a class, and `what` says which."""

from dataclasses import dataclass
from typing import Literal

from games.bantam.content.schema import Effect
from games.bantam.terms.rolls import Roll, Who
from games.core import Event


@dataclass(slots=True)
class Dawned(Event):
    day: int
    icons: tuple[str, ...]


@dataclass(slots=True)
class Tested(Event):
    who: Who
    roll: Roll


@dataclass(slots=True)
class Noted(Event):
    seat: int
    what: Literal[
        "reflected", "wounded", "spent", "healed", "fainted", "jailed", "missed-day", "loan",
        "famed", "shamed", "renewed", "truce-offered", "truce-refused", "roll-off", "slept",
        "worked-off", "rolled-die", "wanted", "poster-down",
    ]  # fmt: skip
    amount: int = 0
    total: int = 0
    """What that leaves them with."""


@dataclass(slots=True)
class Went(Event):
    who: Who
    what: Literal[
        "moved", "swept", "stumbled", "stepped", "pursued", "pushed", "skirted", "released",
        "entered", "left", "tunnelled", "built", "mended", "lit", "spread", "burned-down",
        "burned-out", "perished", "appeared", "claimed",
    ]  # fmt: skip
    place: str


@dataclass(slots=True)
class Handled(Event):
    seat: int
    what: Literal[
        "bought", "sold", "stole", "hired", "hung", "drank", "dropped", "discarded", "took",
        "stored", "studied", "used", "crafted", "spilled", "lost", "plundered", "bail", "yielded",
        "browsed", "searched", "saw", "received", "interrupted", "returned",
        "withdrew", "trained",
    ]  # fmt: skip
    things: tuple[str, ...] = ()
    dollars: int = 0


@dataclass(slots=True)
class Worked(Event):
    seat: int
    enterprise: str
    dice: tuple[int, ...]
    found: tuple[str, ...]
    reroll: bool = False


@dataclass(slots=True)
class Advanced(Event):
    seat: int
    what: Literal["journeyman", "master", "skill", "task"]
    subject: str


@dataclass(slots=True)
class Affected(Event):
    seat: int
    what: Literal["chest", "loot", "weather", "keepsake", "event", "mission"]
    subject: str
    effects: tuple[Effect, ...]
    response: str = ""


@dataclass(slots=True)
class EventDrawn(Event):
    seat: int
    event: str


@dataclass(slots=True)
class MissionPosted(Event):
    mission: str


@dataclass(slots=True)
class Targeted(Event):
    """What one player does to another outside a fight and its looting."""

    seat: int
    what: Literal["hurt", "passed", "note", "bounty", "faced-down"]
    victim: int
    dollars: int = 0


@dataclass(slots=True)
class Stocked(Event):
    """Cards turned face up in a shop."""

    things: tuple[str, ...]


@dataclass(slots=True)
class FightBegan(Event):
    what: Literal["attack", "ambush", "brawl"]
    attacker: Who
    defender: Who
    place: str
    card: str = ""


@dataclass(slots=True)
class Clashed(Event):
    fighters: tuple[Who, Who]
    cards: tuple[str, str]
    cancelled: tuple[bool, bool]


@dataclass(slots=True)
class Struck(Event):
    who: Who
    what: Literal["hit", "missed", "blocked", "covered"]
    target: Who
    damage: int
    left: int
    roll: Roll | None


@dataclass(slots=True)
class FightEnded(Event):
    what: Literal["beaten", "escaped", "outrun", "truce", "stalemate", "both-down"]
    who: Who
    """The winner, or the one who got away."""
    other: Who


@dataclass(slots=True)
class Looted(Event):
    seat: int
    what: Literal["goods", "cash", "thing", "card", "hand", "mount", "jail", "spare"]
    victim: int
    things: tuple[str, ...] = ()
    dollars: int = 0


@dataclass(slots=True)
class Won(Event):
    what: Literal["goal", "last-day", "brawl", "shared", "too-late"]
    winners: tuple[int, ...]
