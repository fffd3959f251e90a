"""What one seat, or a spectator, knows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from games.bantam import events
from games.bantam.formulas import fighters
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player
from games.bantam.terms.rolls import Who
from games.core import Event

# A round trip is many times quicker than deepcopy.
_pack, _unpack = msgspec.msgpack.Encoder().encode, msgspec.msgpack.Decoder(Board).decode


@dataclass(slots=True)
class Ending:
    winners: tuple[int, ...]


@dataclass(slots=True)
class Secrets:
    backs: dict[str, int]
    chests: dict[str, str]
    boxed: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    """The attacker's and the defender's, in a fight."""


@dataclass(slots=True)
class BantamView:
    seat: int | None
    board: Board
    hand: tuple[str, ...]
    """This seat's combat cards, in a fight."""
    chosen: str
    hand_sizes: tuple[int, ...]
    """The attacker's and the defender's."""
    stacks: dict[str, tuple[str | None, ...]]
    """Each face-down pile from the top, with None for a card that this seat has not seen."""
    ending: Ending | None
    face_up: Secrets | None
    """Only once the game is over, and in its replay."""

    @property
    def me(self) -> Player:
        assert self.seat is not None
        return self.board.players[self.seat]


def view(table: BantamTable, seat: int | None) -> BantamView:
    board, hidden = table.state.board, table.state.hidden
    sides = board.fight.sides if board.fight else []
    # The cards are put away before the looting, while the fight is still on the board.
    mine = [
        grip
        for side, grip in zip(sides, hidden.grips, strict=False)
        if seat is not None and side.seat == seat
    ]
    # A spectator knows what every seat knows.
    bits = (1 << len(table.seats)) - 1 if seat is None else 1 << seat
    return BantamView(
        seat=seat,
        board=_unpack(_pack(board)),
        hand=tuple(mine[0].hand) if mine else (),
        chosen=fighters.played(mine[0].chosen)[0] if mine else "",
        hand_sizes=tuple(len(grip.hand) for grip in hidden.grips),
        stacks={
            name: tuple(
                [
                    card if seen & bits == bits else None
                    for card, seen in zip(stack.cards, stack.seen, strict=True)
                ]
            )
            for name, stack in hidden.stacks.items()
        },
        ending=Ending(table.result.winners) if table.result else None,
        face_up=_secrets(table) if table.result else None,
    )


def face_up(table: BantamTable) -> BantamView:
    return replace(view(table, None), face_up=_secrets(table))


def _secrets(table: BantamTable) -> Secrets:
    hidden = table.state.hidden
    hands = tuple([tuple(cards.hand) for cards in hidden.grips])
    return Secrets(dict(hidden.backs), dict(hidden.chests), tuple(hidden.boxed), hands)


@dataclass(frozen=True, slots=True)
class Moment:
    """The latest thing worth drawing."""

    what: Literal["work", "roll", "task", "win", "sale", "purchase", "clash"]
    who: Who
    dice: tuple[int, ...] = ()
    things: tuple[str, ...] = ()
    """What was found, sold or bought, the task done, or the kind of enemy beaten."""
    passed: bool = True
    cancelled: tuple[bool, ...] = ()


def moment(seen: BantamView, happened: Sequence[Event]) -> Moment | None:
    """Nothing once someone has walked on: the route is on the board."""
    for event in reversed(happened):
        match event:
            case events.Went(what="moved") | events.FightBegan() | events.Dawned():
                return None
            case events.Clashed(pair, _, cancelled) if seen.board.fight:
                return Moment("clash", pair[0], cancelled=cancelled)
            case _ if seen.board.fight:
                continue
            case events.Advanced(seat, "task", task):
                return Moment("task", seat, things=(task,))
            case events.FightEnded("beaten", int(seat), str(kind)):
                return Moment("win", seat, things=(kind,))
            case events.Worked(seat, _, dice, found):
                return Moment("work", seat, dice, found, bool(found))
            case events.Tested(who, roll) if roll.dice:
                return Moment("roll", who, roll.dice[-1:], passed=roll.passed)
            case events.Handled(seat, "sold" | "bought" as what, things):
                return Moment("sale" if what == "sold" else "purchase", seat, things=things)
    return None
