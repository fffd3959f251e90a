"""Habits for the Goat: each is a way to offer, and a way to answer."""

from games.goat.strategy.easy import HAT, worth
from games.goat.terms import ACCEPT, REFUSE


def best(cards):
    return cards[-1]


def worst(cards):
    return cards[0]


def habit(offer=None, name=None, answer=None, *, turned=False):
    """`offer` and `name` pick from the hand, sorted from worst to best. With no `name` the claim is
    true. `turned` reverses the order once a refused card no longer comes back to the dealer."""

    def play(view, decision, content, chance):
        if decision.kind == "accept" and answer:
            looks_good = worth(view, view.offer.claim, content) >= HAT
            return [ACCEPT if answer(looks_good, view) else REFUSE]
        if decision.kind not in ("card", "claim") or not offer:
            return None
        hand = sorted(view.dealing.hand, key=lambda card: worth(view, card, content))
        if turned and view.last_active is not None:
            hand.reverse()
        if decision.kind == "card":
            return [offer(hand)]
        return [name(hand) if name else view.dealing.card]

    return play


def refuse(looks_good, view):
    return False


def accept(looks_good, view):
    return True


def believe(looks_good, view):
    return looks_good


def doubt(looks_good, view):
    return not looks_good


def accept_until_last(looks_good, view):
    return view.last_active is None


HABITS = {
    "always refuses, and calls its best card its worst": habit(best, worst, refuse, turned=True),
    "always accepts, and calls its worst card its best": habit(worst, best, accept),
    "believes every claim, and offers its worst card truly": habit(worst, None, believe),
    "doubts every claim, and offers its best card truly": habit(best, None, doubt, turned=True),
    "believes every claim, and always lies": habit(worst, best, believe),
    "doubts every claim, and always lies": habit(best, worst, doubt, turned=True),
    "accepts until it is the last with hats": habit(answer=accept_until_last),
    "offers a middling card, and names its best": habit(lambda hand: hand[len(hand) // 2], best),
}
