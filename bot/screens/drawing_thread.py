"""The one thread in which pictures are drawn.

More would not be faster, since they share the interpreter with the event loop, and each would
keep tens of megabytes of its own from the allocator.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "drawing")


async def in_drawing_thread(draw: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, copy_context().run, draw)
