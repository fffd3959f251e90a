"""Everything on the table, secrets included."""

from msgspec import Struct, field

from games.core import State, Table
from games.scoundrels.content import HENCHMEN, Content, Options
from games.scoundrels.terms import Phase, StepKind

EVERYONE = -1
"""Who has seen a thing is a bit for each seat. This has every bit set, a spectator's too."""
SPACES = 5


class Scoundrel(Struct, gc=False):
    job: str
    trait: str


class Step(Struct, gc=False):
    """One thing that happened to a player's poker cards. Only `cards` is secret."""

    kind: StepKind
    day: int
    cards: str = ""
    seen: int = 0
    slot: str = ""


class Play(Struct, gc=False):
    """A poker card on the table."""

    slot: str
    step: int
    """Its place in the player's trail, which says what it is and who has seen it."""
    open_to: list[int]
    """The seats for which it is not too late to suspect it."""
    henchmen: list[int] = field(default_factory=list)
    stole: bool = False


class Player(Struct, gc=False):
    leader: str
    money: int
    hand: list[str]
    deck: list[str]
    trail: list[Step]
    gang: list[Scoundrel | None]
    """Three spaces in the top row, and two under the first two of those."""
    marks: list[int]
    """Marks in hand: 2/3, 4/5 and 6/7."""
    played: list[Play] = field(default_factory=list)
    reputation: int = 0
    free: int = HENCHMEN - 1
    jailed: int = 1
    burned: int = 0
    strategy: str | None = None

    def scoundrels(self) -> list[Scoundrel]:
        return [scoundrel for scoundrel in self.gang if scoundrel]


class Safe(Struct, gc=False):
    value: int
    unused: bool = False
    holder: int | None = None
    seen: int = 0
    marks: tuple[tuple[int, int], ...] = ()
    """Each mark's owner, and the number it shows."""


class Scoundrels(State):
    players: list[Player]
    safes: dict[str, Safe]
    """By zone and letter, as in `lab-c`. A safe keeps its name wherever it goes."""
    jobs: list[str]
    traits: list[str]
    saloon: list[Scoundrel]
    """From left to right, which is from newest to oldest."""
    first: int
    active: int
    """Whose turn it is. At dusk, who took the last one."""
    day: int = 1
    phase: Phase = "setup"
    closing: bool = False
    """Whether opponents are being given their last chance to suspect."""
    warned: int | None = None
    """Who is being asked about the active card because a henchman of theirs is about to go."""
    discards: list[Scoundrel] = field(default_factory=list)
    """From top to bottom."""
    used: list[str] = field(default_factory=list)
    """The jobs, traits, strategy cards and leader ability that have been used this turn."""
    cues: list[str] = field(default_factory=list)
    """The traits and strategy cards whose moment has come, and that have yet to be offered."""


GameTable = Table[Scoundrels, Content, Options]


def has_seen(seen: int, seat: int | None) -> bool:
    return seen == EVERYONE if seat is None else bool(seen >> seat & 1)


def opponents(table: GameTable, seat: int) -> list[int]:
    """Clockwise from the seat's left."""
    return [*range(seat + 1, len(table.seats)), *range(seat)]


def held_safes(state: Scoundrels, seat: int) -> list[str]:
    return [key for key, safe in state.safes.items() if safe.holder == seat]


def in_town(state: Scoundrels) -> list[str]:
    return [key for key, safe in state.safes.items() if safe.holder is None and not safe.unused]


def on_show(state: Scoundrels) -> list[Scoundrel]:
    """Every scoundrel in the Saloon or in a gang."""
    return [*state.saloon, *(each for player in state.players for each in player.scoundrels())]
