"""Registers the slash commands with Discord, in every language, when they have changed."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.discord_io.answers import Failure
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.pacing import Urgency, urgency
from bot.screens.screen import digest
from bot.text import language_of, say, speaking
from games.core.words import ENGLISH
from storage import StorageError, Store

log = logging.getLogger(__name__)

# Commands are registered for one server only while a bot is small and being tried out.
_SERVERS_CHECKED = 100


def translated(text: Callable[[], str]) -> app_commands.locale_str:
    with speaking(ENGLISH):
        return app_commands.locale_str(text(), text=text)


def described(key: str) -> app_commands.locale_str:
    return translated(lambda: say(key))


class Translator(app_commands.Translator):
    """Names stay in English, since a message that says `/hand` is read in many languages."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        text, language = string.extras.get("text"), language_of(locale)
        if text is None or language == ENGLISH:
            return None
        with speaking(language):
            return str(text())


async def payloads(tree: app_commands.CommandTree[discord.Client]) -> list[dict[str, Any]]:
    translator = Translator()
    await tree.set_translator(translator)
    return [await one.get_translated_payload(tree, translator) for one in tree.get_commands()]


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client], store: Store) -> bool:
    ours = await payloads(tree)

    def fingerprint(registered: list[app_commands.AppCommand]) -> str:
        # Discord's ids are part of it, in case the commands were changed from elsewhere.
        return digest((ours, sorted((command.id, command.name) for command in registered)))

    if fingerprint(await tree.fetch_commands()) == await store.synced_commands():
        return False
    registered = await tree.sync()
    log.info("Registered %d commands", len(registered))
    with suppress(StorageError):
        await store.set_synced_commands(fingerprint(registered))
    return True


async def drop_server_commands(
    tree: app_commands.CommandTree[discord.Client], calls: DiscordCalls
) -> None:
    """Commands that were once registered for one server would show beside the global ones."""
    urgency.set(Urgency.CATCHING_UP)
    for guild in tree.client.guilds[:_SERVERS_CHECKED]:
        with suppress(Failure):
            async with calls.calling(guild.id):
                if await tree.fetch_commands(guild=guild):
                    await tree.sync(guild=guild)
