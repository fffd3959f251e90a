"""A computer player's rules of thumb, for some offers and for all that its mixes leave."""

from collections.abc import Sequence

from games.core import Chance, Decision
from games.goat.content import Content
from games.goat.formulas import TOKEN, token_worth, worth
from games.goat.strategy.bluffing import BLUFFING, card_gains, spot
from games.goat.terms import ACCEPT, ALL, CHOOSERS, REFUSE, seat_in
from games.goat.view import GoatView

# How far a hand must lean, as a share of how far its odd one out leans the other way.
_PLAIN_HAND = 0.3


def easy(view: GoatView, decision: Decision, content: Content, chance: Chance) -> Sequence[str]:
    choices = chance.shuffled([choice.id for choice in decision.choices])
    if decision.kind in CHOOSERS:
        return [obvious_pick(view, decision.kind, choices, content)]
    if decision.kind == "accept" and (answer := _by_the_hand(view, content)):
        return [answer]
    if decision.kind == "card" and view.must_accept:
        return [min(choices, key=lambda card: worth(view, card, content))]
    if mixed := spot(view, decision, content):
        return BLUFFING.play(mixed, chance)
    return choices[:1]


def _by_the_hand(view: GoatView, content: Content) -> str | None:
    """The answer that the cards known to be in the hand call for. There is none if a dealer who
    expects it could punish it with the odd one out, or if the last answer was punished."""
    assert view.seat is not None
    was_good, accepted = view.players[view.seat].last_answered
    if view.last_active is not None or was_good != accepted:
        return None
    gains = card_gains(view, content)
    known = [gains[card] for card in view.known]
    lean = sum(known) / view.hand_size
    if lean > 0 and lean >= -_PLAIN_HAND * min(known):
        return ACCEPT
    return REFUSE if lean < 0 and lean <= -_PLAIN_HAND * max(known) else None


def obvious_pick(view: GoatView, kind: str, targets: Sequence[str], content: Content) -> str:
    """Take from the richest, and give to the poorest, by what everyone can see."""
    if kind == "rob":
        return max(targets, key=lambda site: token_worth(view, site, content))
    whole = [target for target in targets if target.endswith(ALL)]
    best = min if kind == "serve" else max
    return best(whole or targets, key=lambda target: _wealth(view, seat_in(target)))


def _wealth(view: GoatView, seat: int) -> float:
    player = view.players[seat]
    return player.coins + TOKEN * player.token_count
