"""Answers that rewrite the same message take turns, so that the last one's picture lands last."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord


@dataclass
class Held:
    files: list[str] | None
    """The names of the message's attachments, if they are known."""
    writer: int = 0
    """The interaction that wrote its words."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Rewrites:
    def __init__(self) -> None:
        self._held: WeakValueDictionary[int, Held] = WeakValueDictionary()

    def of(self, clicked: discord.Message) -> Held:
        """The same for all the answers that are under way on it."""
        names = [attachment.filename for attachment in clicked.attachments]
        return self._held.setdefault(clicked.id, Held(names))
