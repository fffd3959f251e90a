"""An offer's three decisions, cut down to the summaries that self-play finds mixes for."""

from bisect import bisect
from collections.abc import Mapping
from pathlib import Path

from games.core import Bluffing, Decision, Spot
from games.goat.content import Content
from games.goat.formulas import worth
from games.goat.terms import ACCEPT, REFUSE
from games.goat.view import GoatView

_ANSWERS = {ACCEPT: (ACCEPT,), REFUSE: (REFUSE,)}


def spot(view: GoatView, decision: Decision, content: Content) -> Spot | None:
    if decision.kind == "accept":
        assert view.offer
        return answer_spot(view, view.offer.claim, content)
    if decision.kind not in ("card", "claim") or view.must_accept:
        return None
    assert view.dealing and view.dealing.target is not None
    dealing = Dealing(view, view.dealing.target, card_gains(view, content))
    return dealing.spot(view.dealing.hand, view.dealing.card)


class Dealing:
    """An offer to one player, from any hand."""

    def __init__(self, view: GoatView, target: int, gains: Mapping[str, float]) -> None:
        self._stage, self._gains = _stage(view, target), gains

    def spot(self, cards: tuple[str, ...], card: str | None = None) -> Spot:
        """Which card to offer or, given that, which to name."""
        gains, stage = self._gains, self._stage
        worst, *_, best = sorted(cards * 2, key=gains.__getitem__)
        # How far the hand leans to good cards: from 0, when the best is average, to 1.
        lean = gains[best] / (gains[best] - gains[worst] or 1)
        hand = ("poor", "fair", "rich")[bisect((0.35, 0.65), lean)]
        if card:
            which, other = ("worst", best) if card == worst else ("best", worst)
            moves = {"truth": (card,), "bluff": (other,)}
            return Spot(f"{stage}: offering the {which} of a {hand} hand", moves)
        return Spot(f"{stage}: dealing a {hand} hand", {"best": (best,), "worst": (worst,)})


def answer_spot(view: GoatView, claim: str, content: Content) -> Spot:
    assert view.seat is not None
    gains, known = card_gains(view, content), {*view.known, claim}
    lean = sum([gains[card] for card in sorted(known)]) / max(len(known), view.hand_size)
    hand = ("poor", "fair", "rich")[bisect((-0.7, 0.7), lean)]
    said = "good" if gains[claim] > 0 else "bad"
    return Spot(f"{_stage(view, view.seat)}: a {said} claim from a {hand} hand", _ANSWERS)


def even_odds(view: GoatView, target: int) -> float:
    """How often to accept, so that it is all the same to the dealer which card they offer."""
    hats, cards = view.players[target].hats, len(view.unseen)
    if view.last_active is not None:
        return hats / view.hand_size
    return 0.5 + (hats - view.players[view.dealer].hats) / (2 * cards)


def _stage(view: GoatView, target: int) -> str:
    if view.last_active is None:
        return "two players" if len(view.players) == 2 else "more players"
    room = ("free", "pressed", "cornered")[bisect((0.4, 0.6), even_odds(view, target))]
    return f"last with hats, {room}"


def card_gains(view: GoatView, content: Content) -> dict[str, float]:
    """What each card that may yet come is worth, over the average of them."""
    values = {card: worth(view, card, content) for card in view.unseen}
    average = sum(values.values()) / len(values)
    return {card: value - average for card, value in values.items()}


BLUFFING = Bluffing(
    spot,
    Path(__file__).with_name("mixes.json"),
    games=600,
    horizon=1,
    seats=(2, 4, 2, 3, 2, 5, 2, 2),
    passes=30,
    by_thumb=55,
)
