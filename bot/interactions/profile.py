"""A user's own settings."""

from bot.interactions.request import Request
from bot.referee import absence
from bot.screens.personal import profile_screen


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
        profile.time_zone = absence.read_time_zone(time_zone)
    if quiet_hours is not None:
        profile.quiet = absence.read_quiet_hours(quiet_hours)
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
