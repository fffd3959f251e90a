"""A player's money, reputation and henchmen, and the cards that a change in them sets off."""

from games.scoundrels import events
from games.scoundrels.content import Count, Effect, Moment, Verb
from games.scoundrels.rules.act import Act, Action, no_target
from games.scoundrels.state import GameTable, held_safes, opponents


def cue(table: GameTable, seat: int, moment: Moment) -> None:
    """Note the seat's cards that act at this moment. They wait for the ability under way."""
    if cards := timed_cards(table, seat, moment):
        table.state.cues += cards


def timed_cards(table: GameTable, seat: int, moment: Moment) -> list[str]:
    """The seat's traits and strategy card that act at this moment."""
    timed, player = table.content.timed[moment], table.state.players[seat]
    cards = []  # A comprehension would cost a call, and this runs for every move.
    for each in player.gang:
        if each is not None and each.trait in timed:
            cards.append(each.trait)
    if player.strategy and player.strategy in timed:
        cards.append(player.strategy)
    return cards


def tally(table: GameTable, seat: int, count: Count) -> int:
    state = table.state
    player = state.players[seat]
    match count:
        case "played":
            return len(player.played)
        case "safes":
            return len(held_safes(state, seat))
        case "gang":
            return len(player.scoundrels())
        case "free":
            return player.free
        case "jailed":
            return sum(state.players[other].jailed for other in opponents(table, seat))
        case "marks":
            return sum(table.content.board.marks.supply) - sum(player.marks)
        case "suspicions":
            return sum(len(play.henchmen) for play in player.played)


def takings(act: Act, effect: Effect) -> int:
    return effect.amount * (tally(act.table, act.seat, effect.per) if effect.per else 1)


def earn(act: Act, amount: int) -> None:
    act.player.money += amount
    if amount and act.scoundrel:
        cue(act.table, act.seat, "earned")


def gain(act: Act, amount: int) -> None:
    if amount:
        earn(act, amount)
        act.table.tell(events.Gained(act.seat, amount))


def move_reputation(table: GameTable, seat: int, change: int) -> int:
    """Returns how far the marker really moved."""
    player, track = table.state.players[seat], table.content.board.reputation
    moved = min(max(player.reputation + change, track.lowest), track.highest) - player.reputation
    if moved:
        player.reputation += moved
        cue(table, seat, "gained-reputation" if moved > 0 else "lost-reputation")
    return moved


def change_reputation(table: GameTable, seat: int, change: int) -> None:
    moved = move_reputation(table, seat, change)
    table.tell(events.ReputationChanged(seat, moved, table.state.players[seat].reputation))


def jail(table: GameTable, owner: int) -> None:
    """Send one of a seat's free henchmen to jail."""
    player = table.state.players[owner]
    player.free -= 1
    player.jailed += 1
    table.tell(events.Jailed(owner))
    cue(table, owner, "jailed")


def release(act: Act, owners: tuple[int, ...], paid: int = 0) -> None:
    act.player.money -= paid
    for owner in owners:
        player = act.table.state.players[owner]
        player.jailed -= 1
        player.free += 1
    act.table.tell(events.Freed(act.seat, owners, paid))


def _take(act: Act, victim: int, most: int) -> None:
    player = act.table.state.players[victim]
    amount = min(most, player.money)
    player.money -= amount
    earn(act, amount)
    act.table.tell(events.Robbed(act.seat, victim, amount))


def _moneyed(act: Act, effect: Effect) -> list[int]:
    players = act.table.state.players
    return [other for other in opponents(act.table, act.seat) if players[other].money]


def _reputable(act: Act, effect: Effect) -> list[int]:
    players, lowest = act.table.state.players, act.table.content.board.reputation.lowest
    return [other for other in opponents(act.table, act.seat) if players[other].reputation > lowest]


def _better_known(act: Act, effect: Effect) -> list[int]:
    players, own = act.table.state.players, act.player.reputation
    return [other for other in opponents(act.table, act.seat) if players[other].reputation > own]


def with_jailed_henchmen(act: Act, effect: Effect) -> list[int]:
    return [seat for seat in act.table.clockwise(act.seat) if act.table.state.players[seat].jailed]


def _can_rise(act: Act, effect: Effect) -> tuple[None, ...]:
    return no_target(act.player.reputation < act.table.content.board.reputation.highest)


async def _gain(act: Act, effect: Effect, _: None) -> None:
    gain(act, takings(act, effect))


async def _rob(act: Act, effect: Effect, victim: int) -> None:
    _take(act, victim, effect.amount)


async def _rob_half(act: Act, effect: Effect, victim: int) -> None:
    _take(act, victim, (act.table.state.players[victim].money + 1) // 2)


async def _rob_each(act: Act, effect: Effect, _: None) -> None:
    for victim in _moneyed(act, effect):
        _take(act, victim, effect.amount)


async def _repute(act: Act, effect: Effect, _: None) -> None:
    change_reputation(act.table, act.seat, effect.amount)


async def _smear(act: Act, effect: Effect, victim: int) -> None:
    change_reputation(act.table, victim, -effect.amount)


async def _upstage(act: Act, effect: Effect, victim: int) -> None:
    change_reputation(act.table, victim, -1)
    change_reputation(act.table, act.seat, 1)


async def _pardon(act: Act, effect: Effect, owner: int) -> None:
    release(act, (owner,))
    if owner != act.seat:
        change_reputation(act.table, act.seat, 1)


async def _free(act: Act, effect: Effect, _: None) -> None:
    release(act, (act.seat,) * min(effect.amount, act.player.jailed))


ACTIONS: dict[Verb, Action] = {
    "gain": Action(lambda act, effect: no_target(takings(act, effect)), _gain),
    "rob": Action(_moneyed, _rob),
    "rob-half": Action(_moneyed, _rob_half),
    "rob-each": Action(lambda act, effect: no_target(_moneyed(act, effect)), _rob_each),
    "repute": Action(_can_rise, _repute),
    "smear": Action(_reputable, _smear),
    "upstage": Action(_better_known, _upstage),
    "pardon": Action(with_jailed_henchmen, _pardon, optional=True),
    "free": Action(lambda act, _: no_target(act.player.jailed), _free),
}
