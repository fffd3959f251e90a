"""The pictures in a log's replay, made small enough for the page to be one upload."""

from io import BytesIO

from PIL.Image import Resampling

from bot.referee.snapshot import TableSnapshot
from bot.screens.recap.replay import draw_step, spread
from games.core.review import Review

UPLOAD_LIMIT = 10 * 2**20
"""For one file, in a server with no boosts."""
# Base64 adds a third, and the rest is for the words.
ROOM = UPLOAD_LIMIT * 6 // 10
MOST_STILLS = 150
# Each width and quality is tried until a picture fits its share of the room.
_SIZES = (640, 55), (520, 45), (400, 35), (280, 25)


def steps_to_draw(review: Review) -> list[int]:
    return spread(len(review.turns), MOST_STILLS)


def draw_still(snapshot: TableSnapshot, review: Review, step: int) -> bytes | None:
    """As WebP, or None if it cannot be made to fit. Call it in the drawing thread."""
    image, share = draw_step(snapshot, review, step), ROOM // len(steps_to_draw(review))
    for width, quality in _SIZES:
        image.thumbnail((width, 2 * width), Resampling.BILINEAR)
        image.save(encoded := BytesIO(), "WEBP", quality=quality, method=0)
        if encoded.tell() <= share:
            return encoded.getvalue()
    return None
