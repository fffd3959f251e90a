"""Everything on Deadwood's table, secrets included."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from games.core import Setup, Table
from games.deadwood.content import SAFES_EACH, Content, Format, Options
from games.deadwood.vault import Vault

STRANGER = 9
"""The third figure of a two-player game. Every other figure is numbered by its seat."""
MOST_SAFES = 3
LIVES = 2

Stage = Literal["deal", "turns", "heist", "calls", "showdown"]
T = TypeVar("T")


@cache
def _choice_id(parts: tuple[object, ...]) -> str:
    return ":".join(map(str, parts))


def choice(kind: type[T]) -> type[T]:
    """Give a named tuple its id. A method would cost a Python call for every choice offered."""
    kind.__str__ = _choice_id  # type: ignore[method-assign]
    return kind


@choice
class Play(NamedTuple):
    use: str
    """`rob`, `duel`, or the card's item."""
    card: str


@choice
class Spot(NamedTuple):
    """A face-down safe as people point to it: whose it is, and its place in their row, from 1."""

    owner: int
    place: int


@choice
class Offer(NamedTuple):
    """A bystander's Holster, held out to one side of a fight."""

    giver: int
    fighter: int
    card: str


@dataclass(slots=True)
class Player:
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


@dataclass(slots=True)
class Fight:
    """A robbery or a duel. All of it is public."""

    attacker: int
    defender: int
    place: int | None
    """The safe under attack, or None in a duel."""
    attack: list[str]
    """The attacker's dice: their gun, then any Holster."""
    defence: list[str]
    offers: tuple[Offer, ...] = ()


@dataclass(slots=True)
class Deadwood:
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


def vacancies(table: DeadwoodTable, seat: int) -> list[str]:
    """The other establishments that have room."""
    players, capacity = table.state.players, format_of(table).capacity
    room = dict.fromkeys(establishments(table), capacity)
    for player in players.values():
        room[player.home] -= 1
    del room[players[seat].home]
    return [home for home in room if room[home]]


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


def setup(given: Setup[Content, Options]) -> Deadwood:
    content, chance = given.content, given.chance
    key = content.format_for(given.options.edition, given.seats)
    rules = content.formats[key]
    homes = content.homes[key][: rules.occupied]
    faces = chance.shuffled(content.supply(given.options.mystery_safes))
    vault = Vault(faces, seen=[0] * len(faces), box=list(range(len(faces))))
    vault.pile = vault.take(len(rules.heists))
    deck, arrivals = chance.shuffled(content.deck), chance.shuffled(range(given.seats))
    players = {}
    for seat, character in enumerate(given.characters):
        hand = sorted([deck.pop() for _ in range(rules.hand)], key=content.rank.__getitem__)
        home = homes[arrivals[seat] % len(homes)]
        players[seat] = Player(character, home, vault.take(SAFES_EACH), hand)
        for tag in players[seat].safes:
            vault.show(tag, seat)
    first = chance.below(given.seats)
    if given.seats == 2 and rules.edition == "published":
        players[STRANGER] = Player("", players[first].home, vault.take(SAFES_EACH), [])
    elif given.seats == 2:
        players[STRANGER] = Player("", homes[-1], [], [])
    return Deadwood(key, players, vault, deck, first, actor=first)


def audit(table: DeadwoodTable) -> list[str]:
    state, vault, faults = table.state, table.state.vault, []
    cards = [*state.deck, *state.played, *state.discards, *state.holsters.values()]
    tags = [*vault.box, *vault.pile, *vault.wrecked]
    tags += [] if state.prize is None else [state.prize]
    for figure, player in state.players.items():
        cards += [*player.hand, *player.dumped, *player.spent, *filter(None, [player.holster])]
        tags += [*player.safes, *player.called]
        if Counter(player.shown) - Counter(player.hand):
            faults.append("a card that was shown has left its hand unseen")
        if figure != STRANGER and not all(vault.seen[tag] >> figure & 1 for tag in player.safes):
            faults.append("a player has not seen their own safe")
    if sorted(cards) != sorted(table.content.deck):
        faults.append("a card is missing or in two places")
    supply = table.content.supply(table.options.mystery_safes)
    if len(set(tags)) != len(tags) or sorted(vault.faces[tag] for tag in tags) != sorted(supply):
        faults.append("a safe is missing or in two places")
    issued = len(supply)
    for retired in vault.shuffles:
        came_out = vault.faces[issued : issued + len(retired)]
        if sorted(came_out) != sorted(vault.faces[tag] for tag in retired):
            faults.append("a shuffle changed a safe")
        issued += len(retired)
    if any(len(guests(state, home)) > format_of(table).capacity for home in establishments(table)):
        faults.append("an establishment is over capacity")
    return faults
