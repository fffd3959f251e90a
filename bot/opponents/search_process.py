"""The process in which hard players think: a job on each line in, its answers on a line out.

It ends when its input closes, so it does not outlive a bot that is killed.
"""

import json
import os
import signal
import sys
import time
from collections.abc import Sequence

from games import Match
from games.core import Chance, Decision
from games.core.search import search


def _solve(save: str, seeds: dict[str, str], seconds: float) -> dict[str, Sequence[str]]:
    end = time.monotonic() + seconds
    match = Match.load(save)
    asked = [decision for decision in match.decisions() if decision.id in seeds]

    def think(decision: Decision, sharing: int) -> Sequence[str]:
        stop = time.monotonic() + (end - time.monotonic()) / sharing
        chance = Chance.seeded(seeds[decision.id])
        return search(match, decision, chance, lambda _: time.monotonic() >= stop)

    return {decision.id: think(decision, len(asked) - n) for n, decision in enumerate(asked)}


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then ends this.
    if hasattr(os, "nice"):
        os.nice(10)  # Clicks come first.
    for line in sys.stdin:
        print(json.dumps(_solve(**json.loads(line))), flush=True)


if __name__ == "__main__":
    _serve()
