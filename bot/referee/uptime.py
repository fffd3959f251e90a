"""When the bot could not be reached, and how the host's clock has jumped, for clocks to allow."""

from bot.clock import Clock
from bot.referee.deadlines import shifted
from storage import Store
from storage.records import UptimeRecord

# A gap of this many pulses means that the process was suspended, or the clock set forward.
_MISSED_PULSES = 3
# A link can fall silent without closing, and discord.py takes up to this long to notice.
_BLIND_SECONDS = 105
_WEB_API = -1
"""Counts as one more shard."""
_OUTAGES_KEPT = 200


class Uptime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._record = UptimeRecord(seen_at=0)
        self._lost_shards: set[int] = set()
        self.up = False

    async def load(self) -> None:
        self._record = await self._store.uptime() or UptimeRecord(seen_at=self._clock.now())

    async def save(self) -> None:
        await self._store.set_uptime(self.now().model_copy(update={"connected": self.up}))

    def connected(self, shard: int) -> None:
        self.now()
        self._lost_shards.discard(shard)
        self.up = not self._lost_shards

    def disconnected(self, shard: int) -> None:
        self.now()
        self._lost_shards.add(shard)
        self.up = False

    @property
    def unanswered(self) -> bool:
        return _WEB_API in self._lost_shards

    def probed(self, *, answered: bool) -> None:
        if answered and self.unanswered:
            self.connected(_WEB_API)
        elif not answered and self.up:
            self.disconnected(_WEB_API)
            self._note_outage(self._record.seen_at - _BLIND_SECONDS, self._record.seen_at)

    def now(self) -> UptimeRecord:
        """The record, brought up to this moment."""
        record, now, pulse = self._record, self._clock.now(), self._clock.pulse
        gap = now - record.seen_at
        if gap < 0:
            record.set_back -= gap
            record.outages = shifted(record.outages, gap)
        elif gap and (not self.up or (pulse is not None and gap > _MISSED_PULSES * pulse)):
            self._note_outage(record.seen_at, now)
        record.seen_at = now
        return record

    def _note_outage(self, began: float, ended: float) -> None:
        record = self._record
        record.downtime += ended - began
        earlier = record.outages[-_OUTAGES_KEPT:]
        while earlier and earlier[-1][1] >= began:
            began = min(began, earlier.pop()[0])
        record.outages = [*earlier, (began, ended)]
