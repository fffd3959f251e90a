"""Takes a table's lock, applies one change, and commits it in one transaction."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from bot.clock import Clock
from bot.logs import log_fault
from bot.referee import automatic, clocks, hosting, lobby, reports, rights, timeouts, votes
from bot.referee.person import Person
from bot.referee.snapshot import TableSnapshot, capture, rows_needed
from bot.referee.transaction import TableTransaction
from bot.referee.uptime import Uptime
from bot.settings import Settings
from bot.text import Refusal
from games import CATALOG, BadSave, Match, RulesError
from games.core.content import Edition
from storage import StorageError, Store
from storage.records import Pause, Place, Profile, TableRecord, TableSettings
from storage.tables import TableWrite

log = logging.getLogger(__name__)

P = ParamSpec("P")
Operation = Callable[Concatenate[TableTransaction, Person, P], object]
"""What a person can ask for at a table. Each is listed in `rights.WHO_MAY`."""

_LIVE_MATCHES, _UNSHOWN_COMMITS = 128, 8
_ATTENDED_TABLES, _ATTENDED_SECONDS = 10_000, 120


class Referee:
    def __init__(self, store: Store, clock: Clock, settings: Settings) -> None:
        self.store = store
        self.clock = clock
        self.uptime = Uptime(store, clock)
        self.before_commit: list[Callable[[TableTransaction], None]] = []
        """Each may add to what a transaction writes."""
        self.listeners: list[Callable[[TableRecord], None]] = []
        """Each is called after every commit."""
        self.on_bulletin: Callable[[], None] = lambda: None
        """Is called when one has been stored."""
        self.on_fault: Callable[[int], None] = lambda table_id: None
        """Asks for `pause_if_faulty` to be called soon."""
        self._attended: TTLCache[int, bool] = TTLCache(
            _ATTENDED_TABLES, _ATTENDED_SECONDS, clock.monotonic
        )
        self._faults: dict[int, Exception] = {}
        self.settings = settings
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._seating = asyncio.Lock()
        """Held from counting someone's tables until they have their new seat."""
        self._matches: LRUCache[int, tuple[str, Match]] = LRUCache(_LIVE_MATCHES)
        self._unshown: LRUCache[int, TableTransaction] = LRUCache(_UNSHOWN_COMMITS)
        """Just committed. The click's answer and the courier read these, and not the database."""

    @property
    def remembered(self) -> int:
        """How many things it holds in memory about tables."""
        matches = len(self._matches) + len(self._unshown)
        return matches + len(self._locks) + len(self._attended) + len(self._faults)

    async def open_table(
        self,
        host: Person,
        rules: TableSettings,
        place: Place,
        arrange: Callable[[TableTransaction], None] | None = None,
    ) -> TableRecord:
        """Store a new lobby. It seats its host, unless `arrange` seats it otherwise."""
        uptime = self.uptime.now()
        record = TableRecord(
            rules=rules,
            place=place,
            host_id=host.id,
            secret=secrets.token_hex(32),
            seats=[lobby.seat_for(host, [])],
            active_at=self.clock.now(),
            downtime=uptime.downtime,
            set_back=uptime.set_back,
        )
        transaction = TableTransaction(record, None, {}, record.active_at)
        if arrange:
            arrange(transaction)
        record.due_at = timeouts.idle_alarm(record)
        async with self._seating:
            for user_id in record.user_ids():
                await self.require_room(user_id)
            if record.league_id is None and host.id not in record.user_ids():
                await self._require_room_to_host(host.id, place.guild_id)
            await self.require_room_in(place.guild_id)
            await self.store.tables.create(transaction.write)
        self._attended[record.id] = True
        _log_status(record)
        self._publish(transaction.write)
        return record

    async def rematch(
        self, table_id: int, person: Person, on_opening: Callable[[int], None]
    ) -> tuple[int, bool]:
        """The lobby for a rematch, and whether this call opened it.

        `on_opening` is given a new lobby's id before the courier can get to it.
        """
        async with self.transaction(table_id) as transaction:
            old = transaction.record
            rights.require(person, old, lobby.ask_for_rematch)
            lobby.ask_for_rematch(transaction, person)
            earlier = await self.store.tables.load(old.rematch_id) if old.rematch_id else None
            if earlier and earlier[0].is_open:
                return earlier[0].id, False
            place = old.place.model_copy()
            if place.thread_id not in (None, place.channel_id):
                place.parent_id, place.channel_id = place.channel_id, place.thread_id or 0
            rules = old.rules.model_copy(deep=True)
            if rules.invited:
                rules.invited = sorted({*rules.invited, *old.user_ids()})
            if old.league_id:
                rules.name = ""
            arrange = partial(lobby.seat_for_rematch, old)
            old.rematch_id = (await self.open_table(person, rules, place, arrange)).id
            on_opening(old.rematch_id)
            return old.rematch_id, True

    async def act(
        self,
        table_id: int,
        person: Person,
        operation: Operation[P],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> TableRecord:
        """Do what a person asks, if they may."""
        async with self.transaction(table_id) as transaction:
            record = transaction.record
            rights.require(person, record, operation)
            self._attended[table_id] = True
            operation(transaction, person, *arguments, **named)
            if (number := record.seat_of(person.id)) is not None:
                record.seats[number].language = person.language
        return record

    def is_attended(self, table_id: int) -> bool:
        """Someone has just acted there, and so is waiting to see what comes of it."""
        return table_id in self._attended

    async def set_profile(self, user_id: int, profile: Profile) -> None:
        await self.store.people.set_profile(user_id, profile)
        for record in await self.store.tables.of_user(user_id):
            async with self.transaction(record.id):
                pass  # Every transaction works out the deadlines, which reads the profile.

    @asynccontextmanager
    async def transaction(self, table_id: int) -> AsyncIterator[TableTransaction]:
        """Change a table on nobody's behalf: people use `act`. If it raises, nothing changes."""
        async with self._lock(table_id):
            transaction = await self._load(table_id)
            seated, status = transaction.record.user_ids(), transaction.record.status
            try:
                yield transaction
                if transaction.readable and transaction.record.pause != "rules":
                    automatic.play_plans(transaction)
                    clocks.update(transaction)
                    while votes.count(transaction):
                        clocks.update(transaction)
                transaction.write.reseated = transaction.record.user_ids() != seated
                async with AsyncExitStack() as seating:
                    if newcomers := set(transaction.record.user_ids()) - set(seated):
                        await seating.enter_async_context(self._seating)
                        for user_id in newcomers:
                            await self.require_room(user_id)
                    await self._commit(transaction)
                if transaction.record.status != status:
                    _log_status(transaction.record)
            except BaseException as error:
                if transaction.played:
                    self._matches.pop(table_id, None)
                if isinstance(error, RulesError | BadSave) or (
                    transaction.played and not _is_expected(error)
                ):
                    reason = await self._halt(table_id, error)
                    raise Refusal(f"halted-{reason}") from None
                raise

    async def snapshot(self, table_id: int, person: Person) -> TableSnapshot:
        """The table as one person may see it."""
        async with self._lock(table_id):
            transaction = await self._read(table_id)
            rights.require_watcher(person, transaction.record)
            self._attended[table_id] = True
            seat = transaction.record.seat_of(person.id)
            return (await self._capture(transaction, [seat]))[seat]

    async def snapshots(
        self, table_id: int, told: int | None = None
    ) -> dict[int | None, TableSnapshot]:
        """The table as each seated person may see it, and under None as the public may.

        The public's has the events after number `told`, and not just the latest.
        """
        async with self._lock(table_id):
            transaction = await self._read(table_id)
            self._unshown.pop(table_id, None)
            record = transaction.record
            return await self._capture(
                transaction, [None, *map(record.seat_of, record.user_ids())], told
            )

    async def _capture(
        self, transaction: TableTransaction, viewers: list[int | None], told: int | None = None
    ) -> dict[int | None, TableSnapshot]:
        """A read never commits. It shows a fault that it meets, and leaves the rest to a write."""
        record = transaction.record
        if not transaction.readable:
            self._suspect(transaction, BadSave())
        told = record.events if told is None else told
        news_after = {n: told if n is None else record.seats[n].acted_at_event for n in viewers}
        rows = await self.store.tables.latest_events(record.id, rows_needed(record, news_after))
        try:
            snapshots = capture(transaction, rows, news_after)
        except Exception as error:
            self._suspect(transaction, error)
            snapshots = capture(transaction, rows, news_after, with_views=False)
        seats = [record.seats[n] for n in viewers if n is not None and record.is_dealt]
        if idle := [seat.user_id for seat in seats if seat.user_id and not seat.wait]:
            for user_id, _ in await self.store.tables.awaiting(idle, besides=record.id):
                snapshots[record.seat_of(user_id)].is_awaited_elsewhere = True
        return snapshots

    def _suspect(self, transaction: TableTransaction, error: Exception) -> None:
        if transaction.running:
            transaction.record.pause = _cause(error)
            self.suspect(transaction.record.id, error)

    async def edition(self, record: TableRecord) -> Edition[Any]:
        """The content that a table was dealt with, or will be."""
        game, digest = CATALOG[record.rules.game], record.content_digest or record.rules.pack_digest
        if digest in ("", game.edition.digest):
            return game.edition
        return game.read_edition(await self.store.tables.content(digest) or "")

    async def report(self, table_id: int, report: reports.Report) -> None:
        """Hear what delivery has learned."""
        async with self.transaction(table_id) as transaction:
            transaction.write.visible = reports.weigh(transaction, report)

    def suspect(self, table_id: int, error: Exception) -> None:
        """Hear that a game's code failed while it was being shown."""
        self._faults[table_id] = error
        self.on_fault(table_id)

    async def pause_if_faulty(self, table_id: int) -> None:
        if error := self._faults.get(table_id):
            async with self._lock(table_id):
                await self._halt(table_id, error)
            del self._faults[table_id]

    async def require_room(self, user_id: int, beyond: int = 0) -> None:
        """For one more table, `beyond` those at which the user sits."""
        most = self.settings.tables_per_user
        if len(await self.store.tables.of_user(user_id)) + beyond >= most:
            raise Refusal("user-limit", most=most)

    async def require_room_in(self, guild_id: int) -> None:
        most = self.settings.tables_per_server
        if await self.store.tables.count_open_in_guild(guild_id) >= most:
            raise Refusal("server-limit", most=most)

    async def _require_room_to_host(self, user_id: int, guild_id: int) -> None:
        hosted = [
            record
            for record in await self.store.tables.open_in_guild(guild_id)
            if record.host_id == user_id and not record.league_id
        ]
        await self.require_room(user_id, sum(user_id not in one.user_ids() for one in hosted))

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _read(self, table_id: int) -> TableTransaction:
        if last := self._unshown.get(table_id):
            return await self._begin(last.record, last.match)
        return await self._load(table_id)

    async def _load(self, table_id: int) -> TableTransaction:
        self._unshown.pop(table_id, None)  # Its match is about to be played on.
        stored = await self.store.tables.load(table_id)
        if stored is None or stored[0].rules.game not in CATALOG:
            raise Refusal("no-such-table", table=str(table_id))
        record, save = stored
        match = await self._resume(record, save) if save is not None else None
        transaction = await self._begin(record, match)
        if save is None:
            transaction.edition = await self.edition(record)
        return transaction

    async def _begin(self, record: TableRecord, match: Match | None) -> TableTransaction:
        profiles = await self.store.people.profiles(record.user_ids())
        transaction = TableTransaction(record, match, profiles, self.clock.now())
        clocks.catch_up(transaction, self.uptime.now())
        return transaction

    async def _resume(self, record: TableRecord, save: str) -> Match | None:
        known, match = self._matches.get(record.id, (None, None))
        if match is None or known != save:
            content = None
            if record.content_digest != CATALOG[record.rules.game].edition.digest:
                content = await self.store.tables.content(record.content_digest)
            try:
                match = Match.load(save, content)
            except BadSave:
                return None
        self._keep(record, save, match)
        return match

    def _keep(self, record: TableRecord, save: str, match: Match) -> None:
        if record.is_open:
            self._matches[record.id] = save, match
        else:
            self._matches.pop(record.id, None)

    async def _commit(self, transaction: TableTransaction) -> None:
        record = transaction.record
        alarms = [*clocks.alarms(transaction), timeouts.idle_alarm(record)]
        if automatic.is_pending(transaction):
            alarms.append(transaction.now)
        record.due_at = min((when for when in alarms if when is not None), default=None)
        if transaction.played:
            transaction.write.save = transaction.match.save(with_content=False)
        for add_to in self.before_commit:
            add_to(transaction)
        await self.store.tables.commit(transaction.write)
        if transaction.write.save:
            self._keep(record, transaction.write.save, transaction.match)
            self._unshown[record.id] = transaction
        if transaction.write.visible:
            self._publish(transaction.write)

    async def _halt(self, table_id: int, error: BaseException) -> Pause:
        """Pause a table at its last good move."""
        reason = _cause(error)
        self._matches.pop(table_id, None)
        transaction = await self._load(table_id)
        if transaction.running:
            log_fault(
                log, f"Table {table_id} is paused by a fault in its {reason}", error, table_id
            )
            hosting.halt(transaction, reason)
            await self._commit(transaction)
        return reason

    def _publish(self, write: TableWrite) -> None:
        for listener in self.listeners:
            listener(write.record)
        if write.bulletins:
            self.on_bulletin()


def _log_status(record: TableRecord) -> None:
    fields = {"table": record.id, "game": record.rules.game, "status": record.status}
    log.info("Table %(table)d (%(game)s): %(status)s", fields, extra=fields)


def _cause(error: BaseException) -> Pause:
    return "save" if isinstance(error, BadSave) else "rules"


def _is_expected(error: BaseException) -> bool:
    return isinstance(error, Refusal | StorageError) or not isinstance(error, Exception)
