"""Ends a command with a line of advice in place of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from bot.settings import SetupError
from games import BadSetup
from games.core.errors import BadContent
from storage import StorageError


@contextmanager
def advising() -> Iterator[None]:
    try:
        yield
    except (SetupError, StorageError, BadSetup, BadContent) as error:
        # A file can put anything in a message, and a terminal obeys control characters.
        text = "".join(c if c.isprintable() or c == "\n" else "?" for c in str(error))
        typer.echo(f"tinstar: {text}", err=True)
        raise typer.Exit(2 if isinstance(error, BadSetup) else 1) from None
