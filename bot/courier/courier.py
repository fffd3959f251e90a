"""Delivers whatever is owed. Each destination has its own worker, so none holds up another."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.courier.delivery_pass import DeliveryPass, Services
from bot.courier.destinations import Destination, destinations_of
from bot.courier.dm import close_dm, deliver_dm
from bot.courier.fuse import Fuse
from bot.courier.ledger import Account, Ledger, Reading
from bot.courier.lobby import deliver_lobby
from bot.courier.panels import deliver_panel
from bot.courier.presence import Presences
from bot.courier.replies import Answering, Replies
from bot.courier.thread import deliver_thread
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.channels import Channels
from bot.discord_io.pacing import Spacing, Urgency, is_now_awaited, urgency
from bot.discord_io.render import Overtaken
from bot.logs import log_fault
from bot.referee.referee import Referee
from bot.screens.faults import CannotShow
from bot.text import Refusal, speaking
from bot.workers import Workers
from storage.records import TableRecord

log = logging.getLogger(__name__)

# How long the thread may lag behind a run of computer moves, in seconds.
_LONGEST_BURST = 3
# What catching a table up costs, roughly, and for how many seconds its turn to do so lasts.
_CALLS_TO_CATCH_UP, _TURN_SECONDS = 8, 10
# How long a busy bot lets moves gather at a slow table before it tells those who are idle.
_GATHERING_SECONDS = 30


class Courier:
    def __init__(self, referee: Referee, calls: DiscordCalls, channels: Channels) -> None:
        self._referee = referee
        self._calls = calls
        self._ledger = Ledger(referee)
        self._replies = Replies()
        self._presences = Presences(referee.clock)
        self._bursts: dict[int, float] = {}
        rate = referee.settings.calls_per_second / _CALLS_TO_CATCH_UP
        self._catching_up = Spacing(rate, burst=rate)
        self._services = Services(
            referee,
            calls,
            channels,
            self._presences,
            Fuse(referee.clock),
            self._wake,
            self._ledger.save,
        )
        self.workers = Workers("courier", referee.clock, self._serve, calls.unanswered.wait)
        referee.listeners.append(self._notice)

    @property
    def remembered(self) -> int:
        """How many things it holds in memory about tables."""
        held = len(self.workers) + len(self._ledger) + len(self._replies)
        return held + len(self._presences) + len(self._bursts)

    async def sweep(self) -> None:
        """Finish what the last run of the bot left undelivered."""
        tables = self._referee.store.tables
        live = set(await tables.live_and_undelivered())
        for table_id in await tables.undelivered():
            account, everywhere = self._ledger.account(table_id), Destination(table_id, "table")
            account.is_live = table_id in live
            account.unsure.add(everywhere)
            self._wake(everywhere)

    def look_again(self, table_id: int) -> None:
        """Something has changed at Discord that may bear on a table's thread."""
        self._wake(Destination(table_id, "thread"))

    @contextmanager
    def answering(
        self, destination: Destination, is_sending_picture: Callable[[], bool] = lambda: False
    ) -> Iterator[Answering]:
        """Keeps the courier off a lobby, or a player's DM and panel, while a click is answered."""
        table_id, _, user_id = destination
        panel, answer = destination._replace(kind="panel"), Answering(is_sending_picture)
        serving = self._ledger.account(table_id).serving
        self._replies.begin(
            destination, answer, courier_is_there=bool({destination, panel} & serving)
        )
        try:
            yield answer
        finally:
            self._replies.end(destination, answer)
            if (shown := answer.shown) and shown.panel:
                self._presences.note(table_id, user_id, shown.panel, moved=shown.moved)
                if shown.in_doubt:
                    shown.panel.doubt()
            elif shown and shown.message_id:  # They have gone back to their DMs.
                self._presences.forget(table_id, user_id)
                if shown.dm:
                    self._presences.clicked_dms[shown.message_id] = shown.dm
            self._ledger.account(table_id).owed.add(destination)
            if table_id not in self._bursts:
                self._wake(destination)

    def _notice(self, record: TableRecord) -> None:
        self._ledger.outdate(record.id)
        account = self._ledger.account(record.id)
        account.is_live, account.commits = record.rules.pace == "live", account.commits + 1
        account.awaited = {seat.user_id for seat in record.seats if seat.wait and account.is_live}
        # While the computer has moves to make, wait: the burst becomes one message.
        clock = self._referee.clock
        computing = record.due_at is not None and record.due_at <= clock.now()
        began = self._bursts.setdefault(record.id, clock.monotonic())
        if not computing or clock.monotonic() >= began + _LONGEST_BURST:
            del self._bursts[record.id]
            self._wake(Destination(record.id, "table"))

    def _wake(self, destination: Destination) -> None:
        table_id, kind, user_id = destination
        self._ledger.account(table_id).owed.add(destination)
        self.workers.wake(destination)
        if kind == "dm" and self._presences.of(table_id, user_id):
            self._wake(destination._replace(kind="panel"))

    async def _serve(self, destination: Destination) -> float | None:
        """Returns in how many seconds it wants to serve the destination again, if it does."""
        table_id, account = destination.table_id, self._ledger.account(destination.table_id)
        if seconds := self._wait_for_turn(table_id, account):
            return seconds
        is_now_awaited.set(lambda: destination.user_id in account.awaited)
        account.owed.discard(destination)
        account.serving.add(destination)
        try:
            again_in = await self._make_pass(destination, account)
        except Refusal:  # The table has been deleted.
            self._ledger.close(table_id)
            return None
        except BaseException:
            account.owed.add(destination)
            account.unsure.add(destination)
            raise
        finally:
            account.serving.discard(destination)
        if again_in is not None:
            account.owed.add(destination)
        # Where moves gather, so does the bookkeeping of edits. A post is stored at once.
        more_to_come = account.serving or account.gathering
        if account.is_settled or (account.may_have_changed and not more_to_come):
            await self._ledger.save(table_id)
        return again_in

    def _wait_for_turn(self, table_id: int, account: Account) -> float:
        """Slow tables with nobody at them are read a few a second, and only while calls flow."""
        if account.is_live or self._referee.is_attended(table_id):
            urgency.set(Urgency.LIVE if account.is_live else Urgency.DAILY)
            return 0
        urgency.set(Urgency.CATCHING_UP)
        now = self._referee.clock.monotonic()
        if self._ledger.has_read(table_id):
            return 0
        if account.turn_at is None or now > account.turn_at + _TURN_SECONDS:
            account.turn_at = now + self._catching_up.take(now)
        if now >= account.turn_at and self._calls.backlog > self._referee.settings.calls_per_second:
            account.turn_at = now + max(self._catching_up.take(now), 1)
        return max(0, account.turn_at - now)

    async def _make_pass(self, destination: Destination, account: Account) -> float | None:
        if destination.kind == "table":
            await asyncio.sleep(0)  # The click's own answer may be about to be written.
        reading = await self._ledger.read(destination.table_id)
        record = reading.snapshots[None].record
        if destination.kind == "table":
            self._wake_all(destination, account, reading)
            return None
        clicked = destination._replace(kind="dm") if destination.kind == "panel" else destination
        if self._replies.is_ahead(clicked, record.version):
            account.owed.add(destination)  # The end of the click wakes it.
            return None
        shown, number = self._replies.take(destination), record.seat_of(destination.user_id)
        if not shown and (seconds := self._lets_moves_gather(destination, account, reading)):
            return seconds
        if reading.delivery.done or (destination.user_id and not record.is_dealt):
            return None
        unsure = destination in account.unsure
        run = DeliveryPass(
            self._services, destination, reading, reading.snapshots[number], shown, unsure
        )
        if destination.kind == "thread":
            commits, may_skip, account.has_skipped = account.commits, not account.has_skipped, False
            run.is_overtaken = lambda: may_skip and account.commits > commits
        elif number is not None and not record.seats[number].wait:
            run.is_overtaken = is_now_awaited.get()
        try:
            await _deliver(run, number)
        except Overtaken:
            account.has_skipped |= destination.kind == "thread"
            return 0
        except CannotShow as error:
            if record.status == "playing" and not record.pause:
                self._referee.suspect(record.id, error)
            else:
                log_fault(log, "A screen cannot be delivered", error, record.id)
        finally:
            account.may_have_changed = True
        if run.again_in is None:
            account.unsure.discard(destination)
        return run.again_in

    def _lets_moves_gather(
        self, destination: Destination, account: Account, reading: Reading
    ) -> float:
        """For how many more seconds. Never while a player is known to be in the thread."""
        record, now = reading.snapshots[None].record, self._referee.clock.monotonic()
        if (
            self._calls.is_busy
            and self._referee.is_attended(record.id)
            and _is_only_news(destination, reading)
            and not any(self._presences.of(record.id, user) for user in record.user_ids())
        ):
            until = account.gathering.setdefault(destination, now + _GATHERING_SECONDS)
            if now < until:
                return until - now
        account.gathering.pop(destination, None)
        return 0

    def _wake_all(self, everywhere: Destination, account: Account, reading: Reading) -> None:
        record = reading.snapshots[None].record
        account.version, account.is_over = record.version, not record.is_open
        destinations = destinations_of(record)
        if everywhere in account.unsure:
            account.unsure = (account.unsure | set(destinations)) - {everywhere}
        # Also those who have lost their seats.
        destinations += [Destination(record.id, "dm", user) for user in reading.delivery.players]
        for destination in dict.fromkeys([*destinations, *(account.owed - {everywhere})]):
            self._wake(destination)


def _is_only_news(destination: Destination, reading: Reading) -> bool:
    """A slow game is under way, and nobody there has to act on what is owed."""
    record, delivery = reading.snapshots[None].record, reading.delivery
    if record.rules.pace == "live" or record.status != "playing" or record.pause:
        return False
    if destination.kind in ("thread", "lobby"):
        return delivery.thread.message_id is not None
    number, posted = record.seat_of(destination.user_id), delivery.players.get(destination.user_id)
    if destination.kind != "dm" or number is None or posted is None or posted.asks:
        return False
    seat = reading.snapshots[number].record.seats[number]
    return seat.wait is None and seat.notices <= posted.notices


async def _deliver(run: DeliveryPass, number: int | None) -> None:
    record, kind = run.record, run.destination.kind
    if number is None:
        with speaking(record.rules.language):
            if kind == "dm":
                await close_dm(run)
            elif kind != "panel":
                await (deliver_lobby(run) if kind == "lobby" else deliver_thread(run))
        return
    seat = record.seats[number]
    if seat.wait and record.rules.pace == "live":
        urgency.set(Urgency.AWAITED)
    with speaking(seat.language):
        await (deliver_dm(run, number) if kind == "dm" else deliver_panel(run, number))
