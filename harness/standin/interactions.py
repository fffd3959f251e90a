"""Users' commands and clicks, and the bot's answer to each."""

import asyncio
import time
from weakref import WeakValueDictionary

from simcord.backend import serializers
from simcord.backend.access import channel_accessible
from simcord.interactions import base_payload

from harness.standin.waiting import PATIENCE
from harness.strict.limits import FILE_BYTES

_COMMAND, _COMPONENT = 2, 3
_SUBCOMMAND, _STRING, _INTEGER = 1, 3, 4
_BUTTON, _MENU = 2, 3
_UNKNOWN_INTERACTION = 10062
# interactions/receiving-and-responding.mdx: embeds, files, @everyone and external emojis.
_PERMISSIONS_IN_A_DM = 1 << 14 | 1 << 15 | 1 << 17 | 1 << 18


class Answer:
    """Await it for the message that the user ends up seeing, or None if the bot was too late."""

    def __init__(self, clicked):
        self._arrived_at = None
        self.seconds = None
        """From the click reaching the bot to its call that shows the outcome, deferrals aside."""
        self.last_seconds = None
        """To its latest call that rewrote that message: the picture's, if one followed."""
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

    def arrive(self):
        self._arrived_at = time.perf_counter()

    def show(self, message, at):
        self.message, self.seconds = message, at - self._arrived_at
        self.last_seconds = self.seconds
        self._shown.set()

    def complete(self, message, at):
        if message is self.message:
            self.last_seconds = at - self._arrived_at


class Interactions:
    def __init__(self, backend, gateway, timing):
        self.too_late = 0
        """Interactions that the bot did not acknowledge in time."""
        self._timing = timing
        self._backend = backend
        self._gateway = gateway
        self._unanswered = {}
        self._answered = WeakValueDictionary()

    def command(self, user_id, channel_id, name, **options):
        root, *subcommand = name.split()
        offered = self._backend.visible_commands(user_id=user_id, channel_id=channel_id)
        registered = next((command for command in offered if command["name"] == root), None)
        assert registered, f"/{root} is not offered to this user here"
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

    def observe(self, call, message):
        """The bot has written `message`, perhaps as an answer."""
        if call.is_an_answer and (answer := self._unanswered.pop(call.route[3], None)):
            answer.show(message, call.arrived_at)
            self._answered[call.route[3]] = answer
        elif call.is_an_answer and (answer := self._answered.pop(call.route[3], None)):
            answer.complete(message, call.arrived_at)

    def observe_refusal(self, call, error):
        if error.code == _UNKNOWN_INTERACTION:
            self.too_late += 1
            self.observe(call, None)

    def _send(self, kind, user_id, channel_id, data, clicked=None):
        backend = self._backend
        assert channel_accessible(backend, channel_id, user_id), "this user cannot be there"
        guild_id = backend.channels[channel_id].guild_id
        record, payload = base_payload(
            backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
        )
        record.initial_response_deadline = backend.iso_after(self._timing().answer_within)
        payload["attachment_size_limit"] = FILE_BYTES
        if guild_id is None:
            payload["app_permissions"] = str(_PERMISSIONS_IN_A_DM)
        if clicked is not None:
            record.source_message_id = clicked.id
            payload["message"] = serializers.message_payload(backend, clicked)
        answer = self._unanswered[record.token] = Answer(clicked)
        self._gateway.dispatch("INTERACTION_CREATE", payload, answer.arrive)
        return answer
