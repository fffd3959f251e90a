"""The full log, as one HTML page that needs nothing else."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt

from bot.referee.snapshot import TableSnapshot
from bot.screens.status import standstill, table_name
from bot.text import language, say
from games.core import Section
from storage.records import EventRow

_PAGE = Template((Path(__file__).parent / "page.html").read_text(encoding="utf-8"))
# Lines are written for Discord, with names escaped. With no rule for HTML or links, none gets in.
_MARKDOWN = MarkdownIt("zero").enable(["backticks", "emphasis", "escape"])


def log_page(
    snapshot: TableSnapshot,
    events: Sequence[EventRow],
    recap: Sequence[Section],
    chart: bytes | None,
) -> bytes:
    ending = (
        snapshot.game.voice.table(snapshot.views[None], snapshot.words) if snapshot.views else []
    )
    body = [*map(_paragraph, standstill(snapshot)), *_sections(ending)]
    if chart:
        source = f"data:image/png;base64,{b64encode(chart).decode()}"
        body.append(f'<img src="{source}" alt="{escape(say("recap-chart"))}">')
    body += [*_sections(recap), f"<h2>{escape(say('log-story'))}</h2>"]
    for turn, rows in groupby(events, lambda row: row.turn):
        body.append(f"<h3>{escape(say('log-turn', turn=turn))}</h3>")
        body += [_event(snapshot, row) for row in rows]
    title = escape(table_name(snapshot.record))
    return _PAGE.substitute(language=language.get(), title=title, body="\n".join(body)).encode()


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
