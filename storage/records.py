"""What is stored. These are formats: a new field needs a default, and no name may change."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

Status = Literal["lobby", "playing", "finished", "closed"]
Pace = Literal["live", "daily", "none"]
Policy = Literal["computer", "wait"]
Level = Literal["easy", "hard"]
Maker = Literal["player", "computer", "clock", "order"]
Pause = Literal["asked", "rules", "save", "thread", "permissions", "removed"]
Closing = Literal["ended", "voted", "idle", "empty", "conceded", "agreed"]
Notice = Literal["move", "reminder", "missed", "replaced", "trouble", "idle", "vote", "over"]
WhenFull = Literal["tell", "start"]
Motion = Literal["skip", "computer", "newcomer", "end", "wait"]
Span = tuple[float, float]
"""When something began and ended."""


class Wait(BaseModel):
    """A seat's unbroken run of decisions, and its clock."""

    since: float
    decision: str
    turn: int
    reaction: bool
    shared: bool
    """Other seats were asked the same question."""
    told_at: float | None = None
    """When the player was first shown this run, which starts the clock."""
    allowance: float | None = None
    """The seconds that it gets. None at a table with no clock."""
    renewed_at: float | None = None
    """When it last carried on into a new turn."""
    pauses: list[Span] = Field(default_factory=list)
    sleep_allowed: float = 0
    """The seconds that quiet hours add."""
    deadline: float | None = None
    """What players are shown. This and the next two are worked out from the facts above."""
    told_late_by: float = 0
    silent_at: float | None = None
    """At a table with no clock, when the others may vote."""
    vote_called_at: float | None = None
    votes_due_at: float | None = None
    """When those who have not voted stop counting. It is worked out from the last."""
    reminded: bool = False
    overdue: bool = False
    covered: bool = False
    """The computer is finishing this run."""


class Answered(BaseModel):
    decision: str
    group: int
    by: Maker


class Seat(BaseModel):
    user_id: int | None
    name: str
    username: str = ""
    language: str = "en"
    """Of the player's Discord, when they last clicked."""
    join_id: int = 0
    """The id of the interaction that seated them."""
    character: str | None = None
    level: Level = "easy"
    """Of a computer player. One that stands in for a person is always hard."""
    declined: list[str] = Field(default_factory=list)
    """The open windows that the computer has chosen to leave alone."""
    stand_in: bool = False
    """The computer keeps the seat until its player takes it back."""
    vacant: bool = False
    """A newcomer may take the seat."""
    former: list[int] = Field(default_factory=list)
    """Users who held this seat, and so have seen its secrets. See `TableRecord.alias`."""
    conceded: bool = False
    would_end: bool = False
    """Its player has offered to end the game unrated, and has not moved since."""
    misses: int = 0
    time_requests: int = 0
    """How often its player has asked for more time."""
    wait: Wait | None = None
    time_left: float | None = None
    """What was on the clock when the last run ended. An undo resumes from there."""
    left_during: str = ""
    """The user and the decision with which it ended."""
    votes: dict[int, Motion] = Field(default_factory=dict)
    """Votes about this silent seat, by the voter's seat."""
    orders: dict[str, str | None] = Field(default_factory=dict)
    """Standing orders, each with the term for which it was set."""
    plans: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """By the plan's id, in the rules core's own format."""
    plans_skipped_at: int | None = None
    """The `acted_at_event` at which the offer of plans was turned down."""
    planned: list[str] = Field(default_factory=list)
    """The labels of what plans and orders have answered since the player's own last move."""
    answered: list[Answered] = Field(default_factory=list)
    """The last few answers, so that a late click can be told what happened."""
    acted_at_event: int = 0
    notices: int = 0
    notice: Notice = "move"

    def as_others_see_it(self) -> "Seat":
        return self.model_copy(
            update={
                "declined": [],
                "orders": {},
                "plans": {},
                "plans_skipped_at": None,
                "planned": [],
                "answered": [],
            }
        )

    @property
    def present(self) -> bool:
        return self.user_id is not None and not self.stand_in

    @property
    def has_forfeited(self) -> bool:
        return self.conceded or bool(self.former)

    @property
    def dealt_to(self) -> int | None:
        """Who held it at the deal: None for the computer, and below 0 for someone erased."""
        return self.former[0] if self.former else self.user_id


class TableSettings(BaseModel):
    """What the host sets in the lobby, and a rematch keeps."""

    game: str
    options: dict[str, bool | int | str] = Field(default_factory=dict)
    defaulted: list[str] = Field(default_factory=list)
    """The options that the pace chose at the deal. A rematch chooses them afresh."""
    pace: Pace = "daily"
    seconds: dict[str, int] = Field(default_factory=dict)
    """For a "move" and a "reaction", where the host has set another time than the pace's."""
    policy: Policy = "computer"
    invited: list[int] = Field(default_factory=list)
    language: str = "en"
    pack: str = ""
    pack_digest: str = ""
    name: str = ""
    size: int | None = None
    """The lobby is full at this many seats. None is as many as the game takes."""
    when_full: WhenFull = "tell"


class Place(BaseModel):
    guild_id: int
    channel_id: int
    """Where the lobby is."""
    thread_id: int | None = None
    """Where the game is told: None until a thread has been opened, or the channel itself."""
    parent_id: int | None = None
    """The channel that `channel_id` belongs to, if that is a thread."""


class Deal(BaseModel):
    """How the game began, for its record."""

    join_ids: list[int]
    revision: int
    last_event: int
    digest: str


class Outcome(BaseModel):
    """How a game counted. Games that ended under release 0.1.0 have none."""

    rated: bool
    places: list[int]
    """Of each seat, from 1. Seats that tie share the better place."""
    winners: list[int]
    forfeits: list[int]


class TableRecord(BaseModel):
    id: int = 0
    version: int = 0
    status: Status = "lobby"
    rules: TableSettings
    place: Place
    relocations: int = 0
    host_id: int
    seats: list[Seat]
    named: dict[int, list[str]] = Field(default_factory=dict)
    """The names under which each user appears in announcements, so that they can be erased."""
    secret: str = Field(default="", repr=False)
    seed: str = Field(default="", repr=False)
    deal: Deal | None = Field(default=None, repr=False)
    content_digest: str = ""
    moves: int = 0
    events: int = 0
    undoable: int = 0
    """How many of the latest answers were made by players themselves."""
    last_actor: int | None = None
    pause: Pause | None = None
    paused_at: float = 0
    missing_permissions: list[str] = Field(default_factory=list)
    closing: Closing | None = None
    closed_at: float | None = None
    outcome: Outcome | None = None
    rematch_id: int | None = None
    starts_at: float | None = None
    guests: list[int] = Field(default_factory=list)
    """Those who were mentioned in an invitation."""
    barred: list[int] = Field(default_factory=list)
    """Those who were removed, and may not join again."""
    told_full: bool = False
    league_id: int | None = None
    active_at: float
    warned_at: float | None = None
    downtime: float = 0
    """The bot's total downtime that this table's idle time already allow for."""
    set_back: float = 0
    """Likewise, the total by which the host's clock has been set back."""
    due_at: float | None = None

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def is_dealt(self) -> bool:
        return bool(self.content_digest)

    @property
    def is_cut_off(self) -> bool:
        """Paused, because the bot cannot post where the game is told."""
        return self.pause in ("thread", "permissions", "removed")

    @property
    def is_between_people(self) -> bool:
        return len(self.seats) > 1 and all(seat.dealt_to for seat in self.seats)

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def user_ids(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    def alias(self, user_id: int) -> int:
        """Stands in `Seat.former` for a user who has had their data erased."""
        return -int(sha256(f"{self.secret}:{user_id}".encode()).hexdigest()[:15], 16)


class MoveRow(NamedTuple):
    number: int
    seat: int
    decision: str | None
    picks: str
    made_by: Maker
    revision: int
    made_at: float
    last_event: int = 0
    digest: str = ""


class EventRow(NamedTuple):
    number: int
    turn: int
    audience: int | None
    kind: str
    data: str

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or (seat is not None and bool(self.audience >> seat & 1))


class Profile(BaseModel):
    time_zone: str = "UTC"
    asked_for_zone: bool = False
    quiet: tuple[int, int] | None = None
    """The local minutes of the day at which quiet hours start and end."""
    notify: Literal["dm", "mention"] = "dm"
    dm_requests: int = 0
    """Counts each time DMs were asked for, so that closed ones are then tried again."""
    absences: list[Span] = Field(default_factory=list)
    tips: bool = True
    learned: dict[str, bool] = Field(default_factory=dict)
    """The games that they have played to the end, and as "game:kind", the kinds of decision
    that they have answered."""
    text_only: bool = False

    @property
    def away_until(self) -> float:
        return self.absences[-1][1] if self.absences else 0


class ServerSetup(BaseModel):
    """An empty list allows all."""

    channels: list[int] = Field(default_factory=list)
    roles: list[int] = Field(default_factory=list)
    language: str | None = None
    call_role: int | None = None
    """Mentioned when a table wants players."""


class Bulletin(BaseModel):
    """A message that is sent once: `bulletin-<kind>`, after its mentions."""

    kind: str
    guild_id: int
    channel_id: int | None
    """None is a DM to the one user."""
    language: str
    made_at: float
    user_ids: list[int] = Field(default_factory=list)
    role_id: int | None = None
    table_id: int | None = None
    league_id: int | None = None
    games: list[str] = Field(default_factory=list)


class UptimeRecord(BaseModel):
    seen_at: float
    """When the bot was last seen running."""
    downtime: float = 0
    """All the seconds for which it has ever been down."""
    outages: list[Span] = Field(default_factory=list)
    """The latest of those times."""
    set_back: float = 0
    """All the seconds by which the host's clock has been set back."""
    connected: bool = False


@dataclass
class Standing:
    """One player's results at one game in one server."""

    guild_id: int
    game: str
    user_id: int
    name: str = ""
    played: int = 0
    won: int = 0
    rated: int = 0
    mu: float | None = None
    sigma: float | None = None


class Posted(BaseModel):
    """The latest message at one destination."""

    message_id: int | None = None
    digest: str = ""
    picture: str = ""
    posts: int = 0
    outdated: list[int] = Field(default_factory=list)
    """Earlier messages that still have their buttons."""


class ThreadPosted(Posted):
    since: int | None = None
    """The latest message tells the events after this one."""
    turn: int = 0
    posted_at: float = 0
    stories: dict[int, tuple[int, int]] = Field(default_factory=dict)
    """For each outdated message, the events that it is to be left with: after one, to another."""


class DmPosted(Posted):
    notices: int = 0
    turn: int = 0
    asks: bool = False
    """The latest message has a decision's buttons."""
    moves: int = -1
    """How many moves had been made when the player was last sent a message."""
    refused_at_request: int | None = None
    """The profile's `dm_requests` when a DM was refused."""
    refused_at: float = 0
    refusals: int = 0
    tapped: bool = False
    """The player has acted since then."""
    mentions: int = 0
    told_closed: bool = False


class Delivery(BaseModel):
    relocations: int = 0
    lobby: Posted = Field(default_factory=Posted)
    lobby_warned: bool = False
    thread: ThreadPosted = Field(default_factory=ThreadPosted)
    events: int = 0
    """The last event that the thread has told."""
    players: dict[int, DmPosted] = Field(default_factory=dict)
    done: bool = False
    """The table is closed and nothing more is owed, so the rest has been forgotten."""
