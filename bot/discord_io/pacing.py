"""Keeps calls under Discord's global limit, the urgent ones first, and gives up on a hung one."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum

import aiohttp

# Calls bunch up on their way to Discord, so the even pace stays well under its limit.
_SHARE_OF_LIMIT, _BURST_SECONDS = 0.8, 0.08
_HUNG_SECONDS = 10
_BUSY_SHARE, _BUSY_SECONDS = 0.4, 10


class Urgency(IntEnum):
    AWAITED = 0
    """A live player for whom the game waits, or anyone who has just clicked."""
    LIVE = 1
    DAILY = 2
    CATCHING_UP = 3


urgency: ContextVar[Urgency] = ContextVar("urgency", default=Urgency.AWAITED)
is_now_awaited: ContextVar[Callable[[], bool]] = ContextVar("is_now_awaited", default=lambda: False)
"""Work that began as less urgent goes first once a player's prompt has to wait for it."""


class Spacing:
    """Hands out evenly spaced turns. After a lull, `burst` of them come at once."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._gap = 1 / per_second
        self._burst = burst
        self._last = -math.inf

    def take(self, now: float) -> float:
        """In how many seconds the caller's turn comes."""
        self._last = max(self._last, now - self._burst * self._gap) + self._gap
        return max(0, self._last - now)

    async def wait(self) -> None:
        if seconds := self.take(asyncio.get_running_loop().time()):
            await asyncio.sleep(seconds)


@dataclass(eq=False)
class _Waiter:
    urgency: Urgency
    is_now_awaited: Callable[[], bool]
    turn: asyncio.Future[None]

    def rank(self) -> Urgency:
        return Urgency.AWAITED if self.is_now_awaited() else self.urgency


class UrgentFirst:
    """A lock that goes to the most urgent of those who wait for it."""

    def __init__(self) -> None:
        self._held = False
        self._waiting: list[_Waiter] = []

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def __aenter__(self) -> None:
        if not self._held:
            self._held = True
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiter(urgency.get(), is_now_awaited.get(), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # It was handed the lock in the same instant.
                await self.__aexit__()
            raise

    async def __aexit__(self, *details: object) -> None:
        while self._waiting:
            self._waiting.remove(first := min(self._waiting, key=_Waiter.rank))
            if not first.turn.cancelled():
                first.turn.set_result(None)
                return
        self._held = False


@dataclass
class _Call:
    timeout: asyncio.Timeout
    counts: bool


_call: ContextVar[_Call | None] = ContextVar("call", default=None)


class Pacer:
    """It works through aiohttp's hooks, and so also covers the retries that discord.py makes.

    Only time on the wire can time out. To cancel discord.py while it sleeps on a global rate
    limit would leave every later call waiting for ever.
    """

    def __init__(self, calls_per_second: float) -> None:
        self._calls = Spacing(calls_per_second * _SHARE_OF_LIMIT, calls_per_second * _BURST_SECONDS)
        self.new_dms = Spacing(calls_per_second / 10, burst=calls_per_second / 5)
        """To open many at once can get a bot blocked (resources/user)."""
        self.queue = UrgentFirst()
        self._latest: deque[float] = deque(
            maxlen=math.ceil(calls_per_second * _BUSY_SHARE * _BUSY_SECONDS)
        )
        self.hooks = aiohttp.TraceConfig()
        """For the client's `http_trace`."""
        self.hooks.on_request_start.append(self._before)
        self.hooks.on_request_end.append(self._after)
        self.hooks.on_request_exception.append(self._after)

    @property
    def is_busy(self) -> bool:
        """Calls have lately been going at half the pace that is allowed, or more."""
        latest, now = self._latest, asyncio.get_running_loop().time()
        return len(latest) == latest.maxlen and now - latest[0] < _BUSY_SECONDS

    async def _before(self, *details: object) -> None:
        call, loop = _call.get(), asyncio.get_running_loop()
        if call is None:
            return
        if call.counts:
            async with self.queue:
                await self._calls.wait()
            self._latest.append(loop.time())
            while loop.time() - self._latest[0] >= _BUSY_SECONDS:
                self._latest.popleft()
        call.timeout.reschedule(loop.time() + _HUNG_SECONDS)

    async def _after(self, *details: object) -> None:
        if (call := _call.get()) and not call.timeout.expired():
            call.timeout.reschedule(None)


@asynccontextmanager
async def paced(*, counts: bool = True) -> AsyncIterator[None]:
    """Put the calls in the block under the pacer. Those on an interaction's token do not count."""
    async with asyncio.timeout(None) as timeout:
        token = _call.set(_Call(timeout, counts))
        try:
            yield
        finally:
            _call.reset(token)
