"""`/privacy`: what is stored, a copy of it, and its deletion."""

from discord.ext import commands

from bot.client import Tinstar
from bot.interactions.request import Request
from bot.referee import privacy
from bot.referee.cleanup import SERVER_GRACE_DAYS
from bot.screens.actions import Action
from bot.screens.personal import erasure_screen, privacy_screen
from bot.screens.screen import Attachment, Screen
from bot.text import say
from cogs.options import Interaction, command


class PrivacyCommands(commands.Cog):
    @command("privacy")
    async def privacy(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            await _show(request)


async def route(request: Request, click: Action, values: list[str]) -> bool:
    store, user_id = request.referee.store, request.person.id
    match click.verb:
        case "privacy":
            await _show(request)
        case "export":
            copy = Attachment("tinstar-data.json", await privacy.export(store, user_id))
            await request.reply.private(Screen(say("done-exported"), attachments=[copy]))
        case "erase":
            await request.reply.in_place(erasure_screen(len(await store.tables.of_user(user_id))))
        case "erase-now":
            await privacy.erase(request.referee, request.person)
            await request.reply.in_place(Screen(say("done-erased")))
        case _:
            return False
    return True


async def _show(request: Request) -> None:
    await request.reply.in_place(
        privacy_screen(request.referee.settings.keep_days, SERVER_GRACE_DAYS)
    )


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(PrivacyCommands())
