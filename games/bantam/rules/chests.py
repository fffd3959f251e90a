"""Chests in the wild, and the one in the bank's vault."""

from collections.abc import Iterator

from games.bantam.content import Content
from games.bantam.content.schema import Effect
from games.bantam.events import Affected
from games.bantam.formulas import queries
from games.bantam.rules import effects, inventory, notoriety, skills, wildlife
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    if me.at not in board.chests or not me.grit or queries.fire_at(board, me.at):
        return
    if content.plots[me.at].building != "bank":
        yield "chest"
    elif "vault" not in board.today.tried:
        ways = {"vault": 0}
        for tool in queries.tools(content, me, "pick"):
            ways[f"vault:{tool}"] = content.specials[tool].amount
        for way, extra in ways.items():
            if board.revision < 3 or queries.odds(content, me, content.figures.vault, extra):
                yield way


async def chest(table: BantamTable, me: Player) -> None:
    me.grit -= 1
    _open(table, me)


async def vault(table: BantamTable, me: Player, tool: str = "") -> None:
    content = table.content
    me.grit -= 1
    table.state.board.today.tried.append("vault")
    if tool:
        inventory.use_up(content, me, tool)
    extra = content.specials[tool].amount if tool else 0
    if await skills.attempt(table, me, content.figures.vault, "vault", extra=extra):
        _open(table, me, Effect(kind="cash", amount=content.figures.vault_cash))


def _open(table: BantamTable, me: Player, *beside: Effect) -> None:
    key = wildlife.remove_chest(table.state, me.at)
    loot = (*table.content.chests[key].loot, *beside)
    table.reveal(Affected(me.seat, "chest", key, loot))
    effects.apply(table, me, loot)
    notoriety.record(table, me, "chest")
