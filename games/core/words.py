"""Words: Fluent messages and players' names, in one language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Generic

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Junk

from games.core.content import C, Entry, Phrase

ENGLISH = "en"
LANGUAGES = (ENGLISH, "fr", "it")
LONGEST_LABEL, LONGEST_DETAIL = 80, 100
_CORE = Path(__file__).parent / "locales"


@dataclass(slots=True)
class Section:
    """A titled block of lines. Lines may use Discord's bold and italics; titles are plain."""

    title: str
    lines: list[str] = field(default_factory=list)
    key: str = ""
    """The message that it was made from, if it was."""


@dataclass(slots=True)
class Label:
    """A choice as plain text: a few words for its button, and what it does and costs."""

    text: str
    detail: str = ""

    def trimmed(self) -> "Label":
        """For a detail that puts what matters first: cut at a word, if it runs too long."""
        if len(self.detail) <= LONGEST_DETAIL:
            return self
        return Label(self.text, self.detail[: LONGEST_DETAIL - 1].rsplit(" ", 1)[0] + "…")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _speaks(folder: Path, language: str) -> bool:
    """A game need not be translated to be played."""
    return (folder / language).is_dir()


@cache
def _load(folder: Path, language: str) -> FluentBundle:
    # Isolation marks would break Discord's mentions and timestamps.
    bundle = FluentBundle([language], use_isolating=False)
    for root in (folder, _CORE):
        for path in sorted((root / language).glob("*.ftl")):
            resource = FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8"))
            for entry in resource.body:
                if isinstance(entry, Junk):  # Fluent would skip it, and cut a message short.
                    raise ValueError(f"{path}: cannot read {entry.content!r:.80}")
            bundle.add_resource(resource)
    return bundle


# After each move every hand at the table is written out again, nearly all of it unchanged.
@lru_cache(maxsize=4096, typed=True)
def _format(bundle: FluentBundle, key: str, /, **variables: str | int | float) -> str:
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text")
    text, errors = bundle.format_pattern(pattern, variables)
    if errors:
        raise LookupError(f"{key}: {errors[0]}")
    return str(text)


class Messages:
    """The Fluent files under `folder/<language>/`. A missing message or variable is an error."""

    def __init__(self, folder: Path, language: str = ENGLISH) -> None:
        self._folder = folder
        self._language = language if _speaks(folder, language) else ENGLISH

    @property
    def language(self) -> str:
        return self._language

    @property
    def _bundle(self) -> FluentBundle:
        return _load(self._folder, self.language)

    def __call__(self, key: str, /, **variables: str | int | float) -> str:
        """Format the message `key`, or its attribute if the key is `message.attribute`."""
        return _format(self._bundle, key, **variables)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def label(self, key: str, /, **variables: str | int | float) -> Label:
        """The message `key` with its `.detail` attribute, if it has one."""
        detail = self(f"{key}.detail", **variables) if self.has(f"{key}.detail") else ""
        return Label(self(key, **variables), detail)

    def section(self, key: str, /, **variables: str | int | float) -> Section:
        """The message `key` under its `.title` attribute."""
        title, text = self(f"{key}.title", **variables), self(key, **variables)
        return Section(title, text.split("\n"), key)

    def join(self, items: Iterable[str]) -> str:
        """Join as "a, b, and c"."""
        return format_list(list(items), locale=self.language)

    def either(self, items: Iterable[object]) -> str:
        """Join as "a, b, or c"."""
        return format_list([str(item) for item in items], style="or", locale=self.language)


class Words(Messages, Generic[C]):
    """A game's messages, with the content and the names of one table."""

    def __init__(
        self, folder: Path, content: C, names: Sequence[str], language: str = ENGLISH
    ) -> None:
        super().__init__(folder, language)
        self.content = content
        self._names = names

    def seat(self, seat: int) -> str:
        """A player's name, already made safe (and bold) for wherever this text is going."""
        return self._names[seat]

    def seats(self, seats: Iterable[int]) -> str:
        return self.join(map(self.seat, seats))

    def name(self, named: Entry | Phrase) -> str:
        return (named.name if isinstance(named, Entry) else named).say(self.language)
