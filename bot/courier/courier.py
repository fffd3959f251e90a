"""Delivers whatever a table owes. One destination's trouble never holds up another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.courier.desk import Desk
from bot.courier.errand import Errand
from bot.courier.lobby import deliver_lobby
from bot.courier.players import deliver_player
from bot.courier.thread import deliver_thread
from bot.discord_io.calls import Post, Rejected
from bot.logs import log_fault
from bot.referee.referee import Referee
from bot.screens.faults import CannotShow
from bot.text import Refusal, speaking
from bot.workers import Workers
from storage.records import Delivery, TableRecord

log = logging.getLogger(__name__)

# Bounds the memory and the calls of a sweep over thousands of tables.
_TABLES_AT_ONCE = 32
# How long the thread may lag behind a run of computer moves, in seconds.
_LONGEST_BURST = 3
# How long a round waits for a click to be answered, after which it would have to be made again.
_RIGHT_OF_WAY = 1.0


class Courier:
    def __init__(self, referee: Referee, post: Post) -> None:
        self._referee = referee
        self._post = post
        self._turnstile = asyncio.Semaphore(_TABLES_AT_ONCE)
        self._unsure: set[int] = set()
        self._gave_way: set[int] = set()
        self._unsaved: dict[int, Delivery] = {}
        self._computing: dict[int, float] = {}
        self.desk = Desk(referee.clock)
        self.workers = Workers("courier", referee.clock, self._deliver)
        referee.listeners.append(self._notice)

    async def sweep(self) -> None:
        """Finish what the last run of the bot left undelivered."""
        for table_id in await self._referee.store.tables.undelivered():
            self._unsure.add(table_id)
            self.workers.wake(table_id)

    def wake(self, table_id: int) -> None:
        if table_id not in self._computing:
            self.workers.wake(table_id)

    def _notice(self, record: TableRecord) -> None:
        # While the computer has moves to make, wait: the burst becomes one message.
        now = self._referee.clock.now()
        computing = record.due_at is not None and record.due_at <= now
        if not computing or now >= self._computing.setdefault(record.id, now) + _LONGEST_BURST:
            self._computing.pop(record.id, None)
            self.workers.wake(record.id)

    async def _deliver(self, table_id: int) -> float | None:
        if self.desk.is_answering_at(table_id) and table_id not in self._gave_way:
            self._gave_way.add(table_id)
            return _RIGHT_OF_WAY  # The answer wakes this worker sooner.
        self._gave_way.discard(table_id)
        store = self._referee.store
        async with self._turnstile:
            await self.desk.stand_aside()
            try:
                snapshots = await self._referee.snapshots(table_id)
                snapshot = snapshots[None]
            except Refusal:  # There is no such table.
                return None
            # What could not be stored is still true, and must not be sent again.
            delivery = self._unsaved.get(table_id) or await store.delivery(table_id)
            self._unsaved[table_id] = delivery
            unsure = table_id in self._unsure
            self._unsure.add(table_id)
            errand = Errand(
                snapshot, snapshots, delivery, self._referee, self._post, self.desk, unsure
            )
            failures = [] if delivery.done else await self._make_rounds(errand)
            complete = errand.complete and not failures
            if complete and not snapshot.record.is_open:
                self.desk.forget(table_id)
                delivery = self._unsaved[table_id] = Delivery(done=True)
            await store.set_delivery(table_id, delivery, snapshot.record.version if complete else 0)
        del self._unsaved[table_id]
        if failures:
            raise failures[0]
        self._unsure.discard(table_id)
        if not errand.again_at:
            return None
        return max(0.0, min(errand.again_at) - self._referee.clock.now()) + 0.001

    async def _make_rounds(self, errand: Errand) -> list[Exception]:
        record, players = errand.snapshot.record, errand.delivery.players
        language = record.rules.language
        failures = await self._attempt(errand, language, deliver_lobby)
        failures += await self._attempt(errand, language, deliver_thread)
        for departed in players.keys() - set(record.user_ids()):
            del players[departed]
        visits = [
            self._attempt(errand, seat.language, partial(deliver_player, number=number))
            for number, seat in enumerate(record.seats)
            if seat.user_id and record.is_dealt
        ]
        return failures + [error for found in await asyncio.gather(*visits) for error in found]

    async def _attempt(
        self, errand: Errand, language: str, visit: Callable[[Errand], Awaitable[None]]
    ) -> list[Exception]:
        record = errand.snapshot.record
        await self.desk.stand_aside()
        try:
            with speaking(language):
                await visit(errand)
        except (CannotShow, Rejected) as error:
            if record.status == "playing" and record.pause != "rules":
                await self._referee.report_fault(record.id, error)
            else:
                log_fault(log, "A screen cannot be delivered", error, record.id)
        except Exception as error:
            return [error]
        return []
