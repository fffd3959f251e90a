"""A computer player's next action. It is worked out afresh at each menu, and comes out the same."""

from collections.abc import Mapping

from games.bantam.formulas import routes
from games.bantam.rules import day
from games.bantam.strategy import objectives, preferences
from games.bantam.strategy.outlook import Outlook
from games.bantam.terms import ids
from games.bantam.terms.menus import DayMenu, Stop

# In steps still to go: each step out of the way, and stopping where an enemy will attack.
_DETOUR, _DANGER = 10, 4
# It has no memory, so free actions that undo each other could keep it busy for ever.
_MOST_ACTIONS = 60
_NEVER = ("drop:", "discard:", "store:", "reflect", ids.MOVE)
_ANYWHERE = ("work", "build", "ignite", "face")
"""For these purposes, one plot is about as good as another."""


def next_action(outlook: Outlook, shown: DayMenu | None) -> tuple[str, str]:
    """What to pick on the day's menu, and then what to pick on the menu that opens, if one does."""
    board, content, me = outlook.board, outlook.content, outlook.me
    if board.today.actions >= _MOST_ACTIONS:
        return ids.END, ids.END
    menus, shortcuts = shown or (day.menus(board, content, me), {})
    main = day.main_menu(board, content, me, menus)
    actions = [(choice, choice) for choice in main if choice not in day.MENUS]
    actions += [(name, action) for name, offered in menus.items() for action in offered]
    actions = [pair for pair in actions if not pair[1].startswith(_NEVER)]
    for objective in (*objectives.ranked(outlook), None):
        worth, best = max(
            [(preferences.worth(outlook, objective, pair[1]), pair) for pair in actions]
        )
        if worth > 0:
            return best
        if objective is None or (objective.plot == outlook.here and objective.purpose == "rest"):
            break
        if objective.plot != outlook.here:
            if move := _shortcut(outlook, objective, shortcuts) or _towards(
                outlook, objective.plot
            ):
                return ids.MOVE, move
            break
        if not me.grit:
            break
    choice = preferences.when_idle(main, board.revision)
    return choice, choice


def _shortcut(
    outlook: Outlook, objective: objectives.Objective, shortcuts: Mapping[str, Stop]
) -> str | None:
    """The menu's own move, if it goes safely to the same plot, or to one that serves as well."""
    plots = outlook.atlas.plots
    for move, stop in shortcuts.items():
        work = f"gather-{plots[objective.plot].resource}"
        alike = stop.purpose == (work if objective.purpose == "work" else objective.purpose)
        alike &= objective.purpose in _ANYWHERE
        if move.startswith(ids.SAFE) and (alike or stop.plot == objective.plot):
            return move
    return None


def _towards(outlook: Outlook, goal: str) -> str | None:
    board, content, me = outlook.board, outlook.content, outlook.me
    to_goal, best = outlook.ways.distances(goal), None
    for moves in routes.destinations(board, content, me).values():
        for move in moves:
            verb, plot = move.split(":")
            if to_goal[plot] < to_goal[outlook.here]:
                route = routes.route_of(board, content, me, verb, plot)
                detour = (
                    outlook.ways.effort(outlook.here, route) + to_goal[plot] - to_goal[outlook.here]
                )
                danger = plot != goal and plot in outlook.watched
                rank = (to_goal[plot] + _DETOUR * detour + _DANGER * danger, move)
                best = min(best or rank, rank)
    return best[1] if best else None
