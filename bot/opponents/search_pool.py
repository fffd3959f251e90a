"""Shares a few processes among hard players' searches, where they cannot slow a click."""

import asyncio
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from bot.opponents.searcher import COMMAND, Outcome, Searcher
from bot.opponents.tally import Tally, Way
from bot.opponents.turn_time import TurnTimes

log = logging.getLogger(__name__)

_MOST_PROCESSES = 4
TABLES_TO_A_PROCESS = 6
"""At once, of those where someone waits. More would leave each too little to be called hard."""
OVERRUN_SECONDS = 2
"""A process whose search is this late is killed."""
# Of a thought's time, the search gets this share less these seconds. The rest is for its answer.
_SHARE_FOR_SEARCH, _SECONDS_TO_ANSWER = 0.9, 0.015

SearchAnswers = dict[str, Sequence[str] | None]
"""Picks by decision id. None where the search gave no answer, so that easy moves instead."""


@dataclass(frozen=True, eq=False)
class SearchJob:
    table_id: int
    turn: int
    save: str
    seeds: dict[str, str]
    """For each decision to think about."""


@dataclass
class _Slot:
    """Room for a process, which is started when it is first needed."""

    searcher: Searcher | None = None
    jobs: dict[SearchJob, bool] = field(default_factory=dict)
    """Each with whether someone is waiting for it."""

    def rivals(self, *, awaited: bool) -> int:
        """The jobs with which a new one would share the process, or which it would wait for."""
        return sum(self.jobs.values()) if awaited else len(self.jobs)


class SearchPool:
    def __init__(
        self, seconds: float, processes: int | None = None, command: Sequence[str] = COMMAND
    ) -> None:
        self.seconds = seconds
        self.tally = Tally()
        count = processes or min(max(1, (os.cpu_count() or 1) - 1), _MOST_PROCESSES)
        self._command = command
        self._slots = [_Slot() for _ in range(count)]
        self._turns = TurnTimes(seconds)
        self._threads = ThreadPoolExecutor(2 * TABLES_TO_A_PROCESS * count, "searches")

    async def think(self, job: SearchJob, *, awaited: bool) -> SearchAnswers:
        """`awaited` means that a person is waiting for the move, which gives it precedence."""
        time = self._turns.of(job.table_id, job.turn)
        slot = min(self._slots, key=lambda one: (one.rivals(awaited=awaited), len(one.jobs)))
        loop = asyncio.get_running_loop()
        if not (seconds := time.next_thought(loop.time())):
            return self._counted(job, {}, "long turn")
        if slot.rivals(awaited=awaited) >= TABLES_TO_A_PROCESS:
            return self._counted(job, {}, "busy")
        began = loop.time()
        slot.jobs[job] = awaited
        try:
            outcome, ready_at = await self._search(slot, job, seconds, awaited=awaited)
        finally:
            del slot.jobs[job]
        # A quick answer would show that the seat had nothing to think about, and a late one that
        # it had. So every thought takes just its time.
        await asyncio.sleep(ready_at - loop.time())
        time.spend(max(seconds, loop.time() - began), loop.time())
        if outcome is None:
            return self._counted(job, {}, "late")
        if "answers" in outcome:
            return self._counted(job, outcome["answers"], "busy")
        if fault := outcome.get("fault"):
            log.error("A search failed\n%s", fault, extra={"table": job.table_id})
        return self._counted(job, {}, "failed")

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for slot in self._slots:
            if slot.searcher:
                slot.searcher.end()

    async def _search(
        self, slot: _Slot, job: SearchJob, seconds: float, *, awaited: bool
    ) -> tuple[Outcome | None, float]:
        """The outcome, or None if it is late, and the loop's time at which the thought ends."""
        loop = asyncio.get_running_loop()
        if slot.searcher is None or slot.searcher.has_ended:
            try:
                slot.searcher = Searcher(self._command)
            except OSError as error:
                log.error("A search process could not start: %s", error.strerror)
                return {}, loop.time()
        searcher = slot.searcher
        await loop.run_in_executor(self._threads, searcher.wait_for_start)
        ready_at = loop.time() + seconds
        allowed = max(seconds * _SHARE_FOR_SEARCH - _SECONDS_TO_ANSWER, seconds / 2)
        outcome = searcher.ask(
            {"save": job.save, "seeds": job.seeds, "seconds": allowed, "awaited": awaited}
        )

        def end_if_stuck() -> None:
            if not outcome.done():
                searcher.end("overran its time")

        # A thread waits in real time, where the offline Discord's timers would not.
        await loop.run_in_executor(self._threads, wait, [outcome], seconds)
        if outcome.done():
            return outcome.result(), ready_at
        loop.call_later(OVERRUN_SECONDS, end_if_stuck)
        return None, ready_at

    def _counted(self, job: SearchJob, found: SearchAnswers, otherwise: Way) -> SearchAnswers:
        answers = {decision: found.get(decision) for decision in job.seeds}
        for picks in answers.values():
            self.tally.add(otherwise if picks is None else "searched")
        return answers
