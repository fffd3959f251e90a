"""What a figure's safes come to at the end: gold, showdown guns and mysteries."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.deadwood.content import Content


@dataclass(slots=True)
class Holdings:
    gold: int = 0
    guns: tuple[str, ...] = ()
    """The showdown guns that still work, the weakest first."""
    cash: bool = False
    dagger: tuple[str, int] | None = None
    """The Dagger's die, and whether it is added (1) or subtracted (-1)."""
    poker: str | None = None
    """The die that decides the Poker Deck."""


def count_up(content: Content, faces: Iterable[str], dagger: int, stranger: bool) -> Holdings:
    found, guns, spoiled = Holdings(), [], 0
    for face in faces:
        safe = content.safes[face]
        if safe.kind == "gold":
            found.gold += safe.gold
        elif safe.kind == "gun":
            guns.append(safe.gun)
        elif stranger:
            continue
        elif safe.kind == "sarsaparilla":
            spoiled += 1
        elif safe.kind == "cash":
            found.cash = True
        elif safe.kind == "poker":
            found.poker = safe.gun
        elif safe.kind == "dagger" and dagger:
            found.gold += dagger * safe.gold
            found.dagger = safe.gun, -dagger
    guns.sort(key=content.power.__getitem__)
    found.guns = tuple(guns[: max(0, len(guns) - spoiled)])
    return found


def showdown_bonus(content: Content, held: Holdings) -> float:
    """What these safes add to a showdown roll, on average."""
    dagger = content.power[held.dagger[0]] * held.dagger[1] if held.dagger else 0
    return sum([content.power[gun] for gun in held.guns]) + dagger
