"""Keeps drawings for reuse. All games share one allowance of memory, however much they draw.

Drawings are flat, so they are kept compressed, in about a fifteenth of the room. The small ones
that were used last are also kept ready.
"""

from collections.abc import Callable
from functools import partial, wraps
from threading import Lock
from typing import Any, NamedTuple, ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from isal import isal_zlib
from PIL import Image

P = ParamSpec("P")

PACKED_BYTES, READY_BYTES = 10 * 2**20, 7 * 2**20
_LARGEST_READY = 2**15
_BOOKKEEPING = 600
"""About what Python spends on an entry, in bytes."""


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    data: bytes


def _room_when_ready(image: Image.Image) -> float:
    """A large one would crowd out many, so it is said to fit nowhere."""
    size = image.width * image.height * (1 if image.mode == "L" else 4)
    return size + _BOOKKEEPING if size <= _LARGEST_READY else float("inf")


_PACKED: LRUCache[Any, _Packed] = LRUCache(PACKED_BYTES, lambda one: len(one.data) + _BOOKKEEPING)
_READY: LRUCache[Any, Image.Image] = LRUCache(READY_BYTES, _room_when_ready)
_LOCK = Lock()


def kept(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Cache a drawing by its arguments. The image is shared, so never draw on it."""
    key = partial(hashkey, draw)

    @cached(_PACKED, key, _LOCK)
    def pack(*args: P.args, **kwargs: P.kwargs) -> _Packed:
        image = draw(*args, **kwargs)
        return _Packed(image.mode, image.size, isal_zlib.compress(image.tobytes(), 1))

    @wraps(draw)
    def unpack(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
        mode, size, data = pack(*args, **kwargs)
        pixels = isal_zlib.decompress(data, bufsize=4 * size[0] * size[1] + 1)
        return Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)

    return cached(_READY, key, _LOCK)(unpack)
