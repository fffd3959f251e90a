"""One table under its lock: what is read, what is changed, and what will be committed."""

import json
from collections.abc import Sequence
from typing import Any

from bot.referee.person import Person
from bot.text import Refusal
from bot.text.names import tidy
from games import CATALOG, BadSave, Match
from games.core import Decision
from games.core.content import Edition
from games.core.events import dump_event
from games.core.game import AnyGame
from storage.records import (
    Answered,
    Bulletin,
    Closing,
    Deal,
    EventRow,
    Maker,
    MoveRow,
    Notice,
    Profile,
    Seat,
    Span,
    TableRecord,
)
from storage.tables import TableWrite

ANNOUNCEMENT = "announce-"
"""Begins the kind of an event that is the referee's and not the game's. It is a message id."""
_ANSWERS_REMEMBERED = 8


def tip_key(game_id: str, kind: str) -> str:
    """A tip is shown until its kind of decision has been answered once."""
    return f"{game_id}:{kind}"


class TableTransaction:
    def __init__(
        self, record: TableRecord, match: Match | None, profiles: dict[int, Profile], now: float
    ) -> None:
        self.record = record
        self.profiles = profiles
        self.now = now
        self.outages: Sequence[Span] = ()
        self.write = TableWrite(record)
        self.was_open = record.is_open
        self.played = False
        """The match is no longer what the database holds."""
        self.undoer: int | None = None
        self.readable = match is not None
        self._match = match
        self.edition: Edition[Any] = match.edition if match else self.game.edition
        """In a lobby, the content that the game will be dealt with."""

    @property
    def game(self) -> AnyGame:
        return CATALOG[self.record.rules.game]

    @property
    def match(self) -> Match:
        if self._match is None:
            raise BadSave("this table's save cannot be read")
        return self._match

    @property
    def running(self) -> bool:
        return self.record.status == "playing" and self.record.pause is None

    def profile(self, seat: Seat) -> Profile:
        return self.profiles.get(seat.user_id or 0) or Profile()

    def seat_of(self, person: Person) -> int:
        seat = self.record.seat_of(person.id)
        if seat is None:
            raise Refusal("not-seated", table=self.record.id)
        return seat

    def require_open(self) -> None:
        if not self.record.is_open:
            raise Refusal("over", table=self.record.id)

    def require_started(self) -> None:
        self.require_open()
        if self.record.status == "lobby":
            raise Refusal("not-started", table=self.record.id)

    def require_running(self) -> None:
        self.require_started()
        if self.record.pause:
            raise Refusal("paused")

    def begin(self, match: Match, join_ids: list[int]) -> None:
        self._match, self.readable = match, True
        self.record.status = "playing"
        self.record.content_digest = match.edition.digest
        self.write.content = match.edition.text
        self._record_step(match.turn)
        self.record.deal = Deal(
            join_ids=join_ids,
            revision=self.game.revision,
            last_event=self.record.events,
            digest=match.digest(),
        )

    def answer(self, decision: Decision, picks: Sequence[str], by: Maker) -> None:
        record, turn = self.record, self.match.turn
        self.played = True
        self.match.choose(decision.id, *picks)
        seat = record.seats[decision.seat]
        seat.answered = [
            *seat.answered[1 - _ANSWERS_REMEMBERED :],
            Answered(decision=decision.id, group=decision.group, by=by),
        ]
        key = tip_key(self.game.id, decision.kind)
        if by == "player" and seat.user_id and key not in self.profile(seat).learned:
            self.write.learned.append((seat.user_id, key))
        record.undoable = record.undoable + 1 if by == "player" else 0
        self._record_move(decision.seat, decision.id, picks, by)
        self._record_step(turn)

    def undo(self, seat: int) -> None:
        self.played, self.undoer = True, seat
        self.match.undo(seat)
        self.record.undoable -= 1
        self._record_move(seat, None, (), "player")
        self._record_step(self.match.turn)

    def announce(self, what: str, **people: Seat | Person) -> None:
        """Add a line to the thread."""
        names = {role: tidy(who.name) for role, who in people.items()}
        for role, who in people.items():
            if user_id := who.id if isinstance(who, Person) else who.user_id:
                known = self.record.named.get(user_id, [])
                self.record.named[user_id] = sorted({*known, names[role]})
        turn = self.match.turn if self.readable else 0
        self._record_event(turn, None, ANNOUNCEMENT + what, json.dumps(names))

    def send_bulletin(
        self, kind: str, user_ids: Sequence[int] = (), role_id: int | None = None
    ) -> None:
        """Mention people where the table is, in a message of its own."""
        place = self.record.place
        if user_ids or role_id:
            bulletin = Bulletin(
                kind=kind,
                guild_id=place.guild_id,
                channel_id=place.thread_id or place.channel_id,
                language=self.record.rules.language,
                made_at=self.now,
                user_ids=list(user_ids),
                role_id=role_id,
            )
            self.write.bulletins.append(bulletin)

    def notify(self, seat: Seat, notice: Notice) -> None:
        seat.notices += 1
        seat.notice = notice

    def notify_all(self, notice: Notice) -> None:
        for seat in self.record.seats:
            self.notify(seat, notice)

    def mark_active(self) -> None:
        """Someone is still here, so the table is not abandoned."""
        self.record.active_at = self.now
        self.record.warned_at = None

    def close(self, closing: Closing) -> None:
        if self.record.status == "playing":
            self.notify_all("over")
        self.record.status, self.record.closing, self.record.pause = "closed", closing, None
        self.record.closed_at = self.now

    def _record_move(
        self, seat: int, decision: str | None, picks: Sequence[str], by: Maker
    ) -> None:
        record = self.record
        record.moves += 1
        record.last_actor = seat if by == "player" else None
        made = record.moves, seat, decision, " ".join(picks), by, self.game.revision, self.now
        last_event = record.events + len(self.match.events)
        self.write.moves.append(MoveRow(*made, last_event, self.match.digest()))
        if by == "player":
            mover = record.seats[seat]
            mover.would_end = False
            mover.misses, mover.votes, mover.acted_at_event = 0, {}, record.events
            mover.planned = []
        self.mark_active()

    def _record_step(self, turn: int) -> None:
        self.played = True
        for event in self.match.events:
            seats = event.audience
            audience = None if seats is None else sum(1 << seat for seat in seats)
            self._record_event(turn, audience, *dump_event(event))
        if self.match.result is not None:
            self.record.status, self.record.closed_at = "finished", self.now
            for number, seat in enumerate(self.record.seats):
                if number != self.record.last_actor:
                    self.notify(seat, "over")

    def _record_event(self, turn: int, audience: int | None, kind: str, data: str) -> None:
        self.record.events += 1
        self.write.events.append(EventRow(self.record.events, turn, audience, kind, data))
