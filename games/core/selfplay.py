"""Works out a game's mixed strategies by regret matching, in games against itself.

At each bluffing decision every move is played out, on the true deal and with the same dice. A move
is then made as often as it has been regretted, and the average of those mixes is the result.

Where a game asks for `passes`, every later bluffing decision within the horizon branches too. What
such a tree's leaves are worth does not depend on the mixes, so it is kept and learned from again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import prod

from games.core.bluffing import Mix, Spot
from games.core.chance import Chance
from games.core.decisions import Decision, Picks
from games.core.game import AnyGame
from games.core.match import Match
from games.core.simulation import play_out

# Moves that the mix has dropped are still made now and then, so that they keep getting an answer.
_EXPLORING_PERCENT = 5


@dataclass(slots=True)
class _Fork:
    seat: int
    spot: Spot
    branches: dict[Picks, "_Fork | Sequence[float]"]
    """After each answer, the next fork, or else every seat's chance of winning."""


class Regrets:
    def __init__(self) -> None:
        self._regrets: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._played: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._visits: Counter[str] = Counter()

    def odds(self, spot: Spot) -> dict[str, float]:
        regrets = self._regrets[spot.summary]
        return spot.odds({move: regret for move, regret in regrets.items() if regret > 0})

    def learn(self, spot: Spot, values: Mix, own: float = 1, others: float = 1) -> None:
        """`values` has what each move came to. Later visits weigh more, since play has improved.
        `own` and `others` are the odds that the seat's moves, and everyone else's, lead here."""
        self._visits[spot.summary] += 1
        odds, weight = self.odds(spot), self._visits[spot.summary]
        expected = sum(odds[move] * values[move] for move in odds)
        for move in odds:
            self._regrets[spot.summary][move] += others * weight**0.5 * (values[move] - expected)
            self._played[spot.summary][move] += own * weight * odds[move]

    def percentages(self) -> dict[str, dict[str, int]]:
        return {
            summary: {move: round(100 * mix[move] / sum(mix.values())) for move in sorted(mix)}
            for summary, mix in sorted(self._played.items())
        }


def self_play(game: AnyGame, seeds: Iterable[int]) -> dict[str, dict[str, int]]:
    """The same seeds give the same mixes, whatever the game has stored."""
    trainer = _Trainer(game)
    for seed in seeds:
        trainer.play(seed)
    trainer.go_over()
    return trainer.regrets.percentages()


class _Trainer:
    def __init__(self, game: AnyGame) -> None:
        assert game.bluffing
        self._game, self._bluffing = game, game.bluffing
        self.regrets = Regrets()
        self._kept: list[_Fork] = []
        self._covered = 0
        """The first turn of this game that no kept tree has reached."""

    def play(self, seed: int) -> None:
        seats = self._bluffing.seats[seed % len(self._bluffing.seats)]
        match = Match.start(self._game.id, seats, seed, self._bluffing.options)
        self._covered = 0
        for _ in play_out(match, [self._learning] * seats, Chance.seeded(f"self-play:{seed}")):
            pass

    def go_over(self) -> None:
        for _ in range(self._bluffing.passes):
            for fork in self._kept:
                self._learn(fork, {})

    def _learning(self, match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
        if spot := self._open_spot(match, decision):
            whims, end = Chance(f"{chance.below(1 << 62)}"), match.turn + self._bluffing.horizon
            if match.turn >= self._covered:
                fork = self._fork(match, decision, spot, whims, end)
                self._learn(fork, {})
                if self._bluffing.passes:
                    self._kept.append(fork)
                    self._covered = end
            if chance.percent(_EXPLORING_PERCENT):
                return chance.pick(list(spot.moves.values()))
        return self._playing(match, decision, chance)

    def _playing(self, match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
        view, content = match.view(decision.seat), match.edition.content
        if spot := self._bluffing.spot(view, decision, content):
            return spot.moves[chance.weighted(self.regrets.odds(spot))]
        return self._game.easy(view, decision, content, chance)

    def _open_spot(self, match: Match, decision: Decision) -> Spot | None:
        spot = self._bluffing.spot(match.view(decision.seat), decision, match.edition.content)
        return spot if spot and len(spot.moves) > 1 else None

    def _fork(self, match: Match, decision: Decision, spot: Spot, whims: Chance, end: int) -> _Fork:
        branches = {
            picks: self._branch(match, decision, picks, replace(whims), end)
            for picks in set(spot.moves.values())
        }
        return _Fork(decision.seat, spot, branches)

    def _branch(
        self, match: Match, decision: Decision, picks: Picks, whims: Chance, end: int
    ) -> _Fork | Sequence[float]:
        def player(match: Match, asked: Decision, chance: Chance) -> Sequence[str]:
            return () if asked.id == decision.id else self._playing(match, asked, chance)

        trial = Match(match.run.copy(), match.edition)
        if picks:
            trial.choose(decision.id, *picks)
        moves = play_out(trial, [player] * trial.seats, whims)
        while trial.turn < end and (asked := trial.decisions()):
            # Windows come last in the list, and never branch.
            branching = self._bluffing.passes and asked[-1].blocking
            if branching and (spot := self._open_spot(trial, asked[-1])):
                return self._fork(trial, asked[-1], spot, whims, end)
            next(moves)
        return trial.run.chances()

    def _learn(self, fork: _Fork | Sequence[float], reach: dict[int, float]) -> Sequence[float]:
        """What a tree is worth to each seat. `reach` has the odds that a seat's moves lead here."""
        if not isinstance(fork, _Fork):
            return fork
        seat, odds, own = fork.seat, self.regrets.odds(fork.spot), reach.get(fork.seat, 1)
        worth = {
            move: self._learn(fork.branches[picks], {**reach, seat: own * odds[move]})
            for move, picks in fork.spot.moves.items()
        }
        others = prod([share for other, share in reach.items() if other != seat])
        self.regrets.learn(fork.spot, {move: worth[move][seat] for move in worth}, own, others)
        weighed = [[odds[move] * chance for chance in worth[move]] for move in worth]
        return [sum(each) for each in zip(*weighed, strict=True)]
