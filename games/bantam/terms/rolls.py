"""A skill test as it was rolled, and who rolled it."""

from dataclasses import dataclass
from typing import Literal

Who = int | str
"""A seat, or a kind of enemy."""

Purpose = Literal[
    "cross", "creep", "sneak", "haggle", "steal", "vault", "climb", "pick", "force", "plunder",
    "ignite", "douse", "skirt", "tame", "weather", "event", "lure", "hit", "cover", "pursue",
    "mission", "holdup",
]  # fmt: skip


@dataclass(slots=True, frozen=True)
class Roll:
    """A test as it stands: the last of `dice` counts, and each one before it cost willpower."""

    purpose: Purpose
    skill: str | None
    bonus: int
    target: int
    dice: tuple[int, ...]
    """Empty if the test could not fail."""
    subject: str = ""
    """The plot crossed to, the enemy sneaked past, or the tile whose weather it is."""

    @property
    def passed(self) -> bool:
        return not self.dice or self.dice[-1] + self.bonus >= self.target


@dataclass(slots=True, frozen=True)
class Reroll:
    """What a player is told when offered a reroll."""

    failed: Roll
    needed: int
    """On the new die."""
    penalty: str | None = None
    """What the failure costs if it stands."""
