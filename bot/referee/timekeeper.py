"""Attends to each table when its time comes: a computer's move, a reminder or a deadline."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from bot.logs import log_fault
from bot.opponents.search_pool import SearchAnswers, SearchPool
from bot.referee import automatic, timeouts
from bot.referee.referee import Referee
from bot.text import Refusal
from bot.workers import Workers
from storage import StorageError
from storage.records import TableRecord

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5
# Timers may fire a hair early, which would find nothing due.
_MARGIN = 0.001
# With more slow tables than this behind, each step is followed by a rest, which live ones can use.
_BACKLOG, _REST_SECONDS = 50, 0.03


class Timekeeper:
    def __init__(
        self, referee: Referee, searches: SearchPool, probe: Callable[[], Awaitable[bool]]
    ) -> None:
        self._probe = probe
        self._searches = searches
        self._referee = referee
        self._clock = referee.clock
        self._woken = asyncio.Event()
        self._wake_at = math.inf
        self._unhurried: set[int] = set()
        """Slow tables that fell due with nobody at them. They take their steps in single file."""
        self._single_file = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self.workers = Workers("timekeeper", referee.clock, self.attend)
        referee.listeners.append(self._expect)
        referee.on_fault = self.workers.wake

    async def start(self) -> None:
        await self._referee.uptime.load()
        self._task = asyncio.create_task(self._watch())

    async def stop(self) -> None:
        if self._task is None:
            return
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)
        await self.workers.stop()
        self._searches.stop()
        await self._searches.tally.report(self._referee.store, self._clock, at_once=True)
        self._referee.uptime.disconnected(0)
        with suppress(StorageError):
            await self._referee.uptime.save()

    def connected(self, shard: int) -> None:
        self._referee.uptime.connected(shard)
        self._woken.set()

    def disconnected(self, shard: int) -> None:
        self._referee.uptime.disconnected(shard)

    def _expect(self, record: TableRecord) -> None:
        if record.due_at is None or record.due_at > self._clock.now():
            self._unhurried.discard(record.id)
        if record.due_at is None:
            return
        if record.due_at <= self._clock.now():
            self.workers.wake(record.id)
        elif record.due_at < self._wake_at:
            self._woken.set()

    async def _watch(self) -> None:
        while True:
            self._woken.clear()
            self._wake_at = math.inf
            try:
                self._wake_at = await self._look()
            except StorageError as error:
                log.warning("The timekeeper cannot use the database: %s", error)
                self._wake_at = self._clock.now() + _RETRY_SECONDS
            except Exception as error:  # If this loop ended, every clock would stop.
                log_fault(log, "The timekeeper will look again", error, None)
                self._wake_at = self._clock.now() + _RETRY_SECONDS
            pause = min(self._wake_at - self._clock.now() + _MARGIN, self._clock.pulse or math.inf)
            await self._clock.wait(self._woken, None if pause == math.inf else max(pause, 0))

    async def _look(self) -> float:
        """Wake the tables that are due, and return when the next one is."""
        uptime, tables = self._referee.uptime, self._referee.store.tables
        if self._clock.pulse:
            await uptime.save()
        await self._searches.tally.report(self._referee.store, self._clock)
        now = self._clock.now()
        due = [table_id for table_id in await tables.due(now) if table_id not in self.workers]
        # Nobody is timed out unless Discord answers.
        if self._clock.pulse and (uptime.unanswered or (due and uptime.up)):
            uptime.probed(answered=await self._probe())
        if not uptime.up:
            return math.inf
        if due:
            self._unhurried |= set(due) - set(await tables.live_and_due(now))
        for table_id in due:
            self.workers.wake(table_id)
        return await tables.next_due(now) or math.inf

    async def attend(self, table_id: int) -> None:
        """One step, or all those thought out together. If more is due, the commit wakes this
        table's worker again."""
        await self._referee.pause_if_faulty(table_id)
        answers: SearchAnswers = {}
        try:
            while True:
                async with (
                    self._in_turn(table_id),
                    self._referee.transaction(table_id) as transaction,
                ):
                    if not automatic.is_pending(transaction):
                        timeouts.apply(transaction)
                        return
                    job = automatic.play_one(
                        transaction, answers if self._searches.seconds else None
                    )
                if job:
                    awaited = self._is_awaited(transaction.record)
                    answers = await self._searches.think(job, awaited=awaited)
                elif not answers:
                    return
        except Refusal as refusal:
            self._unhurried.discard(table_id)
            if not refusal.reason.startswith("halted"):
                raise

    def _is_awaited(self, record: TableRecord) -> bool:
        """Someone has just tapped there, or is keeping up with a live game."""
        keeping_up = any(seat.present and not seat.misses for seat in record.seats)
        return self._referee.is_attended(record.id) or (record.rules.pace == "live" and keeping_up)

    @asynccontextmanager
    async def _in_turn(self, table_id: int) -> AsyncIterator[None]:
        if table_id not in self._unhurried or self._referee.is_attended(table_id):
            yield
            return
        async with self._single_file:
            yield
            if len(self._unhurried) > _BACKLOG:
                await asyncio.sleep(_REST_SECONDS)
