"""Loads Fluent files, finds the languages among them, and lets a message inflect a name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, Self

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser
from fluent.syntax.ast import Junk

from games.core.files import Unreadable, read_text_file

_MOST_BYTES = 1_000_000
CORE = Path(__file__).parent / "locales"
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({path.parent.name for path in CORE.glob("*/*.ftl")} - {ENGLISH}))

_ID = r"-?[a-zA-Z][\w-]*"
_ENTRY = re.compile(rf"^({_ID}) *=.*\n?(?:(?!{_ID} *=).*\n?)*", re.MULTILINE)
_REFERENCE = re.compile(rf"[{{(,]\s*({_ID})")

Variable = str | int | float
"""A bool selects `[yes]` or `[no]`."""


class Name(str):
    """A name that carries its grammar in one language, for `FORM` and `GENDER` to use."""

    gender: str
    article: str
    forms: tuple[tuple[str, str], ...]
    """Those that are written out, and so are not made by rule."""

    def __new__(
        cls, text: str, gender: str = "", article: str = "", forms: tuple[tuple[str, str], ...] = ()
    ) -> Self:
        name = super().__new__(cls, text)
        name.gender, name.article, name.forms = gender, article, forms
        return name

    # Formatted messages are cached by their variables, and two games may share a spelling.
    def __eq__(self, other: object) -> bool:
        same_grammar = not isinstance(other, Name) or vars(self) == vars(other)
        return same_grammar and super().__eq__(other) is True

    __hash__ = str.__hash__


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Bundle:
    """Each message is parsed when it is first used. All of them, in every language, would take
    seconds and tens of megabytes."""

    def __init__(self, paths: Iterable[Path], language: str) -> None:
        functions: dict[str, Any] = {
            "FORM": lambda name, form: inflect(self, name, form),
            "GENDER": lambda name: _as_name(name).gender,
            "CAPITAL": capitalised,
        }
        # Isolation marks would break Discord's mentions and timestamps.
        self.fluent = FluentBundle([language], functions, use_isolating=False)
        self._unparsed: dict[str, str] = {}
        self._parsing = Lock()
        for path in paths:
            try:
                text = read_text_file(path, _MOST_BYTES)
            except Unreadable as error:
                raise ValueError(f"{path}: {error}") from None
            for entry in _ENTRY.finditer(text):
                self._unparsed.setdefault(entry[1], entry[0])

    def has_message(self, name: str) -> bool:
        return name in self._unparsed or self.fluent.has_message(name)

    def get_message(self, name: str) -> Message:
        with self._parsing:
            self._parse(name)
            return self.fluent.get_message(name)

    def _parse(self, name: str) -> None:
        """And all that it may refer to."""
        if (source := self._unparsed.get(name)) is None:
            return
        resource = FluentParser(with_spans=False).parse(source)
        for entry in resource.body:
            if isinstance(entry, Junk):  # Fluent would skip it, and cut a message short.
                raise ValueError(f"{name}: cannot read {entry.content!r:.80}")
        self.fluent.add_resource(resource)
        del self._unparsed[name]
        for other in _REFERENCE.findall(source):
            self._parse(other)


@cache
def bundle_of(folder: Path, language: str) -> Bundle:
    """The messages under `folder`, and those of the core that they do not replace."""
    roots = dict.fromkeys((folder, CORE))
    return Bundle((p for root in roots for p in sorted((root / language).glob("*.ftl"))), language)


# After each move every hand at the table is written out again, nearly all of it unchanged.
@lru_cache(maxsize=4096, typed=True)
def formatted(bundle: Bundle, key: str, /, **variables: Variable) -> str:
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text")
    truths = {k: "yes" if v else "no" for k, v in variables.items() if isinstance(v, bool)}
    text, errors = bundle.fluent.format_pattern(pattern, variables | truths)
    if errors:
        raise LookupError(f"{key}: {errors[0]}")
    return str(text)


def inflect(bundle: Bundle, text: str, form: str) -> str:
    """A form as the content writes it out, or else as the message `form-<form>` makes it."""
    name = _as_name(text)
    if not form:  # FORM($adjective, GENDER($noun)), of a noun that gives no gender.
        return str(name)
    if written := dict(name.forms).get(form):
        return written
    letter = unicodedata.normalize("NFD", name.lstrip("*"))[:1].lower()
    return formatted(
        bundle,
        f"form-{form}",
        name=name,
        gender=name.gender,
        article=name.article.replace("'", ""),  # A variant's key cannot hold an apostrophe.
        vowel=letter in formatted(bundle, "grammar-vowels").split(),
    )


def _as_name(text: str) -> Name:
    return text if isinstance(text, Name) else Name(text)
