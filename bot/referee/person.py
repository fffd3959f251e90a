"""Someone who asks the referee for something."""

from collections.abc import Callable
from dataclasses import dataclass

from games.core.words import ENGLISH
from storage.records import Place


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str = ""
    server_id: int | None = None
    """Where they are asking from. None in a DM."""
    moderator: bool = False
    """Of that server."""
    sees: Callable[[Place], bool] = lambda place: True
    """Whether they can see a place in that server."""
    language: str = ENGLISH
    click_id: int = 0
