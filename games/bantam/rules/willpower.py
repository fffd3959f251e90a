"""Willpower: spending it on rerolls, and getting it back."""

from games.bantam.events import Noted
from games.bantam.formulas import fighters
from games.bantam.rules import fainting
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import MAX_WILL, Player
from games.bantam.terms.rolls import Reroll


def change(table: BantamTable, me: Player, amount: int, *, crime: bool = False) -> None:
    before, me.will = me.will, min(max(me.will + amount, 0), MAX_WILL)
    if before and not me.will:
        table.tell(Noted(me.seat, "spent", 1, me.vigor - 1))
        fainting.lose_vigor(table, me, 1, crime=crime)


def _answers(table: BantamTable, seat: int) -> tuple[str, str]:
    return ids.KEEP, ids.REROLL


def _costs_more_than_the_weather(table: BantamTable, offer: Reroll) -> bool:
    """Whether the last point of willpower, and the vigor that goes with it, can save nothing."""
    if offer.failed.purpose != "weather":
        return False
    weather = table.content.tiles[offer.failed.subject].weather
    assert weather
    return all(it.kind in ("vigor", "will") and it.amount >= -1 for it in weather.effects)


async def wants_reroll(table: BantamTable, me: Player, offer: Reroll) -> bool:
    board = table.state.board
    fighting = board.fight and not fighters.is_over(board, table.content)
    if me.will < (MAX_WILL if fighting else 1):
        return False
    if table.revision >= 3 and me.will == 1 and _costs_more_than_the_weather(table, offer):
        return False
    # Nobody is kept waiting for long on a player whose day it is not.
    default = None if board.active == me.seat else ids.KEEP
    answer = await table.ask(me.seat, "reroll", _answers, default=default, public=True, about=offer)
    return answer == ids.REROLL


async def reflect(table: BantamTable, me: Player) -> None:
    me.grit -= 1
    change(table, me, 1)
    table.tell(Noted(me.seat, "reflected", 1, me.will))


def rest(table: BantamTable, me: Player) -> None:
    """Grit that is left as the day ends has no better use than reflection."""
    if points := min(me.grit, MAX_WILL - me.will):
        me.grit -= points
        change(table, me, points)
        table.tell(Noted(me.seat, "reflected", points, me.will))
