"""The three ways to face a fire: put it out, skirt it, or tame it."""

from games.bantam.content.atlas import indoors, outside
from games.bantam.events import Went
from games.bantam.formulas import fires, queries
from games.bantam.rules import fainting, inventory, notoriety, skills
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Player


def _ways(table: BantamTable, seat: int) -> list[str]:
    me = table.state.board.players[seat]
    fire = queries.fire_at(table.state.board, me.at)
    assert fire
    ways = ("douse", "skirt") if fire.number in me.tamed else (*fires.WAYS, ids.ENDURE)
    return [*(f"douse:{tool}" for tool in queries.tools(table.content, me, "douse")), *ways]


def _far_sides(table: BantamTable, seat: int) -> list[str]:
    """Anywhere in the fire, or next to it."""
    board = table.state.board
    me, atlas = board.players[seat], queries.atlas(board, table.content)
    fire = queries.fire_at(board, me.at)
    assert fire
    if queries.shut_in(board, me):
        return [me.at]
    found = [me.at, outside(me.at)]
    for plot in fire.tokens:
        if not indoors(plot):
            found += [plot, *atlas.plain_neighbours(plot)]
    return [
        place for place in dict.fromkeys(found) if queries.fire_at(board, place) in (None, fire)
    ]


async def face_if_burning(table: BantamTable, me: Player) -> bool:
    """False if the fire stops the player."""
    fire = queries.fire_at(table.state.board, me.at)
    return fire is None or fire.number in me.tamed or await face(table, me)


async def face(table: BantamTable, me: Player) -> bool:
    board, content = table.state.board, table.content
    fire = queries.fire_at(board, me.at)
    assert fire
    way, _, tool = (await table.ask(me.seat, "fire", _ways)).partition(":")
    if way == ids.ENDURE:
        fainting.wound(table, me)
        return True
    if tool:
        inventory.use_up(content, me, tool)
    extra = content.specials[tool].amount if tool else 0
    test = fires.test_to_face(fire, way, tamed=fire.number in me.tamed)
    if not await skills.attempt(table, me, test, fires.WAYS[way][0], me.at, extra):
        board.today.steps = 0
        return False
    if way == "douse":
        board.fires.remove(fire)
    elif way == "tame":
        me.tamed.append(fire.number)
    else:
        place = await table.ask(me.seat, "skirt", _far_sides, skip_forced=True)
        if place != me.at:
            me.at = place
            table.tell(Went(me.seat, "skirted", place))
    notoriety.record(table, me, "face")
    return True


def scorch(table: BantamTable, me: Player) -> None:
    """In a fight there is no time to face a fire, and stepping into one just hurts."""
    fire = queries.fire_at(table.state.board, me.at)
    if fire and me.vigor and fire.number not in me.tamed:
        fainting.wound(table, me)
