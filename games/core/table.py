"""The table: all that a game's rules may do. They ask, tell and roll through it."""

from collections.abc import Callable, Generator, Iterable, MutableSequence, Sequence
from dataclasses import dataclass
from types import coroutine
from typing import Any, Generic, TypeVar

from msgspec import Struct

from games.core.chance import Chance
from games.core.content import C, Data
from games.core.decisions import ONE, Result
from games.core.events import Event
from games.core.habits import Counts, Cues, Habits, Note, counted

S = TypeVar("S")
O = TypeVar("O", bound=Data)  # noqa: E741
T = TypeVar("T")

Public = bool | tuple[str, ...]
"""Which choices are buttons on the public table: all, none, or those with these ids."""


@dataclass(slots=True)
class OpenWindow:
    """Checkpoints share it, so it is replaced and never changed."""

    number: int
    kind: str
    about: str
    seats: tuple[int, ...]
    """Those who have not answered it."""


class Question(Struct, gc=False):
    """One question put to one or more seats. The rules are suspended on it."""

    number: int
    group: int
    seats: tuple[int, ...]
    kind: str
    choices: Callable[[Any, int], Sequence[Any]]
    picks: range
    default: str | None
    public: Public
    about: Any
    answers: dict[int, list[Any]]
    reissued: dict[int, int]
    """A fresh number for each seat that took its answer back, so that no id is used twice."""


class Table(Generic[S, C, O]):
    """Choices are given as a function of the table and the seat, and are worked out afresh
    whenever the state changes. A choice can be any value: its id is its `str()`."""

    def __init__(self, state: S, content: C, options: O, seats: int, chance: Chance) -> None:
        self.state = state
        self.content = content
        self.options = options
        self.seats = range(seats)
        self.revision = 1
        """The rules revision under which this turn began."""
        self.result: Result | None = None
        # The rest belongs to the core.
        self.chance = chance
        self.asked = 0
        self.windows: tuple[OpenWindow, ...] = ()
        self.events: list[Event] = []
        self.disclosures = 0
        self.noted: Counts = {}
        self.uncounted: tuple[Note, ...] = ()

    # Asking

    @coroutine  # A question suspends by itself, and not through a second frame.
    def ask(
        self,
        seat: int,
        kind: str,
        choices: "Callable[[Table[S, C, O], int], Sequence[T]]",
        *,
        skip_forced: bool = False,
        default: str | None = None,
        public: Public = False,
        about: Any = None,
    ) -> Generator[Question, None, T]:
        """Wait for one pick. With a `default` it is a reaction.

        Pass `skip_forced` only if everyone can see when there is a single choice: a question
        skipped because of a secret gives that secret away.
        """
        if skip_forced and len(offered := choices(self, seat)) == 1:
            return offered[0]
        self.asked = number = self.asked + 1
        answers: dict[int, list[Any]] = {}
        yield Question(
            number, number, (seat,), kind, choices, ONE, default, public, about, answers, {}
        )
        picked: T = answers[seat][0]
        return picked

    @coroutine
    def ask_many(
        self,
        seat: int,
        kind: str,
        choices: "Callable[[Table[S, C, O], int], Sequence[T]]",
        picks: range,
        *,
        about: Any = None,
    ) -> Generator[Question, None, list[T]]:
        """Wait for an unordered set of one or more picks, out of 25 at most."""
        self.asked = number = self.asked + 1
        answers: dict[int, list[Any]] = {}
        yield Question(
            number, number, (seat,), kind, choices, picks, None, False, about, answers, {}
        )
        return answers[seat]

    @coroutine
    def ask_all(
        self,
        seats: Iterable[int],
        kind: str,
        choices: "Callable[[Table[S, C, O], int], Sequence[T]]",
        *,
        default: str | None = None,
        public: Public = False,
        about: Any = None,
        replaces: str | None = None,
    ) -> Generator[Question, None, dict[int, T]]:
        """Ask several seats at once. Answers stay sealed until the last is in.

        With a `default` it is a reaction. `replaces` closes the windows of that kind, and their
        public buttons now answer this question, so that a click in flight is not lost.
        """
        asked, group = tuple(seats), None
        if replaces:
            for window in self.windows:
                if window.kind == replaces:
                    group = window.number
            self.close_window(replaces)
        if not asked:
            return {}
        self.asked = number = self.asked + 1
        answers: dict[int, list[Any]] = {}
        yield Question(
            number, group or number, asked, kind, choices, ONE, default, public, about, answers, {}
        )
        if len(asked) > 1:
            self.disclosures += 1
        return {seat: answers[seat][0] for seat in asked}

    def open_window(self, kind: str, seats: Iterable[int], about: str = "") -> None:
        """Let each of `seats` answer once, at any time until it is closed. See `Window`."""
        self.asked += 1
        self.windows += (OpenWindow(self.asked, kind, about, tuple(seats)),)

    def close_window(self, kind: str, *, about: str | None = None, seat: int | None = None) -> None:
        """Close the windows of a kind: all of them, or only one, or only to one seat."""
        kept = []
        for window in self.windows:
            if window.kind != kind or about not in (None, window.about):
                kept.append(window)
            elif seat is not None and (others := tuple([s for s in window.seats if s != seat])):
                kept.append(OpenWindow(window.number, kind, window.about, others))
        self.windows = tuple(kept)

    # Telling

    def tell(self, event: Event, to: Iterable[int] | None = None) -> None:
        """Tell everyone, or only the seats in `to`."""
        if to is not None:
            event.audience = frozenset(to)
        self.events.append(event)

    def reveal(self, event: Event, to: Iterable[int] | None = None) -> None:
        """Tell something that was hidden: a peek, if only to some. It cannot be taken back."""
        self.disclosures += 1
        self.tell(event, to)

    def disclose(self) -> None:
        """Something hidden has come into view with no event. It cannot be taken back."""
        self.disclosures += 1

    def note(
        self, seat: int, habit: str, did: bool, to: Iterable[int] | None = None, cues: Cues = ()
    ) -> None:
        """Everyone, or only the seats in `to`, saw whether `seat` did this when it could. They
        must all know the `cues`, of which a habit always has the same ones."""
        self.uncounted += ((seat, habit, did, None if to is None else tuple(to), cues),)

    def habits(self, viewer: int) -> Habits:
        """All that has been noted for one seat. For computer players and `redeal`, not rules."""
        return Habits.seen_by(viewer, counted(self.noted, self.uncounted))

    def finish(self, winners: Iterable[int]) -> None:
        """End the game when this turn returns."""
        self.result = Result(tuple(sorted(winners)))

    # Chance. None of it can be taken back.

    def roll(self, faces: Sequence[T]) -> T:
        """One of `faces`, at random: a die, or a blind pick."""
        return self.chance.pick(faces)

    def shuffle(self, pile: MutableSequence[T]) -> None:
        self.chance.shuffle(pile)

    def draw(self, pile: list[T], count: int = 1) -> list[T]:
        """Take up to `count` from the top of a face-down pile, which is its front."""
        drawn = pile[:count]
        if drawn:
            del pile[:count]
            self.disclosures += 1
        return drawn

    def clockwise(self, first: int) -> list[int]:
        """Every seat in turn order, starting with `first`."""
        seats = self.seats
        first %= len(seats)
        return [*seats[first:], *seats[:first]]
