"""What answers to clicks have already shown, so that the courier need not send it again.

All of it lives in memory. Losing it costs an edit or two, and never a move.
"""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord

from bot.clock import MINUTE, Clock

# An interaction's token lasts 15 minutes. The margin is for slow calls.
_PANEL_LIFE = 14.5 * MINUTE

# The longest that deliveries stand aside for clicks, in seconds.
_COURTESY = 0.25

LOBBY = 0
Key = tuple[int, int]
"""A table's id, and a user's id or LOBBY."""


@dataclass
class Shown:
    """A screen that went out as the answer to an interaction."""

    version: int
    digest: str
    message_id: int | None
    """None if it was an ephemeral message."""
    notices: int = 0


@dataclass
class Panel:
    """A player's private screen in a channel, which can be edited while its token lasts."""

    interaction: discord.Interaction
    message_id: int
    digest: str
    expires_at: float
    is_followup: bool


class Desk:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._answering: Counter[Key] = Counter()
        self._preparing = 0
        self._calm = asyncio.Event()
        self._writing: set[Key] = set()
        self._contested: set[Key] = set()
        self._shown: dict[int, dict[int, Shown]] = {}
        self._panels: OrderedDict[Key, Panel] = OrderedDict()

    def __len__(self) -> int:
        return len(self._answering) + len(self._shown) + len(self._panels)

    @contextmanager
    def answering(self, key: Key) -> Iterator[None]:
        """Keep the courier off a destination while an interaction is being answered there."""
        if key in self._answering or key in self._writing:
            self._contested.add(key)
        self._answering[key] += 1
        try:
            yield
        finally:
            self._answering[key] -= 1
            if not self._answering[key]:
                del self._answering[key]
                self._contested.discard(key)

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """Have the courier stand aside, at every table, while an answer is being worked out."""
        self._preparing += 1
        self._calm.clear()
        try:
            yield
        finally:
            self._preparing -= 1
            if not self._preparing:
                self._calm.set()

    async def stand_aside(self) -> None:
        if self._preparing:
            with suppress(TimeoutError):
                async with asyncio.timeout(_COURTESY):
                    while self._preparing:
                        await self._calm.wait()

    @contextmanager
    def writing(self, key: Key) -> Iterator[None]:
        self._writing.add(key)
        try:
            yield
        finally:
            self._writing.discard(key)

    def note(self, key: Key, shown: Shown) -> None:
        if key in self._contested:  # Two writes at once can land in either order.
            shown.digest = ""
        self._shown.setdefault(key[0], {})[key[1]] = shown

    def is_answering_at(self, table_id: int) -> bool:
        return any(key[0] == table_id for key in self._answering)

    def is_ahead(self, key: Key, version: int) -> bool:
        """An answer is on its way there, or one has shown something newer than `version`."""
        shown = self._shown.get(key[0], {}).get(key[1])
        return key in self._answering or (shown is not None and shown.version > version)

    def take(self, key: Key) -> Shown | None:
        noted = self._shown.get(key[0], {})
        shown = noted.pop(key[1], None)
        if not noted:
            self._shown.pop(key[0], None)
        return shown

    def forget(self, table_id: int) -> None:
        self._shown.pop(table_id, None)

    def open_panel(
        self,
        key: Key,
        interaction: discord.Interaction,
        message_id: int,
        digest: str,
        *,
        followup: bool,
    ) -> None:
        now = self._clock.now()
        self._panels.pop(key, None)
        self._panels[key] = Panel(interaction, message_id, digest, now + _PANEL_LIFE, followup)
        while next(iter(self._panels.values())).expires_at <= now:
            self._panels.popitem(last=False)

    def panel(self, key: Key) -> Panel | None:
        panel = self._panels.get(key)
        return panel if panel and panel.expires_at > self._clock.now() else None

    def close_panel(self, key: Key, panel: Panel | None) -> None:
        if panel is not None and self._panels.get(key) is panel:
            del self._panels[key]
