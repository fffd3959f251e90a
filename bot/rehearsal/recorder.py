"""Watches a rehearsal's calls: what they made, how long they took and what limits they met."""

import logging
import re
import time
from collections.abc import Iterator
from http import HTTPStatus
from statistics import median
from types import SimpleNamespace

import aiohttp

_POST = re.compile(r"/channels/(\d+)/messages$")
_NEW_THREAD = re.compile(r"/channels/\d+/messages/\d+/threads$")
_EDIT = re.compile(r"/channels/\d+/messages/\d+$")
_LIMITED = {
    "posts": ("POST", _POST),
    "edits": ("PATCH", _EDIT),
    "new threads": ("POST", _NEW_THREAD),
}


class Recorder(logging.Handler):
    """A running bot may post in the same channel under the same name, so only what this has seen
    made is ever taken away. As a log handler, it keeps the first line of each warning."""

    def __init__(self, hooks: aiohttp.TraceConfig) -> None:
        super().__init__(logging.WARNING)
        self.messages: dict[int, int] = {}
        """Each one's channel, by its id."""
        self.threads: list[int] = []
        self.warnings: list[str] = []
        self._seconds: list[float] = []
        self._limits: dict[str, str] = {}
        self._too_many = 0
        hooks.on_request_start.append(self._before)
        hooks.on_request_end.append(self._after)

    def emit(self, record: logging.LogRecord) -> None:
        self.warnings.append(record.getMessage().partition("\n")[0])

    def notes(self) -> Iterator[str]:
        times = f"{median(self._seconds):.2f} s at the median, and {max(self._seconds):.2f} s"
        yield f"{len(self._seconds)} calls took {times} at worst. {self._too_many} met a rate limit"
        if self._limits:
            limits = ", ".join(f"{limit} {kind}" for kind, limit in self._limits.items())
            yield f"Discord's headers allow a channel, at a time: {limits}"

    async def _before(self, _: object, call: SimpleNamespace, __: object) -> None:
        call.began = time.monotonic()

    async def _after(
        self, _: object, call: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        response, path = ended.response, ended.url.path
        self._seconds.append(time.monotonic() - call.began)
        self._too_many += response.status == HTTPStatus.TOO_MANY_REQUESTS
        for kind, (method, route) in _LIMITED.items():
            limit = response.headers.get("X-RateLimit-Limit")
            if limit and ended.method == method and route.search(path):
                self._limits[kind] = limit
        if response.ok and ended.method == "POST":
            if posted := _POST.search(path):
                self.messages[int((await response.json())["id"])] = int(posted[1])
            elif _NEW_THREAD.search(path):
                self.threads.append(int((await response.json())["id"]))
