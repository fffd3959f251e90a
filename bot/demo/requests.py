"""All that a page can ask for. Discord's ids travel as strings: JavaScript would round them."""

from typing import Annotated

import msgspec

from bot.screens.screen import CONTENT_LIMIT
from storage.records import Level, Pace

Name = Annotated[str, msgspec.Meta(max_length=32)]


class _Request(msgspec.Struct, tag_field="do", tag=str.lower):
    pass


class Enter(_Request):
    """Join the server as a new member."""

    name: Name


class Return(_Request):
    """Come back after a reload, or a lost connection."""

    key: str


class Sit(_Request):
    """Become a member whom no tab is playing."""

    member: int


class Deal(_Request):
    game: str
    players: int
    people: int
    level: Level
    pace: Pace
    variant: str = ""
    """One of the game's options, as `name=value`, or nothing for its usual rules."""


class Use(_Request):
    """Press a button or, with `values`, pick from a menu."""

    message: int
    control: str
    values: list[str] | None = None


class Dismiss(_Request):
    message: int


class Write(_Request):
    channel: int
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=CONTENT_LIMIT)]


class Commands(_Request):
    channel: int


class Command(_Request):
    channel: int
    name: str
    options: dict[str, str]


class Suggest(Command):
    option: str
    typed: str


class Skip(_Request):
    """Move the clock a day ahead."""


Arrival = Enter | Return | Sit
Action = Deal | Use | Dismiss | Write | Commands | Command | Suggest | Skip


class Envelope(msgspec.Struct):
    number: int
    """Repeated in the answer."""
    language: str
    request: msgspec.Raw


ENVELOPES = msgspec.json.Decoder(Envelope)
REQUESTS: msgspec.json.Decoder[Arrival | Action] = msgspec.json.Decoder(
    Arrival | Action, strict=False
)
