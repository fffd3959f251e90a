"""Counts how hard players' decisions were made, for the log and for `tinstar doctor`."""

import logging
import math
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

from bot.clock import MINUTE, Clock
from storage import StorageError, Store

log = logging.getLogger(__name__)

Way = Literal["searched", "busy", "late", "failed", "long turn"]
"""Stored. With all but the first, the easy player moved instead."""

_CAUSES = {
    "busy": "other tables were thinking",
    "late": "the search was late",
    "failed": "the search failed",
    "long turn": "the turn's time was spent",
}


def describe(counts: Mapping[str, int]) -> str:
    missed = {cause: counts[way] for way, cause in _CAUSES.items() if counts.get(way)}
    causes = ", ".join(f"{count:,} because {cause}" for cause, count in missed.items())
    told = f"hard players fell back to easy in {sum(missed.values()):,} of {sum(counts.values()):,}"
    return f"{told} decisions" + (f": {causes}" if causes else "")


def is_troubled(counts: Mapping[str, int]) -> bool:
    """To hurry through the end of a long turn is by design."""
    return any(counts.get(way) for way in ("busy", "late", "failed"))


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        """Since the last report."""
        self._reported_at = -math.inf

    def add(self, way: Way) -> None:
        self.counts[way] += 1

    async def report(self, store: Store, clock: Clock, *, at_once: bool = False) -> None:
        """At most once a minute, since an overloaded bot needs no more to write."""
        if not self.counts or not (at_once or clock.monotonic() >= self._reported_at + MINUTE):
            return
        counts, self.counts, self._reported_at = self.counts, Counter(), clock.monotonic()
        if counts.keys() - {"searched"}:
            level = logging.WARNING if is_troubled(counts) else logging.INFO
            log.log(level, "Lately, %s", describe(counts))
        with suppress(StorageError):
            await store.count_thoughts(counts, clock.now())
