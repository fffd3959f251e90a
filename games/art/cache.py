"""Keeps drawings for reuse. All games share one allowance of memory, however much they draw."""

from collections.abc import Callable
from functools import partial, wraps
from threading import Lock
from typing import Any, NamedTuple, ParamSpec, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from isal import isal_zlib
from PIL import Image

P = ParamSpec("P")

MOST_BYTES = 16 * 2**20


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    data: bytes


T = TypeVar("T", bound=Image.Image | _Packed)


def _weight(drawing: Image.Image | _Packed) -> int:
    if isinstance(drawing, _Packed):
        return len(drawing.data)
    return 4 * drawing.width * drawing.height


_DRAWINGS: LRUCache[Any, Any] = LRUCache(MOST_BYTES, _weight)
_LOCK = Lock()


def kept(draw: Callable[P, T]) -> Callable[P, T]:
    """Cache a drawing by its arguments. The image is shared, so never draw on it."""
    return cached(_DRAWINGS, partial(hashkey, draw), _LOCK)(draw)


def packed(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Like `kept`, but compressed: for large, flat drawings, which would crowd out the rest."""

    @kept
    def pack(*args: P.args, **kwargs: P.kwargs) -> _Packed:
        image = draw(*args, **kwargs)
        return _Packed(image.mode, image.size, isal_zlib.compress(image.tobytes(), 1))

    @wraps(draw)
    def unpack(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
        mode, size, data = pack(*args, **kwargs)
        pixels = isal_zlib.decompress(data, bufsize=4 * size[0] * size[1])
        return Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)

    return unpack
