"""Counts the time for which the bot could not be reached, so that clocks can give it back."""

from bot.clock import Clock
from storage import Store

# A gap of this many pulses means that the process was suspended.
_MISSED_PULSES = 3
# A link can fall silent without closing, and discord.py takes up to this long to notice.
_BLIND_SECONDS = 105
_WEB_API = -1
"""Counts as one more shard."""


class Uptime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._downtime = 0.0
        self._seen_at = 0.0
        self._lost_shards: set[int] = set()
        self.up = False

    async def load(self) -> None:
        self._seen_at, self._downtime = await self._store.uptime() or (self._clock.now(), 0.0)

    async def save(self) -> None:
        downtime = self.downtime()
        await self._store.set_uptime(self._seen_at, downtime, self.up)

    def connected(self, shard: int) -> None:
        self.downtime()
        self._lost_shards.discard(shard)
        self.up = not self._lost_shards

    def disconnected(self, shard: int) -> None:
        self.downtime()
        self._lost_shards.add(shard)
        self.up = False

    @property
    def unanswered(self) -> bool:
        return _WEB_API in self._lost_shards

    def probed(self, *, answered: bool) -> None:
        if answered and self.unanswered:
            self.connected(_WEB_API)
        elif not answered and self.up:
            self._downtime += _BLIND_SECONDS
            self.disconnected(_WEB_API)

    def downtime(self) -> float:
        """All the seconds lost so far."""
        now, pulse = self._clock.now(), self._clock.pulse
        gap = max(0.0, now - self._seen_at)
        if not self.up or (pulse is not None and gap > _MISSED_PULSES * pulse):
            self._downtime += gap
        self._seen_at = now
        return self._downtime
