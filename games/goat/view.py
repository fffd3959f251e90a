"""What one seat, or a spectator, knows of a game of the Goat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.core import Event
from games.goat import events
from games.goat.content import SALOON, Content
from games.goat.formulas import Outcome, token_worth
from games.goat.rules.turn import must_accept
from games.goat.state import Goat, GoatTable, cards_in_game, known_in_hand, money, rounds


@dataclass(slots=True)
class PlayerView:
    coins: int
    token_count: int
    hats: int
    tokens: tuple[str, ...] | None
    """Shown to their owner, and to everyone at the end."""
    money: int | None
    last_dealt: Outcome
    last_answered: Outcome

    @property
    def standing(self) -> tuple[int, int, int]:
        return self.money or 0, self.coins, self.token_count


@dataclass(slots=True)
class SiteView:
    coins: int
    tokens: int


@dataclass(slots=True)
class OfferView:
    target: int
    claim: str


@dataclass(slots=True)
class DealerView:
    """The dealer's own cards, and the offer as far as they have made it."""

    hand: tuple[str, ...]
    target: int | None
    card: str | None


@dataclass(slots=True)
class Ending:
    winners: tuple[int, ...]
    face_down: str
    hand: tuple[str, ...]
    draws: tuple[tuple[int, int, str], ...]
    """Every Gambler's draw: who took, from whom, which token."""


@dataclass(slots=True)
class Hidden:
    face_down: str
    deck: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    """The latest card to be turned over."""

    dealer: int
    target: int
    claim: str | None
    """None if the card could not be refused."""
    card: str
    accepted: bool
    owner: int | None


@dataclass(slots=True)
class GoatView:
    seat: int | None
    round: int
    rounds: int
    players: tuple[PlayerView, ...]
    sites: dict[str, SiteView]
    dealer: int
    last_active: int | None
    must_accept: bool
    hand_size: int
    face_up: str
    goat_shown: bool
    played: dict[str, int]
    """Each character in play, and its owner."""
    discards: tuple[str, ...]
    unseen: tuple[str, ...]
    """Cards that have not been shown this round: in the hand, in the deck or face down."""
    claimed: tuple[str, ...]
    """Unseen cards that a dealer has named, which must therefore be in the hand."""
    offer: OfferView | None
    robbed_site: str | None
    robbed_tokens: int
    swindled: tuple[int, ...]
    """One victim for each coin on the Charlatan."""
    acting: str | None
    """The character whose owner is choosing what it does."""
    dealing: DealerView | None
    passed_on: tuple[str, ...]
    """Cards this seat held as dealer this round, and passed on."""
    known: tuple[str, ...]
    """Cards that this seat knows to be in the dealer's hand."""
    ending: Ending | None
    hidden: Hidden | None = None
    """Only in the replay of a finished game."""


def ranked(view: GoatView) -> list[int]:
    """The seats of a finished game, the best first."""
    return sorted(range(len(view.players)), key=lambda s: view.players[s].standing, reverse=True)


def haul(view: GoatView, card: str, content: Content) -> int | None:
    """The dollars that a character would take from its location. None if that is not its job."""
    character = content.characters[card]
    if character.role == "tokens":
        return token_worth(view, character.location, content)
    return view.sites[character.location].coins if character.role == "coins" else None


def is_guarded(view: GoatView) -> bool:
    return "sheriff" in view.played and "outlaw" not in view.played


def is_idle(view: GoatView, card: str, content: Content) -> bool:
    """As the table stands, would this character earn its owner nothing?"""
    played, guarded = view.played, is_guarded(view)
    match content.characters[card].role:
        case "tokens" | "coins":
            return not haul(view, card, content)
        case "outlaw":
            return "sheriff" not in played and "sheriff" not in view.unseen
        case "sheriff":
            return "outlaw" in played
        case "thief":
            return guarded or not any(at.tokens for key, at in view.sites.items() if key != SALOON)
        case "charlatan":
            return guarded
        case "waitress":
            return "gambler" not in played and "gambler" not in view.unseen
        case "gambler":
            return "waitress" in played
    return True


def view(table: GoatTable, seat: int | None) -> GoatView:
    state, over = table.state, table.result is not None
    shown = {*state.played, *state.discards, state.face_up}
    unseen = tuple(card for card in cards_in_game(table) if card not in shown)
    dealing = seat == state.dealer
    return GoatView(
        seat=seat,
        round=state.round,
        rounds=rounds(len(table.seats)),
        players=tuple(_player(table, other, over or other == seat) for other in table.seats),
        sites={key: SiteView(site.coins, site.tokens) for key, site in state.sites.items()},
        dealer=state.dealer,
        last_active=state.last_active,
        must_accept=must_accept(table),
        hand_size=len(state.hand),
        face_up=state.face_up,
        goat_shown=state.goat_shown,
        played=dict(state.played),
        discards=tuple(state.discards),
        unseen=unseen,
        claimed=tuple(card for card in unseen if card in state.claimed),
        offer=OfferView(state.target, state.claim)
        if state.claim and state.target is not None
        else None,
        robbed_site=state.robbed_site,
        robbed_tokens=state.robbed_tokens,
        swindled=tuple(state.swindled),
        acting=state.acting,
        dealing=DealerView(tuple(state.hand), state.target, state.offered) if dealing else None,
        passed_on=() if seat is None else tuple(state.players[seat].passed),
        known=tuple(known_in_hand(state, seat)),
        ending=_ending(state, table.result.winners) if table.result else None,
    )


def face_up(table: GoatTable) -> GoatView:
    state = table.state
    return replace(
        view(table, None),
        players=tuple(_player(table, seat, face_up=True) for seat in table.seats),
        dealing=DealerView(tuple(state.hand), state.target, state.offered),
        hidden=Hidden(state.face_down, tuple(state.deck)),
    )


def latest_verdict(view: GoatView, told: Sequence[Event]) -> Verdict | None:
    for event in reversed(told):
        match event:
            case events.Answered(dealer, target, claim, card, accepted, owner):
                return Verdict(dealer, target, claim, card, accepted, owner)
            case events.Forced(dealer, target, card):
                return Verdict(dealer, target, None, card, True, target)
    return None


def _player(table: GoatTable, seat: int, face_up: bool) -> PlayerView:
    player = table.state.players[seat]
    return PlayerView(
        coins=player.coins,
        token_count=len(player.tokens),
        hats=player.hats,
        tokens=tuple(sorted(player.tokens)) if face_up else None,
        money=money(player, table.content) if face_up else None,
        last_dealt=player.last_dealt,
        last_answered=player.last_answered,
    )


def _ending(state: Goat, winners: tuple[int, ...]) -> Ending:
    draws = tuple((g.seat, g.victim, g.token) for g in state.gains if g.victim is not None)
    return Ending(winners, state.face_down, tuple(state.hand), draws)
