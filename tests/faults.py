"""Faults between the bot and the offline Discord, each on some calls and for some time."""

import json
import math
from dataclasses import dataclass

import aiohttp
from simcord.backend.errors import BackendError
from simcord.http import router

DROPPED, REPLY_LOST = "dropped", "reply lost"


@dataclass
class Fault:
    path: str
    """How the paths of the calls that it strikes begin."""
    answer: object
    """A status and a code, DROPPED, or REPLY_LOST for a call that lands all the same."""
    method: str | None
    until: float
    calls: float
    struck: int = 0


@dataclass
class Landed:
    at: float
    method: str
    path: str
    body: str


class Faults:
    def __init__(self, monkeypatch):
        self.faults = []
        self.tried = []
        """The method and the path of every call."""
        self.landed = []
        self._dispatch = router.dispatch
        monkeypatch.setattr(router, "dispatch", self._call)

    def add(self, path, answer, *, method=None, until=math.inf, calls=math.inf):
        self.faults.append(Fault(path, answer, method, until, calls))
        return self.faults[-1]

    def clear(self):
        self.faults.clear()

    def _call(self, backend, method, path, **request):
        now, answer = backend.clock.now().timestamp(), None
        self.tried.append((method, path))
        for fault in self.faults:
            in_force = now < fault.until and fault.struck < fault.calls
            if in_force and path.startswith(fault.path) and fault.method in (None, method):
                fault.struck += 1
                answer = fault.answer
                break
        if answer == DROPPED:
            raise aiohttp.ServerDisconnectedError
        if isinstance(answer, tuple):
            raise BackendError(*answer, "Injected")
        reply = self._dispatch(backend, method, path, **request)
        self.landed.append(Landed(now, method, path, json.dumps(request.get("json"))))
        if answer == REPLY_LOST:
            raise aiohttp.ClientOSError
        return reply


def to_channel(channel):
    return f"/channels/{channel.id}/"


def to_dms(member):
    return to_channel(member.user.dm_channel)
