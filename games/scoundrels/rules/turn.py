"""The course of the game. A turn of the core is the set-up, a player's turn, or a day's end."""

import sys
from functools import lru_cache, partial

from games.scoundrels import events
from games.scoundrels.content import POKER, SHERIFF, SLOTS, TURNS_A_DAY, ZERO, Moment
from games.scoundrels.rules import office, poker, suspicion
from games.scoundrels.rules.abilities import cards_of, for_hire, hire, is_usable, offer, react, use
from games.scoundrels.rules.act import Act
from games.scoundrels.rules.resources import cue, timed_cards
from games.scoundrels.rules.scoring import ranking, score
from games.scoundrels.rules.verdicts import judge
from games.scoundrels.state import EVERYONE, GameTable, Play
from games.scoundrels.terms import SELL_AT_ONCE


async def turn(table: GameTable) -> None:
    state = table.state
    state.used = []
    if state.phase == "setup":
        await _begin(table)
    elif state.phase == "dusk":
        await _end_day(table)
    else:
        await _take_turn(table, state.active)


async def _begin(table: GameTable) -> None:
    state = table.state
    if table.options.strategy_cards:
        chosen = await table.ask_all(table.seats, "strategy", _strategy_cards)
        for seat, card in chosen.items():
            state.players[seat].strategy = card
        table.reveal(events.StrategiesChosen(tuple(chosen.values())))
    _begin_day(table)


def _begin_day(table: GameTable) -> None:
    state = table.state
    state.active, state.phase = state.first, "start"
    table.tell(events.DayBegan(state.day, table.options.days, state.first))


async def _take_turn(table: GameTable, seat: int) -> None:
    state, leader = table.state, Act(table, seat)
    if timed_cards(table, seat, "start"):
        await _offer_at(table, seat, "start")
    slot = await _plan(table, seat)
    await react(table)
    await _use_abilities(table, seat, slot)
    await react(table)
    affordable = for_hire(leader, state.saloon)
    shortcut = affordable and table.revision >= 2 and office.has_choice(leader)
    visits = [SELL_AT_ONCE, SHERIFF] if shortcut else [SHERIFF]
    job = await leader.pick("hire", [*affordable, *visits])
    if job in visits:
        await office.visit(leader, forced=not affordable, selling=job == SELL_AT_ONCE)
    else:
        await hire(leader, job)
    await react(table)
    if timed_cards(table, seat, "end"):
        await _offer_at(table, seat, "end")
    following = (seat + 1) % len(table.seats)
    day_is_over = len(state.players[following].played) == TURNS_A_DAY
    if table.options.late_suspicion:
        if day_is_over:
            await suspicion.last_call(table)
        await react(table)
    else:
        await _close_turn(table)
    if day_is_over:
        state.phase = "dusk"
    else:
        state.active, state.phase = following, "start"


async def _offer_at(table: GameTable, seat: int, moment: Moment) -> None:
    await offer(table, seat, moment, partial(cards_of, table, seat, moment))


async def _close_turn(table: GameTable) -> None:
    """A last suspicion can set off a card. The turn then goes on, so others may think again."""
    state, used = table.state, -1
    while used < len(state.used):
        used = len(state.used)
        await suspicion.last_chance(table)
        await react(table)
    state.players[state.active].played[-1].open_to = []


async def _plan(table: GameTable, seat: int) -> str:
    """Step 1. Card and slot are one pick, so that a bluff takes no longer than the truth."""
    card, slot = (await table.ask(seat, "play", _plays)).split(":")
    play = Play(slot, poker.lay(table, seat, card, slot), open_to=[])
    table.state.players[seat].played.append(play)
    table.state.phase = "played"
    suspicion.close_suspicion(table, seat)
    if slot == ZERO:
        table.reveal(events.Played(seat, slot))
    else:
        table.tell(events.Played(seat, slot))
        suspicion.open_suspicion(table, seat, play)
    return slot


async def _use_abilities(table: GameTable, seat: int, slot: str) -> None:
    """Step 2."""
    leader = [Act(table, seat)] if slot != ZERO and table.content.board.slots[slot].does else []
    if slot == ZERO and len(innocent := _innocents(table, seat)) == 1:
        # Playing the 0 face up was the decision to use it.
        await use(innocent[0])
        await react(table)
    await offer(table, seat, "slot", lambda: leader + cards_of(table, seat, "slot", slot))


async def _end_day(table: GameTable) -> None:
    state = table.state
    order = table.clockwise(state.first)
    if table.revision >= 2:
        await _use_dusk_cards(table)
    suspected = [(s, play) for s in order for play in state.players[s].played if play.henchmen]
    table.tell(events.DayEnded(state.day, len(suspected)))
    _note_unsuspected_bluffs(table)
    for owner, play in suspected:
        judge(table, owner, play)
        await react(table)
    if table.revision < 2:
        await _use_dusk_cards(table)
    if state.day == table.options.days:
        winner = ranking(table)[0]
        table.reveal(events.Won(winner, score(table, winner).total))
        table.finish([winner])
        return
    for seat in order:
        poker.bury(table, seat)
    state.day += 1
    for seat in order:
        poker.draw(table, seat, TURNS_A_DAY - len(state.players[seat].hand))
    best = max(player.reputation for player in state.players)
    leaders = [seat for seat in order if state.players[seat].reputation == best]
    if len(leaders) == 1:
        state.first = await table.ask(leaders[0], "first", lambda t, _: t.seats, public=True)
    _begin_day(table)


async def _use_dusk_cards(table: GameTable) -> None:
    for seat in table.clockwise(table.state.first):
        cue(table, seat, "dusk")
    await react(table)


def _note_unsuspected_bluffs(table: GameTable) -> None:
    """Only the bluffer hears of it, until the recap of the finished game."""
    for seat, player in enumerate(table.state.players):
        for play in player.played:
            step = player.trail[play.step]
            shown = step.seen == EVERYONE and table.revision >= 2
            if step.cards != play.slot and not play.henchmen and not shown:
                table.tell(events.GotAway(seat, play.slot, step.cards), to=[seat])


def _strategy_cards(table: GameTable, seat: int) -> list[str]:
    return table.content.strategies_of(table.state.players[seat].leader)


def _innocents(table: GameTable, seat: int) -> list[Act]:
    return [act for act in cards_of(table, seat, "slot", ZERO) if is_usable(act)]


def _plays(table: GameTable, seat: int) -> tuple[str, ...]:
    player = table.state.players[seat]
    taken = frozenset([play.slot for play in player.played])
    face_up = ZERO in player.hand and bool(_innocents(table, seat))
    return _pairings(tuple(player.hand), taken, face_up, table.revision >= 2)


@lru_cache(maxsize=1024)
def _pairings(
    hand: tuple[str, ...], taken: frozenset[str], face_up: bool, by_slot: bool
) -> tuple[str, ...]:
    """Each is `card:slot`. The true ones come first: of all, or of their slot."""
    slots = [slot for slot in SLOTS if slot not in taken]
    true = [f"{card}:{card}" for card in hand if card in slots or (card == ZERO and face_up)]
    bluffs = [f"{card}:{slot}" for slot in slots for card in hand if card != slot]
    plays = (
        sorted(true + bluffs, key=lambda play: POKER.index(play[-1])) if by_slot else true + bluffs
    )
    return tuple(map(sys.intern, plays))
