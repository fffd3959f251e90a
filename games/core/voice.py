"""How a game is shown: its words and its pictures. They get views and events, never the state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, TypeVar

from PIL.Image import Image

from games.core.content import C, Source
from games.core.decisions import Choice, Decision
from games.core.events import Event
from games.core.words import Label, Section, Words

V = TypeVar("V")
M = TypeVar("M")

MOMENT_EVENTS = 24
"""How many of the latest events a moment is made from."""


class Rank(IntEnum):
    """How much a line of news matters to its reader. The lowest number is shown first."""

    OUTCOME = 0
    """What came of the reader's own move. It is never left out."""
    TO_YOU = 1
    """What was done to the reader, or told to the reader alone."""
    TURN = 2
    """Another turn, in one line."""


@dataclass(frozen=True, slots=True)
class News:
    rank: Rank
    line: str


@dataclass(frozen=True, slots=True)
class Step:
    """Where a choice is put: behind the button `label`, with the others of the same `key`."""

    key: str
    """Part of a custom id: at most 24 letters, digits and `_.:+-`."""
    label: Label
    prompt: str
    """The question of the second step."""
    choice: Label
    """This choice in the second step, which need not repeat `label`."""


@dataclass(frozen=True, slots=True)
class Card:
    """Anything that a player can look up: a card, a die, a place, a character."""

    id: str
    """Unique in its game, and the same in every language."""
    name: str
    kind: str
    """A word or two, such as "job" or "weapon"."""
    text: str
    source: Source


@dataclass(frozen=True, slots=True, kw_only=True)
class Voice(Generic[V, C]):
    """A game's words. A picture carries the state; `table`, `hand` and `facts` stand in for it."""

    table: Callable[[V, Words[C]], list[Section]]
    """The public table in full. At the end: the scores and every secret."""
    summary: Callable[[V, Words[C]], list[str]]
    """The few lines that go with the table's picture. At the end: the scores, best first."""
    hand: Callable[[V, Words[C]], list[Section]]
    """All that one seat holds and has seen."""
    headline: Callable[[V, str, Words[C]], str]
    """A kind of decision in a few words for a lock screen, from the spectator's view."""
    prompt: Callable[[V, Decision, Words[C]], str]
    """The question, and what is at stake. Not what the picture shows."""
    facts: Callable[[V, Decision, Words[C]], list[str]]
    """What a decision's picture shows that `table`, `hand` and the labels' details do not say."""
    label: Callable[[V, Decision, Choice, Words[C]], Label]
    """Labels for the public table are asked for with the spectator's view."""
    step: Callable[[V, Decision, Choice, Words[C]], Step | None] | None = None
    """Splits a decision of one pick into two steps. None leaves a choice in the first."""
    advice: Callable[[V, Decision, Words[C]], str | None] | None = None
    """The id of the choice, or the key of the step, that is suggested. Its button stands out."""
    story: Callable[[Any, Words[C]], str]
    """One event as one short line."""
    news: Callable[[V, Sequence[Event], Words[C]], list[News]]
    """What a seat should know of the events since its last move, oldest first. With the
    spectator's view: what the thread should know of the latest turns."""
    rules: Callable[[Words[C]], list[Section]]
    refusal: Callable[[V, str, str | None, Words[C]], str | None] | None = None
    """Why a public button of this kind is not for this seat, if the game can say. The third
    argument is the window's `about` while the window is open, and otherwise None."""
    plan_case: Callable[[V, str, str, Words[C]], str] | None = None
    """Given the ids of a plan and a case: a few plain words that its answers complete."""
    plan_answer: Callable[[V, str, str, str, Words[C]], Label] | None = None
    """Given the ids of a plan, a case and an answer."""
    character: Callable[[str, Words[C]], Label] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Pictures(Generic[V, C, M]):
    """A game's pictures. Each depends on its arguments alone, and is redrawn when they change."""

    moment: Callable[[V, Sequence[Event]], M]
    """What has just happened, as plain data, from the latest events that reach the viewer."""
    table: Callable[[V, M, Words[C]], Image]
    """The public table, from the spectator's view."""
    decision: Callable[[V, Decision | None, M, Words[C]], Image]
    """What one seat needs for a decision, or with None, what it holds."""
    card: Callable[[Card, Words[C]], Image]
