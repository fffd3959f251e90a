"""Copies of the database, safe to make while the bot is writing to it."""

import os
import re
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from storage.errors import StorageError
from storage.ownership import give_to_owner_of


def backup_path(database: Path, label: str = "") -> Path:
    """A new name in the `backups` folder beside the database."""
    name = "-".join(filter(None, (database.stem, f"{datetime.now(UTC):%Y%m%d-%H%M%S}", label)))
    path, count = database.parent / "backups" / f"{name}.sqlite3", 1
    while path.exists():
        count += 1
        path = path.with_name(f"{name}-{count}.sqlite3")
    return path


def backups_of(database: Path) -> list[Path]:
    """Those beside it, newest first. What `restore` has set aside is not a backup."""
    name = re.compile(rf"{re.escape(database.stem)}-\d{{8}}-\d{{6}}(-schema-\d+)?(-\d+)?")
    found = (database.parent / "backups").glob("*.sqlite3")
    ours = [path for path in found if name.fullmatch(path.stem)]
    return sorted(ours, key=_when_made, reverse=True)


def _when_made(backup: Path) -> tuple[str, int]:
    """Its name gives the second, and the file orders those of one second."""
    return re.findall(r"\d{8}-\d{6}", backup.stem)[-1], backup.stat().st_mtime_ns


def back_up(database: Path, label: str = "") -> Path:
    """Into the `backups` folder beside it."""
    target = backup_path(database, label)
    copy_database(database, target)
    give_to_owner_of(database, target.parent, target)
    return target


def connect_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def copy_database(source: Path, target: Path) -> None:
    """`target` appears whole and checked, or not at all."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".copy-") as folder:
            draft = Path(folder) / "draft"
            draft.touch(mode=0o600)
            with (
                closing(connect_to_read(source)) as old,
                closing(sqlite3.connect(draft)) as new,
            ):
                old.backup(new)
                new.execute("PRAGMA journal_mode = DELETE")  # One file, with nothing beside it.
                if new.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
                    raise sqlite3.DatabaseError("it is damaged")
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", None) or error
        raise StorageError(
            f"Cannot copy {source} to {target}: {why}. Check both paths, and the free space."
        ) from error
