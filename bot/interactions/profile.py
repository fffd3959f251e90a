"""A user's own settings."""

from bot.interactions.request import Request
from bot.referee import absence
from bot.referee.snapshot import TableSnapshot
from bot.screens.local_time import quiet_nights_screen, zone_screen
from bot.screens.personal import profile_screen
from bot.screens.screen import Screen
from bot.text import say
from bot.text.quiet_hours import read_quiet_hours
from bot.text.time_zones import read_time_zone
from storage.records import Profile


async def change_profile(
    request: Request,
    *,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    notify: str | None = None,
    days_away: int | None = None,
    tips: bool | None = None,
    text_only: bool | None = None,
) -> None:
    """Change what is given, or nothing if any of it is refused, and show the settings."""
    now = request.referee.clock.now()
    before = await request.store.people.profile(request.person.id)
    profile = before.model_copy(deep=True)
    if time_zone is not None:
        profile.time_zone, profile.asked_for_zone = read_time_zone(time_zone), True
    if quiet_hours is not None:
        profile.quiet = read_quiet_hours(quiet_hours)
    if notify is not None:
        profile.notify = "mention" if notify == "mention" else "dm"
        profile.dm_requests += 1
    if days_away is not None:
        absence.go_away(profile, days_away, now)
    if tips is not None:
        profile.tips = tips
    if text_only is not None:
        profile.text_only = text_only
    if profile != before:
        await request.referee.set_profile(request.person.id, profile)
    await request.reply.private(profile_screen(profile, now))


async def ask_for_zone_once(request: Request, snapshot: TableSnapshot) -> None:
    """Follow up an answer with the question, if this is the user's first seat at a daily table."""
    user_id, record = request.person.id, snapshot.record
    if snapshot.seat is None or record.rules.pace != "daily" or not record.is_open:
        return
    known = snapshot.profiles[user_id]
    if known.asked_for_zone or known.time_zone != Profile().time_zone:
        return
    if await request.reply.private(zone_screen(snapshot.now)):
        profile = await request.store.people.profile(user_id)
        profile.asked_for_zone = True
        await request.store.people.set_profile(user_id, profile)


async def pick_zone(request: Request, zone: str) -> None:
    profile = await request.store.people.profile(request.person.id)
    profile.time_zone = read_time_zone(zone)
    await request.referee.set_profile(request.person.id, profile)
    await request.reply.in_place(quiet_nights_screen(profile, request.referee.clock.now()))


async def take_quiet_nights(request: Request, hours: str) -> None:
    profile = await request.store.people.profile(request.person.id)
    profile.quiet = read_quiet_hours(hours)
    await request.referee.set_profile(request.person.id, profile)
    await request.reply.in_place(quiet_nights_screen(profile, request.referee.clock.now()))


async def skip_question(request: Request) -> None:
    await request.reply.in_place(Screen(say("zone-skipped")))
