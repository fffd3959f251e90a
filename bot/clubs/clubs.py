"""All that spans tables, and the background work that keeps it up with them."""

from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache, TTLCache

from bot.clock import DAY, MINUTE, Clock
from bot.clubs.leagues import Leagues
from bot.clubs.queue import Queue
from bot.clubs.ratings import count_result
from bot.clubs.results import record_results
from bot.referee import forfeits, lobby
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.text import Refusal
from bot.workers import Workers
from storage.records import TableRecord

_REMEMBERED = 10_000


class Subject(NamedTuple):
    """What a worker attends to, as the log names it."""

    kind: str
    number: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.number}" if self.number else self.kind


class Seldom:
    """Lets a thing be done once in so many seconds for each key."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._done: TTLCache[Hashable, bool] = TTLCache(_REMEMBERED, seconds, clock.monotonic)

    def is_due(self, key: Hashable) -> bool:
        if key in self._done:
            return False
        self.note_done(key)
        return True

    def note_done(self, key: Hashable) -> None:
        self._done[key] = True


class Clubs:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._store = referee, referee.store
        self.workers = Workers("club secretary", referee.clock, self._attend)
        self.queue = Queue(referee, lambda guild_id: self._wake("queue", guild_id))
        self.leagues = Leagues(referee, lambda number: self._wake("league", number))
        self._names: LRUCache[tuple[int, int], str] = LRUCache(_REMEMBERED)
        # Asking Discord whether someone is still in a server costs a call.
        self.roll_calls = Seldom(referee.clock, MINUTE)
        """By table."""
        self.member_checks = Seldom(referee.clock, DAY)
        """By server and user. Whatever they do in the server counts as one."""
        referee.before_commit.append(count_result)
        referee.listeners.append(self._notice)

    async def start(self) -> None:
        """Finish what the last run of the bot left undone."""
        self._wake("results")
        for league_id in await self._store.leagues.open_ids():
            self._wake("league", league_id)
        for guild_id in await self._store.queue.guilds():
            self._wake("server", guild_id)
            self._wake("queue", guild_id)

    async def note_visit(self, person: Person) -> None:
        """They are still in the server. Take up a new nickname wherever it shows the old one."""
        if (guild_id := person.server_id) is None:
            return
        self.member_checks.note_done((guild_id, person.id))
        if self._names.get((guild_id, person.id)) == person.name:
            return
        for record in await self._store.tables.of_user(person.id):
            if record.place.guild_id == guild_id and lobby.new_name(record, person):
                with suppress(Refusal):
                    await self._referee.act(record.id, person, lobby.rename)
        await self._store.standings.rename(guild_id, person.id, lobby.name_at([], person))
        await self._store.queue.rename(guild_id, person.id, lobby.name_at([], person))
        await self.leagues.rename(person, guild_id)
        self._names[guild_id, person.id] = person.name

    async def dismiss(self, guild_id: int, user_id: int) -> None:
        """Take someone who is no longer in a server off its tables, its leagues and its queue."""
        for record in await self._store.tables.open_in_guild(guild_id):
            if user_id in (*record.user_ids(), record.host_id):
                async with self._referee.transaction(record.id) as transaction:
                    forfeits.desert(transaction, user_id)
        await self.leagues.dismiss(guild_id, user_id)
        await self.queue.leave(user_id, guild_id)

    def _notice(self, record: TableRecord) -> None:
        if record.status != "playing":
            # A seat, or a standing, may just have been given a name from before, or from a DM.
            for user_id in record.user_ids():
                self._names.pop((record.place.guild_id, user_id), None)
        if record.league_id and not (record.is_open and record.moves):
            self._wake("league", record.league_id)
        if not record.is_open:
            self._wake("results")
            self._wake("server", record.place.guild_id)

    def _wake(self, kind: str, number: int = 0) -> None:
        self.workers.wake(Subject(kind, number))

    async def _attend(self, subject: Subject) -> float | None:
        if subject.kind == "league":
            return await self.leagues.advance(subject.number)
        if subject.kind == "queue":
            return await self.queue.end_lapsed(subject.number)
        if subject.kind == "results":
            await record_results(self._referee)
        else:
            await self._use_freed_room(subject.number)
        return None

    async def _use_freed_room(self, guild_id: int) -> None:
        await self.queue.seat_waiting(guild_id)
        for league in await self._store.leagues.open_in_guild(guild_id):
            if league.held_by == "limit":
                self._wake("league", league.id)
