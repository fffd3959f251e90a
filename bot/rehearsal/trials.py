"""What Tinstar assumes of Discord. Each trial makes the bot's own call, and reads it back."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.discord_io.answers import BY_CODE, THREAD_EXISTS, Answer, Failure
from bot.rehearsal.client import RehearsingClient
from bot.rehearsal.game import PlayedGame
from bot.screens.actions import action
from bot.screens.screen import MENU_LIMIT, Block, Button, Item, Menu, Picker, Row, Screen

_TEXT = "Tinstar's operator is trying it out. This message will be deleted in a moment."
_DELETED, _ARCHIVED = BY_CODE[10008], BY_CODE[50083]

Trial = Callable[[], Awaitable[None]]


class DidNotHold(Exception):
    """Its message says what happened instead."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise DidNotHold(otherwise)


async def register_commands(client: RehearsingClient, guild_id: int) -> None:
    """For one server and one moment, so that a running bot's global commands stay as they are."""
    http: Any = client.http
    place = client.application_id, guild_id
    route = discord.http.Route("GET", "/applications/{}/guilds/{}/commands".format(*place))
    earlier = await http.request(route, params={"with_localizations": "true"})
    try:
        registered = await http.bulk_upsert_guild_commands(*place, client.slash_commands)
    finally:
        await http.bulk_upsert_guild_commands(*place, earlier)
    lost = {one["name"] for one in client.slash_commands} - {one["name"] for one in registered}
    expect(not lost, f"Discord dropped {', '.join(sorted(lost))}")


class Trials:
    """Those that follow the game, in its thread."""

    def __init__(self, client: RehearsingClient, channel_id: int, game: PlayedGame) -> None:
        self._client = client
        self._calls = client.calls
        self._channel_id = channel_id
        self._thread_id = game.thread_id
        self._game = game

    def in_the_thread(self) -> dict[str, Trial]:
        return {
            "A thread has the id of its message, which can have no other": self._one_thread,
            "The thread shows the table once, with its picture and buttons": self._one_table,
            "An edit keeps a picture, and shows it once": self._kept_picture,
            "An edit replaces a picture, or takes it away": self._replaced_picture,
            "A repeated nonce posts once": self._nonce,
            "A message can be silent": self._silent,
            "Menus can be full, and can be left empty": self._menus,
            "A deleted message is known by its code": self._deleted,
            "An archived thread refuses edits until a post reopens it": self._archived,
        }

    async def dm(self, guild_id: int, user_id: int) -> None:
        expect(await self._calls.is_member(guild_id, user_id), "that user is not in this server")
        channel_id = await self._calls.open_dm(user_id)
        message_id = await self._calls.send(channel_id, self._pictured(0), _new_step())
        await self._calls.edit(channel_id, message_id, self._pictured(-1))
        message = await self._read(message_id, channel_id)
        expect(len(message.attachments) == 1, f"it has {len(message.attachments)} pictures")

    async def _one_thread(self) -> None:
        expect(self._thread_id == self._game.lobby_id, "no thread could be opened")
        thread = await self._client.fetch_channel(self._thread_id)
        expect(isinstance(thread, discord.Thread), "that id is not a thread's")
        again = self._client.http.start_thread_with_message(
            self._channel_id, self._game.lobby_id, name="Again", auto_archive_duration=60
        )
        await self._refused(again, THREAD_EXISTS)

    async def _one_table(self) -> None:
        made = self._client.recorder.messages
        history = self._client.get_partial_messageable(self._thread_id).history(limit=100)
        told = [one async for one in history if one.id in made and one.id != self._game.lobby_id]
        tables = [message for message in told if message.components or message.attachments]
        expect(len(tables) == 1, f"it is shown {len(tables)} times")
        expect(tables[0].attachments, "it has no picture")
        expect(tables[0].embeds and tables[0].components, "its text or its buttons were dropped")

    async def _kept_picture(self) -> None:
        message_id = await self._send(self._pictured(0))
        before = await self._pictures_of(message_id)
        changed = self._pictured(0, "Edited.")
        await self._calls.edit(self._thread_id, message_id, changed, keep_picture=True)
        after = await self._pictures_of(message_id)
        expect(before, "the picture was not uploaded")
        expect(after == before, f"the message has {len(after)} pictures, or another one")

    async def _replaced_picture(self) -> None:
        message_id = await self._send(self._pictured(0))
        before = await self._pictures_of(message_id)
        await self._calls.edit(self._thread_id, message_id, self._pictured(-1))
        after = await self._pictures_of(message_id)
        expect(len(after) == 1 and after != before, "the old picture is still there, or none is")
        await self._calls.leave_only_text(self._thread_id, message_id)
        bare = await self._read(message_id)
        expect(not (bare.attachments or bare.embeds or bare.components), "not all was taken away")

    async def _nonce(self) -> None:
        step = _new_step()
        first, second = [await self._calls.send(self._thread_id, Screen(_TEXT), step) for _ in "12"]
        expect(first == second, "it posted twice")

    async def _silent(self) -> None:
        sent = await self._calls.send(self._thread_id, Screen(_TEXT), _new_step(), silent=True)
        expect((await self._read(sent)).flags.suppress_notifications, "the flag was dropped")

    async def _menus(self) -> None:
        ids = (action("rehearsal", self._game.table_id, number) for number in range(5))
        items = [Item(str(n), f"{n} ".ljust(100, "x"), "x" * 100) for n in range(MENU_LIMIT)]
        rows: list[Row] = [
            Menu(next(ids), "None, or any number", items, range(MENU_LIMIT + 1)),
            Picker("user", next(ids), "Users", []),
            Picker("role", next(ids), "Roles", []),
            Picker("channel", next(ids), "Channels", [self._channel_id]),
            [Button("A button", next(ids), enabled=False)],
        ]
        shown = (await self._read(await self._send(Screen(_TEXT, rows=rows)))).components
        expect(len(shown) == len(rows), f"{len(shown)} of {len(rows)} rows are shown")

    async def _deleted(self) -> None:
        message_id = await self._send(Screen(_TEXT))
        await self._client.http.delete_message(self._thread_id, message_id)
        del self._client.recorder.messages[message_id]
        await self._refused(self._calls.edit(self._thread_id, message_id, Screen("?")), _DELETED)

    async def _archived(self) -> None:
        expect(self._thread_id != self._channel_id, "no thread could be opened")
        message_id = await self._send(Screen(_TEXT))
        await self._client.http.edit_channel(self._thread_id, archived=True)
        try:
            edit = self._calls.edit(self._thread_id, message_id, Screen("?"))
            await self._refused(edit, _ARCHIVED)
        finally:
            await self._send(Screen(_TEXT))
        await self._calls.edit(self._thread_id, message_id, Screen("Edited."))

    async def _refused(self, call: Awaitable[object], answer: Answer) -> None:
        try:
            async with self._calls.calling(self._thread_id):
                await call
        except Failure as failure:
            if failure.answer != answer:
                raise
        else:
            raise DidNotHold(f"Discord took a call that it should refuse with code {answer.code}")

    def _pictured(self, which: int, text: str = "A trial.") -> Screen:
        button = Button("A button", action("rehearsal", self._game.table_id), enabled=False)
        return Screen(_TEXT, [Block(text)], [[button]], picture=self._game.pictures[which])

    async def _send(self, screen: Screen) -> int:
        return await self._calls.send(self._thread_id, screen, _new_step())

    async def _read(self, message_id: int, channel_id: int | None = None) -> discord.Message:
        place = self._client.get_partial_messageable(channel_id or self._thread_id)
        return await place.fetch_message(message_id)

    async def _pictures_of(self, message_id: int) -> list[int]:
        return [attachment.id for attachment in (await self._read(message_id)).attachments]


def _new_step() -> str:
    return secrets.token_hex()
