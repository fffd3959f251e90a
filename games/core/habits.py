"""What the seats have seen of each other's habits, which is all that the hard player learns from.

The counts are kept beside the state, not in it: they change no rule, and no digest covers them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

Counts = Mapping[str, tuple[int, int]]
"""By `witness:seat:habit`, how often the seat did it, and how often it could have. The witness is
blank where everyone saw it. Checkpoints share one, so it is replaced and never changed."""


def counted(counts: Counts, seat: int, habit: str, did: bool, to: Iterable[int] | None) -> Counts:
    updated = dict(counts)
    for witness in ("",) if to is None else to:
        key = f"{witness}:{seat}:{habit}"
        times, chances = updated.get(key, (0, 0))
        updated[key] = times + did, chances + 1
    return updated


@dataclass(frozen=True, slots=True)
class Habits:
    """What one seat has seen every seat do in this game."""

    seen: Mapping[tuple[int, str], tuple[int, int]]

    @classmethod
    def seen_by(cls, viewer: int, counts: Counts) -> "Habits":
        seen: dict[tuple[int, str], tuple[int, int]] = {}
        for key, (times, chances) in counts.items():
            witness, seat, habit = key.split(":", 2)
            if witness in ("", str(viewer)):
                before = seen.get((int(seat), habit), (0, 0))
                seen[int(seat), habit] = before[0] + times, before[1] + chances
        return cls(seen)

    def count(self, seat: int, habit: str) -> tuple[int, int]:
        """How often the seat did it, and how often it could have."""
        return self.seen.get((seat, habit), (0, 0))

    def rate(self, seat: int, habit: str, usual: float, weight: float = 2) -> float:
        """The odds that it does so next time. The `usual` odds count as `weight` sightings."""
        times, chances = self.count(seat, habit)
        return (times + usual * weight) / (chances + weight)
