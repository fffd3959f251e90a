"""Ends a command with a line of advice in place of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from bot.settings import SetupError
from games import BadSetup
from games.core.errors import BadContent
from storage import StorageError

_LONGEST_LINE = 1000


@contextmanager
def advising() -> Iterator[None]:
    try:
        yield
    except (SetupError, StorageError, BadSetup, BadContent) as error:
        # A file can put anything in a message, and a terminal obeys control characters.
        text = "".join(c if c.isprintable() or c == "\n" else "?" for c in str(error))
        text = "\n".join(map(_shortened, text.split("\n")))
        typer.echo(f"tinstar: {text}", err=True)
        raise typer.Exit(2 if isinstance(error, BadSetup) else 1) from None


def _shortened(line: str) -> str:
    """What a file has put in a line stands in its middle, and the remedy at its end."""
    half = _LONGEST_LINE // 2
    return line if len(line) <= _LONGEST_LINE else f"{line[:half]}…{line[-half:]}"
