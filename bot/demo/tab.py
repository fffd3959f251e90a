"""One browser tab's socket: its requests come in, and answers and changes go out."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import msgspec
import simcord
from aiohttp import WSMsgType, web

from bot.demo import commands, requests
from bot.demo.mirror import Mirror
from bot.demo.session import Session
from bot.demo.visitor import Declined, Visitor
from bot.logs import log_fault
from bot.text import language, language_of, say

log = logging.getLogger(__name__)

_LOOK_EVERY = 0.05
_CLOCK_SLACK = 1.0


class Tab:
    def __init__(self, session: Session, socket: web.WebSocketResponse) -> None:
        self._session = session
        self._socket = socket
        self._visitor: Visitor | None = None
        self._mirror: Mirror | None = None

    async def serve(self) -> None:
        """Until the tab goes. A request that it has made is still carried out."""
        try:
            async with asyncio.TaskGroup() as tasks:
                watching = tasks.create_task(self._watch())
                async for frame in self._socket:
                    if frame.type is WSMsgType.TEXT:
                        tasks.create_task(self._answer(frame.data))
                watching.cancel()
        finally:
            self._become(None)

    async def _watch(self) -> None:
        """Private replies raise no event, so the log of the bot's calls is what is watched."""
        env, seen = self._session.server.env, None
        while True:
            moment = env.now().timestamp() // _CLOCK_SLACK
            unplayed = [{"id": str(v.id), "name": v.member.name} for v in self._session.unplayed()]
            state = len(env.backend.transcript), moment, unplayed
            if state != seen:
                seen = state
                await self._send(unplayed=unplayed)
            await asyncio.sleep(_LOOK_EVERY)

    async def _send(self, **fields: object) -> None:
        changes = self._mirror.changes() if self._mirror else None
        now = self._session.server.env.now().timestamp()
        with suppress(ConnectionError):
            await self._socket.send_json({"now": now, "changes": changes, **fields})

    async def _answer(self, text: str) -> None:
        number = None
        try:
            envelope = requests.ENVELOPES.decode(text)
            number = envelope.number
            language.set(language_of(envelope.language))
            result = await self._carry_out(requests.REQUESTS.decode(envelope.request))
            await self._send(number=number, result=result)
            return
        except Declined as declined:
            problem = str(declined)
        except msgspec.DecodeError:
            problem = say("demo-declined-unreadable")
        except simcord.OptionError as error:
            problem = say("demo-declined-option", option=error.option or "")
        except (simcord.SetupError, simcord.BackendError):
            problem = say("demo-declined-gone")
        except Exception as error:
            log_fault(log, "The demo could not carry out a request", error)
            problem = say("refuse-bug")
        await self._send(number=number, problem=problem)

    async def _carry_out(self, request: requests.Arrival | requests.Action) -> object:
        if isinstance(request, requests.Arrival):
            visitor = await self._arriving(request)
            self._become(visitor)
            return {"key": visitor.key, "name": visitor.member.name}
        if self._visitor is None:
            raise Declined("restarted")
        self._session.server.locales[self._visitor.id] = language.get()
        return await self._act(self._visitor, request)

    async def _arriving(self, request: requests.Arrival) -> Visitor:
        if isinstance(request, requests.Enter):
            return await self._session.admit(request.name)
        if isinstance(request, requests.Return):
            return self._session.visitor(request.key)
        for visitor in self._session.unplayed():
            if visitor.id == request.member:
                return visitor
        raise Declined("taken")

    def _become(self, visitor: Visitor | None) -> None:
        if self._visitor:
            self._visitor.tabs -= 1
        if visitor:
            visitor.tabs += 1
        self._visitor, self._mirror = visitor, Mirror(visitor) if visitor else None

    async def _act(self, visitor: Visitor, request: requests.Action) -> object:
        driver = self._session.driver
        match request:
            case requests.Deal():
                await self._session.deal(visitor, request)
            case requests.Use(message, control, values):
                await driver.run(partial(visitor.use, message, control, values))
            case requests.Dismiss(message):
                visitor.dismiss(message)
            case requests.Write(channel, text):
                await driver.run(partial(visitor.write, channel, text))
            case requests.Commands(channel):
                return commands.listed(visitor, channel)
            case requests.Suggest(channel, name, options, option, typed):
                filled = commands.read_options(visitor, channel, name, options)
                ask = partial(visitor.suggestions, channel, name, option, typed, filled)
                choices = await driver.run(ask) or []
                return [{"value": str(one["value"]), "label": one["name"]} for one in choices]
            case requests.Command(channel, name, options):
                filled = commands.read_options(visitor, channel, name, options)
                await driver.run(partial(visitor.command, channel, name, filled))
            case requests.Skip():
                async with driver.alone():
                    await self._session.server.advance(days=1)
        return None
