"""How many days a daily game takes, and which kinds of decision the time goes to."""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import Row
from benchmarks.slow_table import SlowTable
from games import CATALOG
from storage import open_store

GAMES = 30
MARKS = {"goat": {4: 8}, "scoundrels": {4: 9.5}, "deadwood": {4: 6.5, 7: 11}, "bantam": {4: 7.5}}


async def outcomes(game, seats, games, *, planning=True):
    with TemporaryDirectory() as folder:
        async with open_store(Path(folder) / "days.sqlite3") as store:
            tables = (SlowTable(store, game, seats, n, planning=planning) for n in range(games))
            return [await table.play() for table in tables]


def summary(played):
    days = sorted(outcome.days for outcome in played)
    return (
        f"{median(days):.1f} days ({days[0]:.1f} to {days[-1]:.1f}); "
        f"hand-overs {sum(outcome.hand_overs for outcome in played)}, "
        f"decisions by a clock {sum(outcome.by_clock for outcome in played)}"
    )


async def measure(games, scale=1):
    rows, count = [], max(1, round(GAMES * scale))
    for game in games:
        for seats, mark in MARKS.get(game.id, {}).items():
            planned = await outcomes(game, seats, count)
            by_hand = await outcomes(game, seats, count, planning=False)
            hurried = any(outcome.by_clock or outcome.hand_overs for outcome in planned + by_hand)
            rows.append(
                Row(
                    f"{game.id}, {seats}: median of {count} daily games",
                    summary(planned),
                    f"with no plans: {summary(by_hand)}",
                    f"{mark} days, and nobody hurried",
                    median(outcome.days for outcome in planned) <= mark and not hurried,
                )
            )
    return rows


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.days", description=__doc__)
    parser.add_argument("--game", action="append", choices=CATALOG, help="all by default")
    parser.add_argument("--seats", type=int, action="append", help="by default, those with a mark")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--no-plans", action="store_true")
    given = parser.parse_args()
    games = [CATALOG[game_id] for game_id in given.game or CATALOG]
    if given.games < 1:
        parser.error("--games must be at least 1")
    for game in games:
        if not set(given.seats or ()) <= set(game.seats):
            parser.error(f"{game.id} seats {game.seats[0]} to {game.seats[-1]}")
    for game in games:
        for seats in given.seats or MARKS.get(game.id, game.seats[-1:]):
            played = asyncio.run(outcomes(game, seats, given.games, planning=not given.no_plans))
            print(f"{game.id}, {seats}: {summary(played)}")
            for kind, days in sum((one.days_by_kind for one in played), Counter()).most_common():
                print(f"  {days / len(played):5.2f} days a game waiting for {kind}")


if __name__ == "__main__":
    main()
