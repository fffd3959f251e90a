"""A computer player's rules of thumb, for all that its mixed strategies leave."""

from collections.abc import Sequence

from games.core import Chance, Decision
from games.goat.content import Content
from games.goat.formulas import TOKEN, token_worth, worth
from games.goat.terms import ALL, CHOOSERS, seat_in
from games.goat.view import GoatView


def easy(view: GoatView, decision: Decision, content: Content, chance: Chance) -> Sequence[str]:
    choices = chance.shuffled([choice.id for choice in decision.choices])
    if decision.kind in CHOOSERS:
        return [obvious_pick(view, decision.kind, choices, content)]
    if decision.kind == "card":
        return [min(choices, key=lambda card: worth(view, card, content))]
    return choices[:1]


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
