"""The course of the game. One turn is one offer, and what follows from it."""

from bisect import bisect

from games.goat import events
from games.goat.content import SET_ASIDE, hats_each
from games.goat.rules.characters import open_saloon, play_character
from games.goat.rules.habits import note_offer
from games.goat.state import GoatTable, cards_in_game, money, rounds
from games.goat.terms import ACCEPT, REFUSE


async def turn(table: GoatTable) -> None:
    state = table.state
    if not state.players[state.dealer].hats and not _active(table):
        _begin_round(table)
    _fill_hand(table)
    await _offer(table)
    if active := _active(table):
        _pass_the_deal(table, active)
        return
    await open_saloon(table)
    if state.round == rounds(len(table.seats)):
        _finish(table)
    else:
        assert state.last_active is not None
        state.dealer = state.last_active


def _begin_round(table: GoatTable) -> None:
    state = table.state
    state.round += 1
    for key, site in state.sites.items():
        site.tokens += 1
        site.coins += table.content.locations[key].coins
    for player in state.players:
        player.hats = hats_each(len(table.seats))
        player.passed = []
    state.hand, state.claimed, state.discards, state.played = [], [], [], {}
    state.last_active = None
    state.deck = cards_in_game(table)
    table.shuffle(state.deck)
    state.face_up, state.face_down = table.draw(state.deck, SET_ASIDE)
    state.goat_shown = state.face_up == "goat"
    if state.goat_shown:
        [state.face_up] = table.draw(state.deck)
        state.deck.append("goat")
        table.shuffle(state.deck)
    total = rounds(len(table.seats))
    table.tell(events.RoundBegan(state.round, total, state.face_up, state.dealer, state.goat_shown))


def _fill_hand(table: GoatTable) -> None:
    state = table.state
    wanted = table.content.figures.hand - len(state.hand)
    state.hand += table.draw(state.deck, wanted if state.last_active is None else len(state.deck))
    state.hand.sort()
    table.tell(events.HandHeld(tuple(state.hand)), to=[state.dealer])


async def _offer(table: GoatTable) -> None:
    state, dealer = table.state, table.state.dealer
    state.target = await table.ask(dealer, "target", active_opponents, skip_forced=True)
    state.offered = await table.ask(dealer, "card", _cards_in_hand, skip_forced=True)
    owner: int | None
    if must_accept(table):
        owner = state.target
        table.reveal(events.Forced(dealer, state.target, state.offered))
    else:
        state.claim = claim = await table.ask(dealer, "claim", _cards_in_hand)
        state.claimed.append(claim)
        target = state.target
        table.tell(events.Offered(dealer, target, claim))
        accepted = await table.ask(target, "accept", _answers, public=True) == ACCEPT
        right = note_offer(table, target, claim, state.offered, accepted)
        owner = target if accepted else dealer if state.last_active is None else None
        table.reveal(events.Answered(dealer, target, claim, state.offered, accepted, owner, right))
    card = state.offered
    state.hand.remove(card)
    state.target = state.offered = state.claim = None
    if owner is None:
        state.discards.append(card)
    else:
        state.players[owner].hats -= 1
        state.played[card] = owner
        await play_character(table, card, owner)


def _pass_the_deal(table: GoatTable, active: list[int]) -> None:
    state = table.state
    dealer = state.players[state.dealer]
    dealer.passed = sorted({*dealer.passed, *state.hand})
    if len(active) == 1 and state.last_active is None:
        [state.last_active] = active
        table.tell(events.LastActive(active[0]))
    # The deal goes round the active players; once only one is left, round all the others.
    dealers = active if state.last_active is None else [s for s in table.seats if s not in active]
    state.dealer = dealers[bisect(dealers, state.dealer) % len(dealers)]


def _finish(table: GoatTable) -> None:
    ranks = [
        (money(player, table.content), player.coins, len(player.tokens))
        for player in table.state.players
    ]
    best = max(ranks)
    winners = tuple(seat for seat in table.seats if ranks[seat] == best)
    table.tell(events.Won(winners, best[0]))
    table.finish(winners)


def must_accept(table: GoatTable) -> bool:
    state = table.state
    last = state.last_active
    return last is not None and state.players[last].hats == len(state.hand)


def _active(table: GoatTable) -> list[int]:
    return [seat for seat, player in enumerate(table.state.players) if player.hats]


def active_opponents(table: GoatTable, seat: int) -> list[int]:
    players = table.state.players
    return [other for other in table.seats if other != seat and players[other].hats]


def _cards_in_hand(table: GoatTable, seat: int) -> list[str]:
    return table.state.hand


def _answers(table: GoatTable, seat: int) -> tuple[str, ...]:
    return ACCEPT, REFUSE
