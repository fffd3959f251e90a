"""Everything on the Goat's table, secrets included."""

from msgspec import Struct, field

from games.core import NoOptions, State, Table
from games.goat.content import Content
from games.goat.formulas import Outcome


class Player(Struct, gc=False):
    coins: int
    tokens: list[str]
    hats: int = 0
    """How many more characters they take this round."""
    passed: list[str] = field(default_factory=list)
    """The cards they have passed on as dealer this round."""
    last_dealt: Outcome = (True, True)
    last_answered: Outcome = (True, True)
    """No rule reads these two. They are cues for the habits that are noted."""


class Site(Struct, gc=False):
    coins: int = 0
    tokens: int = 0


class Gain(Struct, gc=False):
    """One token changing hands. Only a Gambler's draw has a victim, and only that is secret."""

    seat: int
    token: str
    victim: int | None = None


class Goat(State):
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


def known_in_hand(state: Goat, seat: int | None) -> list[str]:
    """A card leaves the hand only by being shown, so one seen or named there is still there."""
    if seat == state.dealer:
        return list(state.hand)
    passed = state.players[seat].passed if seat is not None else ()
    return [card for card in state.hand if card in passed or card in state.claimed]


def money(player: Player, content: Content) -> int:
    return player.coins + content.worth(player.tokens)


def gain(state: Goat, seat: int, token: str, count: int = 1) -> None:
    state.players[seat].tokens += [token] * count
    state.gains += [Gain(seat, token) for _ in range(count)]
