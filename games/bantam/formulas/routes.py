"""The destinations within reach, and what the way to each costs."""

from functools import lru_cache

from games.bantam.content import Content
from games.bantam.content.atlas import Atlas, Route, outside
from games.bantam.formulas import queries
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player


def grit_for(length: int, speed: int, steps: int) -> int:
    """What a route costs someone with `steps` left over from their last move."""
    return max(-((steps - length) // speed), 0)


@lru_cache(maxsize=1024)
def _reachable(
    atlas: Atlas, origin: str, keys: frozenset[str], speed: int, steps: int, grit: int
) -> dict[str, tuple[str, ...]]:
    safe = atlas.routes(origin, None)
    found = []
    for plot, route in atlas.routes(origin, keys).items():
        cost = grit_for(len(route), speed, steps)
        if cost > grit:
            break
        safe_cost = grit_for(len(safe[plot]), speed, steps) if plot in safe else grit + 1
        if safe_cost <= grit:
            found.append((safe_cost, atlas.plots[plot].tile, f"{ids.SAFE}:{plot}"))
        if cost < safe_cost or len(route) == 1 < len(safe[plot]):
            found.append((cost, atlas.plots[plot].tile, f"{ids.RISKY}:{plot}"))
    by_tile: dict[str, tuple[str, ...]] = {}
    for _, tile, action in sorted(found, key=lambda entry: entry[0]):
        by_tile[tile] = (*by_tile.get(tile, ()), action)
    return by_tile


def can_move(board: Board, me: Player) -> bool:
    return bool(me.grit or board.today.steps) and not queries.shut_in(board, me)


def destinations(board: Board, content: Content, me: Player) -> dict[str, tuple[str, ...]]:
    """The moves on offer, by tile, cheapest first. A route with a test or a key on it is offered
    only where it saves grit, or from its very foot."""
    if not can_move(board, me):
        return {}
    return within_reach(board, content, me, queries.keys(content, me))


def within_reach(
    board: Board, content: Content, me: Player, keys: frozenset[str]
) -> dict[str, tuple[str, ...]]:
    atlas, speed = content.atlases[board.scenario], queries.speed(content, me)
    return _reachable(atlas, outside(me.at), keys, speed, board.today.steps, me.grit)


def route_of(board: Board, content: Content, me: Player, verb: str, plot: str) -> Route:
    keys = None if verb == ids.SAFE else queries.keys(content, me)
    return queries.atlas(board, content).routes(outside(me.at), keys)[plot]
