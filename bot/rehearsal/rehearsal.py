"""Runs a rehearsal from the login to the tidying, and reports on each step."""

import asyncio
import logging
import platform
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

import discord

from bot.discord_io import permissions
from bot.discord_io.answers import NETWORK_ERRORS, Failure
from bot.rehearsal.client import RehearsingClient
from bot.rehearsal.game import PlayedGame, play
from bot.rehearsal.tidying import tidy
from bot.rehearsal.trials import DidNotHold, Trial, Trials, expect, register_commands
from bot.service import reaching_discord, stop_signal
from bot.settings import Settings, SetupError
from games.core.game import AnyGame
from storage import open_store

_LOGIN_SECONDS, _TRIAL_SECONDS, _GAME_SECONDS = 60, 60, 600
_DISCORD_ID = re.compile(r"\d{15,}")


@dataclass(frozen=True)
class Wishes:
    channel_id: int
    user_id: int | None
    game: AnyGame
    pause: float


async def rehearse(settings: Settings, wishes: Wishes, report: Callable[[str], None]) -> bool:
    """Returns whether all held. No line of the report has the token, a name or an id."""
    token = settings.required_token()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory(prefix="tinstar-rehearsal-") as folder:
        scratch = settings.model_copy(update={"database": Path(folder, "scratch.sqlite3")})
        async with open_store(scratch.database) as store, RehearsingClient(store, scratch) as bot:
            logging.getLogger().addHandler(bot.recorder)
            running = asyncio.create_task(bot.start(token))
            try:
                await _connected(bot, running)
                rehearsal = _Rehearsal(bot, _channel(bot, wishes.channel_id), wishes, report)
                return await rehearsal.run()
            finally:
                running.cancel()
                await asyncio.gather(running, return_exceptions=True)


async def _connected(client: RehearsingClient, running: asyncio.Task[None]) -> None:
    ready = asyncio.create_task(client.has_connected.wait())
    await asyncio.wait((running, ready), timeout=_LOGIN_SECONDS, return_when="FIRST_COMPLETED")
    ready.cancel()
    with reaching_discord():
        if running.done():
            running.result()
        if not client.has_connected.is_set():
            raise TimeoutError


def _channel(client: RehearsingClient, channel_id: int) -> discord.TextChannel:
    channel = client.get_channel(channel_id)
    if channel is None:
        raise SetupError(
            "The bot is in no server with that channel. Invite it with the link that `tinstar "
            "doctor` prints. To copy a channel's link, right-click its name."
        )
    if not isinstance(channel, discord.TextChannel):
        raise SetupError("That is a thread, a forum or the like. Name an ordinary text channel.")
    granted = discord.abc.GuildChannel.permissions_for(channel, channel.guild.me)
    if missing := permissions.missing(granted, in_thread=False):
        named = ["view_channel"] if "view_channel" in missing else missing
        names = ", ".join(name.replace("_", " ").title() for name in named)
        raise SetupError(f"In that channel, the bot lacks these permissions: {names}.")
    return channel


class _Rehearsal:
    def __init__(
        self,
        client: RehearsingClient,
        channel: discord.TextChannel,
        wishes: Wishes,
        report: Callable[[str], None],
    ) -> None:
        self._client = client
        self._channel = channel
        self._wishes = wishes
        self._report = report
        self._played: PlayedGame | None = None
        self._failures = 0

    async def run(self) -> bool:
        self._report(
            f"Tinstar {version('tinstar')}, discord.py {discord.__version__}, "
            f"Python {platform.python_version()}, {platform.system()}"
        )
        self._say("ok", "The bot logs in, and has its permissions in the channel")
        trying, stop = (
            asyncio.create_task(self._try_all()),
            asyncio.create_task(stop_signal().wait()),
        )
        try:
            await asyncio.wait((trying, stop), return_when="FIRST_COMPLETED")
            if trying.done():
                trying.result()
            else:
                self._say("FAIL", "The rehearsal was stopped")
        finally:
            trying.cancel()
            stop.cancel()
            await asyncio.gather(trying, stop, return_exceptions=True)
            await self._client.stop_working()
            await self._tidy()
        for note in self._client.recorder.notes():
            self._say("note", note)
        self._say("note", "Not tried, as they need a person: commands, clicks and notifications")
        self._report(f"{self._failures} did not hold." if self._failures else "All held.")
        return not self._failures

    async def _try_all(self) -> None:
        client, guild_id, user_id = self._client, self._channel.guild.id, self._wishes.user_id
        await self._try(
            "Discord takes the slash commands, in every language",
            partial(register_commands, client, guild_id),
        )
        await self._try("A whole game is told, with no warning", self._play, _GAME_SECONDS)
        if self._played is None:
            self._say("skip", "The other trials, which need the game's thread")
            return
        trials = Trials(client, self._channel.id, self._played)
        for claim, trial in trials.in_the_thread().items():
            await self._try(claim, trial)
        if user_id is None:
            self._say("skip", "A DM. To try one, give --dm and a user who has agreed to it")
        else:
            await self._try("A DM arrives, and is edited", partial(trials.dm, guild_id, user_id))

    async def _play(self) -> None:
        warnings = self._client.recorder.warnings
        warnings.clear()
        try:
            game = await play(self._client, self._channel, self._wishes.game, self._wishes.pause)
        except TimeoutError:
            raise DidNotHold(" ".join(["it was not delivered.", *warnings[:1]])) from None
        self._played = game
        expect(not warnings, " ".join(list(dict.fromkeys(warnings))[:3]))
        expect(game.has_winner, f"it stopped after {game.moves} moves")

    async def _try(self, claim: str, trial: Trial, seconds: float = _TRIAL_SECONDS) -> None:
        try:
            async with asyncio.timeout(seconds):
                await trial()
        except Failure as failure:
            self._say("FAIL", f"{claim}: {failure}. {failure.answer.remedy}".rstrip())
        except DidNotHold as error:
            self._say("FAIL", f"{claim}: {error}")
        except discord.HTTPException as error:
            # An answer with no code comes from Cloudflare or a proxy, and may be a whole web page.
            reason = f", code {error.code}: {error.text}" if error.code else ""
            self._say("FAIL", f"{claim}: Discord answered {error.status}{reason}")
        except NETWORK_ERRORS as error:
            self._say("FAIL", f"{claim}: Discord did not answer ({type(error).__name__})")
        else:
            self._say("ok", claim)

    async def _tidy(self) -> None:
        messages, threads = await tidy(self._client, self._channel)
        if messages:
            self._say("FAIL", f"Tidying up: {messages} messages are left. Delete them by hand")
        else:
            self._say("ok", "Its messages are deleted")
        if threads:
            self._say("note", "Its thread is left, archived. Deleting one takes Manage Threads")

    def _say(self, verdict: str, what: str) -> None:
        self._failures += verdict == "FAIL"
        self._report(f"{verdict:<6}{_DISCORD_ID.sub('<id>', what)}")
