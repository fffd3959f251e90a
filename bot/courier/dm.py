"""Gets a player their private screen by DM, and a notice when one is due, by mention if need be."""

from dataclasses import replace

from bot.clock import DAY, MINUTE
from bot.courier import notices
from bot.courier.delivery_pass import DeliveryPass
from bot.discord_io.answers import Failure
from bot.referee.reports import NotShown
from bot.screens.actions import action
from bot.screens.faults import drawn
from bot.screens.hand import hand_digest, hand_screen
from bot.screens.screen import Button, Screen
from bot.screens.status import notice_line, table_name
from bot.text import say
from storage.records import DmPosted

# A player who is watching a panel has their DM edited when a turn reaches them. Other changes
# wait for a pause of this length, or every tap would cost a call.
_DM_LAG = MINUTE / 2
# A notice whose DM has kept failing for this long goes as a mention.
_PATIENCE = MINUTE / 2


async def deliver_dm(run: DeliveryPass, number: int) -> None:
    seat = run.record.seats[number]
    posted = run.delivery.players.setdefault(run.destination.user_id, DmPosted())
    await _take_up_click(run, number, posted)
    notify = notices.is_due(run, seat, posted)
    try:
        reached = _takes_dms(run, posted, notify=notify) and await _show(
            run, number, posted, notify=notify
        )
    except Failure:
        if (
            seat.notices > posted.notices
            and notify
            and seat.wait
            and run.unsure
            and run.now - seat.wait.since >= _PATIENCE
        ):
            await _mention(run, number, posted, notify=True)
        raise
    if not reached:
        await _mention(run, number, posted, notify=notify)


async def close_dm(run: DeliveryPass) -> None:
    """Someone who has lost their seat is not left with its question, and is then forgotten."""
    user_id, people = run.destination.user_id, run.services.referee.store.people
    posted = run.delivery.players.get(user_id)
    if posted and (channel_id := await people.dm_channel(user_id)):
        screen = Screen(say("seat-lost", table=table_name(run.record)))
        try:
            await run.edit(channel_id, posted, screen)
        except Failure as failure:
            if not failure.lasts:
                raise
    run.delivery.players.pop(user_id, None)
    await run.save()
    await run.services.referee.store.database.scrub()  # They may have just deleted their data.


async def _take_up_click(run: DeliveryPass, number: int, posted: DmPosted) -> None:
    seat, shown = run.record.seats[number], run.shown
    if shown is None:
        return
    if posted.message_id and (shown.message_id or 0) > posted.message_id:
        # It landed without our knowing, and the player is using it.
        posted.outdated += [posted.message_id] if posted.asks else []
        posted.message_id, posted.posts = shown.message_id, posted.posts + 1
    run.take_up_shown(posted)
    if shown.arrived:
        posted.notices, posted.tapped = max(posted.notices, shown.notices), True
        if shown.message_id == posted.message_id:
            posted.asks = shown.decision is not None
        if seat.wait and seat.wait.decision == shown.decision:
            await run.report_told([seat])
    elif shown.moved and shown.decision:
        await run.report(NotShown(shown.decision))


def _takes_dms(run: DeliveryPass, posted: DmPosted, *, notify: bool) -> bool:
    """Closed DMs are tried again once the player has acted, and otherwise ever more rarely."""
    profile = run.snapshot.profiles[run.destination.user_id]
    if profile.notify != "dm":
        return False
    if posted.refused_at_request != profile.dm_requests:
        return True
    waited = abs(run.now - posted.refused_at)
    if posted.tapped and (notify or waited >= MINUTE):
        return True
    return waited >= min(MINUTE * 4 ** min(posted.refusals, 9), DAY)


async def _show(run: DeliveryPass, number: int, posted: DmPosted, *, notify: bool) -> bool:
    """False if Discord will not take a DM to this player."""
    seat, people, user_id = (
        run.record.seats[number],
        run.services.referee.store.people,
        run.destination.user_id,
    )
    if posted.message_id and not notify and not posted.outdated:
        if posted.digest == drawn(lambda: hand_digest(run.snapshot, number)):
            await run.report_told([seat])
            return True
        if _can_lag(run, number, posted):
            return True
    screen = run.unless_overtaken(drawn(lambda: hand_screen(run.snapshot, number)))
    try:
        if (channel_id := await people.dm_channel(user_id)) is None:
            channel_id = await run.services.calls.open_dm(user_id)
            await people.set_dm_channel(user_id, channel_id)
        if notify or not await run.edit(channel_id, posted, screen):
            if not notices.may_send(run, posted):
                return True
            await _send(run, number, channel_id, posted, screen, notify=notify)
    except Failure as failure:
        if not failure.lasts:
            raise
        if failure.is_about("channel"):
            await people.set_dm_channel(user_id, None)
        posted.told_closed = posted.told_closed and posted.refused_at_request is not None
        posted.refused_at_request = run.snapshot.profiles[user_id].dm_requests
        posted.refused_at, posted.refusals, posted.tapped = run.now, posted.refusals + 1, False
        return False
    posted.turn, posted.asks = run.snapshot.turn, seat.wait is not None
    await run.report_told([seat])
    await run.retire_outdated(channel_id, posted)
    return True


def _can_lag(run: DeliveryPass, number: int, posted: DmPosted) -> bool:
    record = run.record
    watching = record.is_open and run.services.presences.of(record.id, run.destination.user_id)
    mid_turn = record.last_actor == number and posted.turn == run.snapshot.turn
    seconds = record.active_at + _DM_LAG - run.now
    if watching and (mid_turn or record.seats[number].wait is None) and 0 < seconds <= _DM_LAG:
        run.come_back(seconds)
        return True
    return False


async def _send(
    run: DeliveryPass,
    number: int,
    channel_id: int,
    posted: DmPosted,
    screen: Screen,
    *,
    notify: bool,
) -> None:
    earlier = posted.message_id
    if notify:
        screen = replace(screen, content=notice_line(run.snapshot, number))
    silent = notices.is_asleep(run) or (not notify and posted.posts > 0)
    await run.post(
        channel_id, posted, screen, silent=silent, notice=run.record.seats[number].notices
    )
    notices.note_sent(run, posted)
    posted.refused_at_request, posted.refusals = None, 0
    posted.outdated += [earlier] if earlier and posted.asks else []
    if notify:
        posted.notices = run.record.seats[number].notices
    await run.save()


async def _mention(run: DeliveryPass, number: int, posted: DmPosted, *, notify: bool) -> None:
    """In the thread or, if that is lost, in its channel."""
    record, seat, user_id = run.record, run.record.seats[number], run.destination.user_id
    explain = posted.refused_at_request is not None and not posted.told_closed
    place = record.place
    channel_id = (place.parent_id or place.channel_id) if record.is_cut_off else place.thread_id
    if not (notify or explain) or channel_id is None or not notices.may_send(run, posted):
        return
    lines = [notice_line(run.snapshot, number)] if notify else []
    lines += [say("notice-dms-closed")] if explain else []
    button = Button(say("button-hand"), action("hand", record.id), "success")
    screen = Screen(f"<@{user_id}> {' '.join(lines)}", rows=[[button]])
    try:
        if record.pause != "removed" and run.services.channels.takes_messages(channel_id):
            step, silent = (
                (run.destination, "mention", posted.mentions, seat.notices),
                notices.is_asleep(run),
            )
            await run.services.calls.send(channel_id, screen, step, ping=[user_id], silent=silent)
            notices.note_sent(run, posted)
            await run.report_told([seat] if notify else [])
    except Failure as failure:
        if not failure.lasts:  # Otherwise the thread's own pass finds out, and the table pauses.
            raise
    posted.mentions, posted.told_closed = posted.mentions + 1, posted.told_closed or explain
    if notify:
        posted.notices = seat.notices
    await run.save()
