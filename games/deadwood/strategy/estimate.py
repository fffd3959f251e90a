"""A rough measure of who is ahead: the right team first, and then the better guns."""

from collections.abc import Mapping, Sequence
from statistics import fmean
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
_PIPS_A_SHOT = 0.55
_HOPELESS = -100
"""So many halvings of the odds, which are never quite nil."""


class Standing(NamedTuple):
    home: str
    gold: float
    power: float
    """Their average roll in a showdown."""
    cash: bool = False


def hand_power(content: Content, hand: Sequence[str]) -> float:
    return sum(map(content.card_power.__getitem__, hand)) / max(1, len(hand))


def chances(standings: Mapping[int, Standing], rounds_left: float) -> dict[int, float]:
    """Each figure's chance of being the last alive. Leads count for less while much can change."""
    return _chances(standings, 0.5 + rounds_left, _PIPS + 0.3 * rounds_left)


def _chances(
    standings: Mapping[int, Standing], gold_spread: float, pips_spread: float
) -> dict[int, float]:
    gold: dict[str, float] = {}
    arms: dict[str, float] = {}
    own, bought_in, best = {}, 0.0, max([each.power for each in standings.values()])
    for figure, (home, worth, power, cash) in standings.items():
        # The small charge for each guest is the tie-break.
        gold[home] = gold.get(home, 0) + worth - 0.1
        own[figure] = weight = 2 ** max(_HOPELESS, (power - best) / pips_spread)
        arms[home] = arms.get(home, 0) + (0 if cash else weight)
        bought_in += weight if cash else 0
    through = zip(gold, shares(list(gold.values()), gold_spread), strict=True)
    rate = {home: odds / (arms[home] + bought_in) for home, odds in through}
    return {
        figure: own[figure] * (sum(rate.values()) if standing.cash else rate[standing.home])
        for figure, standing in standings.items()
    }


def estimate(table: DeadwoodTable) -> list[float]:
    state = table.state
    if state.stage == "showdown":
        return _showdown_chances(table)
    turns = {figure: _turns_to_come(table, figure) for figure in state.players}
    left = sum(turns.values()) / len(table.seats)
    unsettled, average = min(left, 1), table.content.average_power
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
    found, seats, shots, lives = [0.0] * len(table.seats), [], [], []
    for figure in living(state):
        seats.append(player_of(state, figure))
        player, bonus = players[seats[-1]], showdown_bonus(content, holdings(table, figure))
        # The best that is left is fired first, and then the hand comes back.
        again = sorted(player.hand + player.spent, key=content.rank.__getitem__)
        shots.append([bonus + content.card_power[c] for c in reversed(again * 2 + player.hand)])
        lives.append(LIVES - players[figure].wounds)
    if len(seats) == 2:
        odds = [shares(pair, _PIPS_A_SHOT)[0] for pair in zip(*shots, strict=False)]
        found[seats[0]] = _outlasts(odds, *lives)
        found[seats[1]] = 1 - found[seats[0]]
        return found
    scores = [
        fmean(own[: len(seats)]) + _LIFE * left for own, left in zip(shots, lives, strict=True)
    ]
    for seat, share in zip(seats, shares(scores, _PIPS), strict=True):
        found[seat] = share
    return found


def _outlasts(odds: Sequence[float], lives: int, rivals_lives: int) -> float:
    """Given the odds of winning each shot to come."""
    if not (lives and rivals_lives and odds):
        return lives / (lives + rivals_lives)
    won = _outlasts(odds[1:], lives, rivals_lives - 1)
    return odds[0] * won + (1 - odds[0]) * _outlasts(odds[1:], lives - 1, rivals_lives)
