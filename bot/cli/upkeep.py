"""`tinstar backup`, `restore` and `health`."""

import asyncio
import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.advice import advising
from bot.clock import MINUTE, Clock
from bot.settings import SetupError, read_settings
from storage import open_store, restoring
from storage.backups import back_up, backup_path, copy_database
from storage.damage import require_not_emptied, require_sound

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
        if target is None:
            target = back_up(database)
        else:
            target = target / backup_path(database).name if target.is_dir() else target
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
    """Exit with 0 if the bot is connected to Discord, and its database is sound."""

    async def is_well(database: Path) -> bool:
        async with open_store(database, read_only=True) as store:
            return await store.was_connected_since(Clock().now() - _SILENT_FOR)

    with advising():
        require_sound(database := _existing_database())
        if not asyncio.run(is_well(database)):
            raise SetupError("The bot is stopped, stuck or cut off from Discord. See its log.")
    typer.echo("ok")


def _existing_database() -> Path:
    database = read_settings().database
    if os.access(database.parent, os.X_OK):
        require_not_emptied(database)
    if not os.path.isfile(database):  # noqa: PTH113  (Path's raises in a folder that is closed.)
        raise SetupError(
            f"There is no database at {database}. Check TINSTAR_DATABASE, and who may read it."
        )
    return database
