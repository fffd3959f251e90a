"""Tells a fault in a game's own code from any other."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class CannotShow(Exception):
    """A game's own code failed while a screen was being made."""


def drawn(draw: Callable[[], T]) -> T:
    try:
        return draw()
    except Exception as error:
        raise CannotShow from error
