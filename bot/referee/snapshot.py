"""A table as one seat, or the public, may see it. Screens are made from this alone.

It holds no other seat's view, events or choices, so a screen has none to leak.
"""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.logs import log_fault
from bot.referee import moves, plans
from bot.referee.transaction import ANNOUNCEMENT, TableTransaction
from bot.text import language, say, words_of
from bot.text.names import distinct, marked
from games.art import drawable_name
from games.core import Data, Decision, Words
from games.core.game import AnyGame
from games.core.record import commitment_to
from storage.records import EventRow, Profile, TableRecord

log = logging.getLogger(__name__)

_LEAST_RECENT, _MOST_RECENT = 24, 400


@dataclass
class TableSnapshot:
    record: TableRecord
    game: AnyGame
    now: float
    profiles: dict[int, Profile]
    content: Data
    commitment: str
    seat: int | None = None
    """Whose it is. None is the public's."""
    turn: int = 0
    views: dict[int | None, Any] = field(default_factory=dict)
    """The public's and this seat's. Empty before the deal, and when the game cannot be shown."""
    decisions: list[Decision] = field(default_factory=list)
    """Those of other seats have only their public choices."""
    undoers: list[int] = field(default_factory=list)
    suggestion_seed: str = ""
    is_awaited_elsewhere: bool = False
    """Another table waits for this seat's player, and this one does not."""
    winners: tuple[int, ...] = ()
    recent: list[EventRow] = field(default_factory=list)
    """The events that reach this seat: all since it last acted, and at least the latest few."""
    _told: dict[tuple[int, str], str] = field(default_factory=dict)

    @property
    def words(self) -> Words[Any]:
        """For messages."""
        return words_of(self.game, [marked(seat.name) for seat in self.record.seats], self.content)

    @property
    def plain(self) -> Words[Any]:
        """For buttons and menus, which show no markdown."""
        return words_of(self.game, [seat.name for seat in self.record.seats], self.content)

    @property
    def for_pictures(self) -> Words[Any]:
        names: list[str] = []
        for seat in self.record.seats:
            names.append(distinct(drawable_name(seat.name, seat.username), names))
        return words_of(self.game, names, self.content)

    def decisions_of(self, seat: int) -> list[Decision]:
        present = self.record.seats[seat].present
        return [decision for decision in self.decisions if decision.seat == seat and present]

    def tell(self, row: EventRow) -> str:
        """Remembered, since the table and every hand repeat the latest lines."""
        if self.record.is_open and not row.reaches(self.seat):
            raise PermissionError(f"event {row.number} is not for this screen")
        key = row.number, language.get()
        if key not in self._told:
            self._told[key] = self._tell(row)
        return self._told[key]

    def _tell(self, row: EventRow) -> str:
        if row.kind.startswith(ANNOUNCEMENT):
            return say(row.kind, **{key: marked(n) for key, n in json.loads(row.data).items()})
        try:
            return self.game.narrate(self.game.load_event(row.kind, row.data), self.words)
        except Exception as error:  # One line that cannot be told must not hold up the rest.
            log_fault(log, f"Event {row.number} cannot be told", error, self.record.id)
            return say("untold")


def rows_needed(record: TableRecord, news_after: Mapping[int | None, int]) -> int:
    """Enough that no seat's share of them depends on how many were hidden from it."""
    return min(record.events - min(news_after.values()), 2 * _MOST_RECENT) + 5 * _LEAST_RECENT


def capture(
    transaction: TableTransaction,
    rows: list[EventRow],
    news_after: Mapping[int | None, int],
    *,
    with_views: bool = True,
) -> dict[int | None, TableSnapshot]:
    """One for each viewer in `news_after`, which has the last event that is no news to them."""

    def recent(viewer: int | None) -> list[EventRow]:
        seen = [row for row in rows if row.reaches(viewer)]
        news = sum(row.number > news_after[viewer] for row in seen)
        return seen[-min(max(news, _LEAST_RECENT), _MOST_RECENT) :]

    record = transaction.record
    seats = [seat.as_others_see_it() for seat in record.seats]
    public = TableSnapshot(
        record.model_copy(update={"seed": "", "secret": "", "deal": None, "seats": seats}),
        transaction.game,
        transaction.now,
        transaction.profiles,
        transaction.edition.content,
        commitment_to(record.secret),
    )
    if transaction.readable:
        match = transaction.match
        public.turn, public.winners = match.turn, match.result.winners if match.result else ()
        # After a fault in a game's code, nothing that needs that code is drawn.
        if with_views and record.pause != "rules" and record.status != "closed":
            public.views = {None: match.view(None)}
        if transaction.running:
            public.decisions = [_public_part(decision) for decision in match.decisions()]
    return {
        viewer: replace(public, recent=recent(None))
        if viewer is None
        else _for_seat(transaction, public, viewer, recent(viewer))
        for viewer in news_after
    }


def _for_seat(
    transaction: TableTransaction, public: TableSnapshot, seat: int, recent: list[EventRow]
) -> TableSnapshot:
    seats = public.record.seats.copy()
    seats[seat] = transaction.record.seats[seat]
    mine = replace(
        public,
        record=public.record.model_copy(update={"seats": seats}),
        seat=seat,
        recent=recent,
    )
    if public.views:
        mine.views = {**public.views, seat: transaction.match.view(seat)}
    if public.decisions:
        both = zip(transaction.match.decisions(), public.decisions, strict=True)
        mine.decisions = [whole if whole.seat == seat else part for whole, part in both]
        mine.suggestion_seed = plans.suggestion_seed(transaction.record, seat)
        mine.undoers = [seat] if moves.can_undo(transaction, seat) else []
    return mine


def _public_part(decision: Decision) -> Decision:
    choices = tuple(choice for choice in decision.choices if choice.id in decision.public)
    return decision.narrowed(choices)
