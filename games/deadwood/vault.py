"""The safes, and the record of how they were shuffled and who looked at them.

A face-down safe is known by a *tag*, which is public, and holds a *face*, which is secret. A tag
lasts as long as an onlooker could follow the card: a shuffle retires its tags and issues new ones.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

EVERYONE = -1
"""A set of seats, as bits, with every bit set."""


class Miss(NamedTuple):
    """A call that nobody answered: that safe was in the box, or under a silent tag."""

    face: str
    silent: tuple[int, ...]
    """The tags that could not answer: the Stranger's, and any that were blown up."""
    shuffles: int
    """How many shuffles there had been."""


@dataclass(slots=True)
class Vault:
    faces: list[str]
    """By tag, retired ones too. The only secret here."""
    seen: list[int]
    """By tag: the seats that have looked, as bits."""
    box: list[int]
    """Left out of the game."""
    pile: list[int] = field(default_factory=list)
    """The prizes of the heists to come."""
    wrecked: list[int] = field(default_factory=list)
    shuffles: list[tuple[int, ...]] = field(default_factory=list)
    """The tags that went into each shuffle. As many came out, numbered on from the last."""
    misses: list[Miss] = field(default_factory=list)

    def take(self, count: int) -> list[int]:
        return [self.box.pop() for _ in range(count)]

    def show(self, tag: int, seat: int | None) -> str:
        """Let a seat look, or everyone."""
        self.seen[tag] |= EVERYONE if seat is None else 1 << seat
        return self.faces[tag]

    def reissue(self, retired: list[int], faces: list[str], owner: int | None) -> range:
        """New tags for safes that were shuffled into this order. Their owner looks at them."""
        first = len(self.faces)
        self.shuffles.append(tuple(retired))
        self.faces += faces
        self.seen += [0 if owner is None else 1 << owner] * len(faces)
        return range(first, len(self.faces))
