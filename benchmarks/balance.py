"""Wins between easy players, by place in the turn order and by character, over a fair share.

Prints a Markdown table, and exits with 1 if any figure is outside the limits.
"""

import argparse
import math
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from games import CATALOG, Match
from games.art import BOLD, TEXT, WIDTH, Box, Canvas, colours, to_png
from games.core import Chance
from games.core.players import easy_player
from games.core.simulation import play_out

LOWEST, HIGHEST = 0.7, 1.3
# The chart's scale, and the height of one of its rows.
LEFT, RIGHT, ROW = 0.5, 1.5, 38


class Trial(NamedTuple):
    title: str
    game: str
    games: int
    """For each number of players."""
    options: dict | None = None


TRIALS = {
    "goat": Trial("The Goat", "goat", 1000),
    "scoundrels": Trial("Scoundrels", "scoundrels", 1000),
    "strategies": Trial("Scoundrels, strategy cards", "scoundrels", 1000, {"strategy_cards": True}),
    "deadwood": Trial("Deadwood", "deadwood", 1000),
    "bantam-a": Trial("Bantam West, Welcome A", "bantam", 600, {"side": "a"}),
    "bantam-b": Trial("Bantam West, Welcome B", "bantam", 600, {"side": "b"}),
    "frontier": Trial("Bantam West, Frontier", "bantam", 400, {"mode": "frontier"}),
}


@dataclass
class Record:
    wins: float = 0
    fair: float = 0
    variance: float = 0

    def add(self, won, fair):
        self.wins += won
        self.fair += fair
        self.variance += fair * (1 - fair)

    @property
    def ratio(self):
        return self.wins / self.fair

    @property
    def margin(self):
        """How far luck alone moves the ratio of a fair seat, 19 times in 20."""
        return 1.96 * math.sqrt(self.variance) / self.fair


def measure(trial, games, seed, counts=None):
    """Yields a row for the places at each number of players, and one for any characters."""
    game = CATALOG[trial.game]
    everyone = game.characters(game.edition.content) if game.characters else ()
    for seats in (count for count in game.seats if count > 1 and count in (counts or game.seats)):
        by_place = {str(place + 1): Record() for place in range(seats)}
        by_character = defaultdict(Record)
        for number in range(games):
            chance = Chance.seeded(f"balance:{seed}:{seats}:{number}")
            cast = dict(enumerate(chance.shuffled(everyone)[:seats]))
            match = Match.start(game.id, seats, chance.below(1 << 62), trial.options, cast)
            first = first_player(match.view(None))
            for _ in play_out(match, [easy_player] * seats, chance):
                pass
            winners = match.result.winners
            for seat in range(seats) if winners else ():
                won = (seat in winners) / len(winners)
                by_place[str((seat - first) % seats + 1)].add(won, 1 / seats)
                if cast:
                    by_character[cast[seat]].add(won, 1 / seats)
        yield f"{seats} players", by_place
        if by_character:
            yield f"{seats}, characters", dict(sorted(by_character.items()))


def first_player(view):
    """Every game draws its first player by lot, so a seat's own number means nothing."""
    view = getattr(view, "board", view)
    return view.first if hasattr(view, "first") else view.dealer


def print_row(title, label, row):
    figures = ", ".join(
        f"{record.ratio:.2f}" if key.isdigit() else f"{key} {record.ratio:.2f}"
        for key, record in row.items()
    )
    margin = max(record.margin for record in row.values())
    print(f"| {title} | {label} | {figures} | ±{margin:.2f} |", flush=True)


def chart(results):
    heights = [ROW * len(rows) + 124 for rows in results.values()]
    canvas = Canvas(WIDTH, sum(heights) + 12 * len(heights) + 190)
    sign, rest = canvas.box.inset(20).cut_top(80, gap=12)
    canvas.signboard(sign, "Wins over a fair share")
    for (title, rows), height in zip(results.items(), heights, strict=True):
        panel, rest = rest.cut_top(height, gap=12)
        draw_game(canvas, canvas.panel(panel, title), rows)
    key = f"Numbers: place in the turn order. Green: {LOWEST} to {HIGHEST}."
    canvas.text(key, canvas.panel(rest, nails=False), TEXT, "centre")
    return canvas.image


def draw_game(canvas, room, rows):
    scale, room = room.cut_bottom(40)
    labels, plot = room.cut_left(170, gap=16)

    def across(ratio):
        share = (min(max(ratio, LEFT), RIGHT) - LEFT) / (RIGHT - LEFT)
        return plot.x + round(share * (plot.width - 30))

    band = Box(across(LOWEST), plot.y, across(HIGHEST) - across(LOWEST), plot.height)
    canvas.fill(band, colours.mix(colours.PARCHMENT, colours.GREEN, 0.25))
    canvas.fill(Box(across(1) - 1, plot.y, 3, plot.height), colours.FADED_INK)
    for tick in (LEFT, LOWEST, 1, HIGHEST, RIGHT):
        canvas.text(f"{tick}×", Box(across(tick) - 40, scale.y, 80, 40), TEXT, "centre")
    for (label, row), line in zip(rows.items(), labels.rows(len(rows)), strict=True):
        canvas.text(label, line)
        # The extremes are drawn last, so that nothing hides them.
        for key, record in sorted(row.items(), key=lambda item: abs(item[1].ratio - 1)):
            mark = Box(across(record.ratio), line.y, 0, line.height).centred(26, 34)
            canvas.plate(mark, colours.CREAM if is_fair(record) else colours.GOLD, colours.INK)
            canvas.text(key if key.isdigit() else "•", mark, BOLD.sized(26), "centre")


def is_fair(record):
    return LOWEST <= record.ratio <= HIGHEST


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", nargs="*", default=list(TRIALS), help=", ".join(TRIALS))
    parser.add_argument("--games", type=int, help="for each number of players")
    parser.add_argument("--players", type=int, action="append", help="every number by default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--chart", type=Path, help="write a PNG here")
    arguments = parser.parse_args()
    if not set(arguments.trial) <= set(TRIALS):
        parser.error(f"choose from: {', '.join(TRIALS)}")
    if arguments.games is not None and arguments.games < 1:
        parser.error("--games must be at least 1")
    print("| game | | wins over a fair share | luck |\n|---|---|---|---|")
    results = defaultdict(dict)
    for trial in map(TRIALS.get, arguments.trial):
        for label, row in measure(
            trial, arguments.games or trial.games, arguments.seed, arguments.players
        ):
            results[trial.title][label] = row
            print_row(trial.title, label, row)
    if arguments.chart:
        arguments.chart.write_bytes(to_png(chart(results)))
    records = [each for rows in results.values() for row in rows.values() for each in row.values()]
    sys.exit(not all(map(is_fair, records)))


if __name__ == "__main__":
    main()
