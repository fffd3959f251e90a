"""Seeded chance that gives the same results on every version of Python."""

from bisect import bisect
from collections.abc import Mapping, MutableSequence, Sequence
from dataclasses import dataclass
from hashlib import sha256, shake_256
from itertools import accumulate
from typing import Self, TypeVar

T = TypeVar("T")

# Spare bytes in each draw, so that taking a remainder has no bias anyone could measure.
_MARGIN = 12


@dataclass(slots=True)
class Chance:
    """SHAKE-256 of a secret key and a counter: past results say nothing about the next."""

    key: str
    draws: int = 0

    @classmethod
    def seeded(cls, seed: int | str) -> Self:
        return cls(sha256(str(seed).encode()).hexdigest())

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        return self._number(4) % limit

    def percent(self, odds: float) -> bool:
        """True `odds` times in a hundred."""
        return self.below(10_000) < odds * 100

    def pick(self, items: Sequence[T]) -> T:
        return items[self._number(4) % len(items)]

    def weighted(self, weights: Mapping[T, float]) -> T:
        """One of the keys, each as often as its share of the weights."""
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect(totals, totals[-1] * self.below(1 << 32) / (1 << 32))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        number = self._number(2 * len(items))
        for last in range(len(items) - 1, 0, -1):
            number, other = divmod(number, last + 1)
            items[last], items[other] = items[other], items[last]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        copy = list(items)
        self.shuffle(copy)
        return copy

    def _number(self, size: int) -> int:
        self.draws += 1
        return int.from_bytes(shake_256(f"{self.key}:{self.draws}".encode()).digest(size + _MARGIN))
