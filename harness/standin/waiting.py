"""Waiting for something to become true in another process."""

import asyncio
import time
from contextlib import asynccontextmanager

PATIENCE = 60
"""Seconds. It only keeps a failure from hanging, and is far more than anything needs."""


async def until(condition, what, *, every=0.01):
    """Return the first true value of `condition()`."""
    give_up_at = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        await asyncio.sleep(every)
    return found


@asynccontextmanager
async def alongside(coroutines):
    """Run them as tasks until the block ends. A fault in one is raised then."""
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    try:
        yield tasks
    finally:
        for task in tasks:
            task.cancel()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, Exception):
            raise outcome
