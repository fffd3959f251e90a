"""Words, taps and pixels for a decision, on the bot's own screens, in random play with tips off.

The baseline is the same decision in text-only mode. Every decision that the game waits for is
counted, up to a limit, and its pixels are those of the taller of its steps.
"""

import time
from dataclasses import dataclass, field
from statistics import mean, median

from benchmarks import phone
from benchmarks.report import Row, milliseconds
from bot.screens.hand import hand_screen
from bot.screens.screen import Menu
from bot.screens.size import MOST_PIXELS, MOST_WORDS, TABLE_WORDS, USUAL_WORDS, words_on
from bot.screens.table import table_screen
from bot.text import speaking
from games.core.words import LANGUAGES
from harness.showing import ShownTable, step_towards

SEATS = {"goat": 4, "scoundrels": 4, "deadwood": 7, "bantam": 2}
DECISIONS = 120
# A long game is sampled more thinly, so that its end is seen too.
_EVERY = {"bantam": 5, "scoundrels": 2, "deadwood": 2}


@dataclass
class Tally:
    words: list = field(default_factory=list)
    text_only: list = field(default_factory=list)
    table: list = field(default_factory=list)
    taps: list = field(default_factory=list)
    pixels: list = field(default_factory=list)


def measure(games):
    return [row for game in games for row in _rows(game.id, SEATS.get(game.id, game.seats[-1]))]


def _rows(game, seats):
    tallies, seconds, sizes = {language: Tally() for language in LANGUAGES}, [], []
    for table, decision, picks in _decisions(game, seats):
        mine, public = table.snapshot(decision.seat), table.snapshot(None)
        png = None
        if picture := hand_screen(mine, decision.seat).picture:
            start = time.process_time()
            png = picture.draw()
            seconds.append(time.process_time() - start)
            sizes.append(len(png) / 1000)
        for language, tally in tallies.items():
            with speaking(language):
                _count(tally, mine, decision, picks, png)
                tally.table.append(words_on(table_screen(public)))
    rows = [_row(f"{game}, {seats} seats, {code}", tally) for code, tally in tallies.items()]
    return [*rows, _picture_row(game, seconds, sizes)] if seconds else rows


def _decisions(game, seats):
    count, every = 0, _EVERY.get(game, 1)
    for seed in range(1, DECISIONS):
        table = ShownTable(game, seats, seed, tips=False)
        for decision, picks in table.play():
            if decision.blocking:
                count += 1
                if count % every == 0:
                    yield table, decision, picks
        if count >= DECISIONS * every:
            return


def _count(tally, snapshot, decision, picks, png):
    seat = decision.seat
    screens = [hand_screen(snapshot, seat)]
    if opened := step_towards(snapshot, decision, picks[0]):
        screens.append(hand_screen(snapshot, seat, opened))
    tally.words.append(words_on(screens[0]))
    tally.pixels.append(max(phone.height(screen, png) for screen in screens))
    # A menu takes a tap to open, and one of several picks takes another to send.
    menus = sum(isinstance(screen.rows[0], Menu) for screen in screens)
    tally.taps.append(len(screens) - 1 + menus + len(picks) + (decision.picks[-1] > 1))
    profile = snapshot.profiles[snapshot.record.seats[seat].user_id]
    profile.text_only = True
    tally.text_only.append(words_on(hand_screen(snapshot, seat)))
    profile.text_only = False


def _row(what, tally):
    usual, most = median(tally.words), _share(tally.words, 0.95)
    pixels, table = _share(tally.pixels, 0.9), max(tally.table)
    return Row(
        f"screens: {what}",
        f"{usual:.0f} words, {most} for 19 in 20; {mean(tally.taps):.1f} taps; "
        f"{median(tally.pixels):.0f} px, {pixels} for 9 in 10; "
        f"table {median(tally.table):.0f} words, at most {table}",
        f"text only, {median(tally.text_only):.0f} words",
        f"{USUAL_WORDS}, {MOST_WORDS}; {MOST_PIXELS} px; {TABLE_WORDS}",
        usual <= USUAL_WORDS
        and most <= MOST_WORDS
        and pixels < MOST_PIXELS
        and table <= TABLE_WORDS,
    )


def _picture_row(game, seconds, sizes):
    return Row(
        f"a decision's picture: {game}",
        f"{milliseconds(median(seconds))}, {milliseconds(_share(seconds, 0.9))} for 9 in 10; "
        f"at most {max(sizes):.0f} KB",
        f"the first, with nothing cached, {milliseconds(seconds[0])}",
        "50 ms, 200 KB",
        median(seconds) < 0.05 and max(sizes) < 200,
    )


def _share(figures, share):
    """The figure that this share of them do not exceed."""
    return sorted(figures)[round(share * (len(figures) - 1))]
