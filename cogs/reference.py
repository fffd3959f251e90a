"""`/rules` and `/card`, and the Rules button."""

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import reference
from bot.interactions.request import Request
from bot.screens.actions import Action, is_number
from cogs.options import Interaction, command, game_choices, one_of
from games import CATALOG

_Suggestions = list[app_commands.Choice[str]]


class ReferenceCommands(commands.Cog):
    async def suggest_topics(self, interaction: Interaction, typed: str) -> _Suggestions:
        return await reference.suggest(Request(interaction), "rules", typed)

    async def suggest_cards(self, interaction: Interaction, typed: str) -> _Suggestions:
        return await reference.suggest(Request(interaction), "cards", typed)

    @command("rules", "topic", "game")
    @app_commands.autocomplete(topic=suggest_topics)
    @app_commands.choices(game=game_choices())
    async def rules(
        self, interaction: Interaction, topic: str | None = None, game: str | None = None
    ) -> None:
        async with Request(interaction) as request:
            await reference.show_rules(request, topic, game and one_of(game, CATALOG))

    @command("card", "name", "game")
    @app_commands.autocomplete(name=suggest_cards)
    @app_commands.choices(game=game_choices())
    async def card(self, interaction: Interaction, name: str, game: str | None = None) -> None:
        async with Request(interaction) as request:
            await reference.show_card(request, name, game and one_of(game, CATALOG))


async def route(request: Request, click: Action, values: list[str]) -> bool:
    match [click.verb, *click.arguments, *values]:
        case ["rules"]:
            await reference.show_current_rules(request, click.table_id)
        case ["rules-of", game] if game in CATALOG:
            await reference.open_rules(request, game)
        case ["rule", game, page] if game in CATALOG and is_number(page):
            await reference.turn_page(request, game, click.table_id, int(page))
        case _:
            return False
    return True


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(ReferenceCommands())
