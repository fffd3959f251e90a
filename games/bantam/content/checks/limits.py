"""Ids and words must be told apart, and fit on a button."""

from collections.abc import Iterator, Mapping

from games.bantam.content.files import Files
from games.core import Entry, Phrase

_THINGS = ("cards", "weapons", "items", "goods", "mounts", "saddles", "hands", "drinks")
# These are answers of their own, in the same lists as things or plots.
_RESERVED_THINGS, _RESERVED_PLOT = ("nothing", "none", "truce", "pass", "cash"), "stay"
_NAME, _LABEL, _PITCH, _TEXT = 28, 60, 100, 400


def faults(content: Files) -> Iterator[str]:
    taken: dict[str, str] = {}
    for file in _THINGS:
        for key in getattr(content, file):
            if key in _RESERVED_THINGS:
                yield f"{file}.toml: {key}: the rules keep this id for themselves. Pick another"
            if taken.setdefault(key, file) != file:
                yield f"{file}.toml: {key}: {taken[key]}.toml has the same id. Change one"
    if _RESERVED_PLOT in content.plots:
        yield f"plots.toml: {_RESERVED_PLOT}: the rules keep this id for themselves. Pick another"
    for key in filter(str.isdigit, content.plots):
        yield f"plots.toml: {key}: a number would be taken for a seat. Put a letter in its id"
    for file in type(content).model_fields:
        if isinstance(entries := getattr(content, file), Mapping):
            yield from _names(file, entries)
    for key, character in content.characters.items():
        yield from _length(f"characters.toml: {key}", character.pitch, _PITCH)
    for key, event in content.events.items():
        yield from _length(f"events.toml: {key}", event.text, _TEXT)
        for response in event.responses.values():
            yield from _length(f"events.toml: {key}", response.label, _LABEL)


def _names(file: str, entries: Mapping[str, Entry]) -> Iterator[str]:
    named: dict[str, str] = {}
    for key, entry in entries.items():
        yield from _length(f"{file}.toml: {key}", entry.name, _NAME)
        if named.setdefault(entry.name.en, key) != key:
            yield f"{file}.toml: {key}: {named[entry.name.en]} has the same name. Change one"


def _length(where: str, phrase: Phrase, most: int) -> Iterator[str]:
    if not phrase.en.strip():
        yield f"{where}: a name or a text is empty. Fill in its English"
    for _, text in phrase:
        if len(text) > most:
            yield f"{where}: {text[:20]!r}… is too long. Cut it to {most} characters"
