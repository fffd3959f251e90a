"""A computer player's quick guess at what each safe is worth, from one seat's memory."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.deadwood.content import Content
from games.deadwood.formulas.memory import Memory

# An extra turn, a sure seat at the showdown and the like, as so many pips.
_PIPS_FOR = {"badge": 0.5, "cash": 2.5, "explosives": 0.6, "dagger": 0.4, "sarsaparilla": -0.8}


class Worth(NamedTuple):
    gold: float
    pips: float
    """Added to each roll of the showdown, on average."""


def worth(face: str, content: Content) -> Worth:
    safe = content.safes[face]
    if safe.kind == "gold":
        return Worth(safe.gold, 0)
    return Worth(0, content.power[safe.gun] if safe.kind == "gun" else _PIPS_FOR.get(safe.kind, 0))


def total(worths: Iterable[Worth]) -> Worth:
    gold = pips = 0.0
    for each in worths:
        gold, pips = gold + each.gold, pips + each.pips
    return Worth(gold, pips)


def guess(memory: Memory, content: Content) -> tuple[Worth, ...]:
    """By tag. The unseen safes of a shuffle share out whatever went into it."""
    return _guess(memory, tuple([(face, worth(face, content)) for face in content.safes]))


@lru_cache(maxsize=64)
def _guess(memory: Memory, worths: tuple[tuple[str, Worth], ...]) -> tuple[Worth, ...]:
    by_face = dict(worths)
    seen = {tag: by_face[face] for tag, face in memory.seen}
    guesses: list[Worth] = []

    def share_out(went_in: Worth, count: int) -> None:
        tags = range(len(guesses), len(guesses) + count)
        known = [seen[tag] for tag in tags if tag in seen]
        (gold, pips), unseen = total(known), max(1, count - len(known))
        rest = Worth(max(0, went_in.gold - gold) / unseen, max(0, went_in.pips - pips) / unseen)
        guesses.extend([seen.get(tag, rest) for tag in tags])

    share_out(total(by_face[face] for face in memory.supply), len(memory.supply))
    for retired in memory.shuffles:
        share_out(total(guesses[tag] for tag in retired), len(retired))
    return tuple(guesses)
