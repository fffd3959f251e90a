"""The recap's message."""

import logging

from bot.clubs.ratings import is_rated
from bot.logs import log_fault
from bot.referee.snapshot import TableSnapshot
from bot.screens import screen as limits
from bot.screens.recap.chart import draw_chart
from bot.screens.recap.page import log_page
from bot.screens.recap.record import Archive
from bot.screens.screen import Attachment, Block, Screen, blocks, section_lines
from bot.screens.status import table_name
from bot.text import say
from games.art import to_png
from games.core import Section
from games.core.review import Review, review

log = logging.getLogger(__name__)

_POINT_ROOM = 450


def recap_screen(snapshot: TableSnapshot, archive: Archive) -> Screen:
    """Slow: call it in a worker thread."""
    points, bluffs, scores, chart = Section(""), Section(""), "", None
    try:
        found = review(archive.record)
        points, bluffs = _turning_points(snapshot, found), _bluffs(snapshot, found)
        if len(found.turns) > 1 and found.turns[-1].scores:
            history = [turn.scores for turn in found.turns]
            chart = to_png(draw_chart(history, snapshot.for_pictures))
            scores = say("recap-chart")
    except Exception as error:  # The record is what would let someone find this bug.
        log_fault(log, "A game cannot be reviewed", error, snapshot.record.id)
    rated = "recap-rated" if is_rated(snapshot.record) else "recap-unrated"
    proof = say.section("recap-proof", secret=archive.record.secret)
    name = f"tinstar-{snapshot.game.id}-{snapshot.record.id}"
    sections = [section for section in (points, bluffs) if section.lines]
    attached = [
        Attachment(f"{name}.html", log_page(snapshot, archive.events, [*sections, proof], chart)),
        Attachment(f"{name}.json", archive.record.model_dump_json().encode()),
    ]
    closing = blocks([say(rated), *section_lines([proof])])
    if chart:
        attached.insert(0, Attachment("chart.png", chart, scores))
        closing.insert(0, Block(scores))
    shown = _cut(section_lines(sections), limits.room_left(closing))
    title = say("recap-title", table=table_name(snapshot.record))
    return Screen(title, [*blocks(shown), *closing], attachments=attached)


def _turning_points(snapshot: TableSnapshot, found: Review) -> Section:
    words, section = snapshot.words, Section(say("recap-turning-points"))
    for point in found.turning_points():
        section.lines.append(
            say(
                "recap-turning-point",
                turn=point.turn.number,
                player=words.seat(point.seat),
                before=round(100 * point.before),
                after=round(100 * point.after),
            )
        )
        told = [snapshot.game.narrate(e, words) for e in point.turn.events if e.audience is None]
        lines = [f"> {line}" for text in told for line in text.split("\n")]
        # A turn's last lines say what came of it.
        section.lines += limits.last_that_fit(lines, _POINT_ROOM)
    return section


def _bluffs(snapshot: TableSnapshot, found: Review) -> Section:
    guide = snapshot.game.guide
    if guide is None or guide.bluffs is None:
        return Section("")
    lines = [f"- {line}" for line in guide.bluffs(found.events, snapshot.words)]
    return Section(say("recap-bluffs"), lines or [say("recap-no-bluffs")])


def _cut(lines: list[str], room: int) -> list[str]:
    more = say("recap-more")
    kept = limits.last_that_fit(lines[::-1], room - len(more) - 1)[::-1]
    return kept if len(kept) == len(lines) else [*kept, more]
