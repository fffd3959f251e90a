"""Checks across the content files. Each fault names its file, its entry and what to do."""

from games.bantam.checks import limits, maps, references, tasks
from games.bantam.content import Content


def first_fault(content: Content) -> str | None:
    # In this order, because each check relies on those before it.
    for check in (references.faults, limits.faults, maps.faults, tasks.faults):
        for fault in check(content):
            return fault
    return None
