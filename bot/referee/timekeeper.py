"""Attends to each table when its time comes: a computer's move, a reminder or a deadline."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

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
        self._task: asyncio.Task[None] | None = None
        self.workers = Workers("timekeeper", referee.clock, self._attend)
        referee.listeners.append(self._expect)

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
        self._referee.uptime.disconnected(0)
        with suppress(StorageError):
            await self._referee.uptime.save()

    def connected(self, shard: int) -> None:
        self._referee.uptime.connected(shard)
        self._woken.set()

    def disconnected(self, shard: int) -> None:
        self._referee.uptime.disconnected(shard)

    def _expect(self, record: TableRecord) -> None:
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
            pause = min(self._wake_at - self._clock.now() + _MARGIN, self._clock.pulse or math.inf)
            await self._clock.wait(self._woken, None if pause == math.inf else max(pause, 0))

    async def _look(self) -> float:
        """Wake the tables that are due, and return when the next one is."""
        uptime, tables, now = self._referee.uptime, self._referee.store.tables, self._clock.now()
        due = await tables.due(now)
        if self._clock.pulse:
            # Nobody is timed out unless Discord answers.
            if uptime.unanswered or (due and uptime.up):
                uptime.probed(answered=await self._probe())
            await uptime.save()
        if not uptime.up:
            return math.inf
        for table_id in due:
            if table_id not in self.workers:
                self.workers.wake(table_id)
        return await tables.next_due(now) or math.inf

    async def _attend(self, table_id: int) -> None:
        """One step, or all those thought out together. If more is due, the commit wakes this
        table's worker again."""
        answers: SearchAnswers = {}
        try:
            while True:
                async with self._referee.transaction(table_id) as transaction:
                    if not automatic.is_pending(transaction):
                        timeouts.apply(transaction)
                        return
                    job = automatic.play_one(
                        transaction, answers if self._searches.seconds else None
                    )
                if job:
                    answers = await self._searches.think(job)
                elif not answers:
                    return
        except Refusal as refusal:
            if not refusal.reason.startswith("halted"):
                raise
