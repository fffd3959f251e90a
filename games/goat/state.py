"""Everything on the Goat's table, secrets included."""

from dataclasses import dataclass, field

from games.core import NoOptions, Setup, Table
from games.goat.content import SALOON, Content


@dataclass(slots=True)
class Player:
    coins: int
    tokens: list[str]
    hats: int = 0
    """How many more characters they take this round."""
    passed: list[str] = field(default_factory=list)
    """The cards they have passed on as dealer this round."""


@dataclass(slots=True)
class Site:
    coins: int = 0
    tokens: int = 0


@dataclass(slots=True)
class Gain:
    """One token changing hands. Only a Gambler's draw has a victim, and only that is secret."""

    seat: int
    token: str
    victim: int | None = None


@dataclass(slots=True)
class Goat:
    players: list[Player]
    sites: dict[str, Site]
    dealer: int
    gains: list[Gain]
    round: int = 0
    deck: list[str] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)
    """The dealer's cards, sorted, the one on offer included."""
    face_up: str = ""
    face_down: str = ""
    goat_shown: bool = False
    """The Goat was turned up and shuffled back, so everyone knows it is not the face-down card."""
    claimed: list[str] = field(default_factory=list)
    played: dict[str, int] = field(default_factory=dict)
    """Each character in play, and its owner."""
    discards: list[str] = field(default_factory=list)
    last_active: int | None = None
    target: int | None = None
    offered: str | None = None
    claim: str | None = None
    robbed_site: str | None = None
    robbed_tokens: int = 0
    swindled: list[int] = field(default_factory=list)
    """One victim for each coin on the Charlatan."""
    acting: str | None = None
    """The character whose owner is choosing what it does."""


GoatTable = Table[Goat, Content, NoOptions]


def rounds(seats: int) -> int:
    return 4 if seats == 2 else 3


def cards_in_game(table: GoatTable) -> list[str]:
    sites = table.state.sites
    return [key for key, card in table.content.characters.items() if card.location in sites]


def money(player: Player, content: Content) -> int:
    return player.coins + content.worth(player.tokens)


def gain(state: Goat, seat: int, token: str, count: int = 1) -> None:
    state.players[seat].tokens += [token] * count
    state.gains += [Gain(seat, token) for _ in range(count)]


def setup(given: Setup[Content, NoOptions]) -> Goat:
    content = given.content
    state = Goat(
        players=[Player(content.figures.starting_coins, []) for _ in range(given.seats)],
        sites={key: Site() for key, at in content.locations.items() if given.seats in at.seats},
        dealer=given.chance.below(given.seats),
        gains=[],
    )
    for seat in range(given.seats):
        gain(state, seat, content.locations[SALOON].token)
    return state


def audit(table: GoatTable) -> list[str]:
    state, faults = table.state, []
    cards = [*state.deck, *state.hand, *state.played, *state.discards]
    if sorted([*cards, state.face_up, state.face_down]) != sorted(cards_in_game(table)):
        faults.append("a card is missing or in two places")
    held = [token for player in state.players for token in player.tokens]
    for key, site in state.sites.items():
        stolen = state.robbed_tokens if state.robbed_site == key else 0
        supplied = state.round + (len(table.seats) if key == SALOON else 0)
        if held.count(table.content.locations[key].token) + site.tokens + stolen != supplied:
            faults.append(f"tokens of the {key} were made or lost")
    if any(player.coins < 0 or player.hats < 0 for player in state.players):
        faults.append("a player has fewer than no coins or hats")
    return faults
