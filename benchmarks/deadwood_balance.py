"""Deadwood between easy computer players: wins by place in the turn order."""

import argparse
from collections import Counter

from games import Match
from games.core import Chance
from games.core.players import easy_player
from games.core.simulation import play_out


def wins_by_order(seats, games):
    """A game that the Stranger wins counts for nobody."""
    wins = Counter()
    for seed in range(games):
        match = Match.start("deadwood", seats, seed)
        for _ in play_out(match, [easy_player] * seats, Chance.seeded(f"players:{seed}")):
            pass
        first = match.view(None).first
        wins.update((seat - first) % seats for seat in match.result.winners)
    return wins


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seats", nargs="*", type=int, default=[2, 4, 6, 9])
    parser.add_argument("--games", type=int, default=800)
    arguments = parser.parse_args()
    print("Wins as a multiple of a fair share, from the first player to the last.")
    for seats in arguments.seats:
        wins = wins_by_order(seats, arguments.games)
        shares = (f"{wins[place] * seats / wins.total():.2f}" for place in range(seats))
        print(f"{seats} players:", *shares, f"({wins.total()} games had a winner)", flush=True)


if __name__ == "__main__":
    main()
