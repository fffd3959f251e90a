"""The four shops: buying, selling, browsing, haggling and theft."""

from collections import Counter
from collections.abc import Iterator

from games.bantam.content import WOOD, Content
from games.bantam.content.schema import ShopId
from games.bantam.events import Handled, Stocked
from games.bantam.formulas import frontier, prices, queries, stops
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


def _bulk_offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    """All the wood for a cabin at once."""
    count = stops.supplies(board, content, me).get(WOOD, 0)
    if count < 2:
        return
    most = min(queries.slots(content, me) - len(me.goods), queries.in_supply(board, content, WOOD))
    if count <= most and prices.price(board, content, me, WOOD, count) <= me.cash:
        yield f"buy:{WOOD}:{count}"


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    shop = prices.shop_at(content, me.at)
    if shop is None or queries.fire_at(board, me.at):
        return
    tried = board.today.tried
    if f"haggle:{shop}" not in tried and (
        board.revision < 3 or queries.odds(content, me, content.shops[shop].haggle)
    ):
        yield "haggle"
    wares: list[str] = []
    if shop == "trader":
        yield from produce_offers(me)
        wares, own = _carriable(board, content, me), [i for i in me.items if i in content.prices]
    elif shop == "gunsmith":
        wares, own = board.stock, queries.weapons(content, me)
    elif shop == "stable":
        wares, own = frontier.saddles_for(board, content, me), [me.mount] if me.mount else []
    else:
        yield from saloon.offers(board, content, me)
        wares, own = [] if "drink" in tried else list(content.drinks), []
    if shop == "trader" and board.revision >= 2:
        yield from _bulk_offers(board, content, me)
    yield from (f"buy:{ware}" for ware in wares if prices.affordable(board, content, me, ware))
    may_browse = board.revision >= 2 or f"browse:{shop}" not in tried
    if shop in PILES and may_browse and stacks.size(board, content, PILES[shop]):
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


def _pay(table: BantamTable, me: Player, thing: str, count: int) -> None:
    board, shop = table.state.board, _here(table, me)
    cost = prices.price(board, table.content, me, thing, count)
    me.cash -= cost
    if shop in board.today.discounts:
        board.today.discounts.remove(shop)
    table.tell(Handled(me.seat, "drank" if shop == "saloon" else "bought", (thing,) * count, cost))


async def buy(table: BantamTable, me: Player, thing: str, count: str = "1") -> None:
    board, content = table.state.board, table.content
    if thing in content.mounts and me.mount:
        _cash_in(table, me, (me.mount,))
    _pay(table, me, thing, int(count))
    if thing in content.drinks:
        board.today.tried.append("drink")
        effects.apply(table, me, content.drinks[thing].effects)
    elif thing in content.mounts:
        stacks.change_mount(table, me, thing)
        notoriety.record(table, me, "buy-mount")
    elif thing in content.saddles:
        me.saddle = thing
        notoriety.record(table, me, "buy-saddle")
    elif thing in content.weapons:
        me.cards.append(thing)
        if thing in board.stock:
            board.stock.remove(thing)
            if drawn := stacks.fill_stock(table):
                table.tell(Stocked(tuple(drawn)))
        notoriety.record(table, me, "buy-weapon")
    else:
        inventory.receive(table, me, [thing] * int(count))
        if thing in content.goods and table.revision >= 2:
            me.purchased += [thing] * int(count)


def _cash_in(table: BantamTable, me: Player, things: tuple[str, ...]) -> None:
    dollars = prices.worth(table.content, things)
    me.cash += dollars
    table.tell(Handled(me.seat, "sold", things, dollars))


async def sell(table: BantamTable, me: Player, thing: str) -> None:
    content = table.content
    _cash_in(table, me, (thing,))
    if thing == me.mount:
        stacks.change_mount(table, me, "")
        return
    inventory.pocket(content, me, thing).remove(thing)
    if thing in content.weapons:
        stacks.bury(table, ids.RACK, thing)
    elif thing not in content.items:
        _record_earnings(table, me, (thing,))


async def sellall(table: BantamTable, me: Player) -> None:
    things = (*me.goods, *me.trophies)
    me.goods, me.trophies = [], []
    _cash_in(table, me, things)
    _record_earnings(table, me, things)


def _record_earnings(table: BantamTable, me: Player, sold: tuple[str, ...]) -> None:
    earned = Counter(sold) - Counter(me.purchased)
    me.purchased = list((Counter(me.purchased) - Counter(sold)).elements())
    notoriety.record(table, me, "earn", prices.worth(table.content, earned.elements()))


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
