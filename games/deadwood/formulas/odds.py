"""The odds between guns."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product

from games.deadwood.content import Content
from games.deadwood.terms import Fight, Offer


def odds(content: Content, mine: Iterable[str], theirs: Iterable[str]) -> float:
    """The chance that one set of guns beats another, with ties rolled again."""
    die = content.dice.__getitem__
    return _odds(tuple(map(die, mine)), tuple(map(die, theirs)))


@lru_cache(maxsize=1024)
def _odds(mine: tuple[tuple[int, ...], ...], theirs: tuple[tuple[int, ...], ...]) -> float:
    ours, others = (Counter(map(sum, product(*side))) for side in (mine, theirs))
    won = sum(ours[a] * others[b] for a in ours for b in others if a > b)
    lost = sum(ours[a] * others[b] for a in ours for b in others if a < b)
    return won / (won + lost)


def percent(chance: float) -> int:
    """Only what is sure reads 0 or 100."""
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)


def strongest(content: Content, offers: Iterable[Offer]) -> Offer:
    """Of equals, the first."""
    return max(offers, key=lambda offer: content.power[content.cards[offer.card].gun])


def fight_odds(
    content: Content, fight: Fight, fighter: int, guard: str = "", holster: str = ""
) -> float:
    """A fighter's chance. Whoever has yet to pick a Holster is taken to pick the strongest.

    `guard` is the defender's gun if it is not yet down, and `holster` the gun of a Holster that
    the fighter is to use whatever they are offered.
    """
    sides = {}
    for figure, dice in (
        (fight.attacker, fight.attack),
        (fight.defender, [guard, *fight.defence] if guard else fight.defence),
    ):
        sides[figure] = list(dice)
        if holster and figure == fighter:
            sides[figure][1:] = [holster]
        elif len(dice) == 1 and (offers := fight.offered_to(figure)):
            sides[figure].append(content.cards[strongest(content, offers).card].gun)
    return odds(content, sides[fighter], sides[fight.rival_of(fighter)])


def odds_with_offer(content: Content, fight: Fight, offer: Offer, guard: str = "") -> float:
    """The chance of the fighter who gets this offer, on top of those already made."""
    return fight_odds(content, replace(fight, offers=(*fight.offers, offer)), offer.fighter, guard)
