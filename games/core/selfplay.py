"""Works out a game's mixed strategies by regret matching, in games against itself.

At each bluffing decision every move is played out, on the true deal and with the same dice. A move
is then made as often as it has been regretted, and the average of those mixes is the result.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from games.core.bluffing import Mix, Spot
from games.core.chance import Chance
from games.core.decisions import Decision, Picks
from games.core.game import AnyGame
from games.core.match import Match
from games.core.simulation import play_out

# Moves that the mix has dropped are still made now and then, so that they keep getting an answer.
_EXPLORING_PERCENT = 5


class Regrets:
    def __init__(self) -> None:
        self._regrets: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._played: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._visits: Counter[str] = Counter()

    def odds(self, spot: Spot) -> dict[str, float]:
        regrets = self._regrets[spot.summary]
        return spot.odds({move: regret for move, regret in regrets.items() if regret > 0})

    def learn(self, spot: Spot, values: Mix) -> None:
        """`values` has what each move came to. Later visits weigh more, since play has improved."""
        self._visits[spot.summary] += 1
        odds, weight = self.odds(spot), self._visits[spot.summary]
        expected = sum(odds[move] * values[move] for move in odds)
        for move in odds:
            self._regrets[spot.summary][move] += weight**0.5 * (values[move] - expected)
            self._played[spot.summary][move] += weight * odds[move]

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
    return trainer.regrets.percentages()


class _Trainer:
    def __init__(self, game: AnyGame) -> None:
        assert game.bluffing
        self._game, self._bluffing = game, game.bluffing
        self.regrets = Regrets()

    def play(self, seed: int) -> None:
        seats = self._bluffing.seats[seed % len(self._bluffing.seats)]
        match = Match.start(self._game.id, seats, seed)
        for _ in play_out(match, [self._learning] * seats, Chance.seeded(f"self-play:{seed}")):
            pass

    def _learning(self, match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
        spot = self._bluffing.spot(match.view(decision.seat), decision, match.edition.content)
        if spot and len(spot.moves) > 1:
            whims = f"{chance.below(1 << 62)}"
            worth = {
                picks: self._worth(match, decision, picks, Chance(whims))
                for picks in set(spot.moves.values())
            }
            self.regrets.learn(spot, {move: worth[picks] for move, picks in spot.moves.items()})
            if chance.percent(_EXPLORING_PERCENT):
                return chance.pick(list(spot.moves.values()))
        return self._playing(match, decision, chance)

    def _playing(self, match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
        view, content = match.view(decision.seat), match.edition.content
        if spot := self._bluffing.spot(view, decision, content):
            return spot.moves[chance.weighted(self.regrets.odds(spot))]
        return self._game.easy(view, decision, content, chance)

    def _worth(self, match: Match, decision: Decision, picks: Picks, chance: Chance) -> float:
        """The seat's chance of winning at the horizon."""

        def player(match: Match, asked: Decision, chance: Chance) -> Sequence[str]:
            return () if asked.id == decision.id else self._playing(match, asked, chance)

        trial, end = Match(match.run.copy(), match.edition), match.turn + self._bluffing.horizon
        if picks:
            trial.choose(decision.id, *picks)
        moves = play_out(trial, [player] * trial.seats, chance)
        while trial.turn < end and next(moves, None):
            pass
        return trial.run.chances()[decision.seat]
