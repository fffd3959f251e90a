"""Finds damage to a database, and the backup that would mend it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.backups import backups_of, connect_to_read
from storage.errors import StorageError

_SMALLEST_DATABASE = 512
# Notes are left out, because they alone are kept as a user typed them.
_TEXT_COLUMNS = """
    SELECT tables.name, columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND tables.name != 'notes' AND columns.type = 'TEXT'
"""


def require_sound(database: Path) -> None:
    """Reads the whole file."""
    require_not_emptied(database)
    if not _is_sound(database):
        raise StorageError(f"{database} is damaged. {remedy(database)}")


def require_not_emptied(database: Path) -> None:
    """Starting afresh would reuse the numbers of tables whose buttons are still on Discord."""
    if not _is_empty(database):
        return
    if backups_of(database) or not _is_empty(Path(f"{database}-wal")):
        raise StorageError(
            f"{database} is empty or missing, though it has been in use. To start afresh, set "
            f"TINSTAR_DATABASE to a new name. {remedy(database)}"
        )


def remedy(database: Path) -> str:
    if backup := next(filter(_is_sound, backups_of(database)), None):
        return f'For its newest sound backup, stop the bot and run: tinstar restore "{backup}"'
    return "There is no sound backup beside it. Restore one from elsewhere with `tinstar restore`."


def _is_empty(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size < _SMALLEST_DATABASE)


def _is_sound(path: Path) -> bool:
    try:
        with closing(connect_to_read(path)) as connection:
            return (
                not _is_empty(path)
                and connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
                and not _has_zeroed_text(connection)
            )
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return False
        raise StorageError(f"Cannot read {path}: {error}. Let this user read it.") from error


def _has_zeroed_text(connection: sqlite3.Connection) -> bool:
    """SQLite's own check passes a long text whose last page has been wiped."""
    query = """SELECT 1 FROM "{}" WHERE instr(CAST("{}" AS BLOB), x'00') LIMIT 1"""
    columns = connection.execute(_TEXT_COLUMNS).fetchall()
    return any(connection.execute(query.format(*column)).fetchone() for column in columns)
