"""Deletes what is no longer needed: old tables and leagues, and servers that removed the bot."""

import asyncio
import logging
from collections.abc import Callable, Iterable

from bot.clock import DAY, HOUR
from bot.referee.referee import Referee
from storage import StorageError

log = logging.getLogger(__name__)

SERVER_GRACE_DAYS = 30


class Cleanup:
    def __init__(self, referee: Referee, servers: Callable[[], Iterable[int]]) -> None:
        self._referee = referee
        self._servers = servers
        self._woken = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._epoch: float | None = None

    def wake(self) -> None:
        """Call it only once the list of servers is complete."""
        self._woken.set()
        self._task = self._task or asyncio.create_task(self._work())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _work(self) -> None:
        while True:
            self._woken.clear()
            try:
                await self._sweep()
                pause = DAY
            except StorageError as error:
                log.warning("Old data cannot be deleted just now: %s", error)
                pause = HOUR
            await self._referee.clock.wait(self._woken, pause)

    async def _sweep(self) -> None:
        store, clock = self._referee.store, self._referee.clock
        if self._epoch is None:
            self._epoch = clock.now() - clock.monotonic()
        # Nothing is deleted early because the host's clock has jumped ahead.
        now = min(clock.now(), self._epoch + clock.monotonic())
        servers = 0
        if self._referee.uptime.up:  # While a shard is down, its servers may seem to be gone.
            await store.servers.note_present(self._servers(), now)
            servers = await store.servers.purge(now - SERVER_GRACE_DAYS * DAY)
        closed_before = now - self._referee.settings.keep_days * DAY
        tables = await store.tables.purge(closed_before)
        await store.leagues.purge(closed_before)
        await store.bulletins.purge(now - DAY)
        if tables or servers:
            await store.database.scrub()
            log.info("Deleted %d old tables, and the data of %d former servers", tables, servers)
