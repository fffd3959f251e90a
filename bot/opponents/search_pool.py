"""Runs hard players' searches in other processes, where they cannot slow a click."""

import asyncio
import json
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

log = logging.getLogger(__name__)

_COMMAND = (sys.executable, "-P", "-m", "bot.opponents.search_process")
_MOST_PROCESSES = 4
# Seconds over its time after which a search is killed, and what a process gets to start up.
_OVERRUN, _START_UP = 2, 15
_SHARE_FOR_SEARCH = 0.9

SearchAnswers = dict[str, Sequence[str] | None]
"""Picks by decision id. None where the search gave no answer, so that easy moves instead."""


@dataclass(frozen=True)
class SearchJob:
    save: str
    seeds: dict[str, str]
    """For each decision to think about."""


class _Process:
    def __init__(self) -> None:
        self._child: subprocess.Popen[str] | None = None

    def solve(self, job: SearchJob, seconds: float) -> SearchAnswers:
        """Blocks. Returns nothing if the process dies or overruns; the next call starts another."""
        patience = seconds + _OVERRUN + (_START_UP if self._child is None else 0)
        try:
            child = self._child = self._child or _start()
            assert child.stdin and child.stdout
            watchdog = threading.Timer(patience, child.kill)
            watchdog.start()
            try:
                print(json.dumps({**vars(job), "seconds": seconds}), file=child.stdin, flush=True)
                answers: SearchAnswers = json.loads(child.stdout.readline())
            finally:
                watchdog.cancel()
        except (OSError, ValueError):
            if self._child is not None:
                log.warning("A search died or overran, so the easy player moves instead")
            self.end()
            return {}
        return answers

    def end(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child:
                child.kill()


def _start() -> subprocess.Popen[str]:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    environment["PYTHONPATH"] = os.pathsep.join(path or "." for path in sys.path)
    # A traceback could quote a hand, so the process has nowhere to print one.
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    return subprocess.Popen(
        _COMMAND, stdin=pipe, stdout=pipe, stderr=nowhere, env=environment, text=True
    )


class SearchPool:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        count = min(max(1, (os.cpu_count() or 1) - 1), _MOST_PROCESSES)
        self._processes = [_Process() for _ in range(count)]
        self._idle = self._processes.copy()
        self._threads = ThreadPoolExecutor(count, "searches")
        self._queued = 0

    async def think(self, job: SearchJob) -> SearchAnswers:
        answers: SearchAnswers = dict.fromkeys(job.seeds)
        if self._queued >= 2 * len(self._processes):
            return answers
        loop = asyncio.get_running_loop()
        # A quick answer would show that the seat had no card to think about, so none is quick.
        ready_at = loop.time() + self.seconds
        self._queued += 1
        try:
            answers |= await loop.run_in_executor(self._threads, self._solve, job)
        finally:
            self._queued -= 1
        await asyncio.sleep(ready_at - loop.time())
        return answers

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.end()

    def _solve(self, job: SearchJob) -> SearchAnswers:
        process = self._idle.pop()
        try:
            return process.solve(job, self.seconds * _SHARE_FOR_SEARCH)
        finally:
            self._idle.append(process)
