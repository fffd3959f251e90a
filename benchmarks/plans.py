"""Whether planning costs anything: one easy player plans, among others who answer by hand."""

import argparse
from math import sqrt

from games import CATALOG, Match
from harness.planning import play_planning


def measure(game, seats, games):
    """The planner's share of the wins, and of its awaited decisions that plans answered."""
    wins = asked = planned = 0
    for seed in range(games):
        seat, match = seed % seats, Match.start(game.id, seats, seed // seats, game.slow_options)
        for decision, by_plan in play_planning(match, {seat: {}}, seed):
            if decision.seat == seat and decision.blocking:
                asked, planned = asked + 1, planned + by_plan
        winners = match.result.winners
        wins += (seat in winners) / len(winners) if winners else 1 / seats
    return wins / games, planned / asked


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.plans", description=__doc__)
    parser.add_argument("--game", action="append", choices=CATALOG, help="all by default")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--games", type=int, default=400)
    given = parser.parse_args()
    fair = 1 / given.seats
    margin = 1.96 * sqrt(fair * (1 - fair) / given.games)
    print("| table | planner's wins | fair share, 95% | its decisions made by a plan |")
    print("|---|---|---|---|")
    for game_id in given.game or CATALOG:
        share, planned = measure(CATALOG[game_id], given.seats, given.games)
        print(
            f"| {game_id}, {given.seats} | {share:.1%} | {fair:.1%} ± {margin:.1%} "
            f"| {planned:.0%} |"
        )


if __name__ == "__main__":
    main()
