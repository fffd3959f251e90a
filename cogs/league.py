"""`/league`: opening, entering and running leagues."""

from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.clubs.league_entries import PACES
from bot.discord_io.commands import described
from bot.interactions import leagues
from bot.interactions.leagues import find_league
from bot.interactions.request import Request
from bot.screens.actions import Action, is_number
from cogs.options import Interaction, Number, choices, command, game_choices, one_of
from games import CATALOG
from games.core.words import LANGUAGES
from storage.club_records import League


class _LeagueNumber(Number):
    async def autocomplete(
        self, interaction: Interaction, value: Any, /
    ) -> list[app_commands.Choice[Any]]:
        return await leagues.suggest_leagues(Request(interaction), str(value))


if TYPE_CHECKING:
    LeagueNumber = int | None
else:
    LeagueNumber = app_commands.Transform[int | None, _LeagueNumber]

_GAMES = ("game", "game_2", "game_3", "game_4")
_BUTTONS = {
    "league-join": leagues.join,
    "league-leave": leagues.leave,
    "league-start": leagues.start,
    "league-standings": leagues.show_standings,
}


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
class LeagueCommands(
    commands.GroupCog, group_name="league", group_description=described("command-league")
):
    def __init__(self, bot: Tinstar) -> None:
        self._bot = bot

    @command("league new", "name", "rounds", "pace", "size", "all_at_once", "language", *_GAMES)
    @app_commands.choices(
        pace=choices("pace", PACES),
        language=choices("language", LANGUAGES),
        **dict.fromkeys(_GAMES, game_choices()),
    )
    async def new(
        self,
        interaction: Interaction,
        name: str,
        game: str,
        rounds: int = 3,
        pace: str = "daily",
        size: int = 4,
        game_2: str | None = None,
        game_3: str | None = None,
        game_4: str | None = None,
        all_at_once: bool = False,
        language: str | None = None,
    ) -> None:
        async with Request(interaction) as request:
            await leagues.open_league(
                request,
                name,
                [one_of(one, CATALOG) for one in (game, game_2, game_3, game_4) if one],
                rounds=rounds,
                pace=one_of(pace, PACES),
                size=size,
                all_at_once=all_at_once,
                language=language and one_of(language, LANGUAGES),
            )

    @command("league join", "league")
    async def join(self, interaction: Interaction, league: LeagueNumber = None) -> None:
        def has_room(one: League) -> bool:
            return one.takes_entries and not one.is_playing(interaction.user.id)

        async with Request(interaction) as request:
            await leagues.join(request, await find_league(request, league, has_room))

    @command("league leave", "league")
    async def leave(self, interaction: Interaction, league: LeagueNumber = None) -> None:
        def entered(one: League) -> bool:
            return one.is_playing(interaction.user.id)

        async with Request(interaction) as request:
            await leagues.leave(request, await find_league(request, league, entered))

    @command("league start", "league")
    async def start(self, interaction: Interaction, league: LeagueNumber = None) -> None:
        def ready(one: League) -> bool:
            return one.status == "open" and one.organiser_id == interaction.user.id

        async with Request(interaction) as request:
            await leagues.start(request, await find_league(request, league, ready))

    @command("league standings", "league")
    async def standings(self, interaction: Interaction, league: LeagueNumber = None) -> None:
        async with Request(interaction) as request:
            found = await find_league(request, league, lambda one: one.status == "running")
            await leagues.show_standings(request, found)

    @command("league end", "league")
    async def end(self, interaction: Interaction, league: LeagueNumber = None) -> None:
        async with Request(interaction) as request:
            await leagues.end(request, await find_league(request, league))

    @command("league move", "league")
    async def move(self, interaction: Interaction, league: LeagueNumber = None) -> None:
        async with Request(interaction) as request:
            found = await find_league(request, league, lambda one: one.held_by == "channel")
            await leagues.move_here(request, found)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._bot.clubs.leagues.lose_channel(channel.guild.id, channel.id)


async def route(request: Request, click: Action, values: list[str]) -> bool:
    match [click.verb, *click.arguments]:
        case [verb, league] if verb in _BUTTONS and is_number(league):
            await _BUTTONS[verb](request, int(league))
        case ["league-standings", league, page] if is_number(league) and is_number(page):
            await leagues.show_standings(request, int(league), int(page))
        case _:
            return False
    return True


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(LeagueCommands(bot))
