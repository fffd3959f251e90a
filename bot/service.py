"""Runs the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

import discord

from bot.client import Tinstar
from bot.clock import Clock
from bot.discord_io.answers import NETWORK_ERRORS
from bot.settings import Settings, SetupError
from storage import open_store

log = logging.getLogger(__name__)


@contextmanager
def reaching_discord() -> Iterator[None]:
    """Turn a failure to log in into advice."""
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(
            "Discord refused DISCORD_TOKEN. In the Developer Portal, open Bot, press Reset Token, "
            "and copy the new one."
        ) from None
    except discord.app_commands.CommandSyncFailure as error:
        raise SetupError(
            f"Discord rejected the slash commands. {error}\n"
            "Unless you have edited them or their translations, please report this as a bug."
        ) from None
    except discord.HTTPException as error:
        raise SetupError(_explain(error)) from None
    except (discord.GatewayNotFound, *NETWORK_ERRORS) as error:
        raise SetupError(
            f"Cannot reach Discord ({type(error).__name__}). Check the network, and try again."
        ) from None


def _explain(error: discord.HTTPException) -> str:
    # An answer with no code comes from Cloudflare or a proxy, and may be a whole web page.
    reason = f", code {error.code}: {error.text}" if error.code else ""
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        advice = "The fault is Discord's. Try again later."
    elif error.status == HTTPStatus.TOO_MANY_REQUESTS:
        advice = "This address has made too many calls. Wait an hour before trying again."
    else:
        advice = "If that means nothing to you, please report it as a bug."
    return f"Discord answered {error.status}{reason}. {advice}"


async def _freeze() -> None:
    """What is loaded by now stays for good, and collections that walked it would stall clicks."""
    gc.collect()
    gc.freeze()
    # Moves leave no cycles behind, so a collection would stop every click to find nothing.
    gc.set_threshold(100_000, 1, 1)


def stop_signal() -> asyncio.Event:
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has Ctrl+C alone.
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping


async def serve(settings: Settings) -> None:
    token = settings.required_token()
    # A click passes between threads some twenty times, and at each may wait this long for the
    # thread that draws pictures. Python's own 5 ms would add up.
    sys.setswitchinterval(0.001)
    stopping = stop_signal()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with open_store(settings.database) as store, Tinstar(store, settings, Clock()) as bot:
        bot.add_listener(_freeze, "on_set_up")
        log.info("Using the database %s", settings.database)
        running, stop = asyncio.create_task(bot.start(token)), asyncio.create_task(stopping.wait())
        try:
            await asyncio.wait((running, stop), return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                with reaching_discord():
                    running.result()
        finally:
            stop.cancel()
            running.cancel()
            await asyncio.gather(running, stop, return_exceptions=True)
    log.info("Stopped")
