"""Travel: the destinations within reach, and the walk to one of them."""

from games.bantam.content.atlas import Route, indoors, outside
from games.bantam.events import Went
from games.bantam.formulas import queries, routes
from games.bantam.rules import enemies, firefighting, trails
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Player


async def go(table: BantamTable, me: Player, plot: str) -> None:
    await _walk(table, me, routes.route_of(table.state.board, table.content, me, ids.SAFE, plot))


async def cut(table: BantamTable, me: Player, plot: str) -> None:
    await _walk(table, me, routes.route_of(table.state.board, table.content, me, ids.RISKY, plot))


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
    # A save of revision 1 has no trails, and a replay of its game must reach the same position.
    trail = me.trail if table.revision >= 2 else []
    if trail[-1:] != [me.at]:
        trail.append(me.at)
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
        trail.append(plot)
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
