"""Everything on the table: the board, which holds no secret, and all that is hidden."""

from msgspec import Struct, field

from games.bantam.content import Content, Options
from games.bantam.terms.board import Board
from games.core import State, Table


class Stack(Struct, gc=False):
    """A face-down pile, top first."""

    cards: list[str]
    seen: list[int]
    """For each card, one bit for each seat that knows it is there."""


class FighterCards(Struct, gc=False):
    """One fighter's cards. An enemy has only a deck."""

    deck: list[str]
    hand: list[str] = field(default_factory=list)
    chosen: str = ""
    """The choice made for this clash: see `fighters.played`."""


class Hidden(Struct, gc=False):
    stacks: dict[str, Stack]
    """The gunsmith's rack, the mounts and the hired hands."""
    boxed: list[str]
    """The legendary weapons that are not in this game."""
    events: dict[str, list[str]]
    backs: dict[str, int] = field(default_factory=dict)
    """By lair."""
    chests: dict[str, str] = field(default_factory=dict)
    grips: list[FighterCards] = field(default_factory=list)


class Bantam(State):
    board: Board
    hidden: Hidden


BantamTable = Table[Bantam, Content, Options]
