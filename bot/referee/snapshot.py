"""A table as it may be shown: views and decisions, but never the state or the save."""

import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from bot.logs import log_fault
from bot.referee import moves
from bot.referee.transaction import ANNOUNCEMENT, TableTransaction
from bot.text import language, say, words_of
from bot.text.names import distinct, marked
from games.art import drawable_name
from games.core import Data, Decision, Words
from games.core.game import AnyGame
from games.core.record import commitment_to
from storage.records import EventRow, Profile, TableRecord

log = logging.getLogger(__name__)


@dataclass
class TableSnapshot:
    record: TableRecord
    game: AnyGame
    now: float
    profiles: dict[int, Profile]
    content: Data
    commitment: str
    turn: int = 0
    views: dict[int | None, Any] = field(default_factory=dict)
    """Empty before the deal, and when the game cannot be shown."""
    decisions: list[Decision] = field(default_factory=list)
    undoers: list[int] = field(default_factory=list)
    winners: tuple[int, ...] = ()
    recent: list[EventRow] = field(default_factory=list)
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


def capture(
    transaction: TableTransaction, recent: list[EventRow], viewers: Iterable[int | None]
) -> TableSnapshot:
    record = transaction.record.model_copy(update={"seed": "", "secret": "", "deal": None})
    content, commitment = transaction.edition.content, commitment_to(transaction.record.secret)
    snapshot = TableSnapshot(
        record,
        transaction.game,
        transaction.now,
        transaction.profiles,
        content,
        commitment,
        recent=recent,
    )
    if transaction.readable:
        match = transaction.match
        snapshot.turn = match.turn
        snapshot.winners = match.result.winners if match.result else ()
        # After a fault in a game's code, nothing that needs that code is drawn.
        if record.pause != "rules" and record.status != "closed":
            snapshot.views = {viewer: match.view(viewer) for viewer in viewers}
        if transaction.running:
            snapshot.decisions = match.decisions()
            snapshot.undoers = [
                seat for seat in range(match.seats) if moves.can_undo(transaction, seat)
            ]
    return snapshot
