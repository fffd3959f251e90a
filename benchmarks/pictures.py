"""Drawing and encoding each game's table at its most seats, with the sprites already cached."""

import io
import time
from functools import partial
from statistics import median

from benchmarks.report import Row, milliseconds
from bot.screens.drawing_thread import in_drawing_thread
from games import Match
from games.art import to_png
from games.core import Chance
from games.core.players import random_player
from games.core.simulation import play_out
from harness.standin.table import NAMES

POSITIONS = 25
# Options that make for a larger picture than a game has without them.
LARGER = {"bantam": [{"mode": "frontier"}]}


async def measure(games):
    return [
        await in_drawing_thread(partial(_row, game, options))
        for game in games
        for options in ({}, *LARGER.get(game.id, ()))
    ]


def _row(game, options):
    seats = game.seats[-1]
    match, words = Match.start(game.id, seats, 1, options), game.words(NAMES[:seats])
    views = [match.view(None) for _ in play_out(match, [random_player] * seats, Chance.seeded(1))]
    views = views[:: -max(1, len(views) // POSITIONS)]
    game.pictures.table(views[0], game.moment(views[0], []), words)
    ours, sizes, plain, plain_sizes = [], [], [], []
    for view in views:
        start = time.process_time()
        image = game.pictures.table(view, game.moment(view, []), words)
        sizes.append(len(to_png(image)) / 1000)
        ours.append(time.process_time() - start)
        start, file = time.process_time(), io.BytesIO()
        image.save(file, "PNG")
        plain.append(time.process_time() - start)
        plain_sizes.append(file.tell() / 1000)
    return Row(
        f"table picture: {' '.join([game.id, *options.values()])}, {seats} seats",
        f"{milliseconds(median(ours))}, at most {max(sizes):.0f} KB",
        f"Pillow's default PNG, encoding alone, {milliseconds(median(plain))}, "
        f"{max(plain_sizes):.0f} KB",
        "50 ms, 200 KB",
        median(ours) <= 0.05 and max(sizes) <= 200,
    )
