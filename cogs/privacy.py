"""`/privacy`: what is stored, a copy of it, and its deletion."""

from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import privacy
from bot.interactions.request import Request
from bot.screens.actions import Action
from cogs.options import Interaction, command

_BUTTONS = {
    "privacy": privacy.show_policy,
    "export": privacy.export,
    "erase": privacy.offer_erasure,
    "erase-now": privacy.erase,
}


class PrivacyCommands(commands.Cog):
    @command("privacy")
    async def privacy(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            await privacy.show_policy(request)


async def route(request: Request, click: Action, values: list[str]) -> bool:
    if answer := _BUTTONS.get(click.verb):
        await answer(request)
    return answer is not None


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(PrivacyCommands())
