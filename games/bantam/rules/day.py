"""One player's day: a menu of what they can do here and now, until they end it."""

from collections.abc import Awaitable, Callable, Iterable, Iterator

from games.bantam.content import Content
from games.bantam.events import Noted
from games.bantam.formulas import queries, routes, stops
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
from games.bantam.terms.menus import DayMenu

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
_HERE = (
    "rework",
    "toil",
    "work",
    "chest",
    "vault",
    "mission",
    "withdraw",
    "holdup",
    "face",
    "shop",
)
"""What belongs to the plot itself comes first on the day's menu."""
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
        *(saloon.hang, saloon.hire, saloon.search, saloon.train),
        *(missions.mission, bank.withdraw, bank.holdup),
        *(cabins.build, cabins.enter, cabins.leave, cabins.fetch, cabins.store),
        *(cabins.craft, cabins.tunnel, cabins.claim),
        *(burglary.climb, burglary.pick, burglary.force, burglary.mend, burglary.plunder),
        *(attacks.attack, attacks.ambush, enemies.sneak),
    )
}


def menu(name: str, board: Board, content: Content, me: Player) -> Iterator[str]:
    for offers in MENUS[name]:
        yield from offers(board, content, me)


def _has_any(name: str, board: Board, content: Content, me: Player) -> bool:
    for offers in MENUS[name]:
        for _ in offers(board, content, me):
            return True
    return False


def main_menu(board: Board, content: Content, me: Player) -> list[str]:
    found = [*enterprises.work_offers(board, content, me), *chests.offers(board, content, me)]
    if content.frontiers[board.scenario]:
        found += [*missions.offers(board, content, me), *bank.offers(board, content, me)]
    if routes.can_move(board, me):
        found.append(ids.MOVE)
    found += [name for name in MENUS if _has_any(name, board, content, me)]
    if board.fires and queries.fire_at(board, me.at):
        found.append("face")
    if me.grit and me.will < MAX_WILL:
        found.append("reflect")
    if me.at in board.cabins and queries.may_pass(board.cabins[me.at], me):
        found.append(ids.SLEEP)
    found.append(ids.END)
    return found


async def play(table: BantamTable, me: Player) -> None:
    today = table.state.board.today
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


def _with_shortcuts(board: Board, content: Content, me: Player) -> tuple[list[str], DayMenu]:
    menus = {name: list(menu(name, board, content, me)) for name in MENUS}
    plain = main_menu(board, content, me)
    if board.revision < 2:
        return plain, DayMenu(menus, {})
    if plain == ["pack", ids.END] and all(it.startswith(_RIDDANCE) for it in menus["pack"]):
        return [ids.END], DayMenu(menus, {})
    ahead = stops.next_stops(board, content, me)
    urgent = shortcuts.actions(board, me, ahead, menus)
    moves = shortcuts.moves(board, content, me, ahead)
    here = [choice for choice in plain if choice.partition(":")[0] in _HERE]
    rest = [shortcuts.unless_alone(it, menus, urgent) for it in plain if it not in here]
    return list(dict.fromkeys([*here, *urgent, *moves, *rest])), DayMenu(menus, moves)


async def _choose(table: BantamTable, me: Player) -> None:
    choices, about = _with_shortcuts(table.state.board, table.content, me)
    choice = await table.ask(me.seat, "day", lambda *_: choices, skip_forced=True, about=about)
    if choice in (ids.END, ids.SLEEP):
        table.state.board.today.over = True
        if choice == ids.SLEEP:
            await cabins.enter(table, me)
    elif choice == ids.MOVE:
        await _travel(table, me)
    elif choice in MENUS:
        await _browse_menu(table, me, choice)
    else:
        await _perform(table, me, choice)
        if choice in about.moves and _has_business_here(table, me):
            await _browse_menu(table, me, "shop")


def _has_business_here(table: BantamTable, me: Player) -> bool:
    """Whether they stand in an open shop that one of their tasks sends them to."""
    board, content = table.state.board, table.content
    return _has_any("shop", board, content, me) and any(
        stop.plot == me.at and stop.purpose in stops.IN_SHOPS
        for stop in stops.next_stops(board, content, me)
    )


async def _browse_menu(table: BantamTable, me: Player, name: str) -> None:
    board, content = table.state.board, table.content

    def actions(table: BantamTable, seat: int) -> list[str]:
        return [*menu(name, board, content, me), ids.DONE]

    while (action := await table.ask(me.seat, name, actions)) != ids.DONE:
        busy = table.revision >= 2 and name == "shop" and _has_business_here(table, me)
        await _perform(table, me, action)
        _count_legends(table)
        interrupted = me.status != "up" or me.raises
        if name not in _LINGERING or interrupted or not _has_any(name, board, content, me):
            return
        if busy and action != "haggle" and not _has_business_here(table, me):
            return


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
