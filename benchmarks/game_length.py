"""Prints each game's `lengths`, which its lobby shows: median days, and minutes when live."""

import argparse
import asyncio
from statistics import median

from benchmarks.days import outcomes
from games import CATALOG, Match
from games.core import Chance, Length
from games.core.players import easy_player
from games.core.simulation import play_out

# Assumed: no people have been timed. It gives Deadwood about the 20 to 40 minutes on its box.
SECONDS_A_DECISION = 15


def live_minutes(game, seats, seed):
    """Seats that are asked together decide in the same seconds, and nobody waits for a window."""
    moves = play_out(Match.start(game.id, seats, seed), [easy_player] * seats, Chance.seeded(seed))
    questions = {decision.group for decision, _ in moves if decision.blocking}
    return len(questions) * SECONDS_A_DECISION / 60


def length(game, seats, games):
    days = median(outcome.days for outcome in asyncio.run(outcomes(game, seats, games)))
    minutes = median(live_minutes(game, seats, seed) for seed in range(games))
    return Length(days=max(1, round(days)), minutes=5 * max(1, round(minutes / 5)))


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.game_length", description=__doc__)
    parser.add_argument("--game", action="append", choices=CATALOG, help="all by default")
    parser.add_argument("--games", type=int, default=10)
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    for game in (CATALOG[game_id] for game_id in given.game or CATALOG):
        print(game.id, {n: length(game, n, given.games) for n in game.seats if n > 1})


if __name__ == "__main__":
    main()
