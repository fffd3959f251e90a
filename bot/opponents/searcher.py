"""The bot's end of one search process."""

import json
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import Any

from bot.opponents.search_process import READY

log = logging.getLogger(__name__)

COMMAND = (sys.executable, "-P", "-m", "bot.opponents.search_process")
_START_UP_SECONDS = 30
_LINES_OF_A_COMPLAINT = 20

Outcome = dict[str, Any]
"""It has `answers`, or a `fault` that says where the search failed. Neither if the process died."""


class Searcher:
    """Once it has ended, it stays so."""

    def __init__(self, command: Sequence[str]) -> None:
        self.has_ended = False
        self._started = threading.Event()
        self._lock = threading.Lock()
        self._numbers = count()
        self._writer = ThreadPoolExecutor(1, "searcher")  # A stuck process stops reading.
        self._pending: dict[int, Future[Outcome]] = {}
        environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
        environment["PYTHONPATH"] = os.pathsep.join(path or "." for path in sys.path)
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            text=True,
            errors="replace",
        )
        threading.Thread(target=self._listen, name="searcher", daemon=True).start()

    def wait_for_start(self) -> None:
        """Blocks."""
        if not self._started.wait(_START_UP_SECONDS):
            self.end("did not start in time")

    def ask(self, job: dict[str, Any]) -> Future[Outcome]:
        outcome: Future[Outcome] = Future()
        with self._lock:
            if self.has_ended:
                outcome.set_result({})
                return outcome
            self._pending[number := next(self._numbers)] = outcome
            line = json.dumps({**job, "number": number})
            self._writer.submit(print, line, file=self._child.stdin, flush=True)
        return outcome

    def end(self, why: str = "") -> None:
        if why and not self.has_ended:
            log.warning("A search process %s, so the easy player moves instead", why)
        self.has_ended = True
        self._child.kill()

    def _listen(self) -> None:
        assert self._child.stdout and self._child.stdin
        complaint = []
        for line in self._child.stdout:
            if self._started.is_set():
                with suppress(ValueError):  # It was killed in mid-line.
                    outcome = json.loads(line)
                    self._pending.pop(outcome["number"]).set_result(outcome)
            elif line.strip() == READY:
                self._started.set()
            else:
                complaint.append(line)
        status = self._child.wait()
        if not (self._started.is_set() or self.has_ended):
            said = "".join(complaint[-_LINES_OF_A_COMPLAINT:])
            log.error("A search process could not start. It said:\n%s", said)
        self.end(f"ended with status {status}")
        with self._lock:
            for unanswered in self._pending.values():
                unanswered.set_result({})
        self._started.set()
        self._writer.shutdown()
        self._child.stdout.close()
        with suppress(OSError):
            self._child.stdin.close()
