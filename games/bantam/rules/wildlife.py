"""Enemies and chests coming onto the map, and leaving it."""

from collections.abc import Callable, Sequence
from typing import Any

from games.bantam.content import Content
from games.bantam.events import Went
from games.bantam.formulas import queries
from games.bantam.state import Bantam, BantamTable
from games.bantam.terms.board import Foe

Pick = Callable[[Sequence[Any]], Any]


def repopulate(state: Bantam, content: Content, pick: Pick) -> None:
    """Give each empty lair an enemy and each empty spot a chest, with a back picked blind."""
    board, hidden = state.board, state.hidden
    for key, plot in queries.atlas(board, content).plots.items():
        if plot.lair and key not in board.foes:
            board.foes[key] = Foe(plot.lair, key)
            hidden.backs[key] = pick(range(len(content.enemies[plot.lair].backs)))
        if plot.chest and key not in board.chests:
            board.chests.append(key)
            hidden.chests[key] = pick(list(content.chests))


def abandon_cabins(state: Bantam, content: Content, plots: Sequence[str], pick: Pick) -> None:
    """Each has a chest, which does not come back."""
    state.board.abandoned = sorted(plots)
    for plot in state.board.abandoned:
        state.board.chests.append(plot)
        state.hidden.chests[plot] = pick(list(content.chests))


def release_beast(table: BantamTable) -> None:
    """Each legendary beast appears once a game."""
    board, enemies = table.state.board, table.content.enemies
    if left := [key for key, it in enemies.items() if it.haunt and key not in board.beasts_seen]:
        kind = table.roll(left)
        haunt = enemies[kind].haunt
        board.beasts_seen.append(kind)
        board.foes[haunt] = Foe(kind, haunt)
        table.state.hidden.backs[haunt] = table.roll(range(len(enemies[kind].backs)))
        table.tell(Went(kind, "appeared", haunt))


def remove_foe(state: Bantam, lair: str) -> int:
    """Returns the back of its token."""
    del state.board.foes[lair]
    return state.hidden.backs.pop(lair)


def remove_chest(state: Bantam, plot: str) -> str:
    """Returns which chest it was."""
    state.board.chests.remove(plot)
    return state.hidden.chests.pop(plot)
