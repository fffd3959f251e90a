"""Users' commands and clicks, and the bot's answer to each."""

import asyncio
import time

from simcord.backend import serializers
from simcord.interactions import base_payload

from harness.standin.waiting import PATIENCE

_COMMAND, _COMPONENT = 2, 3
_SUBCOMMAND, _STRING, _INTEGER = 1, 3, 4
_BUTTON, _MENU = 2, 3
_NEW_MESSAGE, _UPDATE = 4, 7


class Answer:
    """Await it for the message that the user ends up seeing."""

    def __init__(self, clicked):
        self.sent_at = time.perf_counter()
        self.seconds = None
        """From the click to the call that shows its outcome. A deferral does not count."""
        self.message = None
        self.clicked = clicked
        self._shown = asyncio.Event()

    def __await__(self):
        return self._wait().__await__()

    async def _wait(self):
        async with asyncio.timeout(PATIENCE):
            await self._shown.wait()
        return self.message

    @property
    def replaced(self):
        """The clicked message was redrawn. A refusal comes as a new message instead."""
        return self.message is not None and self.message is self.clicked

    def show(self, message, at):
        self.message, self.seconds = message, at - self.sent_at
        self._shown.set()


class Interactions:
    def __init__(self, backend, gateway):
        self._backend = backend
        self._gateway = gateway
        self._unanswered = {}

    def command(self, user_id, channel_id, name, **options):
        root, *subcommand = name.split()
        registered = self._backend.find_command(root, self._backend.channels[channel_id].guild_id)
        assert registered, f"/{root} is not registered"
        given = [
            {"name": key, "type": _INTEGER if isinstance(value, int) else _STRING, "value": value}
            for key, value in options.items()
        ]
        if subcommand:
            given = [{"name": subcommand[0], "type": _SUBCOMMAND, "options": given}]
        data = {"id": registered["id"], "name": root, "type": 1, "options": given}
        return self._send(_COMMAND, user_id, channel_id, data)

    def click(self, user_id, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": _BUTTON}
        if values is not None:
            data |= {"component_type": _MENU, "values": values}
        return self._send(_COMPONENT, user_id, message.channel_id, data, message)

    def observe(self, call, result):
        """Look for an answer in a call that the bot has made."""
        match call.path.split("/")[1:]:
            case ["interactions", _, token, _] if call.body["type"] in (_NEW_MESSAGE, _UPDATE):
                shown = result["resource"]["message"]
            case ["webhooks", _, token, *_] if result:
                shown = result
            case _:
                return
        if answer := self._unanswered.pop(token, None):
            message = self._backend.get_message(int(shown["channel_id"]), int(shown["id"]))
            answer.show(message, call.arrived_at)

    def _send(self, kind, user_id, channel_id, data, clicked=None):
        backend = self._backend
        guild_id = backend.channels[channel_id].guild_id
        record, payload = base_payload(
            backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
        )
        if clicked is not None:
            record.source_message_id = clicked.id
            payload["message"] = serializers.message_payload(backend, clicked)
        answer = self._unanswered[record.token] = Answer(clicked)
        self._gateway.dispatch("INTERACTION_CREATE", payload)
        return answer
