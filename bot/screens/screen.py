"""A message as plain data, and the limits that Discord sets on one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Literal

from games.core import Section

CONTENT_LIMIT = 2000
BLOCK_LIMIT = 4096
BLOCKS_LIMIT = 6000
ROW_LIMIT = 5
BUTTONS_IN_A_ROW = 5
MENU_LIMIT = 25

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    """A custom id, or a link."""
    style: Style = "secondary"
    enabled: bool = True


@dataclass(frozen=True)
class Item:
    value: str
    label: str
    detail: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    action: str
    placeholder: str
    items: Sequence[Item]
    picks: range = range(1, 2)


@dataclass(frozen=True)
class Picker:
    """A menu that Discord fills with the server's own users, roles or channels."""

    kind: Literal["user", "role", "channel"]
    action: str
    placeholder: str
    chosen: Sequence[int]
    most: int = MENU_LIMIT


Row = Sequence[Button] | Menu | Picker


@dataclass(frozen=True)
class Block:
    """One embed."""

    text: str
    urgent: bool = False


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes = field(repr=False)
    description: str | None = None


@dataclass(frozen=True)
class Picture:
    """Sent as a plain attachment, which Discord shows larger than an embed's image."""

    digest: str
    """Stands for all that is drawn. A message that shows this digest keeps its picture."""
    draw: Callable[[], bytes] = field(repr=False, compare=False)
    """Slow, and only ever called in the drawing thread."""
    description: str = ""
    is_overtaken: Callable[[], bool] = field(default=lambda: False, repr=False, compare=False)
    """Asked when its turn to be drawn comes."""


@dataclass
class Screen:
    content: str = ""
    blocks: list[Block] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    picture: Picture | None = None
    in_words: Callable[[], "Screen"] | None = field(default=None, repr=False, compare=False)
    """The same with every fact in words, for where the picture cannot be uploaded."""
    essence: str | None = None
    """The part whose change is worth a call to Discord, where that is less than all of it."""

    def without_uploads(self) -> "Screen":
        worded = self.in_words() if self.in_words else self
        return replace(worded, content=self.content, picture=None, attachments=[])

    def digest(self) -> str:
        return digest(self if self.essence is None else self.essence)


def digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:24]


def section_lines(sections: Iterable[Section]) -> list[str]:
    lines: list[str] = []
    for section in sections:
        lines += ["", f"__**{section.title}**__", *section.lines]
    return lines[1:]


def pack(lines: Iterable[str], limit: int) -> list[str]:
    """Join lines into as few texts of at most `limit` characters as will hold them all."""
    texts: list[str] = []
    for line in lines:
        if texts and len(texts[-1]) + 1 + len(line) <= limit:
            texts[-1] += f"\n{line}"
        elif line:
            texts += [line[start : start + limit] for start in range(0, len(line), limit)]
    return [text.rstrip() for text in texts]


def blocks(lines: Iterable[str], *, urgent: bool = False) -> list[Block]:
    return [Block(text, urgent) for text in pack(lines, BLOCK_LIMIT)]


def room_left(used: Iterable[Block]) -> int:
    return BLOCKS_LIMIT - sum(len(block.text) for block in used)


def last_that_fit(lines: Sequence[str], room: int) -> list[str]:
    kept: list[str] = []
    for line in reversed(lines):
        room -= len(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept[::-1]


def first_that_fit(lines: Sequence[str], room: int) -> list[str]:
    return last_that_fit(lines[::-1], room)[::-1]


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[n : n + BUTTONS_IN_A_ROW] for n in range(0, len(buttons), BUTTONS_IN_A_ROW)]
