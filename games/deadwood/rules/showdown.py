"""The end of the game: opening the safes, qualifying, and the fight to the death."""

from games.deadwood import events
from games.deadwood.formulas.holdings import Holdings
from games.deadwood.rules import cards, dice
from games.deadwood.state import (
    Deadwood,
    DeadwoodTable,
    establishments,
    faces_of,
    guests,
    holdings,
    seat_of,
)
from games.deadwood.terms import LIVES, STRANGER, Throw

POKER_ADDS_FROM = 2
"""The lowest face of the Poker Deck's die on which the second roll is added."""


def qualify(table: DeadwoodTable) -> None:
    state = table.state
    state.stage = "showdown"
    held = {figure: holdings(table, figure) for figure in state.players}
    ranks = _open_safes(table, held)
    best = max(ranks.values())
    homes = tuple(home for home, rank in ranks.items() if rank == best)
    richest = sum(gold == best[0] for gold, _ in ranks.values())
    team = [figure for figure, player in state.players.items() if player.home in homes]
    bought_in = tuple(figure for figure in held if held[figure].cash and figure not in team)
    state.finalists = sorted([*team, *bought_in])
    stranger_left = state.finalists == [0, 1, STRANGER]
    if stranger_left:
        state.finalists.pop()
    table.tell(
        events.Qualified(
            homes,
            "tied" if len(homes) > 1 else "fewest" if richest > 1 else "gold",
            bought_in,
            stranger_left,
        )
    )
    seats = [figure for figure in state.finalists if figure != STRANGER]
    if len(state.finalists) == 1:
        _end(table, seats, "alone" if seats else "stranger")
    elif table.options.peace_and_love and not any(held[f].guns for f in state.finalists):
        _end(table, seats, "peace")
    elif table.options.fair_share and all(held[f].gold >= 1 for f in state.finalists):
        _end(table, seats, "share")
    else:
        stand_in = player_of(state, STRANGER) if STRANGER in state.finalists else None
        table.tell(events.ShowdownBegan(tuple(state.finalists), stand_in))


async def exchange_fire(table: DeadwoodTable) -> None:
    """One card each, and one wound."""
    state = table.state
    seats = {figure: player_of(state, figure) for figure in living(state)}
    players = [state.players[seat] for seat in seats.values()]
    if not players[0].hand:
        for player in players:
            player.hand = sorted(player.spent, key=table.content.rank.__getitem__)
            player.shown, player.spent = list(player.hand), []
        table.tell(events.HandsReturned())
    forced = [seat for seat in seats.values() if _plainly_forced(table, seat)]
    choosing = [seat for seat in seats.values() if seat not in forced]
    guns = await table.ask_all(choosing, "shoot", _guns_in_hand)
    guns |= {seat: _guns_in_hand(table, seat)[0] for seat in forced}
    for seat, player in zip(seats.values(), players, strict=True):
        card = next(card for card in player.hand if table.content.cards[card].gun == guns[seat])
        cards.remove(player, card)
        player.spent.append(card)
    loser, rounds = dice.single_out(list(seats), lambda f: _throw(table, f, guns[seats[f]]), min)
    for number, throws in enumerate(rounds):
        table.tell(events.Rolled(throws, tie_break=number > 0))
    state.players[loser].wounds += 1
    table.tell(events.Wounded(loser, dead=state.players[loser].wounds == LIVES))
    if len(alive := living(state)) == 1:
        _end(table, [seats[alive[0]]], "as-stranger" if alive == [STRANGER] else "survived")


def living(state: Deadwood) -> list[int]:
    return [figure for figure in state.finalists if state.players[figure].wounds < LIVES]


def player_of(state: Deadwood, finalist: int) -> int:
    return seat_of(finalist, opponent=state.finalists[0])


def _open_safes(table: DeadwoodTable, held: dict[int, Holdings]) -> dict[str, tuple[int, int]]:
    """Each occupied establishment's rank: by the most gold, then by the fewest guests."""
    state, ranks = table.state, {}
    for player in state.players.values():
        for tag in player.safes:
            state.vault.show(tag, None)
    for home in establishments(table):
        if team := guests(state, home):
            gold = sum(held[figure].gold for figure in team)
            ranks[home] = gold, -len(team)
            opened = tuple([(figure, faces_of(table, figure)) for figure in team])
            table.reveal(events.SafesOpened(home, gold, opened))
    return ranks


def _throw(table: DeadwoodTable, figure: int, gun: str) -> Throw:
    held = holdings(table, figure)
    rolled = [dice.roll(table, each) for each in (gun, *held.guns)]
    if held.dagger:
        rolled.append(dice.roll(table, *held.dagger))
    if held.poker:
        luck = dice.roll(table, held.poker, sign=0)
        rolled += [luck, dice.roll(table, gun, 1 if luck.face >= POKER_ADDS_FROM else -1)]
    return Throw(figure, tuple(rolled))


def _guns_in_hand(table: DeadwoodTable, seat: int) -> list[str]:
    deck = table.content.cards
    return list(dict.fromkeys([deck[card].gun for card in table.state.players[seat].hand]))


def _plainly_forced(table: DeadwoodTable, seat: int) -> bool:
    """Everyone can count cards, and has seen a hand that was taken back."""
    player = table.state.players[seat]
    known = table.revision >= 2 and len(player.shown) == len(player.hand)
    return len(player.hand) == 1 or (known and len(_guns_in_hand(table, seat)) == 1)


def _end(table: DeadwoodTable, winners: list[int], how: events.Ending) -> None:
    table.tell(events.Ended(tuple(winners), how))
    table.finish(winners)
