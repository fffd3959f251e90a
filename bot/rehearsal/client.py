"""The real client, made deaf to users, since a bot with the same token may be serving them."""

import asyncio
from typing import Any

import discord

from bot.client import EXTENSIONS, Tinstar
from bot.clock import Clock
from bot.discord_io.commands import payloads
from bot.rehearsal.recorder import Recorder
from bot.settings import Settings
from storage import Store


class RehearsingClient(Tinstar):
    def __init__(self, store: Store, settings: Settings) -> None:
        super().__init__(store, settings, Clock())
        assert self.http.http_trace is not None
        self.recorder = Recorder(self.http.http_trace)
        self.slash_commands: list[dict[str, Any]] = []
        """What `tinstar run` would register."""
        self.has_connected = asyncio.Event()

    async def setup_hook(self) -> None:
        tree: Any = self.tree
        for name in EXTENSIONS:
            await self.load_extension(name)
        self.slash_commands = await payloads(tree)
        for name in EXTENSIONS:
            await self.unload_extension(name)
        tree.interaction_check = _ignore
        await self.timekeeper.start()
        await self.timekeeper.workers.stop()  # The rehearsal makes the moves, at its own pace.

    async def on_ready(self) -> None:
        self.has_connected.set()


async def _ignore(interaction: discord.Interaction) -> bool:
    return False
