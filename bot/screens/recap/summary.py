"""The recap of a game, and the message that carries its log and its record."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from bot.clubs.ratings import is_rated
from bot.logs import log_fault
from bot.referee.snapshot import TableSnapshot
from bot.screens import screen as limits
from bot.screens.actions import action
from bot.screens.recap.chart import draw_chart
from bot.screens.recap.page import log_page, replay_steps
from bot.screens.recap.record import Archive
from bot.screens.recap.replay import cut_short
from bot.screens.recap.stills import UPLOAD_LIMIT
from bot.screens.screen import Attachment, Button, Picture, Screen, blocks, digest, section_lines
from bot.screens.status import table_name
from bot.text import say
from games.art import to_png
from games.core import Section
from games.core.review import Review, review

log = logging.getLogger(__name__)

_POINT_ROOM, _ROOM = 450, 3600


@dataclass
class Recap:
    archive: Archive
    review: Review | None = None
    """None if the game cannot be played again."""
    sections: list[Section] = field(default_factory=list)
    scores: list[Sequence[int]] = field(default_factory=list)
    """Every seat's, turn by turn. Empty if there is nothing to chart."""


def look_back(snapshot: TableSnapshot, archive: Archive, known: Review | None) -> Recap:
    """Unless its review is `known`, it replays the game, which is slow: use a worker thread."""
    recap = Recap(archive)
    try:
        found = recap.review = known or review(archive.record)
        sections = _turning_points(snapshot, found), _bluffs(snapshot, found)
        recap.sections = [section for section in sections if section.lines]
        if len(found.turns) > 1 and found.turns[-1].scores:
            recap.scores = [turn.scores for turn in found.turns]
    except Exception as error:  # The record is what would let someone find this bug.
        log_fault(log, "A game cannot be reviewed", error, snapshot.record.id)
    return recap


def recap_screen(snapshot: TableSnapshot, recap: Recap, *, text_only: bool = False) -> Screen:
    record = snapshot.record
    rated = say("recap-rated" if is_rated(record) else "recap-unrated")
    screen = Screen(
        say("recap-title", table=table_name(record)),
        blocks([*cut_short(section_lines(recap.sections), _ROOM), "", rated]),
        [[Button(say(f"button-{verb}"), action(verb, record.id)) for verb in ("replay", "log")]],
    )
    if recap.scores and not text_only:
        draw = partial(_chart, snapshot, recap)
        screen.picture = Picture(digest(recap.scores), draw, say("recap-chart"))
    return screen


def log_screen(snapshot: TableSnapshot, recap: Recap, stills: Mapping[int, bytes]) -> Screen:
    """The page holds the chart: call it in the drawing thread."""
    archive, name = recap.archive, f"tinstar-{snapshot.game.id}-{snapshot.record.id}"
    proof = say.section("recap-proof", secret=archive.record.secret)
    chart = _chart(snapshot, recap) if recap.scores else None
    while True:
        steps = replay_steps(snapshot, recap.review, stills) if recap.review else []
        page = log_page(snapshot, archive.events, [*recap.sections, proof], chart, steps)
        if len(page) <= UPLOAD_LIMIT or not stills:
            break
        stills = dict(list(stills.items())[1::2])  # The words have taken more than their share.
    attached = [
        Attachment(f"{name}.html", page),
        Attachment(f"{name}.json", archive.record.model_dump_json().encode()),
    ]
    return Screen(table_name(snapshot.record), blocks(section_lines([proof])), attachments=attached)


def _chart(snapshot: TableSnapshot, recap: Recap) -> bytes:
    guide, words = snapshot.game.guide, snapshot.for_pictures
    teams = guide.teams(words) if guide and guide.teams else ()
    return to_png(draw_chart(recap.scores, words, teams))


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
