"""The hard player's wins beside its marks, from `tinstar simulate`, and what a second buys it.

Prints a Markdown table, and exits with 1 if a mark is missed.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

from bot.cli.simulate import Tally
from games import CATALOG, Match
from games.core import Chance
from games.core.players import easy_player
from games.core.search import search
from games.core.simulation import play_out


class Trial(NamedTuple):
    game: str
    players: int
    against: str
    games: int
    think: int
    mark: float


TRIALS = (
    Trial("goat", 2, "random", 200, 20, 0.7),
    Trial("goat", 2, "easy", 200, 20, 0.5),
    Trial("goat", 4, "random", 200, 20, 0.375),
    Trial("goat", 4, "easy", 400, 20, 0.25),
    Trial("deadwood", 2, "easy", 150, 20, 0.5),
    Trial("deadwood", 4, "random", 100, 5, 0.375),
    Trial("deadwood", 4, "easy", 200, 100, 0.25),
    Trial("scoundrels", 2, "random", 50, 5, 0.85),
    Trial("scoundrels", 2, "easy", 200, 60, 0.5),
    Trial("bantam", 2, "random", 60, 5, 0.85),
    Trial("bantam", 2, "easy", 60, 50, 0.5),
)


def simulate(trial, seed):
    seats = ",".join(["hard"] + [trial.against] * (trial.players - 1))
    line = f"{trial.game} --seats {seats} --games {trial.games} --think {trial.think} --seed {seed}"
    command = [sys.executable, "-m", "bot.cli", "simulate", *line.split(), "--json"]
    return Tally(**json.loads(subprocess.check_output(command)))


def playouts_a_second(game, players):
    """The median over the moves of two games, by CPU time."""
    rates = []

    def timed(match, decision, chance):
        start, counts = time.process_time(), [0]
        picks = search(match, decision, chance, lambda played: counts.append(played) or played >= 8)
        if counts[-1]:
            rates.append(counts[-1] / (time.process_time() - start))
        return picks

    for seed in range(2):
        lineup = [timed] + [easy_player] * (players - 1)
        for _ in play_out(Match.start(game, players, seed), lineup, Chance.seeded(seed)):
            pass
    return statistics.median(rates)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=list(CATALOG), help=", ".join(CATALOG))
    parser.add_argument("--seed", type=int, default=101)
    arguments = parser.parse_args()
    if not set(arguments.game) <= set(CATALOG):
        parser.error(f"choose games from: {', '.join(CATALOG)}")
    print("| game | against | games | `--think` | a second buys | wins | 95% interval | mark |")
    print("|---" * 8 + "|")
    missed = False
    for trial in (trial for trial in TRIALS if trial.game in arguments.game):
        tally, rate = simulate(trial, arguments.seed), playouts_a_second(trial.game, trial.players)
        share, (low, high) = tally.wins[0] / tally.games, tally.interval(0)
        # Against easy the mark is a fair share, which has to be beaten and not just reached.
        missed |= share <= trial.mark if trial.against == "easy" else share < trial.mark
        print(
            f"| {trial.game} | {trial.players - 1} {trial.against} | {trial.games} | {trial.think} "
            f"| {rate:.0f} | {share:.1%} | {low:.0%} to {high:.0%} | {trial.mark:.1%} |",
            flush=True,
        )
    sys.exit(missed)


if __name__ == "__main__":
    main()
