"""How long things take on the stand-in."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from harness.standin.waiting import PATIENCE


@dataclass(frozen=True)
class Timing:
    latency: tuple[float, float] = 0.1, 0.3
    """A call's round trip in seconds, drawn evenly. Discord gives no figure, so this is ours."""
    windows: float = 1
    """The rate limits' windows, as a share of their true length."""
    answer_within: float = 3
    """interactions/receiving-and-responding.mdx."""

    def one_way(self, random):
        return random.uniform(*self.latency) / 2


DISCORD = Timing()
HURRIED = Timing(latency=(0, 0), windows=0.01, answer_within=PATIENCE)
"""Every rule and header, without the waiting, and a slow machine cannot miss a deadline."""


class RunningClock:
    """For simcord's backend, whose own clock stands still."""

    def __init__(self):
        self.elapsed = 0

    def now(self):
        return datetime.now(UTC) + timedelta(seconds=self.elapsed)

    def advance(self, seconds):
        self.elapsed += seconds
