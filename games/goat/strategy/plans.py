"""What a player can decide ahead: their answer to each claim, and their Saloon cards' choices."""

from games.core import Answers, Case, Chance, Decision, Order, Plan
from games.goat.content import SALOON, Content
from games.goat.strategy.bluffing import BLUFFING, answer_spot
from games.goat.strategy.easy import obvious_pick
from games.goat.terms import ACCEPT, CHOOSERS, OBVIOUS, REFUSE
from games.goat.view import GoatView, haul, is_idle


def _offer_cases(view: GoatView, content: Content, chance: Chance) -> list[Case]:
    assert view.seat is not None
    if not view.players[view.seat].hats:
        return []
    cards = view.unseen[:24]
    taken = tuple(
        card for card in cards if ACCEPT in BLUFFING.play(answer_spot(view, card, content), chance)
    )
    left = tuple(card for card in cards if card not in taken)
    return [Case(ACCEPT, cards, taken, several=True), Case(REFUSE, cards, left, several=True)]


def _offer_basis(view: GoatView, content: Content, case: str, card: str) -> str:
    """A yes lasts while the card still does something, and a no while it does no more."""
    idle = is_idle(view, card, content)
    return f"{idle}" if case == ACCEPT else f"{idle}:{haul(view, card, content)}"


def _answer_offer(
    view: GoatView, decision: Decision, content: Content, answers: Answers
) -> list[str]:
    if decision.kind != "accept" or view.offer is None:
        return []
    said = [case for case, cards in answers.items() if view.offer.claim in cards]
    return said if len(said) == 1 else []


def _saloon_cases(view: GoatView, content: Content, chance: Chance) -> list[Case]:
    rivals = [str(seat) for seat in range(len(view.players)) if seat != view.seat]
    sites = [site for site in view.sites if site != SALOON][:23]
    return [
        Case(kind, (OBVIOUS, *targets), (OBVIOUS,))
        for kind, card in CHOOSERS.items()
        if card in content.characters and len(targets := sites if kind == "rob" else rivals) > 1
    ]


def _answer_saloon(
    view: GoatView, decision: Decision, content: Content, answers: Answers
) -> tuple[str, ...]:
    picks = answers.get(decision.kind, ())
    if picks != (OBVIOUS,):
        return picks
    targets = [choice.id for choice in decision.choices]
    return (obvious_pick(view, decision.kind, targets, content),)


def _next_offer(order_id: str, answer: str) -> Order[GoatView, Content]:
    def pick(view: GoatView, decision: Decision, content: Content, chance: Chance) -> list[str]:
        return [answer] if decision.kind == "accept" else []

    return Order(order_id, pick, group="offer", term=lambda view: str(view.round), once=True)


PLANS = (
    Plan("offers", _offer_cases, _answer_offer, _offer_basis, exclusive=True),
    Plan("saloon", _saloon_cases, _answer_saloon),
)
ORDERS = (_next_offer("accept-next", ACCEPT), _next_offer("refuse-next", REFUSE))
