"""Runs the offline Discord in real time, for people who do not wait for one another.

simcord takes one action at a time, and ends each by waiting for the bot to fall idle, which takes
seconds while hard players think. The bot has the action by then, so the next one cuts that wait.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from bot.offline import OfflineServer

T = TypeVar("T")

_TICK = 0.25
# The rest of a longer gap was the bot's thinking, or the machine's sleep: not the players' time.
_LONGEST_TICK = 1.0


class Driver:
    def __init__(self, server: OfflineServer) -> None:
        self._server = server
        self._lock = asyncio.Lock()
        self._running: asyncio.Task[Any] | None = None

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """For a series of actions that nothing may come between."""
        async with self._lock:
            if self._running and self._running.cancel():
                await asyncio.wait([self._running])
            yield

    async def run(self, action: Callable[[], Coroutine[Any, Any, T]]) -> T | None:
        """Take one action. Returns None if another came before the bot was idle again."""
        async with self.alone():
            task = self._running = asyncio.create_task(action())
            await asyncio.sleep(0)  # Its first step hands the action to the bot.
        await asyncio.wait([task])
        return None if task.cancelled() else task.result()

    async def keep_time(self) -> None:
        """Move the offline clock along with the real one, until cancelled."""
        last = time.monotonic()
        while True:
            await asyncio.sleep(_TICK)
            if not self._lock.locked() and (self._running is None or self._running.done()):
                before, last = last, time.monotonic()
                await self._advance(min(last - before, _LONGEST_TICK))

    async def _advance(self, seconds: float) -> None:
        await self.run(lambda: self._server.env.advance_time(seconds))
