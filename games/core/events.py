"""Events: what happened, and who may know."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import TypeAdapter


@dataclass(slots=True)
class Event:
    """Base of every game's events. They are stored by class name and field name, so keep both."""

    audience: frozenset[int] | None = field(default=None, kw_only=True)
    """The seats that may know of it, or None for everyone."""

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


@dataclass(slots=True)
class TookBack(Event):
    """A seat took back a move that had been told."""

    seat: int


@cache
def adapter(kind: type) -> TypeAdapter[Any]:
    """The serialiser of a state or event class, which is slow to build and quick to use."""
    return TypeAdapter(kind)


def dump_event(event: Event) -> tuple[str, str]:
    """An event's class name and its JSON."""
    kind: type = type(event)
    return kind.__name__, adapter(kind).dump_json(event).decode()
