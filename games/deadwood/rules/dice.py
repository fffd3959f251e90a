"""Throwing the guns' dice."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from games.deadwood.state import DeadwoodTable
from games.deadwood.terms import Die, Fight, Throw

_die = cache(Die)


def roll(table: DeadwoodTable, gun: str, sign: int = 1) -> Die:
    return _die(gun, table.roll(table.content.dice[gun]), sign)


def throw(table: DeadwoodTable, figure: int, guns: Iterable[str]) -> Throw:
    faces = table.content.dice
    dice: tuple[Die, ...] = ()
    for gun in guns:
        dice += (_die(gun, table.roll(faces[gun]), 1),)
    return Throw(figure, dice)


def fight_out(table: DeadwoodTable, fight: Fight) -> tuple[int, tuple[tuple[Throw, ...], ...]]:
    """Who wins, and every round of throws."""
    rounds: tuple[tuple[Throw, ...], ...] = ()
    while True:
        attack = throw(table, fight.attacker, fight.attack)
        defence = throw(table, fight.defender, fight.defence)
        rounds += ((attack, defence),)
        if lead := attack.total - defence.total:
            return fight.attacker if lead > 0 else fight.defender, rounds


def single_out(
    figures: Sequence[int], throw_for: Callable[[int], Throw], extreme: Callable[[list[int]], int]
) -> tuple[int, list[tuple[Throw, ...]]]:
    """Who throws highest or lowest, and every round of throws. Only the tied throw again."""
    rounds = []
    while True:
        throws = tuple(map(throw_for, figures))
        rounds.append(throws)
        totals = [each.total for each in throws]
        mark = extreme(totals)
        if totals.count(mark) == 1:
            return figures[totals.index(mark)], rounds
        figures = [figure for figure, total in zip(figures, totals, strict=True) if total == mark]
