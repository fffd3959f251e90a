"""Other people's cabins: climbing in, picking, breaking and mending doors, and plunder."""

from collections.abc import Iterator

from games.bantam.content import WOOD, Content
from games.bantam.content.atlas import indoors, outside
from games.bantam.events import Handled, Went
from games.bantam.formulas import queries
from games.bantam.rules import cabins, inventory, skills
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    here = outside(me.at)
    in_sight = queries.atlas(board, content).ranges[me.at]
    for plot, cabin in board.cabins.items():
        distance = 0 if plot == here else in_sight.get(plot)
        if distance is not None and not queries.may_pass(cabin, me):
            for tool in queries.tools(content, me, "pick"):
                if distance <= content.reach(tool):
                    yield f"pick:{tool}:{plot}"
    if here not in board.cabins or not me.grit:
        return
    cabin = board.cabins[here]
    if not queries.may_pass(cabin, me):
        yield "climb"
        yield "force"
    if not cabin.locked and WOOD in me.goods:
        yield "mend"
    if indoors(me.at) and cabin.owner != me.seat and cabin.store:
        yield "plunder"


async def climb(table: BantamTable, me: Player) -> None:
    me.grit -= 1
    if await skills.attempt(table, me, table.content.cabin.climb, "climb", outside(me.at)):
        await (cabins.leave if indoors(me.at) else cabins.enter)(table, me)


async def pick(table: BantamTable, me: Player, tool: str, plot: str) -> None:
    content = table.content
    inventory.use_up(content, me, tool)
    extra = content.specials[tool].amount
    if await skills.attempt(table, me, content.cabin.pick, "pick", plot, extra):
        table.state.board.cabins[plot].locked = False


async def force(table: BantamTable, me: Player) -> None:
    plot = outside(me.at)
    me.grit -= 1
    if await skills.attempt(table, me, table.content.cabin.force, "force", plot):
        table.state.board.cabins[plot].locked = False


async def mend(table: BantamTable, me: Player) -> None:
    me.grit -= 1
    inventory.consume(me, WOOD)
    table.state.board.cabins[outside(me.at)].locked = True
    table.tell(Went(me.seat, "mended", outside(me.at)))


async def plunder(table: BantamTable, me: Player) -> None:
    plot = outside(me.at)
    me.grit -= 1
    if await skills.attempt(table, me, table.content.cabin.plunder, "plunder", plot):
        cabin = table.state.board.cabins[plot]
        goods, cabin.store = tuple(cabin.store), []
        table.tell(Handled(me.seat, "plundered", goods))
        inventory.receive(table, me, goods)
