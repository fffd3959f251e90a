"""One pass over a league: its poster in the channel, and its standings in its thread."""

from dataclasses import dataclass

from bot.courier.delivery_pass import FIRST_RETRY, LONGEST_RETRY
from bot.discord_io.answers import Failure
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.channels import Channels
from bot.referee.referee import Referee
from bot.screens.league.poster import poster_screen
from bot.screens.league.standings import standings_screen
from bot.screens.screen import Screen
from bot.text import speaking
from storage.club_records import League, LeagueDelivery
from storage.records import Posted


@dataclass
class LeaguePass:
    referee: Referee
    calls: DiscordCalls
    channels: Channels
    league: League
    delivery: LeagueDelivery
    retry_in: float | None = None
    """If the channel has refused for now, and is not gone for good."""

    async def deliver(self) -> bool:
        """False if nothing can be posted in the league's channel."""
        league = self.league
        if self.delivery.relocations != league.relocations:
            self.delivery.relocations = league.relocations
            self._start_afresh()
        try:
            with speaking(league.language):
                await self._show_poster()
                if league.round:
                    await self._show_standings_somewhere()
        except Failure as failure:
            if not failure.lasts:
                raise
            if league.is_open and failure.answer.meaning == "refused":
                idle = self.referee.clock.now() - league.active_at
                self.retry_in = min(max(idle / 4, FIRST_RETRY), LONGEST_RETRY)
            await self._save(complete=self.retry_in is None)
            return False
        await self._save(complete=True)
        return True

    async def _show_poster(self) -> None:
        channel_id, screen = self.league.place.channel_id, poster_screen(self.league)
        if not await self._edit(channel_id, self.delivery.poster, screen):
            await self._post(channel_id, self.delivery.poster, screen)

    async def _show_standings_somewhere(self) -> None:
        """A thread that is lost is replaced. If none will do, the channel itself is used."""
        delivery, channel_id = self.delivery, self.league.place.channel_id
        try:
            await self._show_standings()
        except Failure as failure:
            if not failure.lasts or delivery.thread_id == channel_id:
                raise
            if delivery.standings.message_id:
                self._start_afresh()
                await self._show_poster()
            else:
                delivery.thread_id = channel_id
            await self._show_standings_somewhere()

    async def _show_standings(self) -> None:
        league, delivery, posted = self.league, self.delivery, self.delivery.standings
        if delivery.thread_id is None:
            delivery.thread_id = await self.calls.open_thread(
                league.place.channel_id, delivery.poster.message_id or 0, league.name
            )
        thread_id, screen = delivery.thread_id, standings_screen(league)
        stage, earlier = league.round + (not league.is_open), posted.message_id
        buried = self.channels.is_written_below(thread_id, earlier or 0)
        moves_down = stage != delivery.stage or (buried and screen.digest() != posted.digest)
        if moves_down or not await self._edit(thread_id, posted, screen):
            posted.outdated += [earlier] if earlier and earlier not in posted.outdated else []
            delivery.stage = stage
            await self._post(thread_id, posted, screen)
        while posted.outdated:
            try:
                await self.calls.delete(thread_id, posted.outdated[0])
            except Failure as failure:
                if not failure.lasts:
                    raise
            del posted.outdated[0]

    async def _edit(self, channel_id: int, posted: Posted, screen: Screen) -> bool:
        """False if there is no message that can be brought up to date."""
        if posted.message_id is None:
            return False
        # Only a call shows whether a channel that was lost is back.
        if posted.digest != screen.digest() or self.league.held_by == "channel":
            try:
                await self.calls.edit(channel_id, posted.message_id, screen)
            except Failure as failure:
                if not failure.is_about("message"):
                    raise
                return False
            posted.digest = screen.digest()
        return True

    async def _post(self, channel_id: int, posted: Posted, screen: Screen) -> None:
        step = "league", self.league.id, posted is self.delivery.poster, posted.posts
        posted.message_id = await self.calls.send(channel_id, screen, step)
        posted.digest, posted.posts = screen.digest(), posted.posts + 1
        await self._save()

    def _start_afresh(self) -> None:
        delivery = self.delivery
        delivery.poster = Posted(posts=delivery.poster.posts)
        delivery.standings, delivery.thread_id = Posted(posts=delivery.standings.posts), None

    async def _save(self, *, complete: bool = False) -> None:
        version = self.league.version if complete else 0
        await self.referee.store.leagues.set_delivery(self.league.id, self.delivery, version)
