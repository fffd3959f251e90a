"""Enemies and chests coming onto the map, and leaving it."""

from collections.abc import Callable, Sequence
from typing import Any

from games.bantam.content import Content
from games.bantam.formulas import queries
from games.bantam.state import Bantam
from games.bantam.terms.board import Foe


def repopulate(state: Bantam, content: Content, pick: Callable[[Sequence[Any]], Any]) -> None:
    """Give each empty lair an enemy and each empty spot a chest, with a back picked blind."""
    board, hidden = state.board, state.hidden
    for key, plot in queries.atlas(board, content).plots.items():
        if plot.lair and key not in board.foes:
            board.foes[key] = Foe(plot.lair, key)
            hidden.backs[key] = pick(range(len(content.enemies[plot.lair].backs)))
        if plot.chest and key not in board.chests:
            board.chests.append(key)
            hidden.chests[key] = pick(list(content.chests))


def remove_foe(state: Bantam, lair: str) -> int:
    """Returns the back of its token."""
    del state.board.foes[lair]
    return state.hidden.backs.pop(lair)


def remove_chest(state: Bantam, plot: str) -> str:
    """Returns which chest it was."""
    state.board.chests.remove(plot)
    return state.hidden.chests.pop(plot)
