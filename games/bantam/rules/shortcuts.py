"""What the day's menu lifts out of its menus, so that getting on with a task takes one tap."""

from collections.abc import Mapping

from games.bantam.content import Content
from games.bantam.content.atlas import outside
from games.bantam.formulas import fighters, fires, queries, stops
from games.bantam.terms.board import Board, Player


def actions(finder: stops.Finder, menus: Mapping[str, list[str]]) -> list[str]:
    """Those that a task asks for here, and those that are plainly worth doing."""
    board, content, me, needs = finder.board, finder.content, finder.me, finder.needs
    found = []
    if pack := menus["pack"]:
        if finder.racing and pack[0].startswith("study:"):
            found.append(pack[0])
        if not me.grit or me.vigor <= stops.FRAIL:
            found += [action for action in pack if action.startswith("use:")]
        if me.at in board.piles:
            found += [action for action in pack if action.startswith("take:")][:1]
    for action in menus["cabin"]:
        building = action in ("build", "claim") and (finder.racing or "build" in needs)
        if building or action.startswith("fetch:"):
            found.append(action)
            break
    if menus["fight"]:
        found += _fights(finder, menus["fight"])
    if menus["arson"] and ("ignite" in needs or ("face" in needs and not board.fires)):
        found += _kindling(board, content, me, menus["arson"])
    if finder.racing and me.trophies:
        found += [action for action in menus["shop"] if action.startswith("hang")][:1]
    return found


def _fights(finder: stops.Finder, offered: list[str]) -> list[str]:
    """Sneaking, and the best opening against whoever there is a reason to fight here."""
    board, content, me, found = finder.board, finder.content, finder.me, []
    if "sneak" in finder.needs:
        found += [action for action in offered if action.startswith("sneak:")]
    for action in offered:
        if action.startswith("attack:") and _is_quarry(finder, target := action.partition(":")[2]):
            found.append(action)
            if cards := [it.rpartition(":")[2] for it in offered if f":{target}:" in it]:
                aim = fighters.aim_at(board, content, me, fighters.fighter_for(target))
                best = max(cards, key=lambda card: aim.damage(content, card))
                found.append(f"ambush:{target}:{best}")
    return found


def _is_quarry(finder: stops.Finder, target: str) -> bool:
    """Beating a rival counts for no task."""
    if foe := finder.board.foes.get(target):
        return "beat" in finder.needs or bool(finder.content.enemies[foe.kind].haunt)
    return int(target) == finder.board.wanted


def _kindling(board: Board, content: Content, me: Player, offered: list[str]) -> list[str]:
    """A plot that catches with no test, is not under the player, and is of least use."""
    plots = {action: action.rpartition(":")[2] for action in offered}
    safe = [
        action
        for action, plot in plots.items()
        if plot != outside(me.at) and not fires.test_to_light(board, content, plot)
    ]
    return sorted(safe, key=lambda it: bool(queries.plot_at(content, plots[it]).resource))[:1]
