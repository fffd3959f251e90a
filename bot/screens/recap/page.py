"""The full log, as one HTML page that needs nothing else."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt

from bot.referee.snapshot import TableSnapshot
from bot.screens.recap.replay import event_line, secrets_at, step_name
from bot.screens.status import plain_table_name, standstill
from bot.text import language, say
from games.core import Section
from games.core.review import Review
from storage.records import EventRow

_PAGE = Template((Path(__file__).parent / "page.html").read_text(encoding="utf-8"))
# Lines are written for Discord, with names escaped. With no rule for HTML or links, none gets in.
_MARKDOWN = MarkdownIt("zero").enable(["backticks", "emphasis", "escape"])


def log_page(
    snapshot: TableSnapshot,
    events: Sequence[EventRow],
    recap: Sequence[Section],
    chart: bytes | None,
    replay: Sequence[str],
) -> bytes:
    ending = (
        snapshot.game.voice.table(snapshot.views[None], snapshot.words) if snapshot.views else []
    )
    body = [*map(_paragraph, standstill(snapshot)), *replay, *_sections(ending)]
    if chart:
        source = f"data:image/png;base64,{b64encode(chart).decode()}"
        body.append(f'<img src="{source}" alt="{escape(say("recap-chart"))}">')
    body += [*_sections(recap), f"<h2>{escape(say('log-story'))}</h2>"]
    for turn, rows in groupby(events, lambda row: row.turn):
        body.append(f"<h3>{escape(say('log-turn', turn=turn))}</h3>")
        body += [_event(snapshot, row) for row in rows]
    title = escape(plain_table_name(snapshot.record))
    return _PAGE.substitute(language=language.get(), title=title, body="\n".join(body)).encode()


def replay_steps(snapshot: TableSnapshot, review: Review, stills: Mapping[int, bytes]) -> list[str]:
    """The turns side by side, to be swiped through. It needs no script."""
    steps = [_step(snapshot, review, step, stills.get(step)) for step in range(len(review.turns))]
    heading = [f"<h2>{escape(say('log-replay'))}</h2>", _paragraph(say("log-swipe"))]
    return [*heading, '<div class="replay">', *steps, "</div>"]


def _step(snapshot: TableSnapshot, review: Review, step: int, still: bytes | None) -> str:
    def link(label: str, to: int) -> str:
        target = f' href="#step-{to}"' if to in range(len(review.turns)) else ""
        return f"<a{target}>{escape(say(label))}</a>"

    name = f"<b>{escape(step_name(review, step))}</b>"
    parts = [f"<nav>{link('button-previous', step - 1)}{name}{link('button-next', step + 1)}</nav>"]
    if still:
        source = f"data:image/webp;base64,{b64encode(still).decode()}"
        parts.append(
            f'<img loading="lazy" src="{source}" alt="{escape(say("replay-description"))}">'
        )
    parts += [
        _paragraph(event_line(snapshot, event), "" if event.audience is None else "secret")
        for event in review.turns[step].events
    ]
    parts += _sections(secrets_at(snapshot, review, step))
    return f'<section id="step-{step}">{"".join(parts)}</section>'


def _event(snapshot: TableSnapshot, row: EventRow) -> str:
    if row.audience is None:
        return _paragraph(snapshot.tell(row))
    seats = [number for number in range(len(snapshot.record.seats)) if row.reaches(number)]
    line = say("log-secret", players=snapshot.words.seats(seats), line=snapshot.tell(row))
    return _paragraph(line, "secret")


def _sections(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        yield f"<h2>{_MARKDOWN.renderInline(section.title)}</h2>"
        for line in section.lines:
            quoted = line.startswith("> ")
            yield _paragraph(line.removeprefix("> "), "quote" if quoted else "")


def _paragraph(line: str, style: str = "") -> str:
    opening = f'<p class="{style}">' if style else "<p>"
    return f"{opening}{_MARKDOWN.renderInline(line)}</p>"
