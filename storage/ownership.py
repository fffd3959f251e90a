"""Files that root makes beside a database must stay open to the user who runs the bot."""

import os
from contextlib import suppress
from pathlib import Path


def give_to_owner_of(database: Path, *made: Path) -> None:
    """Its folder's owner stands in for that of a database that does not exist."""
    if not hasattr(os, "geteuid") or os.geteuid():
        return
    owner = (database if database.exists() else database.parent).stat()
    for path in made:
        with suppress(PermissionError):  # Some file systems have no owners to change.
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
