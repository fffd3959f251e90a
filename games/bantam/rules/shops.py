"""The four shops: buying, selling, browsing, haggling and theft."""

from collections.abc import Iterator

from games.bantam.content import Content
from games.bantam.content.schema import ShopId
from games.bantam.events import Handled, Stocked
from games.bantam.formulas import prices, queries
from games.bantam.rules import effects, inventory, notoriety, saloon, skills, stacks
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player

PILES: dict[ShopId, str] = {"gunsmith": ids.RACK, "stable": ids.MOUNTS}


def produce_offers(me: Player) -> Iterator[str]:
    """Selling goods and trophies, at the trading post or in a merchant's cabin."""
    produce = (*me.goods, *me.trophies)
    if len(produce) > 1:
        yield "sellall"
    for thing in dict.fromkeys(produce):
        yield f"sell:{thing}"


def _carriable(board: Board, content: Content, me: Player) -> list[str]:
    return [key for key in queries.on_shelves(board, content) if queries.has_room(content, me, key)]


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    shop = prices.shop_at(content, me.at)
    if shop is None or queries.fire_at(board, me.at):
        return
    tried = board.today.tried
    if f"haggle:{shop}" not in tried:
        yield "haggle"
    wares: list[str] = []
    if shop == "trader":
        yield from produce_offers(me)
        wares, own = _carriable(board, content, me), [i for i in me.items if i in content.prices]
    elif shop == "gunsmith":
        wares, own = board.stock, queries.weapons(content, me)
    elif shop == "stable":
        own = [me.mount] if me.mount else []
    else:
        yield from saloon.offers(board, content, me)
        wares, own = [] if "drink" in tried else list(content.drinks), []
    yield from (f"buy:{ware}" for ware in wares if prices.affordable(board, content, me, ware))
    if shop in PILES and f"browse:{shop}" not in tried and stacks.size(board, content, PILES[shop]):
        yield "browse"
    yield from (f"sell:{thing}" for thing in dict.fromkeys(own))
    if (
        shop == "trader"
        and content.shops[shop].steal
        and wares
        and me.grit
        and "steal" not in tried
    ):
        yield "steal"


def _here(table: BantamTable, me: Player) -> ShopId:
    shop = prices.shop_at(table.content, me.at)
    assert shop
    return shop


async def haggle(table: BantamTable, me: Player) -> None:
    shop, today = _here(table, me), table.state.board.today
    today.tried.append(f"haggle:{shop}")
    if await skills.attempt(table, me, table.content.shops[shop].haggle, "haggle"):
        today.discounts.append(shop)


def _pay(table: BantamTable, me: Player, thing: str) -> None:
    board, shop = table.state.board, _here(table, me)
    cost = prices.price(board, table.content, me, thing)
    me.cash -= cost
    if shop in board.today.discounts:
        board.today.discounts.remove(shop)
    table.tell(Handled(me.seat, "drank" if shop == "saloon" else "bought", (thing,), cost))


async def buy(table: BantamTable, me: Player, thing: str) -> None:
    board, content = table.state.board, table.content
    if thing in content.mounts and me.mount:
        _cash_in(table, me, (me.mount,))
    _pay(table, me, thing)
    if thing in content.drinks:
        board.today.tried.append("drink")
        effects.apply(table, me, content.drinks[thing].effects)
    elif thing in content.mounts:
        stacks.saddle(table, me, thing)
        notoriety.record(table, me, "buy-mount")
    elif thing in content.weapons:
        me.cards.append(thing)
        if thing in board.stock:
            board.stock.remove(thing)
            if drawn := stacks.fill_stock(table):
                table.tell(Stocked(tuple(drawn)))
        notoriety.record(table, me, "buy-weapon")
    else:
        inventory.receive(table, me, [thing])


def _cash_in(table: BantamTable, me: Player, things: tuple[str, ...]) -> int:
    dollars = sum(queries.sale_value(table.content, thing) for thing in things)
    me.cash += dollars
    table.tell(Handled(me.seat, "sold", things, dollars))
    return dollars


async def sell(table: BantamTable, me: Player, thing: str) -> None:
    content = table.content
    dollars = _cash_in(table, me, (thing,))
    if thing == me.mount:
        stacks.saddle(table, me, "")
        return
    inventory.pocket(content, me, thing).remove(thing)
    if thing in content.weapons:
        stacks.bury(table, ids.RACK, thing)
    elif thing not in content.items:
        notoriety.record(table, me, "earn", dollars)


async def sellall(table: BantamTable, me: Player) -> None:
    things = (*me.goods, *me.trophies)
    me.goods, me.trophies = [], []
    notoriety.record(table, me, "earn", _cash_in(table, me, things))


def _browsed(table: BantamTable, seat: int) -> list[str]:
    board = table.state.board
    me = board.players[seat]
    cards = table.state.hidden.stacks[PILES[_here(table, me)]].cards[: prices.BROWSED]
    return [
        *(card for card in cards if prices.affordable(board, table.content, me, card)),
        ids.NONE,
    ]


async def browse(table: BantamTable, me: Player) -> None:
    shop = _here(table, me)
    pile = PILES[shop]
    table.state.board.today.tried.append(f"browse:{shop}")
    table.tell(Handled(me.seat, "browsed"))
    table.reveal(
        Handled(me.seat, "saw", stacks.look(table, pile, me.seat, prices.BROWSED)), [me.seat]
    )
    # Asked even with nothing affordable, or the others would learn the cards' prices.
    card = await table.ask(me.seat, "browse", _browsed, about=pile)
    stacks.rotate(table, pile, prices.BROWSED)
    if card != ids.NONE:
        stacks.pull(table, pile, card)
        await buy(table, me, card)


def _stealable(table: BantamTable, seat: int) -> list[str]:
    return _carriable(table.state.board, table.content, table.state.board.players[seat])


async def steal(table: BantamTable, me: Player) -> None:
    test = table.content.shops[_here(table, me)].steal
    assert test
    me.grit -= 1
    table.state.board.today.tried.append("steal")
    if await skills.attempt(table, me, test, "steal"):
        thing = await table.ask(me.seat, "steal", _stealable, skip_forced=True)
        inventory.receive(table, me, [thing])
        table.tell(Handled(me.seat, "stole", (thing,)))
