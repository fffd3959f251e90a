"""Building a cabin, and living in it."""

from collections.abc import Iterator

from games.bantam.content import WOOD, Content
from games.bantam.content.atlas import indoors, inside, outside
from games.bantam.content.schema import Character
from games.bantam.events import Handled, Went
from games.bantam.formulas import queries
from games.bantam.rules import inventory, movement, notoriety, shops
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Cabin, Player


def builder_of(board: Board, content: Content, plot: str) -> Character:
    return content.characters[board.players[board.cabins[plot].owner].character]


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    plot = outside(me.at)
    cabin = board.cabins.get(plot)
    if cabin is None:
        if plot in board.abandoned:
            yield from ["claim"] * bool(me.grit and _has_a_site(board, content, me))
        elif me.grit and WOOD in me.goods and _can_build(board, content, me):
            yield "build"
        return
    if queries.may_pass(cabin, me):
        yield "leave" if indoors(me.at) else "enter"
    if cabin.owner == me.seat:
        if cabin.store and (room := queries.slots(content, me) - len(me.goods)):
            for goods in dict.fromkeys(cabin.store):
                if board.revision >= 2 and (count := min(cabin.store.count(goods), room)) > 1:
                    yield f"fetch:{goods}:{count}"
                yield f"fetch:{goods}"
        if queries.store_room(board, content, plot):
            yield from (f"store:{goods}" for goods in dict.fromkeys(me.goods))
    if indoors(me.at):
        yield from _perks(board, content, me, builder_of(board, content, plot))


def _can_build(board: Board, content: Content, me: Player) -> bool:
    enough = me.goods.count(WOOD) >= queries.cabin_cost(content, me)
    return enough and _has_a_site(board, content, me)


def _has_a_site(board: Board, content: Content, me: Player) -> bool:
    return (
        content.plots[me.at].resource is not None
        and queries.may_own_another(board, content, me)
        and not queries.fire_at(board, me.at)
    )


def _perks(board: Board, content: Content, me: Player, builder: Character) -> Iterator[str]:
    """A cabin's perk is its builder's, and serves whoever is inside."""
    if builder.perk == "market":
        yield from shops.produce_offers(me)
    elif "perk" not in board.today.tried:
        if builder.perk == "tunnel":
            yield f"tunnel:{builder.perk_of}"
        elif queries.in_supply(board, content, builder.perk_of):
            yield f"craft:{builder.perk_of}"


async def build(table: BantamTable, me: Player) -> None:
    me.grit -= 1
    for _ in range(queries.cabin_cost(table.content, me)):
        inventory.consume(me, WOOD)
    table.state.board.cabins[me.at] = Cabin(me.seat)
    table.tell(Went(me.seat, "built", me.at))
    notoriety.change_in_race(table, me, 1)
    notoriety.record(table, me, "build")


async def claim(table: BantamTable, me: Player) -> None:
    """An abandoned cabin takes no wood, but its door is broken."""
    board = table.state.board
    me.grit -= 1
    board.abandoned.remove(me.at)
    board.cabins[me.at] = Cabin(me.seat, locked=False)
    table.tell(Went(me.seat, "claimed", me.at))
    notoriety.change(table, me, 1)
    notoriety.record(table, me, "build")


async def enter(table: BantamTable, me: Player) -> None:
    table.tell(Went(me.seat, "entered", me.at))
    me.at = inside(me.at)
    await movement.arrive(table, me)


async def leave(table: BantamTable, me: Player) -> None:
    table.tell(Went(me.seat, "left", outside(me.at)))
    await movement.step_outside(table, me)


async def fetch(table: BantamTable, me: Player, goods: str, count: str = "1") -> None:
    for _ in range(int(count)):
        table.state.board.cabins[outside(me.at)].store.remove(goods)
        me.goods.append(goods)
    table.tell(Handled(me.seat, "took", (goods,) * int(count)))


async def store(table: BantamTable, me: Player, goods: str) -> None:
    me.goods.remove(goods)
    table.state.board.cabins[outside(me.at)].store.append(goods)
    table.tell(Handled(me.seat, "stored", (goods,)))


async def craft(table: BantamTable, me: Player, item: str) -> None:
    board = table.state.board
    board.today.tried.append("perk")
    made = (item,) * queries.in_supply(board, table.content, item)
    table.tell(Handled(me.seat, "crafted", made))
    inventory.receive(table, me, made)


async def tunnel(table: BantamTable, me: Player, plot: str) -> None:
    table.state.board.today.tried.append("perk")
    me.at = plot
    table.tell(Went(me.seat, "tunnelled", plot))
    await movement.arrive(table, me)
