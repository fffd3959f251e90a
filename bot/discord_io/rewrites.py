"""Answers that rewrite the same message take turns, so that the last one's picture lands last."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord


@dataclass
class Held:
    files: list[str] | None
    """The names of the message's attachments, if they are known."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Rewrites:
    def __init__(self) -> None:
        self._held: WeakValueDictionary[int, Held] = WeakValueDictionary()

    @asynccontextmanager
    async def of(self, clicked: discord.Message) -> AsyncIterator[Held]:
        """A click that has had to wait learns what the one before it left."""
        names = [attachment.filename for attachment in clicked.attachments]
        held = self._held.setdefault(clicked.id, Held(names))
        async with held.lock:
            yield held
