"""One pass of the courier over one destination: what it has to hand, and its common steps."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from bot.clock import DAY, HOUR
from bot.courier.destinations import Destination
from bot.courier.fuse import Fuse
from bot.courier.ledger import Reading
from bot.courier.presence import Presences
from bot.courier.replies import Shown
from bot.discord_io.answers import Failure
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.channels import Channels
from bot.referee.referee import Referee
from bot.referee.reports import Report, Told
from bot.referee.snapshot import TableSnapshot
from bot.screens.screen import Screen
from storage.records import Delivery, Posted, Seat, TableRecord

FIRST_RETRY, LONGEST_RETRY = 15, 6 * HOUR
_TRIED_AFTER_THE_END = DAY


@dataclass(frozen=True)
class Services:
    """What every pass uses."""

    referee: Referee
    calls: DiscordCalls
    channels: Channels
    presences: Presences
    fuse: Fuse
    wake: Callable[[Destination], None]
    save: Callable[[int], Awaitable[None]]


@dataclass
class DeliveryPass:
    services: Services
    destination: Destination
    reading: Reading
    snapshot: TableSnapshot
    """The player's own at a DM or a panel, and otherwise the public's."""
    shown: Shown | None
    """What the answer to a click has shown there since the last pass."""
    unsure: bool
    """An earlier send may have arrived without our knowing, in which case Discord answers a
    repeat with that message, as it was then. So each new message is followed by an edit."""
    again_in: float | None = None
    is_overtaken: Callable[[], bool] = lambda: False

    @property
    def record(self) -> TableRecord:
        return self.snapshot.record

    @property
    def delivery(self) -> Delivery:
        return self.reading.delivery

    @property
    def now(self) -> float:
        return self.services.referee.clock.now()

    def unless_overtaken(self, screen: Screen) -> Screen:
        """The pass starts again if this picture is out of date when its turn to be drawn comes."""
        picture = screen.picture and replace(screen.picture, is_overtaken=self.is_overtaken)
        return replace(screen, picture=picture)

    def come_back(self, seconds: float) -> None:
        # Timers may fire a hair early.
        self.again_in = min(max(seconds, 0) + 0.001, self.again_in or float("inf"))

    def retry_refused(self, since: float) -> None:
        """Come back after a pause that grows with the time for which Discord has refused."""
        if self.record.is_open or self.now - (self.record.closed_at or 0) < _TRIED_AFTER_THE_END:
            self.come_back(min(max((self.now - since) / 4, FIRST_RETRY), LONGEST_RETRY))

    async def report(self, report: Report) -> None:
        await self.services.referee.report(self.record.id, report)

    async def report_told(self, seats: Iterable[Seat]) -> None:
        waits = [seat.wait for seat in seats if seat.wait and seat.wait.told_at is None]
        decisions = {wait.decision for wait in waits} - self.reading.told
        if decisions and not self.record.pause:
            await self.report(Told(decisions))
            self.reading.told |= decisions

    async def save(self) -> None:
        """An edit can safely be repeated after a crash, but a post must be remembered."""
        await self.services.save(self.record.id)

    def take_up_shown(self, posted: Posted) -> None:
        shown = self.shown
        if shown and shown.message_id and posted.message_id in (None, shown.message_id):
            posted.message_id = shown.message_id
            _note(posted, None if shown.in_doubt or not shown.arrived else shown.screen)

    async def edit(self, channel_id: int, posted: Posted, screen: Screen) -> bool:
        """Bring the latest message up to date. False if there is none that can be."""
        if posted.message_id is None:
            return False
        if posted.digest == screen.digest():
            return True
        same = screen.picture is not None and screen.picture.digest == posted.picture
        _note(posted, None)  # A call that fails may still have landed.
        same = same and not self.unsure
        try:
            if not await self._edit_through_click(posted.message_id, screen, keep_picture=same):
                await self.services.calls.edit(
                    channel_id, posted.message_id, screen, keep_picture=same
                )
        except Failure as failure:
            if not failure.is_about("message", "channel"):
                raise
            return False
        _note(posted, screen)
        return True

    async def _edit_through_click(
        self, message_id: int, screen: Screen, *, keep_picture: bool
    ) -> bool:
        """The token of a recent click on a DM can edit it, at no cost to the global limit."""
        clicked = self.services.presences.clicked_dms.get(message_id)
        if clicked is None:
            return False
        try:
            await clicked.rewrite(screen, keep_picture=keep_picture)
        except Failure as failure:
            self.services.presences.clicked_dms.pop(message_id, None)
            if not failure.lasts:
                raise
            return False
        return True

    async def post(
        self,
        channel_id: int,
        posted: Posted,
        screen: Screen,
        *,
        ping: Sequence[int] = (),
        silent: bool = False,
        notice: int = 0,
    ) -> None:
        """Send a new latest message. The caller then notes what it told, and saves.

        A later `notice` is a new step, or Discord could take it for a repeat of one that landed
        without our knowing, and show nothing.
        """
        step = self.destination, posted.posts, notice
        posted.message_id = await self.services.calls.send(
            channel_id, screen, step, ping=ping, silent=silent
        )
        posted.posts += 1
        _note(posted, None if self.unsure else screen)
        if self.unsure:
            self.services.wake(self.destination)

    async def retire_outdated(
        self, channel_id: int, posted: Posted, text_for: Callable[[int], str] = lambda _: ""
    ) -> None:
        """Each is left with the text for its id, or with its own if that is empty."""
        while posted.outdated:
            text = text_for(posted.outdated[0])
            try:
                await self.services.calls.leave_only_text(channel_id, posted.outdated[0], text)
            except Failure as failure:
                if not failure.lasts:
                    raise
            del posted.outdated[0]


def _note(posted: Posted, screen: Screen | None) -> None:
    posted.digest = screen.digest() if screen else ""
    posted.picture = screen.picture.digest if screen and screen.picture else ""
