"""What the day's menu lifts out of its menus, so that getting on with a task takes one tap."""

from collections.abc import Iterator, Mapping, Sequence

from games.bantam.content import Content
from games.bantam.content.atlas import outside
from games.bantam.formulas import stops
from games.bantam.terms.board import Board, Player
from games.bantam.terms.menus import Stop

_MOST_MOVES = 2
_VERBS = {"beat": "attack", "sneak": "sneak", "build": "build", "hang": "hang"}
"""The action that serves each purpose."""


def moves(board: Board, content: Content, me: Player, ahead: Sequence[Stop]) -> dict[str, Stop]:
    found: dict[str, Stop] = {}
    for stop in ahead:
        if len(found) < _MOST_MOVES and (move := stops.move_towards(board, content, me, stop.plot)):
            found.setdefault(move, stop)
    return found


def actions(me: Player, ahead: Sequence[Stop], menus: Mapping[str, list[str]]) -> Iterator[str]:
    """Those that a task asks for here, and any that has a menu to itself."""
    verbs = {_VERBS.get(stop.purpose) for stop in ahead if stop.plot == outside(me.at)}
    if any(stop.deed == "master" for stop in ahead):
        yield from [action for action in menus["pack"] if action.startswith("study:")][:1]
    for name, offered in menus.items():
        for action in offered:
            verb, _, target = action.partition(":")
            # Beating a rival counts for no task.
            if (verb in verbs and not target.isdigit()) or (len(offered) == 1 and name != "shop"):
                yield action
