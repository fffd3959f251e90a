"""In front of every interaction: its language, the click limit, and a last word on errors."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.client import Tinstar
from bot.interactions.request import Request
from bot.logs import log_fault
from bot.text import language, language_of, say
from cogs.options import Interaction

log = logging.getLogger(__name__)


async def admit(interaction: Interaction, /) -> bool:
    language.set(language_of(interaction.locale))  # Each interaction has a task of its own.
    throttle = interaction.client.throttle
    if throttle.allows(interaction.user.id):
        return True
    if interaction.type is not discord.InteractionType.autocomplete:
        await Request(interaction).note(say("refuse-too-fast", most=throttle.per_second))
    return False


async def on_error(interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
    """Commands catch their own errors, so this is a command that Discord has out of date."""
    log_fault(log, "A command could not be run", error)
    await Request(interaction).note(say("refuse-outdated"))


async def setup(bot: Tinstar) -> None:
    tree: Any = bot.tree
    tree.interaction_check = admit
    tree.error(on_error)
