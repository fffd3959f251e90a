"""Changes a league under its lock, for a person or because one of its games has ended."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from bot.clock import DAY, HOUR
from bot.clubs import league_entries, league_rounds
from bot.referee import hosting
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.text import Refusal
from storage.club_records import League
from storage.records import Place

OPEN_IN_A_SERVER = 10
IDLE_DAYS = 30


class Leagues:
    def __init__(self, referee: Referee, wake: Callable[[int], None]) -> None:
        self._referee, self._store = referee, referee.store
        self._wake = wake
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._creating = asyncio.Lock()
        self.listeners: list[Callable[[int], None]] = []
        """Each is given the id of a league that has changed."""

    async def create(self, league: League) -> None:
        most = self._referee.settings.tables_per_user
        if league.all_at_once and league.rounds > most:
            raise Refusal("league-rounds-at-once", most=most)
        async with self._creating:
            others = await self._store.leagues.open_in_guild(league.place.guild_id)
            if len(others) >= OPEN_IN_A_SERVER:
                raise Refusal("league-limit", most=OPEN_IN_A_SERVER)
            await self._store.leagues.create(league)
        self._publish(league.id)
        self._wake(league.id)

    async def view(self, league_id: int, person: Person) -> League:
        league = await self._store.leagues.load(league_id)
        if league is None or not league_entries.may_see(person, league):
            raise Refusal("no-such-league")
        return league

    async def join(self, league_id: int, person: Person) -> League:
        async with self._asked(league_id, person) as league:
            league_entries.join(league, person)
            await self._referee.require_room(person.id, _rounds_at_once(league) - 1)
        return league

    async def leave(self, league_id: int, person: Person) -> League:
        async with self._asked(league_id, person) as league:
            league_entries.leave(league, person)
        return league

    async def start(self, league_id: int, person: Person) -> League:
        async with self._asked(league_id, person) as league:
            league_entries.require_in_charge(league, person)
            if league.status != "open":
                raise Refusal("league-started")
            if len(league.entrants) < league_entries.ENTRANTS[0]:
                raise Refusal("league-too-few", least=league_entries.ENTRANTS[0])
            needed = sum(
                len(league_rounds.sizes_in(league, number + 1, len(league.entrants)))
                for number in range(_rounds_at_once(league))
            )
            most = self._referee.settings.tables_per_server
            free = most - await self._store.tables.count_open_in_guild(league.place.guild_id)
            if needed > free:
                raise Refusal("league-no-room", needed=needed, free=max(free, 0), most=most)
            league.status = "running"
        return league

    async def end(self, league_id: int, person: Person) -> League:
        """Games that are being played carry on, but no longer count towards it."""
        async with self._asked(league_id, person) as league:
            league_entries.require_in_charge(league, person)
            await league_rounds.read_results(self._referee, league)
            await league_rounds.close(self._referee, league, "ended")
        return league

    async def move(self, league_id: int, person: Person, place: Place) -> League:
        """Those of its tables that have lost their threads come too."""
        async with self._asked(league_id, person) as league:
            lost = league.place.channel_id if league.held_by == "channel" else None
            league_entries.move(league, person, place)
            for fixture in league.fixtures:
                if fixture.table_id and fixture.places is None:
                    with suppress(Refusal):
                        async with self._referee.transaction(fixture.table_id) as transaction:
                            record = transaction.record
                            if record.is_cut_off or record.place.channel_id == lost:
                                hosting.move(transaction, person, place.model_copy())
        return league

    async def dismiss(self, guild_id: int, user_id: int) -> None:
        for found in await self._store.leagues.open_in_guild(guild_id):
            await self._amend(found.id, lambda league: league_entries.dismiss(league, user_id))

    async def lose_channel(self, guild_id: int, channel_id: int) -> None:
        for league in await self._store.leagues.open_in_guild(guild_id):
            if league.place.channel_id == channel_id:
                await self.report_channel(league.id, league.relocations, reachable=False)

    async def rename(self, person: Person, guild_id: int) -> None:
        for found in await self._store.leagues.open_in_guild(guild_id):
            if found.number_of(person.id) is not None:
                await self._amend(found.id, lambda league: league_entries.rename(league, person))

    async def erase(self, user_id: int) -> None:
        for found in await self._store.leagues.mentioning(user_id):
            await self._amend(found.id, lambda league: league_entries.erase(league, user_id))

    async def report_channel(self, league_id: int, relocations: int, *, reachable: bool) -> None:
        """The courier says whether it can post where the league is. If not, dealing stops."""
        async with self._locked(league_id) as league:
            if not (league and league.is_open and league.relocations == relocations):
                return
            if reachable == (league.held_by != "channel"):
                return
            league.held_by = None if reachable else "channel"
            warned = [] if reachable else [league.organiser_id]
            told = league_rounds.bulletin(league, "lost", warned, self._referee.clock.now())
            by_dm = [one.model_copy(update={"channel_id": None}) for one in told]
            await self._store.leagues.save(league, by_dm)
        self._wake(league_id)

    async def advance(self, league_id: int) -> float | None:
        """Returns in how many seconds it should be done again, if no game ends before then."""
        async with self._locked(league_id) as league:
            if league is None or not league.is_open:
                return None
            await league_rounds.read_results(self._referee, league)
            try:
                await league_rounds.deal_rounds(self._referee, league)
            except Refusal:  # Someone reached a limit just as their table was being opened.
                return 1
            if league.status != "open" and league.held_by is None:
                return None
            left = league.active_at + IDLE_DAYS * DAY - self._referee.clock.now()
            if left <= 0:
                await league_rounds.close(self._referee, league, "ended")
                return None
            return min(left, HOUR) if league.held_by == "limit" else left

    async def _amend(self, league_id: int, change: Callable[[League], None]) -> None:
        async with self._locked(league_id) as league:
            if league:
                before = league.model_copy(deep=True)
                change(league)
                if league != before:
                    await self._store.leagues.save(league)
                    self._wake(league_id)

    @asynccontextmanager
    async def _asked(self, league_id: int, person: Person) -> AsyncIterator[League]:
        """If the block raises, nothing is changed."""
        async with self._locked(league_id) as league:
            if league is None or not league_entries.may_see(person, league):
                raise Refusal("no-such-league")
            if not league.is_open:
                raise Refusal("league-over")
            yield league
            league.active_at = self._referee.clock.now()
            await self._store.leagues.save(league)
        self._wake(league_id)

    @asynccontextmanager
    async def _locked(self, league_id: int) -> AsyncIterator[League | None]:
        async with self._locks.setdefault(league_id, asyncio.Lock()):
            league = await self._store.leagues.load(league_id)
            version = league and league.version
            try:
                yield league
            finally:
                if league and league.version != version:
                    self._publish(league_id)

    def _publish(self, league_id: int) -> None:
        for listener in self.listeners:
            listener(league_id)


def _rounds_at_once(league: League) -> int:
    return league.rounds if league.all_at_once else 1
