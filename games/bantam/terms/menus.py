"""What the rules tell the day's menu about its own choices."""

from typing import NamedTuple


class Stop(NamedTuple):
    deed: str
    """What it leads up to: a task's deed, or in a race for notoriety any other way to gain some."""
    purpose: str
    """What is done there: the deed itself, or first `gather-<goods>`, `sell` or `supplies`."""
    plot: str


class DayMenu(NamedTuple):
    menus: dict[str, list[str]]
    """The actions behind each of `ids.MENUS`."""
    moves: dict[str, Stop]
    """The moves on the menu itself, each with where it is heading."""
