"""Throwing the guns' dice, and the odds between them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from games.deadwood.content import Content
from games.deadwood.state import DeadwoodTable


class Die(NamedTuple):
    gun: str
    face: int
    sign: int = 1
    """-1 if it is subtracted, and 0 for the Poker Deck's die, which only sets the next's sign."""


_die = cache(Die)


class Throw(NamedTuple):
    figure: int
    dice: tuple[Die, ...]

    @property
    def total(self) -> int:
        total = 0
        for _, face, sign in self.dice:
            total += face * sign
        return total


def roll(table: DeadwoodTable, gun: str, sign: int = 1) -> Die:
    return _die(gun, table.roll(table.content.guns[gun].faces), sign)


def throw(table: DeadwoodTable, figure: int, guns: Iterable[str]) -> Throw:
    dice, rolled = table.content.guns, []
    for gun in guns:
        rolled.append(_die(gun, table.roll(dice[gun].faces), 1))
    return Throw(figure, tuple(rolled))


def single_out(
    figures: Sequence[int], throw_for: Callable[[int], Throw], extreme: Callable[[list[int]], int]
) -> tuple[int, list[tuple[Throw, ...]]]:
    """Who throws highest or lowest, and every round of throws. Only the tied throw again."""
    rounds = []
    while True:
        throws = tuple([throw_for(figure) for figure in figures])
        rounds.append(throws)
        totals = [each.total for each in throws]
        mark = extreme(totals)
        if totals.count(mark) == 1:
            return figures[totals.index(mark)], rounds
        figures = [figure for figure, total in zip(figures, totals, strict=True) if total == mark]


def odds(content: Content, mine: Iterable[str], theirs: Iterable[str]) -> float:
    """The chance that one set of guns beats another, with ties rolled again."""
    return _odds(*(tuple(content.guns[gun].faces for gun in side) for side in (mine, theirs)))


@lru_cache(maxsize=1024)
def _odds(mine: tuple[tuple[int, ...], ...], theirs: tuple[tuple[int, ...], ...]) -> float:
    ours, others = (Counter(map(sum, product(*side))) for side in (mine, theirs))
    won = sum(ours[a] * others[b] for a in ours for b in others if a > b)
    lost = sum(ours[a] * others[b] for a in ours for b in others if a < b)
    return won / (won + lost)
