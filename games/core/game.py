"""What a game gives the core: its rules, its views, its words and its computer player."""

from collections.abc import Callable, Collection, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from games.core.bluffing import Bluffing
from games.core.chance import Chance
from games.core.content import C, Edition, read_folder, read_text
from games.core.decisions import Decision, Picks
from games.core.events import Event, TookBack, adapter
from games.core.habits import Habits
from games.core.length import Length
from games.core.plans import Order, Plan
from games.core.table import O, Public, S, Table
from games.core.voice import MOMENT_EVENTS, Card, News, Pictures, Rank, Voice
from games.core.words import ENGLISH, Section, Words

V = TypeVar("V")

Strategy = Callable[[V, Decision, C, Chance], Sequence[str]]
"""Picks choice ids from what one seat knows. No picks leaves a window alone."""


@dataclass(frozen=True, slots=True)
class Setup(Generic[C, O]):
    seats: int
    content: C
    options: O
    chance: Chance
    characters: tuple[str, ...]
    """One for each seat, as picked in the lobby or drawn. Empty if the game has none."""
    revision: int = 1
    """An earlier one than the game's when an old record is replayed."""


@dataclass(frozen=True, slots=True)
class Window(Generic[S, C, O]):
    """A kind of decision that nobody waits for. Both functions get the seat and the `about`."""

    choices: Callable[[Table[S, C, O], int, str], Sequence[Any]]
    """While this is empty, the seat is not offered the window."""
    answer: Callable[[Table[S, C, O], int, str, Any], None]
    """Must leave every open question with at least one choice."""
    public: Public = True


@dataclass(frozen=True, slots=True)
class Guide(Generic[S, C, O]):
    """What teaches a game, and looks back on one."""

    cards: Callable[[Words[C]], Iterable[Card]]
    topics: Mapping[str, str]
    """For every kind of decision, the `key` of the section of the rules that explains it."""
    ours: Collection[str]
    """The keys of the sections that tell what Tinstar made up."""
    bluffs: Callable[[Sequence[Event], Words[C]], list[str]] | None = None
    """Every bluff and who fell for it, a line each, from all the events of a finished game."""
    scores: Callable[[Table[S, C, O]], Sequence[int]] | None = None
    """Each seat's true score so far, secrets included. Charted once the game is over."""
    teams: Callable[[Words[C]], Sequence[tuple[str, tuple[int, int, int]]]] | None = None
    """Each team's name and colour, if the `scores` are those of teams and not of seats. The
    game's message `chart-title` then heads the chart."""
    merits: Callable[[Table[S, C, O]], Sequence[tuple[int, ...]]] | None = None
    """At the end, what orders the seats that did not win: score, then tie-breaks, the greater
    the better. Without it they share one place."""
    tallies: Callable[[Sequence[Event]], Iterable[tuple[int, str]]] | None = None
    """A seat and an id for each deed that `/stats` counts, from all the events of a finished game.
    Its words are the message `tally-<id>`, with `$count`. Ids are stored, so keep them."""
    face_up: Callable[[Table[S, C, O]], Any] | None = None
    """For the replay of a finished game: the spectator's view of any turn, but with every secret
    face up, as at the end. The table's picture is drawn from it."""
    secrets: Callable[[Any, Words[C]], list[Section]] | None = None
    """Every secret in a `face_up` view, as text: each seat's, and those that nobody has seen."""
    combine: Callable[[str, str, Words[C]], Card | None] | None = None
    """The card that two of `cards` make together, given their ids, or None if in this order they
    make none. Its id is the two, joined by "+". The look-up finds it by both names."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, C, O, V]):
    id: str
    seats: range
    revision: int = 1
    folder: Path
    """Holds `content/*.toml` and `locales/<language>/*.ftl`."""
    state: type
    content: type[C]
    options: type[O]
    events: ModuleType
    """The module that holds the game's event classes."""

    setup: Callable[[Setup[C, O]], S]
    turn: Callable[[Table[S, C, O]], Coroutine[Any, Any, None]]
    """Plays one turn. It is called again and again, until one calls `table.finish`."""
    view: Callable[[Table[S, C, O], int | None], V]
    redeal: Callable[[Table[S, C, O], int, Chance], None]
    """Deals again, in place, all that the seat does not know."""
    audit: Callable[[Table[S, C, O]], list[str]]
    """Lists what is amiss with the components. Tests call it after every move."""
    voice: Voice[V, C]
    pictures: Pictures[V, C, Any]
    easy: Strategy[V, C]
    """Rules of thumb for a computer player."""
    bluffing: Bluffing[V, C] | None = None
    """The mixed strategies that both levels bluff and call with."""
    hard: Callable[[V, Decision, C, Chance, Habits], Sequence[Picks] | None] | None = None
    """The answers among which the hard player searches, the likeliest first. One is played as it
    is, and None leaves them all to the search."""
    estimate: Callable[[Table[S, C, O]], Sequence[float]]
    """Each seat's rough chance of winning from here; the figures add up to 1 at most."""

    guide: Guide[S, C, O] | None = None
    windows: Mapping[str, Window[S, C, O]] = field(default_factory=dict)
    plans: Sequence[Plan[V, C]] = ()
    orders: Sequence[Order[V, C]] = ()
    slow_options: Mapping[str, bool | int | str] = field(default_factory=dict)
    """House rules that save waiting: the defaults of a lobby that is not live."""
    lengths: Mapping[int, Length] = field(default_factory=dict)
    """By the number of people, from two up."""
    characters: Callable[[C], Sequence[str]] | None = None
    objection: Callable[[O, int], str | None] | None = None
    """The message that says why these options do not suit this many seats, if they do not."""

    @cached_property
    def edition(self) -> Edition[C]:
        """The content that new matches use."""
        return read_folder(self.content, self.folder / "content")

    @cached_property
    def _locales(self) -> Path:
        return self.folder / "locales"

    def read_edition(self, text: str) -> Edition[C]:
        """The content that an earlier match began with."""
        model: type = self.content
        return read_text(model, text)

    def words(
        self, names: Sequence[str] = (), content: C | None = None, language: str = ENGLISH
    ) -> Words[C]:
        return Words(self._locales, content or self.edition.content, names, language)

    def easy_move(self, view: V, decision: Decision, content: C, chance: Chance) -> Sequence[str]:
        """A mixed strategy where there is one, and else the rules of thumb."""
        bluffing = self.bluffing
        if (
            bluffing
            and (spot := bluffing.spot(view, decision, content))
            and not (bluffing.by_thumb and chance.percent(bluffing.by_thumb))
        ):
            return bluffing.play(spot, chance)
        return self.easy(view, decision, content, chance)

    def load_event(self, name: str, data: str) -> Event:
        kind: type = TookBack if name == TookBack.__name__ else getattr(self.events, name)
        event: Event = adapter(kind).validate_json(data)
        return event

    def narrate(self, event: Event, words: Words[C]) -> str:
        if isinstance(event, TookBack):
            return words("event-took-back", player=words.seat(event.seat))
        return self.voice.story(event, words)

    def news(self, view: V, events: Sequence[Event], words: Words[C]) -> list[News]:
        """`events` are those that reach the viewer, oldest first."""
        own = [event for event in events if not isinstance(event, TookBack)]
        found = self.voice.news(view, own, words)
        undone = [event for event in events if isinstance(event, TookBack)]
        return [*found, *(News(Rank.TURN, self.narrate(event, words)) for event in undone[-1:])]

    def moment(self, view: V, events: Sequence[Event]) -> Any:
        """`events` are those that reach the viewer, oldest first."""
        return self.pictures.moment(view, events[-MOMENT_EVENTS:])


AnyGame = Game[Any, Any, Any, Any]

CATALOG: dict[str, AnyGame] = {}
"""Every game by its id. The `games` package fills it."""
