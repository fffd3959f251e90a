"""Each server's queue of people who want a table."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from cachetools import TTLCache

from bot.clock import DAY, HOUR, MINUTE
from bot.clubs.seating import group_sizes, has_room, member_of, seat_together
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.referee.transaction import TableTransaction
from games import CATALOG
from storage.club_records import QueueEntry, Wishes
from storage.queue import dequeue
from storage.records import Bulletin, Pace, Place, TableRecord, TableSettings

LIVE_LAPSE_HOURS, SLOW_LAPSE_DAYS = 1, 3
_REMEMBERED = 1000


@dataclass
class Party:
    game: str
    pace: Pace
    entries: list[QueueEntry]
    """The table is played where the first of them asked."""


def lapses_at(entry: QueueEntry, pace: Pace) -> float:
    """Someone who wanted a live game an hour ago has probably gone."""
    return entry.since + (LIVE_LAPSE_HOURS * HOUR if pace == "live" else SLOW_LAPSE_DAYS * DAY)


def ends_at(entry: QueueEntry) -> float:
    return max(lapses_at(entry, pace) for pace in entry.wishes.paces)


def best_party(entries: Sequence[QueueEntry], now: float) -> Party | None:
    """The largest table for whoever has waited longest and can have one."""
    for first in entries:
        if parties := list(_parties(first, entries, now)):
            return max(parties, key=lambda party: len(party.entries))
    return None


def _parties(first: QueueEntry, entries: Sequence[QueueEntry], now: float) -> Iterator[Party]:
    near = [one for one in entries if one is not first and first.place.channel_id in one.sees]
    for game in (game for game in first.wishes.games if game in CATALOG):
        seats = group_sizes(game)
        for pace in get_args(Pace):
            for size in seats:
                willing = [
                    one
                    for one in (first, *near)
                    if game in one.wishes.games
                    and pace in one.wishes.paces
                    and now < lapses_at(one, pace)
                    and min(one.wishes.least, seats[-1]) <= size
                ]
                if len(willing) >= size and willing[0] is first:
                    yield Party(game, pace, willing[:size])


class Queue:
    def __init__(self, referee: Referee, on_entry: Callable[[int], None]) -> None:
        """`on_entry` is given the server, and asks for `end_lapsed` to be called there."""
        self._referee, self._store = referee, referee.store
        self._on_entry = on_entry
        self._lock = asyncio.Lock()
        self._found: TTLCache[int | None, TableRecord] = TTLCache(
            _REMEMBERED, MINUTE, referee.clock.monotonic
        )

    async def entries(self, guild_id: int) -> list[QueueEntry]:
        return await self._store.queue.of_guild(guild_id, self._referee.clock.now())

    async def enter(
        self, person: Person, place: Place, wishes: Wishes, message_id: int | None = None
    ) -> TableRecord | QueueEntry:
        """Take a place, or renew one. Returns the person's table, if that completes one.

        A second press on the message that got them their table does not queue for another.
        """
        async with self._lock:
            if found := self._found.get(message_id):
                return found
            await self._referee.require_room(person.id)
            await self._referee.require_room_in(place.guild_id)
            waiting = await self.entries(place.guild_id)
            seen = {one.place.channel_id for one in waiting if person.sees(one.place)}
            entry = QueueEntry(
                **member_of(person).model_dump(),
                wishes=wishes,
                place=place,
                sees=sorted({place.channel_id, *seen}),
                since=self._referee.clock.now(),
            )
            await self._store.queue.put(entry, ends_at(entry))
            self._on_entry(place.guild_id)
            tables = await self._seat_parties(place.guild_id)
            mine = next((table for table in tables if person.id in table.user_ids()), None)
            if mine is None:
                await self._call_role(entry)
            elif message_id:
                self._found[message_id] = mine
            return mine or entry

    async def leave(self, user_id: int, guild_id: int) -> None:
        async with self._lock:
            await self._store.queue.remove(guild_id, user_id)

    async def seat_waiting(self, guild_id: int) -> None:
        """Those whom a limit, or a restart, kept from their table."""
        async with self._lock:
            await self._seat_parties(guild_id)

    async def end_lapsed(self, guild_id: int) -> float | None:
        """Tell those whose place has lapsed. Returns in how many seconds the next one does."""
        async with self._lock:
            now = self._referee.clock.now()
            if lapsed := await self._store.queue.lapsed(guild_id, now):
                notices = [_lapse_notice(entry, now) for entry in lapsed]
                await self._store.queue.remove_and_tell(guild_id, notices)
                self._referee.on_bulletin()
            waiting = await self._store.queue.of_guild(guild_id, now)
            return min((ends_at(entry) - now for entry in waiting), default=None)

    async def _seat_parties(self, guild_id: int) -> list[TableRecord]:
        referee, tables = self._referee, []
        waiting = await self.entries(guild_id)
        while party := best_party(waiting, referee.clock.now()):
            if not await has_room(referee.require_room_in(guild_id)):
                break
            busy = [e for e in party.entries if not await has_room(referee.require_room(e.user_id))]
            if not busy:
                tables.append(await self._seat(party))
            waiting = [one for one in waiting if one not in (busy or party.entries)]
        return tables

    async def _seat(self, party: Party) -> TableRecord:
        first, user_ids = party.entries[0], [one.user_id for one in party.entries]

        def also(transaction: TableTransaction) -> None:
            transaction.write.also.append(partial(dequeue, first.place.guild_id, user_ids))
            transaction.send_bulletin("found", user_ids)

        language = (await self._store.servers.setup(first.place.guild_id)).language
        settings = TableSettings(
            game=party.game, pace=party.pace, language=language or first.language
        )
        return await seat_together(
            self._referee, party.entries, first.user_id, settings, first.place, also
        )

    async def _call_role(self, entry: QueueEntry) -> None:
        setup = await self._store.servers.setup(entry.place.guild_id)
        if setup.call_role:
            call = Bulletin(
                kind="queue",
                guild_id=entry.place.guild_id,
                channel_id=entry.place.channel_id,
                language=setup.language or entry.language,
                made_at=entry.since,
                role_id=setup.call_role,
                games=entry.wishes.games,
            )
            await self._store.queue.call_for_players([call])
            self._referee.on_bulletin()


def _lapse_notice(entry: QueueEntry, now: float) -> Bulletin:
    return Bulletin(
        kind="queue-lapsed",
        guild_id=entry.place.guild_id,
        channel_id=None,
        language=entry.language,
        made_at=now,
        user_ids=[entry.user_id],
        games=entry.wishes.games,
    )
