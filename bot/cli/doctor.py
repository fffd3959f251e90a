"""Checks an installation, and says how to put right what is wrong."""

import os
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

import discord

from bot.clock import DAY, Clock
from bot.discord_io.answers import BY_CODE
from bot.discord_io.permissions import NEEDED, invite_link
from bot.opponents import tally
from bot.referee.stored import load_match
from bot.service import reaching_discord
from bot.settings import Settings, SetupError, unknown_variables
from games import BadSave
from storage import StorageError, Store, open_store
from storage.damage import require_not_emptied, require_sound
from storage.errors import DamagedTable


async def examine(settings: Settings, report: Callable[[str], None]) -> bool:
    """Report on each part, and return whether the bot can run. It changes nothing."""
    report("ok    Settings")
    for doubt in _doubts_about_settings(settings):
        report(f"warn  Settings: {doubt}")
    healthy = True
    doubts: list[str] = []
    checks: dict[str, Callable[[], Awaitable[str]]] = {
        "Database": lambda: _check_database(settings, doubts),
        "Token": lambda: _check_token(settings, doubts),
    }
    for part, check in checks.items():
        try:
            report(f"ok    {part}: {await check()}")
        except (SetupError, StorageError) as error:
            report(f"FAIL  {part}: {error}")
            healthy = False
    for doubt in doubts:
        report(f"warn  {doubt}")
    return healthy


def _doubts_about_settings(settings: Settings) -> Iterator[str]:
    for name in unknown_variables():
        yield f"{name} is not a setting, so it does nothing. Check its spelling."
    if not settings.contact:
        yield "TINSTAR_CONTACT is not set, so /help and /privacy cannot say how to reach you."
    if not settings.policy_url:
        yield "TINSTAR_POLICY_URL is not set. Discord's terms ask for a link to a privacy policy."


async def _check_database(settings: Settings, doubts: list[str]) -> str:
    path = settings.database
    if not _is_in_use(path):
        return f"{path} will be created on the first start."
    require_sound(path)
    async with open_store(path, read_only=True) as store:
        playing = await store.tables.started(only_open=True)
        broken = [str(table_id) for table_id in playing if not await _loads(store, table_id)]
        for code in await store.refusals_since(Clock().now() - DAY):
            answer = BY_CODE[code]
            doubts.append(f"In the last day, {answer.cause} (code {code}). {answer.remedy}")
        thoughts = await store.thoughts_since(Clock().now() - DAY)
    if tally.is_troubled(thoughts):
        doubts.append(
            f"In the last day, {tally.describe(thoughts)}. If that is many, give the bot more "
            "cores. The log has the cause of any search that failed."
        )
    if broken:
        raise SetupError(
            f"the games at these tables do not load: {', '.join(broken)}. "
            "Restore a backup, or end them with /table end. Other tables are unaffected."
        )
    found = f"{path}, with {len(playing)} games in progress, all of which load."
    if thoughts and not tally.is_troubled(thoughts):
        found += f" In the last day, {tally.describe(thoughts)}."
    return found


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
    require_not_emptied(path)
    return nearest == path and path.stat().st_size > 0


async def _loads(store: Store, table_id: int) -> bool:
    try:
        await load_match(store, table_id)
    except (BadSave, DamagedTable):
        return False
    return True


async def _check_token(settings: Settings, doubts: list[str]) -> str:
    token = settings.required_token()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        with reaching_discord():
            await client.login(token)
        assert client.application is not None
        if client.application.interactions_endpoint_url:
            raise SetupError(
                "this application has an Interactions Endpoint URL, so no click would reach the "
                "bot. Clear it on the Developer Portal's General Information page."
            )
        doubts += (f"Developer Portal: {doubt}" for doubt in _doubts_about(client.application))
        link = invite_link(client.application.id)
        return f"logged in as {client.user}. Invite the bot to a server with:\n{link}"


def _doubts_about(application: discord.AppInfo) -> Iterator[str]:
    for_servers = application.guild_integration_config
    install = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes:
        yield "Add App leaves the bot out. On the Installation page, add the scope `bot`."
    elif install and not (install.permissions.administrator or install.permissions >= NEEDED):
        yield "Add App asks for too few permissions. Tick the rest on the Installation page."
    if application.bot_require_code_grant:
        yield "no invite will work. On the Bot page, turn off Requires OAuth2 Code Grant."
    if not application.privacy_policy_url:
        yield "the General Information page has no Privacy Policy URL."
