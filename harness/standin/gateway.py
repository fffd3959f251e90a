"""The stand-in's gateway: one shard, in plain JSON."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace

from aiohttp import web
from simcord.backend import serializers

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
_HEARTBEAT_MILLISECONDS = 41_250
_THREAD_EVENTS = ("THREAD_CREATE", "THREAD_UPDATE", "THREAD_DELETE")


class Gateway:
    def __init__(self, backend, link_up):
        self.url = ""
        self.sessions = 0
        """How many times a bot has identified or resumed."""
        self._backend = backend
        self._link_up = link_up
        self._outbox = None
        self._transport = None
        self._sequence = 0
        backend.subscribers.append(self._relay)

    @property
    def connected(self):
        return self._outbox is not None

    def dispatch(self, event, data):
        """With no bot connected the event is lost, as a click on a bot that is down is."""
        if self._outbox is not None:
            self._sequence += 1
            self._outbox.put_nowait({"op": _DISPATCH, "t": event, "s": self._sequence, "d": data})

    def announce(self, guild_id):
        """Without the members intent, a bot is told of no member but itself."""
        backend = self._backend
        guild, bot_id = backend.guilds[guild_id], backend.bot_user.id
        seen = replace(guild, members={bot_id: guild.members[bot_id]})
        self.dispatch("GUILD_CREATE", serializers.guild_create_payload(backend, seen))

    def drop(self):
        if self._transport is not None:
            self._transport.abort()
        self._outbox = self._transport = None

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        outbox.put_nowait({"op": _HELLO, "d": {"heartbeat_interval": _HEARTBEAT_MILLISECONDS}})
        writer = asyncio.create_task(self._write(socket, outbox))
        try:
            async for frame in socket:
                op = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                if op == _HEARTBEAT:
                    outbox.put_nowait({"op": _HEARTBEAT_ACK})
                elif op in (_IDENTIFY, _RESUME):
                    self._outbox, self._transport = outbox, request.transport
                    self.sessions += 1
                    self._greet(resumed=op == _RESUME)
        finally:
            writer.cancel()
            if self._outbox is outbox:
                self._outbox = self._transport = None
        return socket

    async def _write(self, socket, outbox):
        with suppress(ConnectionError):
            while True:
                frame = await outbox.get()
                await self._link_up.wait()
                await socket.send_str(json.dumps(frame))

    def _greet(self, *, resumed):
        backend = self._backend
        if resumed:
            self.dispatch("RESUMED", {})
            return
        self._sequence = 0
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in backend.guilds],
            "session_id": f"session-{self.sessions}",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self.dispatch("READY", ready)
        for guild_id in backend.guilds:
            self.announce(guild_id)

    def _relay(self, event, data):
        if event in _THREAD_EVENTS:
            self.dispatch(event, data)
