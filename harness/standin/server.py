"""Discord's HTTP API on loopback: simcord's routes, and what they leave out.

Its clock stands still, so no interaction expires and a slow machine cannot fail a test.
"""

import asyncio
import io
import json
import time
from collections import Counter, deque
from dataclasses import dataclass
from types import SimpleNamespace

from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from harness.standin.gateway import Gateway
from harness.standin.interactions import Interactions

TOKEN = "stand-in.token.that-opens-nothing"
API = "/api/v10"
_NONCE_SECONDS = 180
_ANSWERS = ("/interactions/", "/webhooks/")


@dataclass
class Call:
    method: str
    path: str
    body: object
    arrived_at: float

    @property
    def is_an_answer(self):
        return self.path.startswith(_ANSWERS)

    @property
    def posts_a_message(self):
        return self.method == "POST" and self.path.endswith("/messages")


class StandIn:
    def __init__(self, backend=None):
        """Two stand-ins that share a `backend` show the same servers to two bots."""
        self.backend = backend or Backend()
        self.backend.bot_user.name = "Tinstar"
        # simcord keeps every request and picture, which a long run has no room for.
        self.backend.http_requests = self.backend.transcript = deque(maxlen=0)
        self.url = ""
        self.calls = 0
        self.rationed_calls = Counter()
        """By kind, those that count towards Discord's rate limit: all but interactions' answers."""
        self.repeated_nonces = 0
        self.held = 0
        """Connections that are waiting for the link to be mended."""
        self.loses_request = self.loses_reply = lambda call: False
        """Replace these to leave a call unanswered: before it takes effect, or after."""
        self.lost = []
        self.last_written = {}
        """For each channel's id, the lasting message that was last sent or edited there."""
        self.backend.subscribers.append(self._note_writing)
        self._link_up = asyncio.Event()
        self._link_up.set()
        self._nonces = {}
        self._faults = []
        self._runner = None
        self.gateway = Gateway(self.backend, self._link_up)
        self.interactions = Interactions(self.backend, self.gateway)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20, middlewares=[self._over_the_link])
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", API + "/{path:.*}", self._serve)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = self.url.replace("http", "ws") + "/gateway"
        return self

    async def __aexit__(self, kind, *details):
        await self._runner.cleanup()
        assert not self._faults, f"the stand-in could not serve {self._faults[0]}"

    def cut(self, *, silently=False):
        """Let nothing through. Unless it is silent, the bot sees its gateway connection drop."""
        self._link_up.clear()
        if not silently:
            self.gateway.drop()

    def mend(self):
        self._link_up.set()

    def lose_nothing(self):
        self.loses_request = self.loses_reply = lambda call: False

    def _note_writing(self, event, data):
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            message = self.backend.get_message(int(data["channel_id"]), int(data["id"]))
            if not message.is_ephemeral:
                self.last_written[message.channel_id] = message

    @web.middleware
    async def _over_the_link(self, request, handler):
        self.held += 1
        try:
            await self._link_up.wait()
        finally:
            self.held -= 1
        return await handler(request)

    async def _serve(self, request):
        body, files = await _read(request)
        call = Call(request.method, request.path.removeprefix(API), body, time.perf_counter())
        self.calls += 1
        authorised = request.headers.get("Authorization") == f"Bot {TOKEN}"
        if not call.is_an_answer and call.path != "/gateway":  # Neither needs a token.
            self.rationed_calls[self._kind_of(call)] += 1
            if not authorised:
                return _respond({"code": 0, "message": "401: Unauthorized"}, 401)
        if self.loses_request(call):
            await self._lose(call)
        try:
            result = self._carry_out(call, dict(request.query), files)
        except BackendError as error:
            if error.status == 501 or error.code == 50035:  # No such route, or a malformed body.
                self._faults.append(f"{call.method} {call.path}: {error}")
            return _respond(error.to_json(), error.status)
        except Exception as error:
            self._faults.append(f"{call.method} {call.path}: {error!r}")
            raise
        self.interactions.observe(call, result)
        if self.loses_reply(call):
            await self._lose(call)
        return _respond(result)

    def _kind_of(self, call):
        match call.path.split("/")[1:]:
            case ["channels", channel_id, "messages", *rest] if len(rest) < 2:
                channel = self.backend.channels.get(int(channel_id))
                place = "DM" if channel and channel.guild_id is None else "thread"
                return f"{place} {'edits' if rest else 'posts'}"
        return "others"

    async def _lose(self, call):
        self.lost.append(call)
        await asyncio.Event().wait()  # Cancelled when the bot's connection closes.

    def _carry_out(self, call, params, files):
        backend, parts = self.backend, call.path.split("/")
        if call.path in ("/gateway", "/gateway/bot"):
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self.gateway.url, "shards": 1, "session_start_limit": limit}
        if call.method == "POST" and parts[-1] == "threads" and int(parts[-2]) in backend.channels:
            raise BackendError(400, 160004, "A thread has already been created for this message")
        nonce = call.posts_a_message and call.body.get("enforce_nonce") and call.body["nonce"]
        if nonce and (first := self._posted_with(nonce)):
            self.repeated_nonces += 1
            return serializers.message_payload(backend, first)
        result = router.dispatch(
            backend, call.method, call.path, json=call.body, params=params, files=files
        )
        backend.cdn._blobs.clear()
        if nonce:
            message = backend.get_message(int(result["channel_id"]), int(result["id"]))
            self._nonces[nonce] = time.monotonic(), message
        return result

    def _posted_with(self, nonce):
        """Discord checks a nonce against all of an author's messages of the last few minutes."""
        while self._nonces:
            oldest = next(iter(self._nonces))
            if self._nonces[oldest][0] > time.monotonic() - _NONCE_SECONDS:
                break
            del self._nonces[oldest]
        return self._nonces.get(nonce, (None, None))[1]


async def _read(request):
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "null"), []
    body, files = None, []
    async for part in await request.multipart():
        data = await part.read()
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            upload = SimpleNamespace(fp=io.BytesIO(data), filename=part.filename, description=None)
            files.append(upload)
    return body, files


def _respond(result, status=200):
    if result is None:
        return web.Response(status=204)
    # discord.py reads a body as JSON only if the content type names no charset.
    body = json.dumps(result).encode()
    return web.Response(body=body, status=status, content_type="application/json")
