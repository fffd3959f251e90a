"""`/help`, `/games` and `/me`: a user across all their tables."""

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions.request import Request
from bot.referee import absence
from bot.screens.personal import profile_screen
from bot.screens.reading import help_screen, tables_screen
from bot.screens.screen import MENU_LIMIT
from cogs.options import Interaction, choices, command


class PersonalCommands(commands.Cog):
    @command("help")
    async def help(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            await request.reply.private(help_screen())

    @command("games")
    async def games(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            records = await request.referee.store.tables.of_user(request.person.id)
            await request.reply.private(tables_screen(records, request.person.id, "games"))

    async def suggest_zones(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        zones = absence.zones_like(typed)[:MENU_LIMIT]
        return [app_commands.Choice(name=zone, value=zone) for zone in zones]

    @command("me", "time_zone", "quiet_hours", "notify", "days_away", "tips")
    @app_commands.autocomplete(time_zone=suggest_zones)
    @app_commands.choices(notify=choices("notify", ("dm", "mention")))
    async def me(
        self,
        interaction: Interaction,
        time_zone: str | None = None,
        quiet_hours: str | None = None,
        notify: str | None = None,
        days_away: int | None = None,
        tips: bool | None = None,
    ) -> None:
        async with Request(interaction) as request:
            referee, now = request.referee, request.referee.clock.now()
            before = await referee.store.people.profile(request.person.id)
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
            if profile != before:
                await referee.set_profile(request.person.id, profile)
            await request.reply.private(profile_screen(profile, now))


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(PersonalCommands())
