"""One player's turn: a card, used as a gun or as its item."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from games.deadwood import events
from games.deadwood.content import DUSTER_DRAW
from games.deadwood.rules import cards, fights
from games.deadwood.state import Deadwood, DeadwoodTable, format_of, spots, tag_at, vacancies
from games.deadwood.terms import Copy, Play, Spot


async def take_turn(table: DeadwoodTable, seat: int) -> None:
    state = table.state
    state.actor = seat
    state.players[seat].turns += 1
    state.plan = await table.ask(seat, "play", plays)
    # One kind of question serves every plan, so that the plan stays secret until it is carried
    # out. Skipping it gives nothing away either: the card is then shown at once.
    target = await table.ask(seat, "target", _planned_targets, skip_forced=True)
    (use, card), state.plan = state.plan, None
    match use:
        case "rob":
            await fights.rob(table, seat, card, target)
        case "duel":
            await fights.duel(table, seat, card, target)
        case "horse":
            cards.play(table, seat, card)
            state.players[seat].home = target
            table.reveal(events.Rode(seat, card, target))
        case "stetson":
            await _stetson(table, seat, card, target)
        case "duster":
            await _duster(table, seat, card)
        case "holster":
            _attach(table, seat, card, target)
    cards.clear_up(table)


def plays(table: DeadwoodTable, seat: int) -> list[Play]:
    robs, duels, items = [], [], []
    safes, item_of = _anything_to_rob(table.state, seat), table.content.item_of
    last = None
    for card in table.state.players[seat].hand:  # Sorted, so twins lie together.
        if card == last:
            continue
        last, use = card, item_of[card]
        rob, duel, item = _uses(card, use)
        robs.append(rob)
        duels.append(duel)
        match use:
            case "stetson" if not safes:
                continue
            case "horse" if not vacancies(table, seat):
                continue
            case "holster" if not _holster_targets(table):
                continue
        items.append(item)
    # There is always a rival to duel, because no establishment has room for everyone.
    return robs + duels + items if safes else duels + items


def targets(table: DeadwoodTable, seat: int, use: str) -> Sequence[Any]:
    """What a card could be aimed at: a `Spot`, a figure or an establishment."""
    state = table.state
    match use:
        case "rob" | "stetson":
            return spots(state, but=seat)
        case "duel":
            home, room = state.players[seat].home, vacancies(table, seat)
            return [f for f, p in state.players.items() if f != seat and (room or p.home != home)]
        case "horse":
            return vacancies(table, seat)
        case "holster":
            return _holster_targets(table)
    return [seat]


@cache
def _uses(card: str, item: str) -> tuple[Play, Play, Play]:
    return Play("rob", card), Play("duel", card), Play(item, card)


def _anything_to_rob(state: Deadwood, seat: int) -> bool:
    for figure, player in state.players.items():  # noqa: SIM110 (a generator is slower)
        if player.safes and figure != seat:
            return True
    return False


def _planned_targets(table: DeadwoodTable, seat: int) -> Sequence[Any]:
    assert table.state.plan
    return targets(table, seat, table.state.plan.use)


def _holster_targets(table: DeadwoodTable) -> list[Spot | int]:
    state, rule = table.state, format_of(table).holsters
    if rule == "offered":
        return []
    found: list[Spot | int] = [s for s in spots(state) if tag_at(state, s) not in state.holsters]
    if rule == "on-safes-or-characters":
        found += [figure for figure, player in state.players.items() if not player.holster]
    return found


def _attach(table: DeadwoodTable, seat: int, card: str, target: Spot | int) -> None:
    state = table.state
    cards.remove(state.players[seat], card)
    if isinstance(target, Spot):
        state.holsters[tag_at(state, target)] = card
        table.reveal(events.Attached(seat, card, target.owner, target.place))
    else:
        state.players[target].holster = card
        table.reveal(events.Attached(seat, card, target, None))


async def _stetson(table: DeadwoodTable, seat: int, card: str, first: Spot) -> None:
    def others(table: DeadwoodTable, seat: int) -> list[Spot]:
        return [spot for spot in spots(table.state, but=seat) if spot != first]

    def look(spot: Spot, shown: str | None) -> None:
        table.tell(events.Peeked(seat, spot, shown))
        face = table.state.vault.show(tag_at(table.state, spot), seat)
        table.reveal(events.Saw(face, "peeked"), to=[seat])

    cards.play(table, seat, card)
    look(first, card)
    if format_of(table).peeks > 1 and others(table, seat):
        look(await table.ask(seat, "peek", others, skip_forced=True, about=first), None)


async def _duster(table: DeadwoodTable, seat: int, card: str) -> None:
    player = table.state.players[seat]
    cards.play(table, seat, card)
    cards.discard_played(table)
    table.reveal(events.Dusted(seat, card))
    cards.draw(table, seat, DUSTER_DRAW)
    spare = len(player.hand) - format_of(table).hand
    for copy in await table.ask_many(seat, "discard", _copies, range(spare, spare + 1)):
        player.hand.remove(copy.card)
        player.dumped.append(copy.card)
    player.shown = []


def _copies(table: DeadwoodTable, seat: int) -> list[Copy]:
    hand = table.state.players[seat].hand
    return [Copy(card, hand[:index].count(card) + 1) for index, card in enumerate(hand)]
