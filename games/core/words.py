"""Words: Fluent messages and players' names, in one language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Generic

from babel.lists import format_list

from games.core.bundles import ENGLISH as ENGLISH
from games.core.bundles import LANGUAGES as LANGUAGES
from games.core.bundles import Bundle, Name, Variable, bundle_of, formatted, inflect
from games.core.bundles import capitalised as capitalised
from games.core.content import C, Entry, Noun, Phrase

LONGEST_LABEL, LONGEST_DETAIL = 80, 100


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


@cache
def _speaks(folder: Path, language: str) -> bool:
    """A game need not be translated to be played."""
    return (folder / language).is_dir()


class Messages:
    """The Fluent files under `folder/<language>/`. A missing message or variable is an error."""

    def __init__(self, folder: Path, language: str = ENGLISH) -> None:
        self._folder = folder
        self._language = language if _speaks(folder, language) else ENGLISH

    @property
    def language(self) -> str:
        return self._language

    @property
    def _bundle(self) -> Bundle:
        return bundle_of(self._folder, self.language)

    def __call__(self, key: str, /, **variables: Variable) -> str:
        """Format the message `key`, or its attribute if the key is `message.attribute`."""
        return formatted(self._bundle, key, **variables)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def label(self, key: str, /, **variables: Variable) -> Label:
        """The message `key` with its `.detail` attribute, if it has one."""
        detail = self(f"{key}.detail", **variables) if self.has(f"{key}.detail") else ""
        return Label(self(key, **variables), detail)

    def section(self, key: str, /, **variables: Variable) -> Section:
        """The message `key` under its `.title` attribute."""
        title, text = self(f"{key}.title", **variables), self(key, **variables)
        return Section(title, text.split("\n"), key)

    def form(self, name: str | Noun, form: str) -> str:
        """What `FORM($name, "form")` gives in a message, which is the better place for it."""
        text = name.spoken(self.language) if isinstance(name, Noun) else name
        return inflect(self._bundle, text, form)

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

    def noun(self, entry: Noun, *, bold: bool = False) -> Name:
        """Its name, as a variable that a message can give an article or agree with."""
        return entry.spoken(self.language, bold=bold)
