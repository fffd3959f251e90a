"""A person at the demo: what they can see of the offline Discord, and what they can do there."""

import secrets
from collections.abc import Iterator
from typing import Any

import simcord
from discord import ComponentType
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.offline import OfflineServer
from bot.text import say


class Declined(Exception):
    """The demo did not do what a page asked. Its message tells the visitor why."""

    def __init__(self, reason: str, /, **variables: str | int) -> None:
        super().__init__(say(f"demo-declined-{reason}", **variables))


class Visitor:
    def __init__(self, server: OfflineServer, member: simcord.MemberActor) -> None:
        self.server = server
        self.member = member
        self.id = member.id
        self.dms = member.user.dm_channel
        self.key = secrets.token_urlsafe()
        """What their tab shows to be let back in, and to read their files."""
        self.tabs = 0
        self._dismissed: set[int] = set()

    def channels(self) -> list[simcord.ChannelHandle]:
        """The server's channel, its threads, and last the visitor's DMs."""
        return [self.server.channel, *self.server.channel.threads, self.dms]

    def channel(self, channel_id: int) -> simcord.ChannelHandle:
        for channel in self.channels():
            if channel.id == channel_id:
                return channel
        raise Declined("gone")

    def messages(self) -> Iterator[Message]:
        """All that they may see. Nothing reaches a page that does not come from here."""
        for channel in self.channels():
            for message in self.server.env.backend.messages.get(channel.id, {}).values():
                if message.visible_to(self.id) and message.id not in self._dismissed:
                    yield message

    def message(self, message_id: int) -> Message:
        for message in self.messages():
            if message.id == message_id:
                return message
        raise Declined("gone")

    def name_of(self, id_: int) -> str | None:
        backend = self.server.env.backend
        roles = backend.guilds[self.member.guild.id].roles
        named = backend.users.get(id_) or roles.get(id_) or backend.channels.get(id_)
        return named.name if named else None

    def pickable(self, kind: int) -> dict[str, Any]:
        """The people, roles or channels that a picker offers, by their ids."""
        handles: dict[int, list[Any]] = {
            ComponentType.user_select.value: self.server.members,
            ComponentType.role_select.value: list(self.member.guild.roles.values()),
            ComponentType.channel_select.value: [self.server.channel],
        }
        return {str(handle.id): handle for handle in handles.get(kind, ())}

    def dismiss(self, message_id: int) -> None:
        if self.message(message_id).is_ephemeral:
            self._dismissed.add(message_id)

    async def use(self, message_id: int, control_id: str, values: list[str] | None = None) -> None:
        """Press a button or, with `values`, pick from a menu."""
        message = self.message(message_id)
        actor = self.member.user if message.channel_id == self.dms.id else self.member
        shown = simcord.ResponseMessage(self.server.env, message)
        controls = {one.get("custom_id"): one for one in walk_components(message.components)}
        if control_id not in controls:
            raise Declined("gone")
        if values is None:
            await actor.click(shown, custom_id=control_id)
        else:
            handles = self.pickable(controls[control_id]["type"])
            await actor.select(shown, [handles.get(v, v) for v in values], custom_id=control_id)

    async def write(self, channel_id: int, text: str) -> None:
        if channel_id == self.dms.id:
            await self.member.send_dm(text)
        else:
            await self.member.send(self.channel(channel_id), text)

    async def command(self, channel_id: int, name: str, options: dict[str, Any]) -> None:
        if channel_id == self.dms.id:
            await self.member.user.slash(name, **options)
        else:
            await self.member.slash(self.channel(channel_id), name, **options)

    async def suggestions(
        self, channel_id: int, name: str, option: str, typed: str, filled: dict[str, Any]
    ) -> list[dict[str, Any]]:
        if channel_id == self.dms.id:
            return await self.member.user.autocomplete(name, option, typed, **filled)
        channel = self.channel(channel_id)
        return await self.member.autocomplete(channel, name, option, typed, **filled)
