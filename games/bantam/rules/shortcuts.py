"""What the day's menu lifts out of its menus, so that getting on with a task takes one tap."""

from collections.abc import Mapping, Sequence
from itertools import chain

from games.bantam.content import Content
from games.bantam.content.atlas import outside
from games.bantam.formulas import stops
from games.bantam.terms.board import Board, Player
from games.bantam.terms.menus import Stop

_MOST_MOVES = 2
_VERBS = {
    "beat": "attack", "beast": "attack", "sneak": "sneak", "build": "build", "claim": "claim",
    "hang": "hang",
}  # fmt: skip
"""The action that serves each purpose."""


def moves(board: Board, content: Content, me: Player, ahead: Sequence[Stop]) -> dict[str, Stop]:
    found: dict[str, Stop] = {}
    for stop in ahead:
        if len(found) < _MOST_MOVES and (move := stops.move_towards(board, content, me, stop.plot)):
            found.setdefault(move, stop)
    return found


def actions(
    board: Board, me: Player, ahead: Sequence[Stop], menus: Mapping[str, list[str]]
) -> list[str]:
    """Those that a task asks for here."""
    verbs = {_VERBS.get(stop.purpose) for stop in ahead if stop.plot == outside(me.at)}
    found = []
    if any(stop.deed == "master" for stop in ahead):
        found += [action for action in menus["pack"] if action.startswith("study:")][:1]
    for action in chain.from_iterable(menus.values()):
        verb, _, target = action.partition(":")
        # Beating a rival counts for no task.
        if (verb in verbs and not target.isdigit()) or action == f"attack:{board.wanted}":
            found.append(action)
    return found


def unless_alone(choice: str, menus: Mapping[str, list[str]], lifted: list[str]) -> str:
    """A menu, or in its place the one action that is left in it."""
    if choice not in menus:
        return choice
    left = [action for action in menus[choice] if action not in lifted] or menus[choice][:1]
    return left[0] if len(left) == 1 else choice
