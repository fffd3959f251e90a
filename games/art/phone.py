"""The sizes that follow from how a phone shows a picture."""

import math

from PIL import Image

PHONE = 320, 350
"""What a plain attachment is fitted into, in a phone's pixels."""
_LEAST_LEGIBLE = 9

WIDTH = 900
TABLE_HEIGHT = WIDTH * PHONE[1] // PHONE[0]
"""A taller picture would be shown narrower."""
DECISION_HEIGHT = 720
"""Leaves room on the same screen for the news, the question and the buttons."""
MIN_TEXT = math.ceil(_LEAST_LEGIBLE * WIDTH / PHONE[0])


def on_a_phone(picture: Image.Image) -> Image.Image:
    """The picture at the size that a player gets it."""
    small = picture.convert("RGB")
    small.thumbnail(PHONE, Image.Resampling.LANCZOS)
    return small
