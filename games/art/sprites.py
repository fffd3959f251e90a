"""Turns a drawing function into a cached, anti-aliased image of any size."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from PIL import Image

from games.art.cache import kept
from games.art.pen import Pen

P = ParamSpec("P")

GRID = 100
_LARGE = 160**2
"""Above this area, less oversampling looks as good and saves much time and memory."""


def sprite(
    width: float = GRID,
) -> Callable[[Callable[Concatenate[Pen, P], None]], Callable[Concatenate[int, P], Image.Image]]:
    """Decorate `draw(pen, ...)` to get `draw(height_in_pixels, ...)`, which returns an image.

    The pen's grid is 100 units high and `width` units wide.
    """

    def decorate(
        draw: Callable[Concatenate[Pen, P], None],
    ) -> Callable[Concatenate[int, P], Image.Image]:
        @wraps(draw)
        def render(size: int, /, *args: Any, **kwargs: Any) -> Image.Image:
            unit = size / GRID
            across = round(width * unit)
            pen = Pen(across, size, unit, oversample=2 if across * size > _LARGE else 4)
            draw(pen, *args, **kwargs)
            return pen.finish()

        return kept(render)

    return decorate


def faded(image: Image.Image, opacity: float = 0.4) -> Image.Image:
    """A grey ghost of a sprite, for something spent, absent or out of play."""
    ghost = image.convert("LA").convert("RGBA")
    ghost.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return ghost
