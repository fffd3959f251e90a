"""Waiting for something to become true in another process."""

import asyncio
import time

PATIENCE = 60
"""Seconds. It only keeps a failure from hanging, and is far more than anything needs."""


async def until(condition, what, *, every=0.01):
    """Return the first true value of `condition()`."""
    give_up_at = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        await asyncio.sleep(every)
    return found
