"""Keeps drawings for reuse. All games share one allowance of memory, however much they draw.

Drawings are flat, so they are kept compressed, in about a fifteenth of the room. The small ones
that were used last are also kept ready.
"""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from threading import Lock
from typing import Any, NamedTuple, ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from isal import isal_zlib
from PIL import Image

P = ParamSpec("P")

PACKED_BYTES = 8 * 2**20
_MOST_READY, _MOST_PIXELS_READY = 384, 6_000
_BOOKKEEPING = 600
"""About what Python spends on an entry, in bytes."""


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    data: bytes

    def unpack(self) -> Image.Image:
        mode, size, data = self
        pixels = isal_zlib.decompress(data, bufsize=4 * size[0] * size[1] + 1)
        return Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)


_PACKED: LRUCache[Any, _Packed] = LRUCache(PACKED_BYTES, lambda one: len(one.data) + _BOOKKEEPING)
_LOCK = Lock()


def kept(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Cache a drawing by its arguments. The image is shared, so never draw on it."""

    @cached(_PACKED, partial(hashkey, draw), _LOCK)
    def pack(*args: P.args, **kwargs: P.kwargs) -> _Packed:
        image = draw(*args, **kwargs)
        return _Packed(image.mode, image.size, isal_zlib.compress(image.tobytes(), 1))

    @wraps(draw)
    def fetch(*args: Any, **kwargs: Any) -> Image.Image:
        return _ready(pack, *args, **kwargs) or pack(*args, **kwargs).unpack()

    return fetch


@lru_cache(maxsize=_MOST_READY)
def _ready(pack: Callable[..., _Packed], /, *args: Any, **kwargs: Any) -> Image.Image | None:
    """None for a large drawing."""
    packed = pack(*args, **kwargs)
    return packed.unpack() if packed.size[0] * packed.size[1] <= _MOST_PIXELS_READY else None
