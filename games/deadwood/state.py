"""Everything on Deadwood's table, secrets included.

A face-down safe is known by a *tag*, which is public, and holds a *face*, which is secret. A tag
lasts as long as an onlooker could follow the card: a shuffle retires its tags and issues new ones.
"""

from functools import cache, lru_cache

from msgspec import Struct, field

from games.core import State, Table
from games.deadwood.content import Content, Format, Options
from games.deadwood.formulas.holdings import Holdings, count_up
from games.deadwood.terms import STRANGER, Fight, Miss, Play, Spot, Stage

EVERYONE = -1
"""A set of seats, as bits, with every bit set."""


class Vault(Struct, gc=False):
    """The safes, and the record of how they were shuffled and who looked at them."""

    faces: list[str]
    """By tag, retired ones too. The only secret here."""
    seen: list[int]
    """By tag: the seats that have looked, as bits."""
    box: list[int]
    """Left out of the game."""
    pile: list[int] = field(default_factory=list)
    """The prizes of the heists to come."""
    wrecked: list[int] = field(default_factory=list)
    shuffles: list[tuple[int, ...]] = field(default_factory=list)
    """The tags that went into each shuffle. As many came out, numbered on from the last."""
    misses: list[Miss] = field(default_factory=list)

    def take(self, count: int) -> list[int]:
        return [self.box.pop() for _ in range(count)]

    def show(self, tag: int, seat: int | None) -> str:
        """Let a seat look, or everyone."""
        self.seen[tag] |= EVERYONE if seat is None else 1 << seat
        return self.faces[tag]

    def reissue(self, retired: list[int], faces: list[str], owner: int | None) -> range:
        """New tags for safes that were shuffled into this order. Their owner looks at them."""
        first = len(self.faces)
        self.shuffles.append(tuple(retired))
        self.faces += faces
        self.seen += [0 if owner is None else 1 << owner] * len(faces)
        return range(first, len(self.faces))


class Player(Struct, gc=False):
    character: str
    home: str
    safes: list[int]
    """The tags of their row."""
    hand: list[str]
    """Sorted, the weakest gun first."""
    shown: list[str] = field(default_factory=list)
    """Cards that everyone knows are in their hand."""
    dumped: list[str] = field(default_factory=list)
    """What their Dusters put in the discard pile, face down."""
    spent: list[str] = field(default_factory=list)
    """Played in the showdown."""
    called: list[int] = field(default_factory=list)
    """The tags of the safes that they turned face up when called."""
    holster: str | None = None
    """Attached to them, for their next duel."""
    dagger: int = 0
    """1 if they sold the Dagger for gold, and -1 if they paid gold to wield it."""
    turns: int = 0
    wounds: int = 0


class Deadwood(State):
    format: str
    players: dict[int, Player]
    """By figure, the Stranger included."""
    vault: Vault
    deck: list[str]
    first: int
    actor: int
    stage: Stage = "deal"
    round: int = 0
    played: list[str] = field(default_factory=list)
    """Face up on the table until the turn ends."""
    discards: list[str] = field(default_factory=list)
    holsters: dict[int, str] = field(default_factory=dict)
    """The cards attached to safes, by tag."""
    plan: Play | None = None
    """What the actor has picked, and not yet shown."""
    fight: Fight | None = None
    prize: int | None = None
    calls: int = 0
    """How many safes have been called for."""
    finalists: list[int] = field(default_factory=list)
    """Everyone who reached the showdown, living or dead."""


DeadwoodTable = Table[Deadwood, Content, Options]


def format_of(table: DeadwoodTable) -> Format:
    return table.content.formats[table.state.format]


def establishments(table: DeadwoodTable) -> tuple[str, ...]:
    return table.content.homes[table.state.format]


def guests(state: Deadwood, home: str) -> list[int]:
    return [figure for figure, player in state.players.items() if player.home == home]


def vacancies(table: DeadwoodTable, seat: int) -> tuple[str, ...]:
    """The other establishments that have room."""
    lodgings = tuple([player.home for player in table.state.players.values()])
    return _vacancies(establishments(table), format_of(table).capacity, lodgings, lodgings[seat])


@lru_cache(maxsize=1024)
def _vacancies(
    homes: tuple[str, ...], capacity: int, lodgings: tuple[str, ...], own: str
) -> tuple[str, ...]:
    return tuple([home for home in homes if home != own and lodgings.count(home) < capacity])


def spots(state: Deadwood, but: int | None = None) -> list[Spot]:
    found: list[Spot] = []
    for figure, player in state.players.items():
        if figure != but:
            found += row_of(figure, len(player.safes))
    return found


@cache
def row_of(figure: int, length: int) -> tuple[Spot, ...]:
    return tuple(Spot(figure, place + 1) for place in range(length))


def tag_at(state: Deadwood, spot: Spot) -> int:
    return state.players[spot.owner].safes[spot.place - 1]


def seat_of(figure: int, opponent: int) -> int:
    """Who plays a figure's cards. The Stranger's are played by whoever he is not fighting."""
    return 1 - opponent if figure == STRANGER else figure


def faces_of(table: DeadwoodTable, figure: int) -> tuple[str, ...]:
    player, faces = table.state.players[figure], table.state.vault.faces
    return tuple([faces[tag] for tag in player.safes + player.called])


def holdings(table: DeadwoodTable, figure: int) -> Holdings:
    dagger = table.state.players[figure].dagger
    return count_up(table.content, faces_of(table, figure), dagger, figure == STRANGER)
