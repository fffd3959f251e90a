"""How long Deadwood's notebook and new deals take, and how often the notebook is cut short."""

import argparse
import time

from games import Match
from games.core import Chance
from games.core.players import PLAYERS
from games.core.simulation import play_out
from games.deadwood.formulas.memory import MOST_WORLDS, Trail
from games.deadwood.formulas.notebook import notes
from games.deadwood.redeal import deal_faces


def tangler(match, decision, chance):
    """Seat 0 looks at all it can, while the others rob each other and hardly defend."""
    ids = [choice.id for choice in decision.choices]
    if decision.kind == "play":
        use = "rob" if decision.seat else "stetson"
        return [choice for choice in ids if choice.startswith(use)][-1:] or ids[:1]
    if decision.kind in ("defend", "holster"):
        return ids[:1]
    return PLAYERS["random"](match, decision, chance)


def last_memories(player, seats, seed):
    """Each seat's, just before the safes are opened."""
    match, memories = Match.start("deadwood", seats, seed, {"mystery_safes": seed % 2 == 0}), []
    for decision, _ in play_out(match, [player] * seats, Chance.seeded(seed)):
        if decision.kind == "target" and match.view(None).stage != "showdown":
            memories = [match.view(seat).memory for seat in range(seats)]
    return memories


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    seeds = range(parser.parse_args().games)
    for name, player in (("easy", PLAYERS["easy"]), ("tangler", tangler)):
        memories = [each for seed in seeds for each in last_memories(player, 2 + seed % 8, seed)]
        cut = sum(any(full for _, full in Trail(each).follow(MOST_WORLDS)) for each in memories)
        print(f"{name}: {cut} of {len(memories)} notebooks followed one face at a time")
        for label, times in (
            ("notebook", [milliseconds(notes, each) for each in memories]),
            ("new deal", [milliseconds(deal_faces, each, Chance.seeded(1)) for each in memories]),
        ):
            print(
                f"  {label}: median {sorted(times)[len(times) // 2]:.1f} ms, most {max(times):.0f}"
            )


if __name__ == "__main__":
    main()
