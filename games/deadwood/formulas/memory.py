"""Where the safes that one seat has seen can be now, from what that seat alone knows.

The safes that came out of one shuffle are a *bag*: their order is unknown until one is looked at
or shuffled again. A *world* says which bag each known safe is in; all other safes are unknown.
The record of the game becomes a list of steps, each of which splits worlds or rules them out.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from games.deadwood.terms import Miss

World = tuple[tuple[int, str], ...]
"""A sorted (bag, face) for each known safe."""
Worlds = dict[World, float]
"""With how likely each is, if everybody had picked their safes at random."""

BOX = 0
"""The bag that every safe starts in."""
MOST_WORLDS = 600


@dataclass(frozen=True, slots=True)
class Memory:
    """All that a player with a pencil could have written down about the safes."""

    supply: tuple[str, ...]
    shuffles: tuple[tuple[int, ...], ...]
    misses: tuple[Miss, ...]
    seen: tuple[tuple[int, str], ...]
    """Each tag that they looked at, and its face."""


@dataclass(frozen=True, slots=True)
class Move:
    """These tags leave a bag of `size` safes for another bag."""

    tags: tuple[int, ...]
    source: int
    size: int
    target: int

    def outcomes(self, world: World) -> Iterator[tuple[World, float]]:
        inside = [face for bag, face in world if bag == self.source]
        if not inside:
            yield world, 1
            return
        outside = [known for known in world if known[0] != self.source]
        ways = list(combinations(range(self.size), len(self.tags)))
        for way in ways:
            moved = [(self.target if at in way else self.source, f) for at, f in enumerate(inside)]
            yield tuple(sorted(outside + moved)), 1 / len(ways)


@dataclass(frozen=True, slots=True)
class Find:
    """A safe with this face is in one of these bags, which are given with their sizes."""

    face: str
    bags: tuple[tuple[int, int], ...]
    copies: int
    supply: int

    def outcomes(self, world: World) -> Iterator[tuple[World, float]]:
        if any((bag, self.face) in world for bag, _ in self.bags):
            yield world, 1
        elif unseen := self.copies - [face for _, face in world].count(self.face):
            for bag, size in self.bags:
                if room := size - [at for at, _ in world].count(bag):
                    odds = room * unseen / (self.supply - len(world))
                    yield tuple(sorted([*world, (bag, self.face)])), odds


@dataclass(frozen=True, slots=True)
class Lack:
    """This bag of one was seen to hold something other than the face that is being followed."""

    bag: int

    def outcomes(self, world: World) -> Iterator[tuple[World, float]]:
        if all(bag != self.bag for bag, _ in world):
            yield world, 1


Step = Move | Find | Lack


class Trail:
    """A memory as steps. With `only`, the steps follow that face and no other."""

    def __init__(self, memory: Memory, only: str | None = None) -> None:
        self.steps: list[Step] = []
        self.bags: dict[int, list[int]] = {}
        """The tags that each bag holds once every step is taken."""
        self._memory, self._only, self._seen = memory, only, dict(memory.seen)
        self._bag_of: dict[int, int] = {}
        self._issue(BOX, len(memory.supply))
        for number, retired in enumerate(memory.shuffles, start=1):
            self._move(retired, number)
            self._issue(number, len(retired))
            for miss in memory.misses:
                if miss.shuffles == number and only in (None, miss.face):
                    self._find(miss.face, [BOX, *map(self._set_apart, miss.silent)])

    def follow(self, most: int) -> Iterator[tuple[Worlds, bool]]:
        """The likeliest `most` worlds after each step, and whether any others were dropped."""
        worlds: Worlds = {(): 1}
        for step in self.steps:
            after: Worlds = {}
            for world, weight in worlds.items():
                for outcome, odds in step.outcomes(world):
                    after[outcome] = after.get(outcome, 0) + weight * odds
            crowded = len(after) > most
            worlds = dict(Counter(after).most_common(most)) if crowded else after
            yield worlds, crowded

    def _issue(self, bag: int, count: int) -> None:
        tags = range(len(self._bag_of), len(self._bag_of) + count)
        self.bags[bag] = list(tags)
        self._bag_of.update(dict.fromkeys(tags, bag))
        # A tag's face never changes, so a later look can be used at once, to keep the worlds few.
        for tag in tags:
            if face := self._seen.get(tag):
                alone = self._set_apart(tag)
                if self._only in (None, face):
                    self._find(face, [alone])
                else:
                    self.steps.append(Lack(alone))

    def _set_apart(self, tag: int) -> int:
        alone = -1 - tag
        if self._bag_of[tag] != alone:
            self._move([tag], alone)
            self.bags[alone], self._bag_of[tag] = [tag], alone
        return alone

    def _move(self, tags: Iterable[int], target: int) -> None:
        sources: dict[int, list[int]] = {}
        for tag in tags:
            sources.setdefault(self._bag_of[tag], []).append(tag)
        for source, leaving in sources.items():
            self.steps.append(Move(tuple(leaving), source, len(self.bags[source]), target))
            self.bags[source] = [tag for tag in self.bags[source] if tag not in leaving]

    def _find(self, face: str, bags: list[int]) -> None:
        supply, sized = self._memory.supply, tuple((bag, len(self.bags[bag])) for bag in bags)
        self.steps.append(Find(face, sized, supply.count(face), len(supply)))
