"""What msgspec gains over pydantic in writing the checkpoint that begins every turn."""

import time
from itertools import islice

import msgspec

from games import CATALOG, Match
from games.core import Chance, saves
from games.core.events import adapter
from games.core.players import easy_player
from games.core.simulation import play_out

MOVES, REPEATS, RUNS = 60, 2000, 5


def seconds(dump, state):
    start = time.process_time()
    for _ in range(REPEATS):
        dump(state)
    return time.process_time() - start


def gains(game):
    match, pydantic = Match.start(game.id, 4, 1), adapter(game.state)
    list(islice(play_out(match, [easy_player] * 4, Chance.seeded(1)), MOVES))
    state = pydantic.validate_json(saves.parse(match.save()).checkpoint.state)
    encode = msgspec.json.Encoder().encode
    return [seconds(pydantic.dump_json, state) / seconds(encode, state) for _ in range(RUNS)]


if __name__ == "__main__":
    for game in CATALOG.values():
        ratios = gains(game)
        print(f"{game.id}: pydantic takes {min(ratios):.1f} to {max(ratios):.1f} times as long")
