"""Travel: the destinations within reach, and the walk to one of them."""

from functools import lru_cache

from games.bantam import queries
from games.bantam.content import Content
from games.bantam.content.atlas import Atlas, Route, indoors, outside
from games.bantam.events import Went
from games.bantam.rules import enemies, firefighting, trails
from games.bantam.state import BantamTable, Board, Player

SAFE, RISKY = "go", "cut"


def grit_for(length: int, speed: int, steps: int) -> int:
    """What a route costs someone with `steps` left over from their last move."""
    return max(-((steps - length) // speed), 0)


@lru_cache(maxsize=512)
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
            found.append((safe_cost, atlas.plots[plot].tile, f"{SAFE}:{plot}"))
        if cost < safe_cost or len(route) == 1 < len(safe[plot]):
            found.append((cost, atlas.plots[plot].tile, f"{RISKY}:{plot}"))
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
    atlas, keys = queries.atlas(board, content), queries.keys(content, me)
    speed = queries.speed(content, me)
    return _reachable(atlas, outside(me.at), keys, speed, board.today.steps, me.grit)


def route_of(board: Board, content: Content, me: Player, verb: str, plot: str) -> Route:
    keys = None if verb == SAFE else queries.keys(content, me)
    return queries.atlas(board, content).routes(outside(me.at), keys)[plot]


async def go(table: BantamTable, me: Player, plot: str) -> None:
    await _walk(table, me, route_of(table.state.board, table.content, me, SAFE, plot))


async def cut(table: BantamTable, me: Player, plot: str) -> None:
    await _walk(table, me, route_of(table.state.board, table.content, me, RISKY, plot))


async def arrive(table: BantamTable, me: Player) -> bool:
    """Meet whatever is in this place. False if it stops the player."""
    if me.status != "up":
        return False
    place = me.at
    unhindered = await firefighting.face_if_burning(table, me)
    if me.status != "up":
        return False
    return await enemies.pounce(table, me) and unhindered and me.at == place


async def face(table: BantamTable, me: Player) -> None:
    """Face the fire here once more. Skirting it can lead into an enemy's range."""
    place = me.at
    await firefighting.face(table, me)
    if me.status == "up" and me.at != place:
        await enemies.pounce(table, me)


async def step_outside(table: BantamTable, me: Player) -> bool:
    """Leave a cabin, which is free. False if what is outside stops the player."""
    if not indoors(me.at):
        return True
    me.at = outside(me.at)
    return await arrive(table, me)


async def _walk(table: BantamTable, me: Player, route: Route) -> None:
    board, content, today = table.state.board, table.content, table.state.board.today
    links, speed = queries.atlas(board, content).links, queries.speed(content, me)
    if not await step_outside(table, me):
        return
    for index, plot in enumerate(route, 1):
        if not today.steps:
            me.grit -= 1
            today.steps = speed
        today.steps -= 1
        before = me.at
        if not links[before][plot]:
            me.at = plot
        elif not await trails.cross(table, me, plot):
            today.steps = 0
            if me.at != before:
                await arrive(table, me)
            return
        eventful = (
            content.plots[plot].entry
            or (board.fires and queries.fire_at(board, plot))
            or queries.pouncers(board, content, me, plot)
        )
        # One line for the whole walk, unless something happens on the way.
        if eventful or index == len(route):
            table.tell(Went(me.seat, "moved", plot))
        if eventful:
            crept = await trails.creep_in(table, me)
            if not crept:
                today.steps = 0
            if not (await arrive(table, me) and crept):
                return
