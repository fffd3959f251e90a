"""The one thread in which pictures are drawn.

More would not be faster, since they share the interpreter with the event loop, and each would
keep tens of megabytes of its own from the allocator.
"""

import asyncio
import ctypes
import platform
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

_MMAP_THRESHOLD, _LARGE_BYTES = -3, 2**20


def _return_large_blocks() -> None:
    """Left to itself, glibc keeps the memory of the largest pictures for ever."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)


_THREAD = ThreadPoolExecutor(1, "easel", _return_large_blocks)


async def paint(draw: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, copy_context().run, draw)
