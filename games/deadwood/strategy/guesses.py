"""A computer player's quick guess at what each safe is worth, from one seat's memory."""

from collections.abc import Iterable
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


def guess(memory: Memory, content: Content) -> list[Worth]:
    """By tag. The unseen safes of a shuffle share out whatever went into it."""
    by_face = {face: worth(face, content) for face in content.safes}
    seen = dict(memory.seen)
    guesses: list[Worth] = []

    def share_out(went_in: list[Worth]) -> None:
        gold, pips = total(went_in)
        faces = [seen.get(tag) for tag in range(len(guesses), len(guesses) + len(went_in))]
        for face in filter(None, faces):
            gold, pips = gold - by_face[face].gold, pips - by_face[face].pips
        unseen = faces.count(None) or 1
        rest = Worth(max(0, gold) / unseen, max(0, pips) / unseen)
        guesses.extend([by_face[face] if face else rest for face in faces])

    share_out([by_face[face] for face in memory.supply])
    for retired in memory.shuffles:
        share_out([guesses[tag] for tag in retired])
    return guesses
