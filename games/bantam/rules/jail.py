"""Getting out: bail at the jail, and release from there or from the doctor."""

from games.bantam.content import Content
from games.bantam.content.atlas import inside
from games.bantam.events import Handled, Noted, Went
from games.bantam.formulas import prices, queries
from games.bantam.rules import inventory, notoriety, stacks
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player


def _payments(table: BantamTable, seat: int) -> list[str]:
    me = table.state.board.players[seat]
    return [ids.CASH] * bool(me.cash + me.note) + list(
        dict.fromkeys(prices.assets(table.state.board, table.content, me))
    )


async def pay_bail(table: BantamTable, me: Player) -> None:
    """For a player who can. No change is given."""
    content, things, dollars = table.content, [], 0
    owed = content.manual.bail
    # Goods can be left behind with the mount that carried them, and then nothing may be left.
    while owed > 0 and _payments(table, me.seat):
        thing = await table.ask(me.seat, "bail", _payments, skip_forced=True, about=owed)
        if thing == ids.CASH:
            dollars, drawn = min(me.cash + me.note, owed), min(me.note, owed)
            me.note -= drawn
            me.cash -= dollars - drawn
            owed -= dollars
            continue
        if thing == me.mount:
            stacks.change_mount(table, me, "")
        else:
            inventory.pocket(content, me, thing).remove(thing)
        if thing in content.weapons:
            stacks.bury(table, ids.RACK, thing)
        things.append(thing)
        owed -= queries.sale_value(content, thing)
    table.tell(Handled(me.seat, "bail", tuple(things), dollars))


def exits(board: Board, content: Content, me: Player) -> list[str]:
    """The street, or a cabin of theirs whose door is locked."""
    street = content.plots[me.at].release
    assert street
    homes = [inside(plot) for plot in queries.cabins_of(board, me) if board.cabins[plot].locked]
    return [street, *homes]


def _exits(table: BantamTable, seat: int) -> list[str]:
    return exits(table.state.board, table.content, table.state.board.players[seat])


async def _release(table: BantamTable, me: Player) -> None:
    me.at = await table.ask(me.seat, "release", _exits, skip_forced=True)
    me.status = "up"
    table.tell(Went(me.seat, "released", me.at))


async def leave_jail(table: BantamTable, me: Player) -> None:
    if me.bail_paid:
        me.bail_paid = False
    elif prices.can_pay_bail(table.state.board, table.content, me):
        await pay_bail(table, me)
    else:
        _borrow_bail(table, me)
    me.vigor = me.vigor or me.max_vigor
    await _release(table, me)


def _borrow_bail(table: BantamTable, me: Player) -> None:
    """Where losing notoriety would not set the player back, it costs grit."""
    board, content = table.state.board, table.content
    before = queries.score(board, content, me)
    if me.notoriety or table.revision < 2:
        table.tell(Noted(me.seat, "loan"))
        notoriety.change(table, me, -1)
    if table.revision >= 2 and queries.score(board, content, me) == before:
        table.tell(Noted(me.seat, "worked-off"))
        me.grit = max(me.grit - 1, 0)


async def leave_doctor(table: BantamTable, me: Player) -> None:
    me.grit -= 1
    me.vigor = me.max_vigor
    await _release(table, me)
