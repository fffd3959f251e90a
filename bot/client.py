"""The Discord client, and the parts that run inside it."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.clock import Clock
from bot.clubs.ratings import count_result
from bot.courier.courier import Courier
from bot.discord_io.calls import Post
from bot.discord_io.commands import drop_server_commands, sync_if_changed
from bot.interactions.throttle import Throttle
from bot.logs import quieten_libraries
from bot.opponents.search_pool import SearchPool
from bot.referee import hosting
from bot.referee.cleanup import Cleanup
from bot.referee.referee import Referee
from bot.referee.timekeeper import Timekeeper
from bot.settings import Settings
from storage import Store

EXTENSIONS = tuple(
    f"cogs.{name}"
    for name in ("table", "play", "reference", "personal", "privacy", "server", "clicks", "guard")
)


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
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            **options,
        )
        self.referee = Referee(store, clock, settings)
        self.referee.before_commit.append(count_result)
        post = Post(self)
        self.timekeeper = Timekeeper(self.referee, SearchPool(settings.think_seconds), post.probe)
        self.cleanup = Cleanup(self.referee, lambda: [guild.id for guild in self.guilds])
        self.courier = Courier(self.referee, post)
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
        self.dispatch("set_up")

    async def stop_working(self) -> None:
        await self.cleanup.stop()
        await self.timekeeper.stop()
        await self.courier.workers.stop()

    async def close(self) -> None:
        await self.stop_working()
        await super().close()

    async def on_ready(self) -> None:
        self.cleanup.wake()
        if self._commands_changed:
            self._commands_changed = False
            tree: Any = self.tree
            await drop_server_commands(tree)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if self.is_ready():
            self.cleanup.wake()

    async def on_shard_connect(self, shard: int) -> None:
        self.timekeeper.connected(shard)
        if not self._swept:
            self._swept = True
            await self.courier.sweep()

    async def on_shard_resumed(self, shard: int) -> None:
        self.timekeeper.connected(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.timekeeper.disconnected(shard)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._lose_thread(deleted.thread_id)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if update.data["thread_metadata"].get("locked"):
            await self._lose_thread(update.thread_id)

    async def _lose_thread(self, thread_id: int) -> None:
        for record in await self.referee.store.tables.in_thread(thread_id):
            if record.status == "playing":
                async with self.referee.transaction(record.id) as transaction:
                    hosting.halt(transaction, "thread")
