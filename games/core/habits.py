"""What the seats have seen of each other's habits, which is all that the hard player learns from.

The counts are kept beside the state, not in it: they change no rule, and no digest covers them.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

Counts = Mapping[str, tuple[int, int]]
"""By `witness:seat:habit`, how often the seat did it, and how often it could have. The witness is
blank where everyone saw it, and cues follow as `?0110`. Checkpoints share one, so it is replaced
and never changed."""

Cues = tuple[bool, ...]
"""Facts that a player might go by, such as whether a claim looks good."""

Note = tuple[int, str, bool, tuple[int, ...] | None, Cues]
"""A seat, a habit, whether it was followed, the witnesses and the cues. Most notes are made in
playouts and never read, so they are counted only for a save or for the hard player."""

# How often someone who goes by a cue keeps to it, and how common such people are.
_FAITHFULNESS = {0.97: 0.5, 0.8: 0.5}


def counted(counts: Counts, notes: Iterable[Note]) -> Counts:
    updated = dict(counts)
    for seat, habit, did, witnesses, cues in notes:
        suffix = "?" + "".join("01"[cue] for cue in cues) if cues else ""
        for witness in ("",) if witnesses is None else witnesses:
            key = f"{witness}:{seat}:{habit}{suffix}"
            times, chances = updated.get(key, (0, 0))
            updated[key] = times + did, chances + 1
    return updated


@dataclass(frozen=True, slots=True)
class Habits:
    """What one seat has seen every seat do in this game."""

    seen: Mapping[tuple[int, str], tuple[int, int]]
    kept_to: Mapping[tuple[int, str, int], int] = field(default_factory=dict)
    """How often a seat did it when a cue held, or did not when it did not, by the cue's place."""

    @classmethod
    def seen_by(cls, viewer: int, counts: Counts) -> "Habits":
        seen: dict[tuple[int, str], tuple[int, int]] = {}
        kept_to: dict[tuple[int, str, int], int] = {}
        for key, (times, chances) in counts.items():
            witness, seat, noted = key.split(":", 2)
            if witness in ("", str(viewer)):
                habit, _, cues = noted.partition("?")
                before = seen.get((int(seat), habit), (0, 0))
                seen[int(seat), habit] = before[0] + times, before[1] + chances
                for place, cue in enumerate(cues):
                    at = int(seat), habit, place
                    kept_to[at] = kept_to.get(at, 0) + (times if cue == "1" else chances - times)
        return cls(seen, kept_to)

    def count(self, seat: int, habit: str) -> tuple[int, int]:
        """How often the seat did it, and how often it could have."""
        return self.seen.get((seat, habit), (0, 0))

    def rate(self, seat: int, habit: str, usual: float, weight: float = 2) -> float:
        """The odds that it does so next time. The `usual` odds count as `weight` sightings."""
        times, chances = self.count(seat, habit)
        return (times + usual * weight) / (chances + weight)

    def odds(
        self, seat: int, habit: str, cues: Cues, usual: float, priors: Sequence[tuple[float, float]]
    ) -> float:
        """The odds that it does so given these cues, by Bayes' rule over the kinds of player.

        `priors` has, for each cue, how common those are who go by it and those who go against it,
        beside 1 for players who heed none, and do it with the `usual` odds."""
        _, chances = self.count(seat, habit)
        total, doing = 1.0, usual
        for place, (cue, (by, against)) in enumerate(zip(cues, priors, strict=True)):
            kept = self.kept_to.get((seat, habit, place), 0)
            for faithful, share in _FAITHFULNESS.items():
                for prior, keeps in ((by, faithful), (against, 1 - faithful)):
                    fit = (2 * keeps) ** kept * (2 - 2 * keeps) ** (chances - kept)
                    total += prior * share * fit
                    doing += prior * share * fit * (keeps if cue else 1 - keeps)
        return doing / total
