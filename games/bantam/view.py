"""What one seat, or a spectator, knows."""

from dataclasses import dataclass

from games.bantam.formulas import fighters
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player
from games.core.events import adapter


@dataclass(slots=True)
class Ending:
    winners: tuple[int, ...]
    backs: dict[str, int]
    chests: dict[str, str]
    boxed: tuple[str, ...]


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
    ending = None
    if table.result:
        backs, chests = dict(hidden.backs), dict(hidden.chests)
        ending = Ending(table.result.winners, backs, chests, tuple(hidden.boxed))
    copier = adapter(Board)  # Several times quicker than deepcopy.
    return BantamView(
        seat=seat,
        board=copier.validate_json(copier.dump_json(board)),
        hand=tuple(mine[0].hand) if mine else (),
        chosen=fighters.played(mine[0].chosen)[0] if mine else "",
        hand_sizes=tuple(len(grip.hand) for grip in hidden.grips),
        stacks={
            name: tuple(
                card if seen & bits == bits else None
                for card, seen in zip(stack.cards, stack.seen, strict=True)
            )
            for name, stack in hidden.stacks.items()
        },
        ending=ending,
    )
