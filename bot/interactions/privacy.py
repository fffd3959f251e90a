"""What is stored about a user, a copy of it, and its deletion."""

from bot.interactions.request import Request
from bot.referee import privacy
from bot.referee.cleanup import SERVER_GRACE_DAYS
from bot.screens.operator import with_operator
from bot.screens.personal import erasure_screen, privacy_screen
from bot.screens.screen import Attachment, Screen
from bot.text import say


async def show_policy(request: Request) -> None:
    settings = request.referee.settings
    screen = privacy_screen(settings.keep_days, SERVER_GRACE_DAYS)
    await request.reply.in_place(with_operator(screen, settings))


async def export(request: Request) -> None:
    copy = Attachment("tinstar-data.json", await privacy.export(request.store, request.person.id))
    await request.reply.private(Screen(say("done-exported"), attachments=[copy]))


async def offer_erasure(request: Request) -> None:
    tables = await request.store.tables.of_user(request.person.id)
    await request.reply.in_place(erasure_screen(len(tables)))


async def erase(request: Request) -> None:
    await request.clubs.leagues.erase(request.person.id)
    await privacy.erase(request.referee, request.person)
    await request.reply.in_place(Screen(say("done-erased")))
