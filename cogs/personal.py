"""`/help`, `/games` and `/me`: a user across all their tables."""

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import profile
from bot.interactions.reading import list_own_tables
from bot.interactions.request import Request
from bot.screens.actions import Action
from bot.screens.local_time import zone_suggestions
from bot.screens.operator import with_operator
from bot.screens.reading import help_screen
from cogs.options import Interaction, choices, command


class PersonalCommands(commands.Cog):
    @command("help")
    async def help(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            await request.reply.private(with_operator(help_screen(), request.referee.settings))

    @command("games")
    async def games(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            await list_own_tables(request)

    async def suggest_zones(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        items = zone_suggestions(typed, interaction.client.referee.clock.now())
        return [app_commands.Choice(name=item.label, value=item.value) for item in items]

    @command("me", "time_zone", "quiet_hours", "notify", "days_away", "tips", "text_only")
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
        text_only: bool | None = None,
    ) -> None:
        async with Request(interaction) as request:
            await profile.change_profile(
                request,
                time_zone=time_zone,
                quiet_hours=quiet_hours,
                notify=notify,
                days_away=days_away,
                tips=tips,
                text_only=text_only,
            )


async def route(request: Request, click: Action, values: list[str]) -> bool:
    match [click.verb, *click.arguments, *values]:
        case ["zone", zone]:
            await profile.pick_zone(request, zone)
        case ["quiet", hours]:
            await profile.take_quiet_nights(request, hours)
        case ["skip-zone"]:
            await profile.skip_question(request)
        case _:
            return False
    return True


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(PersonalCommands())
