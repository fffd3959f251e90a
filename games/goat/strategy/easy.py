"""A computer player's rules of thumb."""

from collections.abc import Callable, Sequence
from statistics import fmean

from games.core import Chance, Decision
from games.goat.content import SALOON, Content
from games.goat.terms import ACCEPT, ALL, REFUSE, seat_in
from games.goat.view import GoatView, token_worth

_BLUFF_PERCENT = 45
# What a character is worth on average, and so what it costs to spend a hat.
HAT = 2.5


def easy(view: GoatView, decision: Decision, content: Content, chance: Chance) -> Sequence[str]:
    def best(score: Callable[[str], float]) -> list[str]:
        return [max(chance.shuffled([choice.id for choice in decision.choices]), key=score)]

    def value(card: str) -> float:
        return worth(view, card, content)

    match decision.kind:
        case "card":
            # Offer the worst card in the hope that it is taken, or the best, that it is refused.
            sign = 1 if view.last_active is None and chance.percent(50) else -1
            return best(lambda card: sign * value(card))
        case "claim":
            assert view.dealing and view.dealing.card
            card = view.dealing.card
            if not chance.percent(_BLUFF_PERCENT):
                return [card]
            return best(lambda claim: abs(value(claim) - value(card)))
        case "accept":
            assert view.offer
            return [ACCEPT if looks_good(view, view.offer.claim, content, chance) else REFUSE]
        case "rob" | "serve" | "swindle" | "gamble":
            targets = chance.shuffled([choice.id for choice in decision.choices])
            return [obvious_pick(view, decision.kind, targets, content)]
    return best(lambda _: 0)


def obvious_pick(view: GoatView, kind: str, targets: Sequence[str], content: Content) -> str:
    """Take from the richest, and give to the poorest, by what everyone can see."""
    if kind == "rob":
        return max(targets, key=lambda site: token_worth(view, site, content))
    whole = [target for target in targets if target.endswith(ALL)]
    best = min if kind == "serve" else max
    return best(whole or targets, key=lambda target: _wealth(view, seat_in(target)))


def looks_good(view: GoatView, claim: str, content: Content, chance: Chance) -> bool:
    likely = {*view.known, claim}
    if len(likely) < view.hand_size - 1:
        likely = set(view.unseen)
    others = sorted(likely - {claim})
    if others and chance.percent(_BLUFF_PERCENT):
        return fmean(worth(view, card, content) for card in others) >= HAT
    return worth(view, claim, content) >= HAT


def worth(view: GoatView, card: str, content: Content) -> float:
    character, figures, played = content.characters[card], content.figures, view.played
    lawless = "sheriff" not in played or "outlaw" in played
    match character.role:
        case "tokens":
            return token_worth(view, character.location, content)
        case "coins":
            return view.sites[character.location].coins
        case "outlaw":
            odds = 1 if "sheriff" in played else 0.5 if "sheriff" in view.unseen else 0
            return odds * figures.outlaw_bounty
        case "sheriff" if "outlaw" not in played:
            return figures.sheriff_wage + figures.thief_reward * ("thief" in played)
        case "thief" if lawless:
            return 0.7 * max(token_worth(view, s, content) for s in view.sites if s != SALOON)
        case "charlatan" if lawless:
            return figures.swindle
        case "gambler" if "waitress" not in played:
            return 3
        case "waitress":
            return 3 * ("gambler" in played) - view.sites[SALOON].tokens
    return 0


def _wealth(view: GoatView, seat: int) -> float:
    player = view.players[seat]
    return player.coins + 3.5 * player.token_count
