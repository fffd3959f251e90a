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
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_MMAP_THRESHOLD, _LARGE_BYTES = -3, 2**18
_PICTURES_TO_A_TRIM = 50


def _return_large_blocks() -> None:
    """Left to itself, glibc keeps the memory of the largest pictures for ever."""
    if _GLIBC:
        _GLIBC.mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)


_THREAD = ThreadPoolExecutor(1, "drawing", _return_large_blocks)
_DRAWN = count(1)


async def in_drawing_thread(draw: Callable[[], T]) -> T:
    if _GLIBC and next(_DRAWN) % _PICTURES_TO_A_TRIM == 0:
        # glibc also keeps the gaps that evicted drawings leave between the cached ones.
        _THREAD.submit(_GLIBC.malloc_trim, 0)
    return await asyncio.get_running_loop().run_in_executor(_THREAD, copy_context().run, draw)
