"""A rough measure of who is ahead: the right team first, and then the better guns."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.core import shares
from games.deadwood.content import Content
from games.deadwood.formulas.holdings import showdown_bonus
from games.deadwood.rules.showdown import living, player_of
from games.deadwood.state import DeadwoodTable, format_of, holdings
from games.deadwood.terms import LIVES, STRANGER

# What a life is worth in the showdown, and the lead that doubles the odds there, in pips a roll.
_LIFE = 0.8
_PIPS = 0.45


class Standing(NamedTuple):
    home: str
    gold: float
    power: float
    """Their average roll in a showdown."""
    cash: bool = False


def hand_power(content: Content, hand: Iterable[str]) -> float:
    powers = [content.power[content.cards[card].gun] for card in hand]
    return sum(powers) / max(1, len(powers))


def chances(standings: Mapping[int, Standing], rounds_left: float) -> dict[int, float]:
    """Each figure's chance of being the last alive. Leads count for less while much can change."""
    return _chances(standings, 0.5 + rounds_left, _PIPS + 0.3 * rounds_left)


def _chances(
    standings: Mapping[int, Standing], gold_spread: float, pips_spread: float
) -> dict[int, float]:
    gold: dict[str, float] = {}
    for standing in standings.values():
        # The small charge for each guest is the tie-break.
        gold[standing.home] = gold.get(standing.home, 0) + standing.gold - 0.1
    found = dict.fromkeys(standings, 0.0)
    for home, odds in zip(gold, shares(list(gold.values()), gold_spread), strict=True):
        team = [figure for figure, s in standings.items() if s.home == home or s.cash]
        powers = [standings[figure].power for figure in team]
        for figure, share in zip(team, shares(powers, pips_spread), strict=True):
            found[figure] += odds * share
    return found


def estimate(table: DeadwoodTable) -> list[float]:
    state = table.state
    if state.stage == "showdown":
        return _showdown_chances(table)
    turns = {figure: _turns_to_come(table, figure) for figure in state.players}
    left = sum(turns.values()) / len(table.seats)
    unsettled, average = min(left, 1), hand_power(table.content, table.content.deck)
    standings = {}
    for figure, player in state.players.items():
        held, extra_turns = holdings(table, figure), turns[figure] - left
        edge = hand_power(table.content, player.hand) - average if player.hand else 0
        # While play goes on, turns and good cards win safes, and any safe may become a gun.
        # The weights are rounded from a fit to the winners of four-player games between `easy`s.
        gold = held.gold + 0.8 * extra_turns + unsettled * (0.25 + edge)
        power = showdown_bonus(table.content, held) + edge + 1.5 * extra_turns
        power += unsettled * (1.4 * edge + 1.2 * held.gold)
        standings[figure] = Standing(player.home, gold, power, held.cash)
    odds = _chances(standings, gold_spread=0.6 + 1.6 * left, pips_spread=_PIPS + 3 * left)
    found = [odds[seat] for seat in table.seats]
    if STRANGER in state.players:
        for seat in table.seats:
            if state.players[seat].home == state.players[STRANGER].home:
                found[1 - seat] += odds[STRANGER]
    return found


def _turns_to_come(table: DeadwoodTable, figure: int) -> int:
    """The one that has just begun included, and one for each badge not yet called."""
    state, player = table.state, table.state.players[figure]
    if figure == STRANGER:
        return 0
    kinds = [table.content.safes[state.vault.faces[tag]].kind for tag in player.safes]
    begun = figure == state.actor and state.stage in ("turns", "calls")
    return max(0, format_of(table).rounds - player.turns) + begun + kinds.count("badge")


def _showdown_chances(table: DeadwoodTable) -> list[float]:
    state, content, players = table.state, table.content, table.state.players
    found, seats, scores = [0.0] * len(table.seats), [], []
    for figure in living(state):
        seats.append(player_of(state, figure))
        power = hand_power(content, players[seats[-1]].hand or players[seats[-1]].spent)
        power += showdown_bonus(content, holdings(table, figure))
        scores.append(power + _LIFE * (LIVES - players[figure].wounds))
    for seat, share in zip(seats, shares(scores, _PIPS), strict=True):
        found[seat] = share
    return found
