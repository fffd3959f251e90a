"""Using an item, herbs or a card's special action outside a clash."""

from collections.abc import Iterator

from games.bantam.content import HERBS, Content
from games.bantam.events import Handled, Noted
from games.bantam.formulas import queries
from games.bantam.rules import fainting, inventory
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def remedies(content: Content, me: Player) -> list[str]:
    """What would heal this player now."""
    if me.vigor == me.max_vigor:
        return []
    herbs = HERBS in me.goods and queries.is_master(content, me, HERBS)
    return queries.tools(content, me, "heal") + [HERBS] * herbs


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    for tool in remedies(content, me):
        yield f"use:{tool}"
    for power in ("grit", "move"):
        for tool in queries.tools(content, me, power):
            if not content.specials[tool].after_hit:
                yield f"use:{tool}"


async def use(table: BantamTable, me: Player, tool: str) -> None:
    content = table.content
    table.tell(Handled(me.seat, "used", (tool,)))
    if tool == HERBS:
        me.goods.remove(HERBS)
        mend(table, me, content.figures.herb_healing)
        return
    inventory.use_up(content, me, tool)
    special = content.specials[tool]
    match special.kind:
        case "heal":
            mend(table, me, special.amount)
        case "grit":
            me.grit += special.amount
        case "move":
            table.state.board.today.steps = special.amount


def mend(table: BantamTable, me: Player, amount: int) -> None:
    if healed := fainting.heal(me, amount):
        table.tell(Noted(me.seat, "healed", healed, me.vigor))
