"""The process in which hard players think: a job on each line in, an outcome on each line out.

Jobs run side by side, each in a thread, so that none spends its time in a queue. The process ends
when its input closes, so it does not outlive a bot that is killed.
"""

import json
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from bot.logs import where_raised
from games import Match
from games.core import Chance, Decision
from games.core.search import search

READY = "ready"


class _Precedence:
    """Searches for which nobody waits stand still while there is one for which someone does."""

    def __init__(self) -> None:
        self._awaited = 0
        self._changed = threading.Condition()

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._changed:
            self._awaited += 1
        try:
            yield
        finally:
            with self._changed:
                self._awaited -= 1
                self._changed.notify_all()

    def is_free_by(self, moment: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._awaited, moment - time.monotonic())


_PRECEDENCE = _Precedence()
_WRITING = threading.Lock()


class _Stopwatch:
    """Says when a search has had enough: when one more playout might not end in time."""

    def __init__(self, stop: float, *, awaited: bool) -> None:
        self.crowded_out = False
        self._stop = stop
        self._awaited = awaited
        self._longest = 0.0
        self._asked_at = time.monotonic()

    def __call__(self, played: int) -> bool:
        self._longest = max(self._longest, time.monotonic() - self._asked_at)
        last_start = self._stop - self._longest
        if not (self._awaited or _PRECEDENCE.is_free_by(last_start)):
            self.crowded_out = not played
            return True
        self._asked_at = time.monotonic()
        return self._asked_at >= last_start


def _solve(save: str, seeds: dict[str, str], end: float, *, awaited: bool) -> dict[str, Any]:
    match = Match.load(save)
    asked = [decision for decision in match.decisions() if decision.id in seeds]

    def think(decision: Decision, sharing: int) -> Sequence[str] | None:
        now = time.monotonic()
        enough = _Stopwatch(now + (end - now) / sharing, awaited=awaited)
        picks = search(match, decision, Chance.seeded(seeds[decision.id]), enough)
        return None if enough.crowded_out else picks

    return {decision.id: think(decision, len(asked) - n) for n, decision in enumerate(asked)}


def _work(job: dict[str, Any], end: float) -> None:
    outcome = {"number": job["number"]}
    try:
        with _PRECEDENCE.taken() if job["awaited"] else nullcontext():
            outcome["answers"] = _solve(job["save"], job["seeds"], end, awaited=job["awaited"])
    except Exception as error:
        outcome["fault"] = where_raised(error)
    with _WRITING:
        print(json.dumps(outcome), flush=True)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then ends this.
    if hasattr(os, "nice"):
        os.nice(10)  # Clicks come first.
    sys.setswitchinterval(0.001)
    # Until now a traceback went to the bot's log. From now on one could quote a hand.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    print(READY, flush=True)
    for job in map(json.loads, sys.stdin):
        end = time.monotonic() + job["seconds"]
        threading.Thread(target=_work, args=(job, end), daemon=True).start()


if __name__ == "__main__":
    serve()
