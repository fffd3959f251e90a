"""The one source of time, which the offline Discord replaces."""

import asyncio
import time
from contextlib import suppress

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Clock:
    pulse: float | None = 5
    """How often to note that the bot is up, or None where it cannot be killed or suspended."""
    click_priority: float = 0.2
    """The longest that a delivery waits for clicks to be answered, or 0 where they take no time."""

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        """For intervals that do not outlive the process. It never jumps."""
        return time.monotonic()

    async def wait(self, woken: asyncio.Event, seconds: float | None) -> None:
        """Return when `woken` is set, or after `seconds`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await woken.wait()
