"""Custom ids. Buttons already posted must work for ever, so a verb's meaning never changes."""

from dataclasses import dataclass

_FORMAT = "t1"


@dataclass(frozen=True)
class Action:
    verb: str
    table_id: int
    arguments: tuple[str, ...]


def action(verb: str, table_id: int, *arguments: object) -> str:
    return "|".join(map(str, (_FORMAT, verb, table_id, *arguments)))


def parse(custom_id: str) -> Action | None:
    match custom_id.split("|"):
        case [version, verb, table, *arguments] if version == _FORMAT and is_number(table):
            return Action(verb, int(table), tuple(arguments))
    return None


def is_number(text: str) -> bool:
    """A whole number that SQLite can hold."""
    return text.isascii() and text.isdecimal() and len(text) <= 18
