"""Random games over the full cross of player counts and options, under the contract's checks."""

import argparse
import itertools

from games import CATALOG
from harness import contract


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=list(CATALOG))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--every", type=int, default=200, help="check one move in this many")
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    for game_id in arguments.game:
        setups = contract.full_cross(CATALOG[game_id])
        seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
        for seed, (seats, options) in zip(seeds, itertools.cycle(setups)):
            contract.check_game(game_id, seats, options, seed, every=arguments.every)
        print(f"{game_id}: {arguments.games} games over {len(setups)} set-ups, no error")


if __name__ == "__main__":
    main()
