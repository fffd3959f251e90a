"""Delivers what belongs to no one table's game: leagues' messages, and bulletins."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.clubs.clubs import Clubs, Subject
from bot.courier.bulletins import deliver_bulletin
from bot.courier.fuse import Fuse
from bot.courier.league import LeaguePass
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.channels import Channels
from bot.discord_io.pacing import Urgency, urgency
from bot.referee.referee import Referee
from bot.workers import Workers
from storage.records import Posted

_NEW_BULLETINS = Subject("bulletins")


class ClubCourier:
    """Each league and each bulletin has its own worker, so none holds up another."""

    def __init__(
        self, referee: Referee, clubs: Clubs, calls: DiscordCalls, channels: Channels
    ) -> None:
        self._referee, self._store = referee, referee.store
        self._leagues = clubs.leagues
        self._calls = calls
        self._channels = channels
        # Not the tables' fuse, or a flood of invitations could hold back someone's reminders.
        self._fuse = Fuse(referee.clock)
        self._answering: set[int] = set()
        self._posters: dict[int, Posted] = {}
        self.workers = Workers("courier", referee.clock, self._serve)
        referee.on_bulletin = lambda: self.workers.wake(_NEW_BULLETINS)
        clubs.leagues.listeners.append(self._wake_league)

    async def sweep(self) -> None:
        """Finish what the last run of the bot left undelivered."""
        self.workers.wake(_NEW_BULLETINS)
        for league_id in await self._store.leagues.undelivered():
            self._wake_league(league_id)

    @contextmanager
    def answering(self, league_id: int) -> Iterator[Posted]:
        """Keeps the courier off a new league while its command is answered with the poster."""
        self._answering.add(league_id)
        try:
            yield self._posters.setdefault(league_id, Posted())
        finally:
            self._answering.discard(league_id)
            self._wake_league(league_id)

    def _wake_league(self, league_id: int) -> None:
        self.workers.wake(Subject("league", league_id))

    async def _serve(self, subject: Subject) -> float | None:
        urgency.set(Urgency.DAILY)
        if subject.kind == "league":
            return await self._serve_league(subject.number)
        if subject.kind == "bulletin":
            await deliver_bulletin(self._store, self._calls, self._fuse, subject.number)
        else:
            self._wake_bulletins(await self._store.bulletins.unsent())
        return None

    async def _serve_league(self, league_id: int) -> float | None:
        # Read first, so that none is newer than the standings that it must follow.
        bulletins = await self._store.bulletins.unsent(league_id)
        league = await self._store.leagues.load(league_id)
        if league is None or league_id in self._answering:
            return None
        delivery = await self._store.leagues.delivery(league_id)
        if poster := self._posters.get(league_id):
            delivery.poster = poster
            await self._store.leagues.set_delivery(league_id, delivery)
            del self._posters[league_id]
        run = LeaguePass(self._referee, self._calls, self._channels, league, delivery)
        reached = await run.deliver()
        await self._leagues.report_channel(league_id, league.relocations, reachable=reached)
        self._wake_bulletins(bulletins)
        return None if reached else run.retry_in

    def _wake_bulletins(self, bulletin_ids: list[int]) -> None:
        for bulletin_id in bulletin_ids:
            if (subject := Subject("bulletin", bulletin_id)) not in self.workers:
                self.workers.wake(subject)
