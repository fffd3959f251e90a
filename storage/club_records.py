"""What is stored about queues, leagues and results. As in `records`, no name may change."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from storage.records import Pace, Place, Posted

LeagueStatus = Literal["open", "running", "finished", "ended"]
Absence = Literal["left", "silent"]


class Member(BaseModel):
    """Someone who has asked to be seated, with all that a seat needs."""

    user_id: int
    """0 once they have had their data erased."""
    name: str
    username: str = ""
    language: str = "en"
    join_id: int = 0


class Wishes(BaseModel):
    games: list[str]
    paces: list[Pace]
    least: int = 2
    """The fewest players that they want at a table."""


class QueueEntry(Member):
    place: Place
    """Where they asked."""
    sees: list[int]
    """Those of the queue's channels that they can see."""
    wishes: Wishes
    since: float


class Entrant(Member):
    absence: Absence | None = None


class Fixture(BaseModel):
    """One table of one round. A table of one is a bye."""

    round: int
    players: list[int]
    """Entrants, by their number and in seat order."""
    table_id: int | None = None
    places: list[int] | None = None
    """Of each player, once the game is over."""
    forfeits: list[int] = Field(default_factory=list)


class League(BaseModel):
    id: int = 0
    version: int = 0
    status: LeagueStatus = "open"
    name: str
    organiser_id: int
    place: Place
    relocations: int = 0
    games: list[str]
    rounds: int
    pace: Pace
    size: int
    all_at_once: bool = False
    language: str = "en"
    entrants: list[Entrant] = Field(default_factory=list)
    round: int = 0
    """The latest that has been paired."""
    fixtures: list[Fixture] = Field(default_factory=list)
    plan: list[list[list[int]]] = Field(default_factory=list)
    """The tables of the rounds to come, which hold while the same people play."""
    held_by: Literal["limit", "channel"] | None = None
    """Why no more tables are being dealt."""
    active_at: float
    closed_at: float | None = None

    @property
    def is_open(self) -> bool:
        return self.status in ("open", "running")

    @property
    def takes_entries(self) -> bool:
        return self.is_open and self.round < self.rounds

    def is_playing(self, user_id: int) -> bool:
        return any(one.user_id == user_id and not one.absence for one in self.entrants)

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, one in enumerate(self.entrants) if one.user_id == user_id), None)

    def game_of(self, round: int) -> str:
        return self.games[(round - 1) % len(self.games)]


class LeagueDelivery(BaseModel):
    relocations: int = 0
    poster: Posted = Field(default_factory=Posted)
    thread_id: int | None = None
    standings: Posted = Field(default_factory=Posted)
    stage: int = 0
    """The standings are posted anew for each round, and for the end."""


class Placing(NamedTuple):
    table_id: int
    user_id: int
    guild_id: int
    game: str
    place: int
    live: bool
    seconds: float | None
    tallies: dict[str, int]


class Rivalry(NamedTuple):
    """How often a player finished above, below and level with one other."""

    user_id: int
    name: str
    above: int
    below: int
    level: int
