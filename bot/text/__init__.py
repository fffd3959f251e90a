"""The bot's own messages, the language being spoken, and the error that carries a message."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from games.core import Data, Words
from games.core.game import AnyGame
from games.core.words import ENGLISH, LANGUAGES, Messages

language: ContextVar[str] = ContextVar("language", default=ENGLISH)
"""Set for each interaction to its user's, and by the courier to each destination's."""


class _Spoken(Messages):
    @property
    def language(self) -> str:
        return language.get()


say = _Spoken(Path(__file__).parents[1] / "locales")


@contextmanager
def speaking(wanted: str) -> Iterator[None]:
    token = language.set(wanted)
    try:
        yield
    finally:
        language.reset(token)


def language_of(locale: object) -> str:
    """Ours for a Discord locale such as "en-GB". English stands in for one that we lack."""
    code = str(locale).partition("-")[0]
    return code if code in LANGUAGES else ENGLISH


def words_of(game: AnyGame, names: Sequence[str] = (), content: Data | None = None) -> Words[Any]:
    return game.words(names, content, language.get())


class Refusal(Exception):
    """An expected no. Its message goes privately to whoever asked, and nothing has changed."""

    def __init__(self, reason: str, /, **variables: str | int) -> None:
        super().__init__(say(f"refuse-{reason}", **variables))
        self.reason = reason


def timestamp(when: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone."""
    return f"<t:{int(when)}:{style}>"
