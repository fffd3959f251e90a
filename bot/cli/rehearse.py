"""`tinstar rehearse`."""

import asyncio
import re
import unicodedata
from typing import Annotated

import typer

from bot.cli.advice import advising
from bot.settings import read_settings
from games import CATALOG
from games.core.setup import find_game

_ID = r"([0-9]{1,20})"
_CHANNEL = re.compile(rf"{_ID}|<#{_ID}>|<?https://[\w.]+/channels/[0-9]+/{_ID}(?:/[0-9]*)?>?")
_USER = re.compile(rf"{_ID}|<@!?{_ID}>")


def _id_in(text: str, form: re.Pattern[str], remedy: str) -> int:
    if not (found := form.fullmatch(unicodedata.normalize("NFKC", text).strip())):
        raise typer.BadParameter(remedy)
    return int(next(filter(None, found.groups())))


def _channel_id(text: str) -> int:
    return _id_in(text, _CHANNEL, "Right-click the channel's name, and copy its link or its id.")


def _user_id(text: str) -> int:
    return _id_in(text, _USER, "Turn on Developer Mode, right-click the user, and copy their id.")


def rehearse(
    channel_id: Annotated[
        int, typer.Argument(parser=_channel_id, help="A text channel's id, or its link.")
    ],
    dm: Annotated[
        int | None,
        typer.Option(
            parser=_user_id, metavar="USER_ID", help="Send one DM, to a member who has agreed."
        ),
    ] = None,
    game: Annotated[str, typer.Option(help=f"One of: {', '.join(CATALOG)}.")] = next(iter(CATALOG)),
    pause: Annotated[float, typer.Option(min=0, max=3, help="Seconds between moves.")] = 0.25,
) -> None:
    """Play a short game in a channel, try what Tinstar assumes of Discord, and tidy up."""
    from bot.rehearsal import rehearsal

    with advising():
        wishes = rehearsal.Wishes(channel_id, dm, find_game(game), pause)
        if not asyncio.run(rehearsal.rehearse(read_settings(), wishes, typer.echo)):
            raise typer.Exit(1)
