"""Plays whole matches between computer players."""

from collections.abc import Iterator, Sequence

from games.core.chance import Chance
from games.core.decisions import Decision
from games.core.match import Match
from games.core.players import Player


def play_out(
    match: Match, players: Sequence[Player], chance: Chance
) -> Iterator[tuple[Decision, Sequence[str]]]:
    """Play to the end, yielding each decision and its answer once it has been applied."""
    weighed: set[str] = set()
    while decisions := match.decisions():
        # Windows come last in the list. Each is weighed once, before the game moves on.
        for decision in reversed(decisions):
            if decision.id in weighed:
                continue
            picks = players[decision.seat](match, decision, chance)
            if picks or decision.blocking:
                match.choose(decision.id, *picks)
                yield decision, picks
                break
            weighed.add(decision.id)


def shares(scores: Sequence[float], spread: float) -> list[float]:
    """Scores as chances of winning: a lead of `spread` points doubles a seat's odds."""
    best = max(scores)
    weights = [2.0 ** ((score - best) / spread) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
