"""`tinstar backup`, `restore` and `health`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.advice import advising
from bot.clock import MINUTE, Clock
from bot.settings import SetupError, read_settings
from storage import open_store, restoring
from storage.backups import backup_path, copy_database

_SILENT_FOR = MINUTE


def backup(
    target: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder. By default, `backups` beside the database."),
    ] = None,
) -> None:
    """Copy the database. It is safe while the bot is running."""
    with advising():
        database = _existing_database()
        named = backup_path(database)
        target = named if target is None else target / named.name if target.is_dir() else target
        if target.exists():
            raise SetupError(f"{target} already exists. Name a new file.")
        copy_database(database, target)
    typer.echo(target)


def restore(file: Annotated[Path, typer.Argument(help="Made by `tinstar backup`.")]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    with advising():
        database = read_settings().database
        aside = asyncio.run(restoring.restore(file, database))
    typer.echo(f"Restored {database}." + (f" What it replaced is in {aside}." if aside else ""))


def health() -> None:
    """Exit with 0 if the bot is connected to Discord and can write to its database."""

    async def is_well(database: Path) -> bool:
        async with open_store(database, read_only=True) as store:
            return await store.was_connected_since(Clock().now() - _SILENT_FOR)

    with advising():
        if not asyncio.run(is_well(_existing_database())):
            raise SetupError("The bot is stopped, stuck or cut off from Discord. See its log.")
    typer.echo("ok")


def _existing_database() -> Path:
    database = read_settings().database
    if not database.is_file():
        raise SetupError(f"There is no database at {database}. Check TINSTAR_DATABASE.")
    return database
