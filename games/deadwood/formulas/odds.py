"""The odds between guns."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from games.deadwood.content import Content


def odds(content: Content, mine: Iterable[str], theirs: Iterable[str]) -> float:
    """The chance that one set of guns beats another, with ties rolled again."""
    return _odds(*(tuple(content.guns[gun].faces for gun in side) for side in (mine, theirs)))


@lru_cache(maxsize=1024)
def _odds(mine: tuple[tuple[int, ...], ...], theirs: tuple[tuple[int, ...], ...]) -> float:
    ours, others = (Counter(map(sum, product(*side))) for side in (mine, theirs))
    won = sum(ours[a] * others[b] for a in ours for b in others if a > b)
    lost = sum(ours[a] * others[b] for a in ours for b in others if a < b)
    return won / (won + lost)
