"""The Discord client, and the parts that run inside it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.clock import Clock
from bot.clubs.clubs import Clubs
from bot.courier.club_courier import ClubCourier
from bot.courier.courier import Courier
from bot.discord_io.answers import Answer
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.channels import Channels
from bot.discord_io.commands import drop_server_commands, sync_if_changed
from bot.discord_io.pacing import Pacer
from bot.interactions.hindsight import Hindsight
from bot.interactions.throttle import Throttle
from bot.logs import quieten_libraries
from bot.opponents.search_pool import SearchPool
from bot.referee.cleanup import Cleanup
from bot.referee.referee import Referee
from bot.referee.reports import CutOff
from bot.referee.timekeeper import Timekeeper
from bot.settings import Settings
from bot.workers import Workers
from storage import StorageError, Store

_COGS = "table league play reference archive personal privacy server clicks guard"
EXTENSIONS = tuple(f"cogs.{name}" for name in _COGS.split())
_SECONDS_TO_ANSWER_ON_CLOSING = 3


class Tinstar(commands.AutoShardedBot):
    def __init__(
        self,
        store: Store,
        settings: Settings,
        clock: Clock,
        extensions: Sequence[str] = EXTENSIONS,
        **options: Any,
    ) -> None:
        quieten_libraries()
        pacer = Pacer(settings.calls_per_second)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Of a message, the bot needs to know only that it came.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=pacer.hooks,
            **options,
        )
        self.referee = Referee(store, clock, settings)
        self.clubs = Clubs(self.referee)
        self.calls = DiscordCalls(self, pacer, clock, self._note_for_doctor)
        self.channels = Channels(self)
        self.timekeeper = Timekeeper(
            self.referee, SearchPool(settings.think_seconds), self.calls.probe
        )
        self.cleanup = Cleanup(self.referee, lambda: [guild.id for guild in self.guilds])
        self.courier = Courier(self.referee, self.calls, self.channels)
        self.club_courier = ClubCourier(self.referee, self.clubs, self.calls, self.channels)
        self.workers: list[Workers[Any]] = [
            self.timekeeper.workers,
            self.courier.workers,
            self.clubs.workers,
            self.club_courier.workers,
        ]
        """All the background work that is retried when it fails."""
        self.hindsight = Hindsight(clock)
        self.answering: set[asyncio.Task[Any]] = set()
        """The tasks of the interactions that are being answered."""
        self.throttle = Throttle(clock, settings.clicks_per_second)
        self._cog_modules = extensions
        self._swept = False
        self._commands_changed = False

    async def setup_hook(self) -> None:
        for name in self._cog_modules:
            await self.load_extension(name)
        tree: Any = self.tree
        self._commands_changed = await sync_if_changed(tree, self.referee.store)
        await self.timekeeper.start()
        await self.clubs.start()
        self.dispatch("set_up")

    async def stop_working(self) -> None:
        await self.cleanup.stop()
        await self.timekeeper.stop()
        for workers in self.workers:
            await workers.stop()

    async def close(self) -> None:
        if self.answering:
            await asyncio.wait(self.answering, timeout=_SECONDS_TO_ANSWER_ON_CLOSING)
        await self.stop_working()
        await super().close()

    async def on_ready(self) -> None:
        self.cleanup.wake()
        for guild in self.guilds:
            for thread in guild.threads:  # People may have written while the bot was away.
                self.channels.note_message(thread.id, thread.last_message_id or 0)
        for guild_id in await self.referee.store.tables.servers_in_play():
            if self.get_guild(guild_id) is None:
                await self._look_again(guild_id, everywhere=True)
        if self._commands_changed:
            self._commands_changed = False
            tree: Any = self.tree
            await drop_server_commands(tree, self.calls)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if self.is_ready():
            self.cleanup.wake()
            await self._look_again(guild.id, everywhere=True)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._look_again(guild.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self._look_again(channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self._look_again(role.guild.id)

    async def on_message(self, message: discord.Message, /) -> None:
        if message.author != self.user:
            self.channels.note_message(message.channel.id, message.id)

    async def on_shard_connect(self, shard: int) -> None:
        self.timekeeper.connected(shard)
        if not self._swept:
            self._swept = True
            await self.courier.sweep()
            await self.club_courier.sweep()

    async def on_shard_resumed(self, shard: int) -> None:
        self.timekeeper.connected(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.timekeeper.disconnected(shard)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._lose_thread(deleted.thread_id)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if update.data["thread_metadata"].get("locked"):
            await self._lose_thread(update.thread_id)
            return
        for record in await self.referee.store.tables.in_thread(update.thread_id):
            if record.is_cut_off:
                self.courier.look_again(record.id)

    async def _lose_thread(self, thread_id: int) -> None:
        for record in await self.referee.store.tables.in_thread(thread_id):
            if record.status == "playing":
                await self.referee.report(record.id, CutOff(record.relocations, "thread"))

    async def _look_again(self, guild_id: int, *, everywhere: bool = False) -> None:
        """At a server's tables that are cut off, or at all of them."""
        tables = self.referee.store.tables
        find = tables.open_in_guild if everywhere else tables.cut_off_in_guild
        for record in await find(guild_id):
            self.courier.look_again(record.id)

    async def _note_for_doctor(self, answer: Answer) -> None:
        with suppress(StorageError):
            await self.referee.store.note_refusal(answer.code, self.referee.clock.now())
