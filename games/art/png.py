"""Encodes a picture as a PNG."""

import math
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import cast

from isal import isal_zlib
from PIL import Image

from games.art.colours import CREAM, INK, Colour
from games.art.marks import SEAT_COLOURS

MOST_BYTES = 200_000

_RGB, _INDEXED = 2, 3
_ROWS_AT_ONCE = 48
_PINNED = (*SEAT_COLOURS, INK, CREAM)
"""Exact in any palette, however little of them there is."""
_FLAT_COLOURS = 96
_BLENDS = 256 - len(_PINNED) - _FLAT_COLOURS
_SAMPLE_STEP = 6
# Pillow matches colours to a palette at six bits a channel, so a closer neighbour could win.
_ELBOW_ROOM = 11


def to_png(image: Image.Image) -> bytes:
    """Exactly as drawn, which is quickest, unless only a palette makes it small enough."""
    if image.mode != "RGB":
        image = image.convert("RGB")
    if len(exact := _encode(image)) < MOST_BYTES:
        return exact
    colours = bytes(chain.from_iterable(_choose_colours(image)))
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    # Dithering would speckle the flat colours, and triple the size.
    return _encode(image.quantize(palette=palette, dither=Image.Dither.NONE), colours)


def _encode(image: Image.Image, palette: bytes = b"") -> bytes:
    """Pillow's own encoder takes ten times as long as ISA-L."""
    deflater = isal_zlib.compressobj(1)
    pixels = b"".join([*map(deflater.compress, _rows(image)), deflater.flush()])
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *image.size, 8, _INDEXED if palette else _RGB, 0, 0, 0),
        *([b"PLTE" + palette] if palette else []),
        b"IDAT" + pixels,
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
        for chunk in chunks
    )


def _rows(image: Image.Image) -> Iterator[bytes | memoryview]:
    """A few at a time: copies of a whole picture would leave megabytes with the process."""
    # A PNG's rows each begin with a 0, for "not filtered". Pillow can only end them with one.
    stride = image.width * len(image.getbands()) + 1
    yield b"\0"
    for top in range(0, image.height, _ROWS_AT_ONCE):
        bottom = min(top + _ROWS_AT_ONCE, image.height)
        rows = image.crop((0, top, image.width, bottom)).tobytes("raw", image.mode, stride)
        yield memoryview(rows)[:-1] if bottom == image.height else rows


def _choose_colours(image: Image.Image) -> list[Colour]:
    """The commonest colours as they are, and an octree's pick for the edges between them."""
    size = max(1, image.width // _SAMPLE_STEP), max(1, image.height // _SAMPLE_STEP)
    sample = image.resize(size, Image.Resampling.NEAREST)
    counted = cast(list[tuple[int, Colour]], sample.getcolors(size[0] * size[1]))
    flat = [colour for _, colour in sorted(counted, reverse=True)[:_FLAT_COLOURS]]
    channels = sample.quantize(_BLENDS, Image.Quantize.FASTOCTREE).getpalette() or []
    blends = zip(channels[0::3], channels[1::3], channels[2::3], strict=True)
    others = (colour for colour in dict.fromkeys(chain(flat, blends)) if _stands_apart(colour))
    return [*_PINNED, *others]


@lru_cache(maxsize=2048)
def _stands_apart(colour: Colour) -> bool:
    return all(math.dist(colour, pinned) > _ELBOW_ROOM for pinned in _PINNED)
