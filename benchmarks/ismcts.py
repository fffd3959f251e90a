"""The hard player against OpenSpiel's Python ISMCTS, at two players and equal CPU time.

Both may spend the same time on a decision. ISMCTS deals its worlds with `Match.imagine`, as hard
does, and scores a leaf by one random rollout.
"""

import argparse
import time
from collections import defaultdict
from itertools import combinations, count, islice
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from benchmarks.exploits import FIRST_SEED, margin, wins
from benchmarks.report import Row, markdown
from games import CATALOG, Match
from games.core.search import search

MARK = 0.7
TRIALS = {"goat": (150, 0.05), "scoundrels": (30, 0.1)}
"""The games to play, and the seconds for a decision."""
_EXPLORATION = 1.4
_MOST_ANSWERS = 50
_GAME_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_ACTIONS = defaultdict(count().__next__)
"""OpenSpiel's number for each answer met so far."""


class SpielState:
    """A match as OpenSpiel's search sees one. Windows are weighed in turn, as in `play_out`."""

    def __init__(self, match, left_alone):
        self.match, self._left_alone = match, set(left_alone)
        self._look()

    def _look(self):
        waiting = (d for d in reversed(self.match.decisions()) if d.id not in self._left_alone)
        self._decision = decision = next(waiting, None)
        self.answers = {}
        if decision:
            ids = [choice.id for choice in decision.choices]
            sizes = decision.picks if decision.blocking else (0, *decision.picks)
            every = (picks for size in sizes for picks in combinations(ids, size))
            self.answers = {_ACTIONS[picks]: picks for picks in islice(every, _MOST_ANSWERS)}

    def apply_action(self, action):
        if picks := self.answers[action]:
            self.match.choose(self._decision.id, *picks)
        else:
            self._left_alone.add(self._decision.id)
        self._look()

    def clone(self):
        return SpielState(Match(self.match.run.copy(), self.match.edition), self._left_alone)

    def imagine(self, seed):
        return SpielState(self.match.imagine(self._decision.seat, seed), self._left_alone)

    def information_state_string(self):
        return f"{self._decision.id} {self.match.view(self._decision.seat)}"

    def legal_actions(self, player=None):
        return list(self.answers)

    def current_player(self):
        return self._decision.seat

    def is_terminal(self):
        return self.match.result is not None

    def is_chance_node(self):
        return False

    def returns(self):
        return [2 * share - 1 for share in self.match.run.chances()]

    def get_game(self):
        return SimpleNamespace(get_type=lambda: _GAME_TYPE)


class Ismcts:
    """Its search cannot watch a clock, so it is sized by what the last one cost."""

    def __init__(self, seconds):
        self._seconds, self._each = seconds, seconds / 10
        self.spent, self.searches, self.simulations = 0, 0, 0

    def __call__(self, match, decision, chance):
        start, rng = time.process_time(), np.random.RandomState(chance.below(1 << 32))
        ids = [each.id for each in match.decisions()]
        state = SpielState(match, left_alone=ids[ids.index(decision.id) + 1 :])
        if len(state.answers) == 1:
            return next(iter(state.answers.values()))
        # Time left unspent by earlier searches is spent now, and time overspent is given back.
        self.searches += 1
        allowed = min(3 * self._seconds, self.searches * self._seconds - self.spent)
        simulations = max(2, round(allowed / self._each))
        bot = ISMCTSBot(
            None,
            RandomRolloutEvaluator(random_state=rng),
            _EXPLORATION,
            simulations,
            random_state=rng,
            allow_inconsistent_action_sets=True,
        )
        bot.set_resampler(lambda state, _: state.imagine(rng.randint(1 << 31)))
        picks = state.answers[bot.step(state)]
        took = time.process_time() - start
        self._each = took / simulations
        self.spent, self.simulations = self.spent + took, self.simulations + simulations
        return picks


class TimedHard:
    def __init__(self, seconds):
        self._seconds, self.spent = seconds, 0

    def __call__(self, match, decision, chance):
        start = time.process_time()
        picks = search(
            match, decision, chance, lambda _: time.process_time() - start >= self._seconds
        )
        self.spent += time.process_time() - start
        return picks


def row(game, games, seconds, seed=FIRST_SEED):
    ours, theirs = TimedHard(seconds), Ismcts(seconds)
    share = sum(wins(game, ours, theirs, range(2 * seed, 2 * seed + games))) / games
    return Row(
        f"{game.id}: hard against ISMCTS, {seconds} s a decision",
        f"wins {share:.1%} ± {margin(games):.0%} of {games}, in {ours.spent:.0f} s of CPU",
        f"ISMCTS, {theirs.simulations / theirs.searches:.0f} simulations a decision, "
        f"{theirs.spent:.0f} s",
        f"at least {MARK:.0%}",
        share >= MARK,
    )


def measure(games, scale=1):
    sizes = [(game, *TRIALS[game.id]) for game in games if game.id in TRIALS]
    return [row(game, max(2, round(played * scale)), seconds) for game, played, seconds in sizes]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ismcts", description=__doc__)
    parser.add_argument("game", choices=TRIALS)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seconds", type=float, help="of CPU for a decision")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first deal")
    given = parser.parse_args()
    if any(size is not None and not size > 0 for size in (given.games, given.seconds)):
        parser.error("--games and --seconds must be above 0")
    games, seconds = TRIALS[given.game]
    found = row(CATALOG[given.game], given.games or games, given.seconds or seconds, given.seed)
    print(markdown([found]))


if __name__ == "__main__":
    main()
