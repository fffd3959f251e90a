"""The picture of a league's standings."""

from collections.abc import Sequence

from bot.clubs.league_scores import Score
from bot.text import say
from bot.text.names import distinct
from games.art import (
    BOLD,
    HEADING,
    SMALL_BOLD,
    TEXT,
    WIDTH,
    Box,
    Canvas,
    colours,
    drawable_name,
    icons,
    to_png,
)
from storage.club_records import League

ROWS = 14
"""As many as a phone shows at full width."""
_ROW, _HEAD, _SIGN = 54, 44, 84
_PLACE, _ROUND, _TOTAL = 76, 70, 130
_ROUNDS_SHOWN = 5


def draw_standings(league: League, scores: Sequence[Score]) -> bytes:
    canvas = Canvas(WIDTH, _SIGN + _HEAD + len(scores) * _ROW + 84)
    sign, rest = canvas.box.inset(20).cut_top(_SIGN, gap=12)
    canvas.signboard(sign, drawable_name(league.name, say("standings-heading")), stars=True)
    head, body = canvas.panel(rest).cut_top(_HEAD)
    last = min(league.rounds, max(league.round, _ROUNDS_SHOWN))
    rounds = range(1, last + 1)[-_ROUNDS_SHOWN:]
    faded = SMALL_BOLD.inked(colours.FADED_INK)
    _, name, cells, total = _columns(head, len(rounds))
    canvas.text(say("standings-round"), name.inset(8, 0), faded, "right")
    for number, cell in zip(rounds, cells, strict=True):
        canvas.text(str(number), cell, faded, "centre")
    canvas.text(say("standings-points"), total, faded, "centre")
    names: list[str] = []
    for index, (score, row) in enumerate(zip(scores, body.rows(len(scores)), strict=True)):
        names.append(distinct(drawable_name(score.entrant.name, score.entrant.username), names))
        leads = score.place == 1 and score.played > 0
        if leads or index % 2 == 0:
            canvas.plate(row.inset(0, 1), colours.GOLD if leads else colours.CREAM)
        _draw_row(canvas, row, names[-1], score, rounds, crowned=leads and not league.is_open)
    return to_png(canvas.image)


def _draw_row(
    canvas: Canvas, row: Box, player: str, score: Score, rounds: range, *, crowned: bool
) -> None:
    place, name, cells, total = _columns(row, len(rounds))
    ink = colours.FADED_INK if score.entrant.absence else colours.INK
    if crowned:
        canvas.paste(icons.tin_star(_ROW - 6), place.centre)
    elif score.by_round or score.place > 1:
        canvas.text(str(score.place), place, BOLD.inked(ink), "centre")
    written = canvas.text(player, name, BOLD.sized(34).inked(ink))
    if score.entrant.absence == "left":
        canvas.rule(written, ink)
    for number, cell in zip(rounds, cells, strict=True):
        points = str(score.by_round.get(number, "–"))
        canvas.text(points, cell, TEXT.sized(32).inked(ink), "centre")
    canvas.text(str(score.points), total, HEADING.inked(ink), "centre")


def _columns(row: Box, rounds: int) -> tuple[Box, Box, list[Box], Box]:
    place, rest = row.cut_left(_PLACE, gap=6)
    total, rest = rest.cut_right(_TOTAL)
    cells, name = rest.cut_right(rounds * _ROUND, gap=6)
    return place, name, cells.columns(rounds), total
