"""What is owed at each table and what has been delivered, in memory while anything is owed."""

import asyncio
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.courier.destinations import Destination
from bot.referee.referee import Referee
from bot.referee.snapshot import TableSnapshot
from storage.records import Delivery, Posted, ThreadPosted

# A table's destinations are woken together, and share one reading of it.
_READINGS_KEPT, _READING_SECONDS = 64, 2


@dataclass
class Reading:
    snapshots: dict[int | None, TableSnapshot]
    delivery: Delivery
    told: set[str] = field(default_factory=set)
    """The decisions that have been reported as shown since the snapshots were taken."""


@dataclass
class Account:
    """One table's."""

    is_live: bool = False
    owed: set[Destination] = field(default_factory=set)
    serving: set[Destination] = field(default_factory=set)
    unsure: set[Destination] = field(default_factory=set)
    """Where a call may have landed without our knowing."""
    version: int = 0
    """The table's, when all its destinations were last woken."""
    is_over: bool = False
    awaited: set[int | None] = field(default_factory=set)
    """The users for whom a live game has waited since its last commit."""
    commits: int = 0
    has_skipped: bool = False
    """The thread's last picture was not drawn, so its next one is, however fast the moves come."""
    gathering: dict[Destination, float] = field(default_factory=dict)
    """When each is next told the news, while the bot is busy."""
    turn_at: float | None = None
    """When its turn to catch up comes."""
    delivery: Delivery | None = None
    stored: str = ""
    may_have_changed: bool = False
    """A pass has been made since `delivery` was last compared with what is stored."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_settled(self) -> bool:
        return not self.owed and not self.serving


class Ledger:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._accounts: dict[int, Account] = {}
        self._readings: TTLCache[int, Reading] = TTLCache(
            _READINGS_KEPT, _READING_SECONDS, referee.clock.monotonic
        )

    def __len__(self) -> int:
        return len(self._accounts) + len(self._readings)

    def account(self, table_id: int) -> Account:
        if table_id not in self._accounts:
            self._accounts[table_id] = Account()
        return self._accounts[table_id]

    def has_read(self, table_id: int) -> bool:
        return table_id in self._readings

    def outdate(self, table_id: int) -> None:
        self._readings.pop(table_id, None)

    async def read(self, table_id: int) -> Reading:
        account = self.account(table_id)
        async with account.lock:
            if reading := self._readings.get(table_id):
                return reading
            if account.delivery is None:
                account.delivery = await self._referee.store.delivery(table_id)
                account.stored = account.delivery.model_dump_json()
            delivery, thread = account.delivery, account.delivery.thread
            latest = delivery.events if thread.since is None else thread.since
            earlier = (since for since, _ in thread.stories.values())
            snapshots = await self._referee.snapshots(table_id, min([latest, *earlier]))
            record = snapshots[None].record
            account.is_live = record.rules.pace == "live"
            if delivery.relocations != record.relocations:
                delivery.relocations = record.relocations
                delivery.lobby = Posted(posts=delivery.lobby.posts)
                delivery.thread = ThreadPosted(posts=delivery.thread.posts)
            reading = self._readings[table_id] = Reading(snapshots, delivery)
            return reading

    async def save(self, table_id: int) -> None:
        """What cannot be stored stays in memory, since it is still true."""
        account = self.account(table_id)
        complete = account.version if account.is_settled else 0
        if complete and account.is_over:
            account.delivery = Delivery(done=True)
            self.outdate(table_id)
        if account.delivery is not None:
            text, account.may_have_changed = account.delivery.model_dump_json(), False
            if complete or text != account.stored:
                try:
                    await self._referee.store.set_delivery(table_id, account.delivery, complete)
                except BaseException:
                    account.may_have_changed = True
                    raise
                account.stored = text
        if account.is_settled and account.version == complete:
            self.close(table_id)

    def close(self, table_id: int) -> None:
        self._accounts.pop(table_id, None)
        self.outdate(table_id)
