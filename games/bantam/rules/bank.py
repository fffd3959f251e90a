"""Bank notes, and the hold-up that empties them."""

from collections.abc import Iterator

from games.bantam.content import Content
from games.bantam.events import Handled, Targeted
from games.bantam.formulas import frontier, queries
from games.bantam.rules import notoriety, skills
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    if me.at != queries.atlas(board, content).buildings["bank"] or queries.fire_at(board, me.at):
        return
    if me.note:
        yield "withdraw"
    if me.grit and frontier.is_worth_holding_up(board, content, me):
        yield "holdup"


def pay_interest(board: Board, content: Content) -> None:
    for me in board.players:
        me.note = min(me.note + 1, frontier.note_limit(content, me))


async def withdraw(table: BantamTable, me: Player) -> None:
    table.tell(Handled(me.seat, "withdrew", dollars=me.note))
    me.cash, me.note = me.cash + me.note, 0


async def holdup(table: BantamTable, me: Player) -> None:
    content = table.content
    me.grit -= 1
    test, extra = frontier.figures(content).holdup, frontier.gun_bonus(content, me)
    if not await skills.attempt(table, me, test, "holdup", extra=extra):
        return
    for rival in table.state.board.players:
        if rival.note and rival is not me:
            table.tell(Targeted(me.seat, "note", rival.seat, rival.note))
            me.cash, rival.note = me.cash + rival.note, 0
    notoriety.change(table, me, 1)
