"""Keeps the courier and the answers to clicks from undoing each other's writes."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.courier.destinations import Destination
from bot.discord_io.panel import Panel
from bot.screens.screen import Screen


@dataclass
class Shown:
    """What the answer to a click showed."""

    version: int
    screen: Screen
    arrived: bool = True
    message_id: int | None = None
    """The lobby or the DM that it replaced, if it did."""
    panel: Panel | None = None
    dm: Panel | None = None
    notices: int = 0
    """How many notices the player had been due, none of which they now need."""
    decision: str | None = None
    """The one for which the game waits on them."""
    moved: bool = False
    in_doubt: bool = False
    """Another write to the message was under way, and the two may have landed in either order."""


@dataclass(eq=False)
class Answering:
    """A click fills this in, if it gets as far as showing something."""

    is_sending_picture: Callable[[], bool]
    """That is all that is left of it, and it will not undo a later answer."""
    shown: Shown | None = None
    is_outdated: bool = False
    """A later answer has ended meanwhile, and says what is shown."""


class Replies:
    def __init__(self) -> None:
        self._clicks: dict[Destination, list[Answering]] = {}
        self._contested: set[Destination] = set()
        self._shown: dict[Destination, Shown] = {}

    def __len__(self) -> int:
        return len(self._clicks) + len(self._shown)

    def begin(self, destination: Destination, answer: Answering, *, courier_is_there: bool) -> None:
        others = self._clicks.setdefault(destination, [])
        if courier_is_there or not all(other.is_sending_picture() for other in others):
            self._contested.add(destination)
        others.append(answer)

    def end(self, destination: Destination, answer: Answering) -> None:
        clicks = self._clicks[destination]
        if answer.is_outdated and answer.shown and answer.shown.arrived:
            answer.shown = None
        if shown := answer.shown:
            for earlier in clicks[: clicks.index(answer)]:
                earlier.is_outdated = earlier.is_sending_picture()
            shown.in_doubt = destination in self._contested
            self._shown[destination] = shown
            if not shown.arrived:  # It may yet land, after a later one.
                self._contested.add(destination)
        clicks.remove(answer)
        if not clicks:
            del self._clicks[destination]
            self._contested.discard(destination)

    def is_ahead(self, destination: Destination, version: int) -> bool:
        """An answer is on its way there, or has shown something newer than `version`."""
        shown = self._shown.get(destination)
        return destination in self._clicks or (shown is not None and shown.version > version)

    def take(self, destination: Destination) -> Shown | None:
        return self._shown.pop(destination, None)
