"""What the offline Discord does not model: nonces, archived threads and a bad network."""

import random
from collections import Counter

import aiohttp
from simcord.backend.errors import BackendError
from simcord.http import router


class Network:
    """Stands between the bot and the offline Discord, and makes `failing` of its calls fail."""

    def __init__(self, monkeypatch):
        self.failing = 0
        self.failures = Counter()
        self.archived = set()
        self._random = random.Random(5)
        self._sent = {}
        self._dispatch = router.dispatch
        monkeypatch.setattr(router, "dispatch", self._call)

    def _call(self, backend, method, path, **request):
        fault = None
        if self._random.random() < self.failing:
            fault = self._random.choice([429, 500, 503, "dropped", "reply lost"])
            self.failures[fault] += 1
        if isinstance(fault, int):
            raise BackendError(fault, 0, "Injected")
        if fault == "dropped":
            raise aiohttp.ServerDisconnectedError
        reply = self._deliver(backend, method, path, request)
        if fault:
            raise aiohttp.ClientOSError
        return reply

    def _deliver(self, backend, method, path, request):
        kind, target, *_ = path.strip("/").split("/")
        if kind == "channels" and int(target) in self.archived:
            if method != "POST":
                raise BackendError(400, 50083, "Thread is archived")
            self.archived.remove(int(target))
        body = request.get("json")
        nonce = body.get("nonce") if isinstance(body, dict) else None
        if nonce in self._sent:
            return self._sent[nonce]
        reply = self._dispatch(backend, method, path, **request)
        if nonce:
            self._sent[nonce] = reply
        return reply
