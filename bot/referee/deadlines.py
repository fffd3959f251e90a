"""Arithmetic on a clock that stops. Stops may overlap, and then count once."""

from collections.abc import Iterable

from storage.records import Span


def after(start: float, seconds: float, stops: Iterable[Span]) -> float:
    """When a clock that starts at `start` has run for `seconds`."""
    for began, ended in sorted(stops):
        if ended <= start:
            continue
        if began >= start + seconds:
            break
        seconds -= max(0, began - start)
        start = ended
    return start + seconds


def run_between(start: float, end: float, stops: Iterable[Span]) -> float:
    """For how many seconds the clock runs from `start` to `end`."""
    seconds = 0.0
    for began, ended in sorted(stops):
        if began >= end:
            break
        seconds += max(0, began - start)
        start = max(start, ended)
    return seconds + max(0, end - start)


def shifted(spans: Iterable[Span], seconds: float) -> list[Span]:
    return [(began + seconds, ended + seconds) for began, ended in spans]
