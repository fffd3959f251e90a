"""Gets each player their private screen, and a notice when one is owed."""

from contextlib import suppress

from bot.clock import MINUTE
from bot.courier.desk import Key, Panel
from bot.courier.errand import Errand
from bot.discord_io.calls import MessageGone, Unreachable, sorting_failures
from bot.discord_io.render import files, render
from bot.referee.absence import quiet_until
from bot.screens.actions import action
from bot.screens.faults import drawn
from bot.screens.hand import hand_screen
from bot.screens.screen import Button, Screen, digest
from bot.screens.status import notice_line
from bot.text import say
from storage.records import DmPosted, Seat

# A player who is watching a panel has their DM edited when a turn reaches them. Other changes
# wait for a pause of this length, or every tap would cost a call.
_DM_LAG = MINUTE / 2


async def deliver_player(errand: Errand, number: int) -> None:
    snapshot = errand.snapshot
    seat = snapshot.record.seats[number]
    assert seat.user_id is not None
    key = snapshot.record.id, seat.user_id
    if errand.desk.is_ahead(key, snapshot.record.version):
        errand.complete = False
        return
    posted = errand.delivery.players.setdefault(seat.user_id, DmPosted())
    if shown := errand.desk.take(key):
        posted.notices = max(posted.notices, shown.notices)
        if shown.message_id is not None:
            # An older DM was clicked if the ids differ. It is now the one that is up to date.
            posted.message_id, posted.digest = shown.message_id, shown.digest
    if seat.notice in ("move", "reminder") and (seat.wait is None or snapshot.record.pause):
        posted.notices = seat.notices
    screen = drawn(lambda: hand_screen(errand.snapshots[number], number))
    with errand.desk.writing(key):
        panel = await _refresh_panel(errand, key, screen, awaited=seat.wait is not None)
        notify = _notice_is_due(errand, seat, posted, panel)
        if not await _deliver_dm(errand, number, posted, screen, panel, notify=notify):
            await _mention(errand, seat, posted, notify=notify)
    if not snapshot.record.is_open:
        errand.desk.close_panel(key, panel)


async def _refresh_panel(
    errand: Errand, key: Key, screen: Screen, *, awaited: bool
) -> Panel | None:
    """Edit the player's panel. While the game waits for them, keep it below the table."""
    if (panel := errand.desk.panel(key)) is None:
        return None
    interaction, shown = panel.interaction, digest(screen)
    buried = (
        awaited
        and interaction.channel_id == errand.snapshot.record.place.thread_id
        and (errand.delivery.thread.message_id or 0) > panel.message_id
    )
    if panel.digest == shown and not buried:
        return panel
    old = panel.message_id if panel.is_followup else None
    try:
        with sorting_failures():
            if buried:
                moved = await interaction.followup.send(
                    **render(screen), files=await files(screen), ephemeral=True, wait=True
                )
                panel.message_id, panel.is_followup = moved.id, True
                await (
                    interaction.followup.delete_message(old)
                    if old
                    else interaction.delete_original_response()
                )
            elif old:
                await interaction.followup.edit_message(
                    old, **render(screen), attachments=await files(screen)
                )
            else:
                await interaction.edit_original_response(
                    **render(screen), attachments=await files(screen)
                )
    except (MessageGone, Unreachable):
        errand.desk.close_panel(key, panel)
        return None
    panel.digest = shown
    return panel


def _notice_is_due(errand: Errand, seat: Seat, posted: DmPosted, panel: Panel | None) -> bool:
    """A notice is held back, not dropped, while the player is asleep or is watching a panel."""
    snapshot = errand.snapshot
    if seat.notices <= posted.notices:
        return False
    if panel and seat.notice == "over" and snapshot.record.last_actor is not None:
        posted.notices = seat.notices
        return False
    if panel and seat.notice == "move":
        errand.come_back(panel.expires_at)
        return False
    morning = quiet_until(snapshot.profiles[seat.user_id or 0], snapshot.now)
    if morning and snapshot.record.rules.pace != "live":
        errand.come_back(morning)
        return False
    return True


def _heading(errand: Errand, seat: Seat) -> str:
    return notice_line(errand.snapshot, errand.snapshot.record.seats.index(seat))


def _is_hushed(errand: Errand, seat: Seat) -> bool:
    return quiet_until(errand.snapshot.profiles[seat.user_id or 0], errand.snapshot.now) is not None


async def _deliver_dm(
    errand: Errand,
    number: int,
    posted: DmPosted,
    screen: Screen,
    panel: Panel | None,
    *,
    notify: bool,
) -> bool:
    """False if this player does not get DMs."""
    snapshot, people = errand.snapshot, errand.referee.store.people
    seat = snapshot.record.seats[number]
    user_id = seat.user_id or 0
    profile = snapshot.profiles[user_id]
    if profile.notify != "dm" or posted.refused_at_request == profile.dm_requests:
        return False
    if posted.message_id and not notify:
        if posted.digest == screen.digest():
            return True
        settled_at = snapshot.record.active_at + _DM_LAG
        mid_turn = snapshot.record.last_actor == number and posted.turn == snapshot.turn
        can_lag = panel and snapshot.record.is_open and (mid_turn or seat.wait is None)
        if can_lag and snapshot.now < settled_at:
            errand.come_back(settled_at)
            return True
    try:
        if (channel_id := await people.dm_channel(user_id)) is None:
            channel_id = await errand.post.open_dm(user_id)
            await people.set_dm_channel(user_id, channel_id)
        if posted.message_id and not notify:
            with suppress(MessageGone):
                await errand.post.edit(channel_id, posted.message_id, screen)
                posted.digest, posted.turn = screen.digest(), snapshot.turn
                return True
        await _send_dm(errand, seat, channel_id, posted, screen, notify=notify)
    except Unreachable:
        posted.refused_at_request, posted.told_closed = profile.dm_requests, False
        return False
    return True


async def _send_dm(
    errand: Errand, seat: Seat, channel_id: int, posted: DmPosted, screen: Screen, *, notify: bool
) -> None:
    if notify:
        screen.content = _heading(errand, seat)
    silent = _is_hushed(errand, seat) or (not notify and posted.posts > 0)
    step = errand.snapshot.record.id, "hand", posted.posts, len(seat.former)
    posted.message_id = await errand.post.send(channel_id, screen, step, silent=silent)
    posted.posts += 1
    posted.digest, posted.turn = "", errand.snapshot.turn
    if notify:
        posted.notices = seat.notices
    if errand.unsure:
        await errand.post.edit(channel_id, posted.message_id, screen)
    posted.digest = screen.digest()
    await errand.remember()


async def _mention(errand: Errand, seat: Seat, posted: DmPosted, *, notify: bool) -> None:
    """Reach a player who gets no DMs: in the thread, or in the channel if the thread is lost."""
    record, user_id = errand.snapshot.record, seat.user_id or 0
    explain = posted.refused_at_request is not None and not posted.told_closed
    lost = record.pause in ("thread", "permissions")
    channel_id = (record.place.parent_id or record.place.channel_id) if lost else None
    channel_id = channel_id or record.place.thread_id
    if not (notify or explain) or channel_id is None:
        return
    lines = [_heading(errand, seat)] if notify else []
    lines += [say("notice-dms-closed")] if explain else []
    button = Button(say("button-hand"), action("hand", record.id), "success")
    screen = Screen(f"<@{user_id}> {' '.join(lines)}", rows=[[button]])
    step = record.id, "mention", user_id, posted.posts
    with suppress(Unreachable, MessageGone):
        silent = _is_hushed(errand, seat)
        await errand.post.send(channel_id, screen, step, ping=[user_id], silent=silent)
    posted.posts += 1
    posted.told_closed = True
    if notify:
        posted.notices = seat.notices
    await errand.remember()
