"""Discord's HTTP API on loopback: `harness.strict`, with latency and rate limits."""

import asyncio
import io
import json
import random
import time
from collections import Counter, deque
from types import SimpleNamespace

from aiohttp import web
from simcord.backend import Backend
from simcord.backend.cdn import CdnStore
from simcord.backend.errors import BackendError

from bot.screens.size import count_words
from harness.standin.gateway import Gateway
from harness.standin.interactions import Interactions
from harness.standin.rate_limits import RateLimits
from harness.standin.timing import DISCORD, RunningClock
from harness.strict.api import StrictApi
from harness.strict.call import Call
from harness.strict.limits import REQUEST_BYTES

TOKEN = "stand-in.token.that-opens-nothing"
API = "/api/v10"
_INVALID = 401, 403, 429


class _ForgetfulCdn(CdnStore):
    def store_attachment(self, *details):
        return CdnStore().store_attachment(*details)


class StandIn:
    def __init__(self, backend=None, timing=DISCORD):
        """Two stand-ins that share a `backend` show the same servers to two bots."""
        self.backend = backend or Backend(clock=RunningClock())
        self.backend.bot_user.name = "Tinstar"
        # simcord keeps every request and picture, which a long run has no room for.
        self.backend.http_requests = self.backend.transcript = deque(maxlen=0)
        self.backend.cdn = _ForgetfulCdn()
        self.api = StrictApi()
        self.application = {}
        """What has been set in the Developer Portal, as resources/application.mdx names it."""
        self.url = ""
        self.calls = 0
        self.rationed_calls = Counter()
        """By kind, those that count towards Discord's rate limit: all but interactions' answers."""
        self.invalid_calls = 0
        """Those answered 401, 403 or 429. Discord bans an address for 10,000 in ten minutes."""
        self.held = 0
        """Connections that are waiting for the link to be mended."""
        self.refuses = lambda call: None
        """Replace this to answer a call with a `BackendError`."""
        self.loses_request = self.loses_reply = lambda call: False
        """Replace these to leave a call unanswered: before it takes effect, or after."""
        self.lost = []
        self.last_written = {}
        """For each channel's id, the newest lasting message that the bot has written there."""
        self.stories = {}
        """By a message's id, its text when it last had embeds, and how many words stood beside."""
        self.readers = []
        """Functions to call with each message that the bot writes, as it takes effect."""
        self._link_up = asyncio.Event()
        self._link_up.set()
        self._random = random.Random(0)
        self._crashes = []
        self._runner = None
        self.gateway = Gateway(self.backend, self._link_up, self._one_way)
        self.interactions = Interactions(self.backend, self.gateway, lambda: self.timing)
        self.keep_time(timing)

    async def __aenter__(self):
        app = web.Application(client_max_size=REQUEST_BYTES, middlewares=[self._over_the_link])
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
        faults = self._crashes + self.api.malformed
        assert not faults, f"the stand-in could not serve {faults[0]}"

    def keep_time(self, timing):
        """From now on. The rate limits start afresh."""
        self.timing = timing
        self.rate_limits = RateLimits(lambda: self.backend.clock.now().timestamp(), timing.windows)

    def cut(self, *, silently=False):
        """Let nothing through. Unless it is silent, the bot sees its gateway connection drop."""
        self._link_up.clear()
        if not silently:
            self.gateway.drop()

    def mend(self):
        self._link_up.set()

    def lose_nothing(self):
        self.loses_request = self.loses_reply = lambda call: False

    def _one_way(self):
        return self.timing.one_way(self._random)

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
        path = request.path.removeprefix(API)
        call = Call(request.method, path, body, files, time.perf_counter())
        self.calls += 1
        await asyncio.sleep(self._one_way())
        response = await self._answer(call, request)
        self.invalid_calls += response.status in _INVALID
        await asyncio.sleep(self._one_way())
        return response

    async def _answer(self, call, request):
        if not call.is_an_answer and call.path != "/gateway":  # Neither needs a token.
            self.rationed_calls[self._kind_of(call)] += 1
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _respond({"code": 0, "message": "401: Unauthorized"}, 401)
        headers, too_many = self.rate_limits.admit(call)
        if too_many:
            return _respond(too_many, 429, headers)
        if self.loses_request(call):
            await self._lose(call)
        try:
            result = self._carry_out(call, dict(request.query))
        except BackendError as error:
            self.interactions.observe_refusal(call, error)
            return _respond(error.to_json(), error.status, headers)
        except Exception as error:
            self._crashes.append(f"{call.method} {call.path}: {error!r}")
            raise
        self._note_writing(call, result)
        if self.loses_reply(call):
            await self._lose(call)
        return _respond(result, 200, headers)

    def _kind_of(self, call):
        if not call.written_channel:
            return "others"
        channel = self.backend.channels.get(call.written_channel)
        place = "DM" if channel and channel.guild_id is None else "thread"
        return f"{place} {'posts' if call.posts_a_message else 'edits'}"

    async def _lose(self, call):
        self.lost.append(call)
        await asyncio.Event().wait()  # Cancelled when the bot's connection closes.

    def _carry_out(self, call, params):
        if error := self.refuses(call):
            raise error
        if call.path in ("/gateway", "/gateway/bot"):
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self.gateway.url, "shards": 1, "session_start_limit": limit}
        result = self.api.dispatch(
            self.backend, call.method, call.path, json=call.body, params=params, files=call.files
        )
        return result | self.application if call.path == "/oauth2/applications/@me" else result

    def _note_writing(self, call, result):
        if call.method == "GET" or not isinstance(result, dict):
            return
        written = result.get("resource", {}).get("message", result)
        if "embeds" not in written:
            return
        message = self.backend.messages[int(written["channel_id"])].get(int(written["id"]))
        if message is None:  # A repeated nonce, whose message has been deleted since.
            return
        newest = self.last_written.get(message.channel_id, message)
        if not message.is_ephemeral and message.id >= newest.id:
            self.last_written[message.channel_id] = message
        if message.embeds and not call.is_an_answer:
            self.stories[message.id] = message.content, _words_beside_the_text(message)
        self.interactions.observe(call, message)
        for reader in self.readers:
            reader(message)


def _words_beside_the_text(message):
    controls = [control for row in message.components for control in row["components"]]
    labels = (control.get("label") or control.get("placeholder", "") for control in controls)
    return count_words([*(embed.get("description", "") for embed in message.embeds), *labels])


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


def _respond(result, status, headers=None):
    # Without Via, discord.py takes a 429 for a ban by Cloudflare (http.py).
    headers = {**(headers or {}), "Via": "1.1 stand-in"}
    if result is None:
        return web.Response(status=204, headers=headers)
    # discord.py reads a body as JSON only if the content type names no charset.
    body = json.dumps(result).encode()
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")
