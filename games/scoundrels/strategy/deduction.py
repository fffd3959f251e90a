"""What the hard player reads into the safes that its rivals have marked, taken and left."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations
from math import prod

from games.scoundrels.content import Content
from games.scoundrels.state import EVERYONE, has_seen
from games.scoundrels.terms import zone_of
from games.scoundrels.view import SafeView, View

Chances = Mapping[int, float]
"""Of each value that a safe may have."""

# By a safe's value, between easy players: how often it is marked truly, how often with a given lie
# that is low or high, and how readily someone who has seen it takes it.
_TRUE = {2: 0.38, 3: 0.6, 4: 0.32, 5: 0.55, 6: 0.45, 7: 0.45}
_LOW_LIE = {2: 0.02, 3: 0.02, 4: 0.7, 5: 0.6, 6: 0.7, 7: 0.75}
_HIGH_LIE = {2: 0.48, 3: 0.5, 4: 0.12, 5: 0.12, 6: 0.1, 7: 0.08}
_TAKEN = {2: 0.04, 3: 0.2, 4: 0.4, 5: 0.75, 6: 0.92, 7: 0.97}


def deduce(view: View, content: Content, honesty: Mapping[int, float]) -> dict[str, Chances]:
    """For each unseen safe. `honesty` is how many times as often as most each seat marks truly."""
    found: dict[str, Chances] = {}
    for zone in content.zones:
        keys = [k for k, safe in view.safes.items() if safe.value is None and zone_of(k) == zone]
        if not keys:
            continue
        values = tuple(view.possible_values(keys[0], content))
        clues = tuple(
            tuple(_likelihood(view, view.safes[key], value, honesty) for value in values)
            for key in keys
        )
        found.update(zip(keys, _posterior(values, clues), strict=True))
    return found


def _likelihood(view: View, safe: SafeView, value: int, honesty: Mapping[int, float]) -> float:
    odds = 1.0
    for owner, number in set(safe.marks):
        true = min(0.95, _TRUE[value] * honesty[owner])
        lie = _LOW_LIE[value] if number < 4 else _HIGH_LIE[value] if number > 4 else 0.05
        odds *= true if number == value else (1 - true) * lie
    for rival in range(len(view.players)):
        if not has_seen(safe.seen, rival) or safe.seen == EVERYONE:
            continue
        if safe.holder == rival:
            # One that is not marked was probably taken blind, and only then kept.
            odds *= _TAKEN[value] if safe.marks else 0.4 + 0.6 * _TAKEN[value]
        elif safe.holder is None and len(view.held(rival)) >= view.day:
            odds *= 1 - 0.9 * _TAKEN[value]  # It was passed over, or put back.
    return odds


@lru_cache(maxsize=256)
def _posterior(values: tuple[int, ...], clues: tuple[tuple[float, ...], ...]) -> list[Chances]:
    """Weighs every way to deal the values to the safes, by how well it explains the clues."""
    chances = [dict.fromkeys(values, 0.0) for _ in clues]
    odds = [dict(zip(values, clue, strict=True)) for clue in clues]
    deals = {
        deal: prod([safe[value] for safe, value in zip(odds, deal, strict=True)])
        for deal in sorted(set(permutations(values)))
    }
    total = sum(deals.values())
    for deal, weight in deals.items():
        for safe, value in zip(chances, deal, strict=True):
            safe[value] += weight / total
    return list(chances)
