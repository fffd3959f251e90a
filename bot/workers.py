"""Background work, with at most one task for each table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.clock import Clock
from bot.logs import log_fault
from storage import StorageError

log = logging.getLogger(__name__)

_FIRST_RETRY, _LONGEST_RETRY = 1.0, 300.0


class TryAgain(Exception):
    """A passing fault, such as an outage. Its message is safe to log."""


class Workers:
    """Runs `job(table_id)` whenever a table is woken, and again after a failure.

    The job returns in how many seconds it wants to be run again, or None.
    """

    def __init__(
        self, name: str, clock: Clock, job: Callable[[int], Awaitable[float | None]]
    ) -> None:
        self._name = name
        self._clock = clock
        self._job = job
        self._running: dict[int, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._stopped = False
        self.failing: set[int] = set()

    def __contains__(self, table_id: int) -> bool:
        return table_id in self._running

    def __len__(self) -> int:
        return len(self._running)

    def wake(self, table_id: int) -> None:
        if table_id in self._running:
            self._running[table_id][1].set()
        elif not self._stopped:
            woken = asyncio.Event()
            self._running[table_id] = asyncio.create_task(self._work(table_id, woken)), woken

    async def stop(self) -> None:
        self._stopped = True
        tasks = [task for task, _ in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, table_id: int, woken: asyncio.Event) -> None:
        retry = _FIRST_RETRY
        try:
            while True:
                woken.clear()
                try:
                    pause = await self._job(table_id)
                    retry = _FIRST_RETRY
                    self.failing.discard(table_id)
                except Exception as error:
                    what = f"The {self._name} will try table {table_id} again"
                    if isinstance(error, TryAgain | StorageError):
                        log.warning("%s: %s", what, error, extra={"table": table_id})
                    else:
                        log_fault(log, what, error, table_id)
                    self.failing.add(table_id)
                    pause, retry = retry, min(2 * retry, _LONGEST_RETRY)
                if not woken.is_set():
                    if pause is None:
                        return
                    await self._clock.wait(woken, pause)
        finally:
            del self._running[table_id]
            self.failing.discard(table_id)
