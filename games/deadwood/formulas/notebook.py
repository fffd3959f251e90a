"""A seat's notebook: each safe that it has seen, and the tags that the safe may now be under."""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.deadwood.formulas.memory import MOST_WORLDS, Memory, Trail, Worlds


class Note(NamedTuple):
    face: str
    tags: frozenset[int]
    sure: bool
    """False if this may be no further safe at all, but one of the others, seen twice."""


@lru_cache(maxsize=256)
def notes(memory: Memory) -> tuple[Note, ...]:
    """The sure notes are each about a different safe."""
    faces = sorted({face for _, face in memory.seen}, key=memory.supply.index)
    whole = Trail(memory)
    together = _every_world(whole, MOST_WORLDS)
    found: list[Note] = []
    for face in faces:
        # Following one face at a time is always quick and never wrong. It only misses what one
        # safe's path says about another's.
        trail = whole if together else Trail(memory, only=face)
        worlds = together or _every_world(trail, sys.maxsize)
        placings = {tuple([bag for bag, known in world if known == face]) for world in worlds}
        for bags, sure in _describe([list(placing) for placing in sorted(placings)]):
            found.append(Note(face, frozenset(t for bag in bags for t in trail.bags[bag]), sure))
    return tuple(found)


def about(memory: Memory, tag: int) -> list[Note]:
    """The notes that may be of this safe, the best pinned down first."""
    return sorted((note for note in notes(memory) if tag in note.tags), key=lambda n: len(n.tags))


def certainly(memory: Memory, tag: int) -> str | None:
    """What a safe must hold, if the notes leave no doubt."""
    found = about(memory, tag)
    return next((n.face for n in found if n.sure and found.count(n) == len(n.tags)), None)


def _every_world(trail: Trail, most: int) -> Worlds:
    """Empty if there are too many."""
    last: Worlds = {}
    for worlds, crowded in trail.follow(most):
        if crowded:
            return {}
        last = worlds
    return last


def _describe(placings: list[list[int]]) -> Iterator[tuple[set[int], bool]]:
    """Each placing lists the bags that one face's known copies might be in. Peel off one copy at
    a time, with as few bags as are sure to hold it."""
    while all(placings):
        counts = Counter(bag for placing in placings for bag in set(placing))
        bags = set(counts)
        for bag in sorted(counts, key=lambda bag: (counts[bag], bag)):
            if all((bags - {bag}).intersection(placing) for placing in placings):
                bags.remove(bag)
        for placing in placings:
            placing.remove(min(bags.intersection(placing)))
        yield bags, True
    if any(placings):
        yield {bag for placing in placings for bag in placing}, False
