"""What a player carries, and what lies on the ground."""

from collections.abc import Iterable, Iterator

from games.bantam.content import Content
from games.bantam.content.atlas import outside
from games.bantam.events import Handled
from games.bantam.formulas import queries
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def pocket(content: Content, me: Player, thing: str) -> list[str]:
    """The part of the inventory where this belongs."""
    if thing in content.goods:
        return me.goods
    if thing in content.weapons:
        return me.cards
    return me.trophies if queries.is_trophy(thing) else me.items


def leave(board: Board, place: str, things: Iterable[str]) -> None:
    """Put things on the ground, where a fire would destroy them."""
    if not queries.fire_at(board, place):
        for thing in things:
            board.piles.setdefault(place, []).append(thing)


def receive(table: BantamTable, me: Player, things: Iterable[str]) -> None:
    """Take what fits. The rest goes into the player's cabin, if it is here, or on the ground."""
    board, content, plot = table.state.board, table.content, outside(me.at)
    cabin, spilled = board.cabins.get(plot), []
    for thing in things:
        if queries.has_room(content, me, thing):
            pocket(content, me, thing).append(thing)
        elif (
            cabin
            and cabin.owner == me.seat
            and thing in content.goods
            and queries.store_room(board, content, plot)
        ):
            cabin.store.append(thing)
        else:
            spilled.append(thing)
    if spilled:
        leave(board, me.at, spilled)
        table.tell(Handled(me.seat, "spilled", tuple(spilled)))


def shed_excess(table: BantamTable, me: Player) -> None:
    """After losing a mount or a hired hand, keep the most valuable goods that still fit."""
    if len(me.goods) > queries.slots(table.content, me):
        goods, me.goods = me.goods, []
        receive(table, me, sorted(goods, key=lambda key: -table.content.goods[key].value))


def consume(me: Player, goods: str) -> None:
    """Use up one of these goods, a bought one first."""
    me.goods.remove(goods)
    if goods in me.purchased:
        me.purchased.remove(goods)


def use_up(content: Content, me: Player, tool: str) -> None:
    """Discard or exhaust a card or an item whose special action is being used."""
    if tool in content.items and content.items[tool].single_use:
        me.items.remove(tool)
    else:
        me.exhausted.append(tool)


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    if me.at in board.piles:
        for thing in dict.fromkeys(board.piles[me.at]):
            if queries.has_room(content, me, thing):
                if board.revision >= 3 and thing in content.goods:
                    room = queries.slots(content, me) - len(me.goods)
                    if (count := min(board.piles[me.at].count(thing), room)) > 1:
                        yield f"take:{thing}:{count}"
                yield f"take:{thing}"
    for thing in dict.fromkeys((*me.goods, *me.items, *me.trophies)):
        yield f"drop:{thing}"
        if board.revision >= 2:
            yield f"discard:{thing}"


async def take(table: BantamTable, me: Player, thing: str, count: str = "1") -> None:
    piles, things = table.state.board.piles, (thing,) * int(count)
    for _ in things:
        piles[me.at].remove(thing)
    if not piles[me.at]:
        del piles[me.at]
    receive(table, me, things)
    table.tell(Handled(me.seat, "took", things))


async def drop(table: BantamTable, me: Player, thing: str) -> None:
    board = table.state.board
    pocket(table.content, me, thing).remove(thing)
    leave(board, me.at, [thing])
    burned = queries.fire_at(board, me.at)
    table.tell(Handled(me.seat, "discarded" if burned else "dropped", (thing,)))


async def discard(table: BantamTable, me: Player, thing: str) -> None:
    """Back to the supply, where no rival can pick it up."""
    pocket(table.content, me, thing).remove(thing)
    table.tell(Handled(me.seat, "returned", (thing,)))
