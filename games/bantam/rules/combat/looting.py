"""The seven things that the winner may do to a beaten rival, of which they pick one."""

from games.bantam.content import Content
from games.bantam.events import Looted
from games.bantam.formulas import prices, queries
from games.bantam.rules import fainting, inventory, jail, notoriety, skills, stacks
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Player


def options(content: Content, me: Player, loser: Player) -> list[str]:
    found = []
    if loser.goods and len(me.goods) < queries.slots(content, me):
        found.append("goods")
    if loser.cash:
        found.append("cash")
    items = [item for item in loser.items if not content.items[item].crafted]
    found += [f"thing:{thing}" for thing in dict.fromkeys((*items, *loser.trophies))]
    weapons = queries.weapons(content, loser)
    found += [f"card:{card}" for card in weapons if content.weapons[card].lootable]
    if len(me.hands) < content.figures.most_hands:
        found += [f"hand:{hand}" for hand in loser.hands]
    if loser.mount:
        found.append(f"mount:{loser.mount}")
    return [*found, "jail", ids.SPARE]


async def loot(table: BantamTable, me: Player, loser: Player) -> None:
    content = table.content
    choice = await table.ask(
        me.seat, "loot", lambda table, seat: options(content, me, loser), about=loser.seat
    )
    kind, _, thing = choice.partition(":")
    match kind:
        case "goods":
            await _take_goods(table, me, loser)
        case "cash":
            dollars = min(loser.cash, content.manual.loot_cash)
            loser.cash -= dollars
            me.cash += dollars
            table.tell(Looted(me.seat, "cash", loser.seat, dollars=dollars))
        case "thing" | "card":
            _take_one(table, me, loser, thing)
        case "hand" | "mount":
            if await skills.attempt(table, me, content.figures.lure, "lure"):
                _lure(table, me, loser, thing)
        case "jail":
            await _turn_in(table, me, loser)
        case _:
            table.tell(Looted(me.seat, "spare", loser.seat))
    fainting.carry_off(table, loser, crime=kind == "jail")


async def _take_goods(table: BantamTable, me: Player, loser: Player) -> None:
    room, taken = queries.slots(table.content, me) - len(me.goods), []

    def kinds(table: BantamTable, seat: int) -> list[str]:
        return list(dict.fromkeys(loser.goods))

    for left in range(min(room, len(loser.goods)), 0, -1):
        goods = loser.goods[0]
        if len(loser.goods) > left:
            goods = await table.ask(me.seat, "spoils", kinds, skip_forced=True, about=left)
        loser.goods.remove(goods)
        me.goods.append(goods)
        taken.append(goods)
    table.tell(Looted(me.seat, "goods", loser.seat, tuple(taken)))


def _take_one(table: BantamTable, me: Player, loser: Player, thing: str) -> None:
    weapon = thing in table.content.weapons
    inventory.pocket(table.content, loser, thing).remove(thing)
    if thing in loser.exhausted:
        me.exhausted.append(thing)
    table.tell(Looted(me.seat, "card" if weapon else "thing", loser.seat, (thing,)))
    if weapon:
        me.cards.append(thing)
    else:
        inventory.receive(table, me, [thing])


def _lure(table: BantamTable, me: Player, loser: Player, companion: str) -> None:
    mount = companion == loser.mount
    table.tell(Looted(me.seat, "mount" if mount else "hand", loser.seat, (companion,)))
    if mount:
        stacks.ride(table, loser, "")
        stacks.change_mount(table, me, companion)
    else:
        loser.hands.remove(companion)
        me.hands.append(companion)
        notoriety.record(table, me, "hire")
    inventory.shed_excess(table, loser)


async def _turn_in(table: BantamTable, me: Player, loser: Player) -> None:
    bail = (
        table.content.manual.bail
        if prices.can_pay_bail(table.state.board, table.content, loser)
        else 0
    )
    table.tell(Looted(me.seat, "jail", loser.seat, dollars=bail))
    if bail:
        await jail.pay_bail(table, loser)
        me.cash += bail
    else:
        notoriety.change(table, loser, -1)
        notoriety.change(table, me, 1)
    loser.bail_paid = True
