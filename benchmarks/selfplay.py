"""Works out a game's mixed strategies again, and writes them where its players read them."""

import argparse
import json
import time

from games import CATALOG
from games.core.selfplay import self_play


def main():
    bluffing = [game_id for game_id, game in CATALOG.items() if game.bluffing]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.selfplay", description=__doc__)
    parser.add_argument("game", choices=bluffing)
    parser.add_argument("--games", type=int, help="as many as made the stored mixes, by default")
    given = parser.parse_args()
    if given.games is not None and given.games < 1:
        parser.error("--games must be at least 1")
    game, start = CATALOG[given.game], time.process_time()
    mixes = self_play(game, range(given.games or game.bluffing.games))
    lines = [f"  {json.dumps(summary)}: {json.dumps(mix)}" for summary, mix in mixes.items()]
    game.bluffing.file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    print(f"{len(mixes)} mixes in {game.bluffing.file}, after {time.process_time() - start:.0f} s")


if __name__ == "__main__":
    main()
