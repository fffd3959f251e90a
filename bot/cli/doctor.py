"""Checks an installation, and says how to put right what is wrong."""

import os
from collections.abc import Callable
from pathlib import Path

import discord

from bot.discord_io.permissions import invite_link
from bot.referee.stored import load_match
from bot.service import reaching_discord
from bot.settings import Settings, SetupError
from games import BadSave
from storage import StorageError, Store, open_store
from storage.errors import DamagedTable


async def examine(settings: Settings, report: Callable[[str], None]) -> bool:
    """Report on each part, and return whether all are well. It changes nothing."""
    report("ok    Settings")
    healthy = True
    for part, check in (("Database", _check_database), ("Token", _check_token)):
        try:
            report(f"ok    {part}: {await check(settings)}")
        except (SetupError, StorageError) as error:
            report(f"FAIL  {part}: {error}")
            healthy = False
    return healthy


async def _check_database(settings: Settings) -> str:
    path = settings.database
    if not _is_in_use(path):
        return f"{path} will be created on the first start."
    async with open_store(path, read_only=True) as store:
        if await store.database.read("PRAGMA quick_check") != [("ok",)]:
            raise SetupError(f"{path} is damaged. Restore a backup.")
        playing = await store.tables.started(only_open=True)
        broken = [str(table_id) for table_id in playing if not await _loads(store, table_id)]
    if broken:
        raise SetupError(
            f"the games at these tables do not load: {', '.join(broken)}. "
            "Restore a backup, or end them with /table end. Other tables are unaffected."
        )
    return f"{path}, with {len(playing)} games in progress, all of which load."


def _is_in_use(path: Path) -> bool:
    nearest = next(place for place in (path, *path.absolute().parents) if os.access(place, os.F_OK))
    folder = path.parent if nearest == path else nearest
    if (
        path.is_dir()
        or not folder.is_dir()
        or not all(os.access(p, os.W_OK) for p in (nearest, folder))
    ):
        raise SetupError(
            f"cannot write to {path}. Let this user write to that folder, "
            "or set TINSTAR_DATABASE to a file somewhere else."
        )
    return nearest == path and path.stat().st_size > 0


async def _loads(store: Store, table_id: int) -> bool:
    try:
        await load_match(store, table_id)
    except (BadSave, DamagedTable):
        return False
    return True


async def _check_token(settings: Settings) -> str:
    token = settings.required_token()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        with reaching_discord():
            await client.login(token)
        link = invite_link(client.application_id or 0)
        return f"logged in as {client.user}. Invite the bot to a server with:\n{link}"
