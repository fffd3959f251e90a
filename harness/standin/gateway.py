"""The stand-in's gateway: one shard, in plain JSON."""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import replace

from aiohttp import web
from simcord.backend import serializers
from simcord.backend.access import channel_accessible

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
_HEARTBEAT_MILLISECONDS = 41_250
# events/gateway.mdx, "List of Intents". Tinstar has no use for the rest.
_INTENTS = {
    **dict.fromkeys(("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE"), 1 << 0),
    **dict.fromkeys(("GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE", "GUILD_ROLE_DELETE"), 1 << 0),
    **dict.fromkeys(("CHANNEL_CREATE", "CHANNEL_UPDATE", "CHANNEL_DELETE"), 1 << 0),
    **dict.fromkeys(("THREAD_CREATE", "THREAD_UPDATE", "THREAD_DELETE"), 1 << 0),
    **dict.fromkeys(("GUILD_MEMBER_ADD", "GUILD_MEMBER_UPDATE", "GUILD_MEMBER_REMOVE"), 1 << 1),
    **dict.fromkeys(("GUILD_BAN_ADD", "GUILD_BAN_REMOVE"), 1 << 2),
    **dict.fromkeys(("MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE"), 1 << 9),
}
_BAN_MEMBERS, _VIEW_AUDIT_LOG = 1 << 2, 1 << 7


class Gateway:
    def __init__(self, backend, link_up, delay):
        self.url = ""
        self.sessions = 0
        """How many times a bot has identified or resumed."""
        self._backend = backend
        self._link_up = link_up
        self._delay = delay
        self._intents = 0
        self._outbox = None
        self._transport = None
        self._sequence = 0
        backend.subscribers.append(self._relay)

    @property
    def connected(self):
        return self._outbox is not None

    def dispatch(self, event, data, on_arrival=None):
        """With no bot connected the event is lost, as a click on a bot that is down is."""
        if self._outbox is not None:
            self._sequence += 1
            frame = {"op": _DISPATCH, "t": event, "s": self._sequence, "d": data}
            self._send(self._outbox, frame, on_arrival)

    def _announce(self, guild_id, *, joined):
        """A bot is told of no member but itself, and only of active threads that it can see.

        events/gateway-events.mdx, "Guild Create", and topics/threads.mdx, "Gateway Events".
        """
        backend = self._backend
        guild, bot_id = backend.guilds[guild_id], backend.bot_user.id
        threads = [t.id for t in backend.active_threads(guild_id) if self._can_see(t.id)]
        seen = replace(guild, members={bot_id: guild.members[bot_id]}, thread_ids=threads)
        payload = dict(serializers.guild_create_payload(backend, seen))
        if joined:
            del payload["unavailable"]
        self.dispatch("GUILD_CREATE", payload)

    def drop(self):
        if self._transport is not None:
            self._transport.abort()
        self._outbox = self._transport = None

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        self._send(outbox, {"op": _HELLO, "d": {"heartbeat_interval": _HEARTBEAT_MILLISECONDS}})
        writer = asyncio.create_task(self._write(socket, outbox))
        try:
            async for frame in socket:
                op = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                if op == _HEARTBEAT:
                    self._send(outbox, {"op": _HEARTBEAT_ACK})
                elif op in (_IDENTIFY, _RESUME):
                    self._outbox, self._transport = outbox, request.transport
                    self._intents = frame.json()["d"].get("intents", self._intents)
                    self.sessions += 1
                    self._greet(resumed=op == _RESUME)
        finally:
            writer.cancel()
            if self._outbox is outbox:
                self._outbox = self._transport = None
        return socket

    def _send(self, outbox, frame, on_arrival=None):
        outbox.put_nowait((time.monotonic() + self._delay(), frame, on_arrival))

    async def _write(self, socket, outbox):
        with suppress(ConnectionError):
            while True:
                due, frame, on_arrival = await outbox.get()
                await asyncio.sleep(due - time.monotonic())
                await self._link_up.wait()
                if on_arrival:
                    on_arrival()
                await socket.send_str(json.dumps(frame))

    def _greet(self, *, resumed):
        backend = self._backend
        if resumed:
            self.dispatch("RESUMED", {})
            return
        self._sequence = 0
        joined = [guild_id for guild_id in backend.guilds if self._is_in(guild_id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in joined],
            "session_id": f"session-{self.sessions}",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self.dispatch("READY", ready)
        for guild_id in joined:
            self._announce(guild_id, joined=False)

    def _relay(self, event, data):
        if not _INTENTS.get(event, 0) & self._intents:
            return
        if event == "GUILD_CREATE":
            self._announce(int(data["id"]), joined=True)
        elif event == "GUILD_DELETE" or self._may_hear(event, data):
            self.dispatch(event, data)

    def _may_hear(self, event, data):
        backend, guild_id = self._backend, int(data.get("guild_id") or data["id"])
        if not self._is_in(guild_id):
            return False
        if event.startswith("GUILD_BAN"):  # events/gateway-events.mdx, "Guild Ban Add"
            granted = backend.compute_permissions(guild_id, backend.bot_user.id)
            return bool(granted & (_BAN_MEMBERS | _VIEW_AUDIT_LOG))
        if event.startswith("MESSAGE"):
            return self._can_see(int(data["channel_id"]))
        return event not in ("THREAD_CREATE", "THREAD_UPDATE") or self._can_see(int(data["id"]))

    def _is_in(self, guild_id):
        guild = self._backend.guilds.get(guild_id)
        return guild is not None and self._backend.bot_user.id in guild.members

    def _can_see(self, channel_id):
        return channel_accessible(self._backend, channel_id, self._backend.bot_user.id)
