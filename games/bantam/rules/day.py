"""One player's day: a menu of what they can do here and now, until they end it."""

from collections.abc import Awaitable, Callable, Iterable, Mapping

from games.bantam.content import Content
from games.bantam.events import Noted
from games.bantam.formulas import prices, queries, routes, stops
from games.bantam.rules import (
    arson,
    attacks,
    bank,
    burglary,
    cabins,
    chests,
    enemies,
    enterprises,
    event_cards,
    inventory,
    items,
    jail,
    missions,
    movement,
    notoriety,
    saloon,
    shops,
    shortcuts,
    willpower,
)
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import MAX_WILL, Board, Player
from games.bantam.terms.menus import DayMenu, Stop

Offers = Callable[[Board, Content, Player], Iterable[str]]


MENUS: dict[str, tuple[Offers, ...]] = {
    "shop": (shops.offers,),
    "cabin": (cabins.offers, burglary.offers),
    "fight": (attacks.offers, enemies.offers),
    "arson": (arson.offers,),
    "pack": (enterprises.study_offers, items.offers, inventory.offers),
}
# These stay open, since people rarely do just one thing there.
_LINGERING = ("shop", "cabin", "pack")
_TRADES = ("buy", "sell", "browse", "steal", "hire", "search", "train")
_LAST_THINGS = ("use:", "study:", "craft:", "tunnel:", "mend", "build", "claim")
"""These close their menu all the same."""
_RIDDANCE = ("drop:", "discard:")
"""A day with nothing else left to do ends by itself."""
# Anything else ends a move, and its steps left over are lost.
_PART_OF_A_MOVE = (ids.SAFE, ids.RISKY, "enter", "leave", "sneak")

_HANDLERS: dict[str, Callable[..., Awaitable[object]]] = {
    handler.__name__: handler
    for handler in (
        *(movement.go, movement.cut, willpower.reflect, movement.face, arson.ignite),
        *(enterprises.work, enterprises.toil, enterprises.study, chests.chest, chests.vault),
        *(inventory.take, inventory.drop, inventory.discard, items.use),
        *(shops.buy, shops.sell, shops.sellall, shops.browse, shops.haggle, shops.steal),
        *(saloon.hang, saloon.hangall, saloon.hire, saloon.search, saloon.train),
        *(missions.mission, bank.withdraw, bank.holdup),
        *(cabins.build, cabins.enter, cabins.leave, cabins.fetch, cabins.store),
        *(cabins.craft, cabins.tunnel, cabins.claim),
        *(burglary.climb, burglary.pick, burglary.force, burglary.mend, burglary.plunder),
        *(attacks.attack, attacks.ambush, enemies.sneak),
    )
}


def menu(name: str, board: Board, content: Content, me: Player) -> list[str]:
    found: list[str] = []
    for offers in MENUS[name]:
        found += offers(board, content, me)
    return found


def menus(board: Board, content: Content, me: Player) -> dict[str, list[str]]:
    return {name: menu(name, board, content, me) for name in MENUS}


def _on_the_spot(board: Board, content: Content, me: Player) -> list[str]:
    found = [*enterprises.work_offers(board, content, me), *chests.offers(board, content, me)]
    if content.frontiers[board.scenario]:
        found += [*missions.offers(board, content, me), *bank.offers(board, content, me)]
    return found


def _closing(board: Board, me: Player) -> list[str]:
    found = ["reflect"] if me.grit and me.will < MAX_WILL else []
    if me.at in board.cabins and queries.may_pass(board.cabins[me.at], me):
        found.append(ids.SLEEP)
    return [*found, ids.END]


def main_menu(
    board: Board, content: Content, me: Player, behind: Mapping[str, list[str]]
) -> list[str]:
    """With no shortcuts. `behind` is the player's `menus`."""
    found = _on_the_spot(board, content, me)
    if routes.can_move(board, me):
        found.append(ids.MOVE)
    found += [name for name, actions in behind.items() if actions]
    if board.fires and queries.fire_at(board, me.at):
        found.append("face")
    return found + _closing(board, me)


async def play(table: BantamTable, me: Player) -> None:
    board, today = table.state.board, table.state.board.today
    me.unseen_by.clear()
    me.tamed.clear()
    me.trail.clear()
    if me.status == "jailed" and table.revision < 2:
        table.tell(Noted(me.seat, "missed-day"))
        return
    if me.status in ("jailed", "bailable"):
        await jail.leave_jail(table, me)
    await movement.arrive(table, me)
    event_due = event_cards.due(table)
    while not today.over:
        _count_legends(table)
        if table.revision >= 3 and queries.is_solo(board) and board.reached:
            return  # Nobody is left to catch up.
        if me.status == "fainted":
            if not me.grit:
                return
            today.steps = today.misses = 0
            await jail.leave_doctor(table, me)
            await movement.arrive(table, me)
        elif me.owed:
            await event_cards.meet_owed(table, me)
        elif event_due:
            event_due = False
            await event_cards.meet(table, me)
        elif me.raises:
            await notoriety.pick_raises(table, me)
        else:
            await _choose(table, me)
    if me.status == "up":
        await enemies.at_dusk(table, me)
    _count_legends(table)


def _count_legends(table: BantamTable) -> None:
    if table.content.frontiers[table.state.board.scenario]:
        notoriety.count_legends(table)


def _with_shortcuts(
    board: Board, content: Content, me: Player, behind: dict[str, list[str]]
) -> tuple[list[str], dict[str, Stop]]:
    """What belongs to the plot itself comes first, and a menu of one action is that action."""
    finder, found = stops.Finder(board, content, me), _on_the_spot(board, content, me)
    if board.fires and queries.fire_at(board, me.at):
        found.append("face")
    lifted, moves, rest = shortcuts.actions(finder, behind), {}, []
    if routes.can_move(board, me):
        moves, rest = finder.moves(), [ids.MOVE]
    for name, actions in behind.items():
        if left := [it for it in actions if it not in lifted] if lifted else actions:
            (found if name == "shop" else rest).append(left[0] if len(left) == 1 else name)
    found += [*lifted, *moves, *rest, *_closing(board, me)]
    if found == ["pack", ids.END] and behind["pack"][0].startswith(_RIDDANCE):
        return [ids.END], {}
    return found, moves


async def _choose(table: BantamTable, me: Player) -> None:
    board, content = table.state.board, table.content
    behind = menus(board, content, me)
    if table.revision >= 2:
        choices, moves = _with_shortcuts(board, content, me, behind)
    else:
        choices, moves = main_menu(board, content, me, behind), {}
    about, done = DayMenu(behind, moves), board.today.actions
    # A menu that is opened and closed changes nothing.
    while board.today.actions == done and not board.today.over:
        choice = choices[0]
        if len(choices) > 1:
            choice = await table.ask(me.seat, "day", lambda *_: choices, about=about)
        if choice in (ids.END, ids.SLEEP):
            await _turn_in(table, me, indoors=choice == ids.SLEEP)
        elif choice == ids.MOVE:
            await _travel(table, me)
        elif choice in MENUS:
            await _browse_menu(table, me, choice, behind[choice])
        else:
            await _perform(table, me, choice)
            stop = moves.get(choice)
            if stop and stop.plot == me.at and stop.purpose in stops.IN_SHOPS:
                await _browse_menu(table, me, "shop", menu("shop", board, content, me))


async def _turn_in(table: BantamTable, me: Player, *, indoors: bool) -> None:
    table.state.board.today.over = True
    if table.revision >= 2:
        willpower.rest(table, me)
    if indoors:
        await cabins.enter(table, me)


def _has_business_here(table: BantamTable, me: Player) -> bool:
    """Whether they stand in a shop that one of their tasks sends them to."""
    board, content = table.state.board, table.content
    return prices.shop_at(content, me.at) is not None and any(
        stop.plot == me.at and stop.purpose in stops.IN_SHOPS
        for stop in stops.next_stops(board, content, me)
    )


async def _browse_menu(table: BantamTable, me: Player, name: str, actions: list[str]) -> None:
    def choices(table: BantamTable, seat: int) -> list[str]:
        return [*actions, ids.DONE]

    while actions and (action := await table.ask(me.seat, name, choices)) != ids.DONE:
        trading = table.revision >= 2 and action.startswith(_TRADES) and name == "shop"
        busy = trading and _has_business_here(table, me)
        await _perform(table, me, action)
        _count_legends(table)
        if name not in _LINGERING or me.status != "up" or me.raises:
            return
        if busy and not _has_business_here(table, me):
            return
        if table.revision >= 2 and action.startswith(_LAST_THINGS):
            return
        actions = menu(name, table.state.board, table.content, me)


async def _travel(table: BantamTable, me: Player) -> None:
    """This tile's plots are listed at once, and each other tile's after one more tap."""
    by_tile = routes.destinations(table.state.board, table.content, me)
    here = tile = queries.plot_at(table.content, me.at).tile

    def moves(table: BantamTable, seat: int) -> list[str]:
        others = [f"tile:{other}" for other in by_tile if other != here] if tile == here else []
        return [*others, *by_tile.get(tile, ()), ids.DONE]

    action = await table.ask(me.seat, ids.MOVE, moves, about=tile)
    if action.startswith("tile:"):
        tile = action.removeprefix("tile:")
        action = await table.ask(me.seat, ids.MOVE, moves, about=tile)
    if action != ids.DONE:
        await _perform(table, me, action)


async def _perform(table: BantamTable, me: Player, action: str) -> None:
    verb, *arguments = action.split(":")
    today = table.state.board.today
    today.actions += 1
    misses, today.misses = today.misses, 0
    if verb not in _PART_OF_A_MOVE:
        today.steps = 0
    if verb == "rework":
        await enterprises.rework(table, me, misses)
    else:
        await _HANDLERS[verb](table, me, *arguments)
