"""What has happened, cut to what its reader needs. History has the rest."""

import logging
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import inf

from bot.logs import log_fault
from bot.referee.snapshot import TableSnapshot
from bot.referee.transaction import ANNOUNCEMENT
from bot.screens.screen import CONTENT_LIMIT, last_that_fit
from bot.screens.size import count_words, text_height
from bot.text import say
from games.core import Event, News, Rank
from storage.records import EventRow

log = logging.getLogger(__name__)

_ROOM_FOR_A_GREETING = 300


def game_events(snapshot: TableSnapshot, rows: Iterable[EventRow]) -> list[Event]:
    events = []
    for row in rows:
        if not _is_announcement(row):
            try:
                events.append(snapshot.game.load_event(row.kind, row.data))
            except Exception as error:  # One that cannot be read must not hold up the rest.
                log_fault(log, f"Event {row.number} cannot be read", error, snapshot.record.id)
    return events


def news_for(snapshot: TableSnapshot, seat: int) -> list[News]:
    """All since a seat's last move, the most important first."""
    since = snapshot.record.seats[seat].acted_at_event
    rows = [row for row in snapshot.recent if row.number > since and row.reaches(seat)]
    announced = [News(Rank.TURN, snapshot.tell(row)) for row in rows if _is_announcement(row)]
    return sorted([*_game_news(snapshot, seat, rows), *announced], key=lambda news: news.rank)


def news_lines(news: Sequence[News], usual: int, most: int, pixels: float = inf) -> list[str]:
    """Other turns get `usual` words and `pixels`, and what was done to the reader gets `most`.

    All that came of the reader's own move is kept, and the latest thing done to them. Failing
    both, so is the latest turn.
    """
    kept = _without_oldest(news, Rank.TURN, usual)
    kept = _without_oldest(kept, Rank.TO_YOU, most)
    own = [item for item in kept if item.rank < Rank.TURN]
    turns = kept[len(own) :]
    cuts = [own + turns[cut:] for cut in range(len(turns) + 1)]

    def excess(cut: Sequence[News]) -> tuple[int, float]:
        high = text_height("\n".join(_with_note(cut, len(news))))
        return max(count_words(item.line for item in cut) - usual, 0), max(high - pixels, 0)

    # The note of a cut can take the line that the cut saves. Of equals, `min` gives the fullest.
    return _with_note(min(filter(None, cuts), key=excess, default=[]), len(news))


def story_text(snapshot: TableSnapshot, rows: Iterable[EventRow], words: int) -> str:
    """Public events for the thread, in their order, in about so many words."""
    news: list[News] = []
    for announced, run in groupby(rows, _is_announcement):
        if announced:
            news += [News(Rank.OUTCOME, snapshot.tell(row)) for row in run]
        else:
            news += _game_news(snapshot, None, list(run))
    for rank in reversed(Rank):
        news = _without_oldest(news, rank, words)
    lines = [item.line for item in news]
    return "\n".join(last_that_fit(lines, CONTENT_LIMIT - _ROOM_FOR_A_GREETING))


def _with_note(kept: Sequence[News], total: int) -> list[str]:
    lines = [item.line for item in kept]
    if len(kept) < total:
        lines[-1] += " " + say("news-left-out", count=total - len(kept))
    return lines


def _game_news(snapshot: TableSnapshot, seat: int | None, rows: Sequence[EventRow]) -> list[News]:
    if seat in snapshot.views:
        try:
            events = game_events(snapshot, rows)
            return snapshot.game.news(snapshot.views[seat], events, snapshot.words)
        except Exception as error:  # The plain story will do, and the game need not stop.
            log_fault(log, "The news cannot be told", error, snapshot.record.id)
    return [News(Rank.TURN, snapshot.tell(row)) for row in rows if not _is_announcement(row)]


def _without_oldest(news: Sequence[News], rank: Rank, words: int) -> list[News]:
    over = count_words(item.line for item in news) - words
    left_out = set()
    for index in [index for index, item in enumerate(news) if item.rank == rank][:-1]:
        if over > 0:
            over -= count_words([news[index].line])
            left_out.add(index)
    return [item for index, item in enumerate(news) if index not in left_out]


def _is_announcement(row: EventRow) -> bool:
    return row.kind.startswith(ANNOUNCEMENT)
