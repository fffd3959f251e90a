"""Background work, with at most one task for each key."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from bot.clock import Clock
from bot.logs import log_fault
from storage import StorageError

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)

_FIRST_RETRY, _LONGEST_RETRY = 1.0, 300.0


class TryAgain(Exception):
    """A passing fault, such as an outage. Its message is safe to log."""


class Workers(Generic[K]):
    """Runs `job(key)` whenever a key is woken, and after a failure with a growing pause.

    The job returns in how many seconds it wants to be run again, or None. Each run first
    awaits `give_way`.
    """

    def __init__(
        self,
        name: str,
        clock: Clock,
        job: Callable[[K], Awaitable[float | None]],
        give_way: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._name = name
        self._clock = clock
        self._job = job
        self._give_way = give_way
        self._running: dict[K, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._stopped = False
        self.failing: set[K] = set()

    def __contains__(self, key: K) -> bool:
        return key in self._running

    def __len__(self) -> int:
        return len(self._running)

    def wake(self, key: K) -> None:
        if key in self._running:
            self._running[key][1].set()
        elif not self._stopped:
            woken = asyncio.Event()
            self._running[key] = asyncio.create_task(self._work(key, woken)), woken

    async def stop(self) -> None:
        self._stopped = True
        tasks = [task for task, _ in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, key: K, woken: asyncio.Event) -> None:
        retry, logged = _FIRST_RETRY, set[str]()
        try:
            while True:
                if self._give_way:
                    await self._give_way()
                woken.clear()
                try:
                    pause = await self._job(key)
                    retry, logged = _FIRST_RETRY, set()
                    self.failing.discard(key)
                except Exception as error:
                    if (fault := repr(error)) not in logged:
                        logged.add(fault)
                        self._log(key, error)
                    self.failing.add(key)
                    pause, retry = retry, min(2 * retry, _LONGEST_RETRY)
                if not woken.is_set():
                    if pause is None:
                        return
                    await self._clock.wait(woken, pause)
        finally:
            del self._running[key]
            self.failing.discard(key)

    def _log(self, key: K, error: Exception) -> None:
        table_id = key if isinstance(key, int) else getattr(key, "table_id", None)
        subject = f"table {key}" if isinstance(key, int) else key
        what = f"The {self._name} will try {subject} again"
        if isinstance(error, TryAgain | StorageError):
            log.warning("%s: %s", what, error, extra={"table": table_id})
        else:
            log_fault(log, what, error, table_id)
