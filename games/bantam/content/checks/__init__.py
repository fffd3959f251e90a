"""Checks across the content files. Each fault names its file, its entry and what to do."""

from games.bantam.content.checks import limits, maps, references, tasks
from games.bantam.content.files import Files


def first_fault(content: Files) -> str | None:
    # In this order, because each check relies on those before it.
    for check in (references.faults, limits.faults, maps.faults, tasks.faults):
        for fault in check(content):
            return fault
    return None
