"""A player that looks for the computer's weak spots, and keeps what it finds from game to game."""

from collections import defaultdict
from statistics import NormalDist

from games.core.players import easy_player

_HORIZON = 2
_SPREAD = 0.1
"""About how far luck moves a seat's chances between a move and its horizon."""


class Learner:
    """Thompson sampling, among the moves of each bluffing spot, and elsewhere among the answers of
    the panel's habits. A move is judged by how the seat's chances had moved a few turns later."""

    def __init__(self, habits):
        self._habits = habits
        self._gains = defaultdict(lambda: [0.0, 0])
        self._waiting = []
        self._following = self._opened_at = None

    def __call__(self, match, decision, chance):
        summary, moves = self._moves(match, decision, chance)
        # A habit that has opened a menu picks from it, or it could be opened and closed for ever.
        following, self._following = self._following, None
        if following in moves and decision.kind != self._opened_at:
            self._following = following
            return moves[following]
        if len(set(moves.values())) == 1:
            return next(iter(moves.values()))
        move = max(moves, key=lambda move: self._hope(summary, move, chance))
        horizon = match.game.bluffing.horizon if match.game.bluffing else _HORIZON
        before = match.run.chances()[decision.seat]
        self._waiting.append((match.turn + horizon, decision.seat, before, (summary, move)))
        if move in self._habits:
            self._following, self._opened_at = move, decision.kind
        return moves[move]

    def watch(self, match):
        """Call after every move."""
        if match.events:  # Opening a menu tells nothing.
            self._following = None
        due = [each for each in self._waiting if match.result or each[0] <= match.turn]
        for _, seat, before, key in due:
            self._gains[key][0] += match.run.chances()[seat] - before
            self._gains[key][1] += 1
        self._waiting = [each for each in self._waiting if each not in due]

    def _moves(self, match, decision, chance):
        view, content, bluffing = (
            match.view(decision.seat),
            match.edition.content,
            match.game.bluffing,
        )
        usual = {"as easy": tuple(easy_player(match, decision, chance))}
        if bluffing and (spot := bluffing.spot(view, decision, content)):
            return spot.summary, spot.moves
        tried = {
            name: habit(view, decision, content, chance) for name, habit in self._habits.items()
        }
        return decision.kind, usual | {
            name: tuple(picks) for name, picks in tried.items() if picks is not None
        }

    def _hope(self, summary, move, chance):
        total, count = self._gains[summary, move]
        belief = NormalDist(total / (count + 1), _SPREAD / (count + 1) ** 0.5)
        return belief.inv_cdf((chance.below(9999) + 1) / 10_000)
