"""Playouts for the search: imagined deals, played on for a while by the rules of thumb."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.core.chance import Chance
from games.core.decisions import Decision, Picks
from games.core.match import Match
from games.core.run import Run

Sight = tuple[int, str, tuple[str, ...]]
"""How a seat tells its decisions apart in a playout: by their order, kind and choices."""

Plan = Mapping[Sight, Picks]
"""The answers that a seat gives in place of its rules of thumb."""

# A playout ends with the first turn that takes it past this many answers, or in which
# dice are rolled: what follows them says more about luck than about the plan.
_HORIZON, _DICE = 8, 2
# However long that turn is, the clock must be looked at again soon.
_LONGEST = 150


def sight(order: int, decision: Decision) -> Sight:
    return order, decision.kind, tuple([choice.id for choice in decision.choices])


@dataclass(slots=True)
class Moment:
    """A decision, what its seat saw, and what the rules of thumb answered."""

    decision: Decision
    view: Any
    picks: Picks


class Playouts:
    """Deals are numbered. One number always brings the same secrets, dice and whims of the
    other players, so that two plans differ by their merits and little else."""

    def __init__(self, match: Match, decision: Decision, chance: Chance) -> None:
        self._match = match
        self._decision = decision
        self._first_seed = chance.below(1 << 62)
        self._last_turn: int | None = None

    def play(self, plan: Plan, deal: int) -> tuple[float, Moment | None]:
        """The seat's chance of winning where the playout stopped, and its first decision after
        the plan, if that came in the same turn."""
        seat, seed = self._decision.seat, self._first_seed + deal
        run = self._imagine(seed)
        game, table = run.game, run.table
        decision = next(d for d in run.decisions() if d.id == self._decision.id)
        left_alone: set[str] = set()
        turn, own, answers, sequel = 0, 0, 0, None
        while True:
            if run.turn != turn:
                # Plans use up chance at different rates, so each turn starts it afresh.
                turn = run.turn
                table.chance = Chance(f"{seed}:{turn}")
                whims = [Chance(f"{seed}:{turn}:{other}") for other in table.seats]
            mine = decision.seat == seat
            picks = plan.get(sight(own, decision)) if mine and own < len(plan) else None
            if picks is None:
                view = game.view(table, decision.seat)
                picks = tuple(game.easy_move(view, decision, table.content, whims[decision.seat]))
                if mine and own == len(plan) and turn == self._match.turn:
                    sequel = Moment(decision, view, tuple(sorted(picks)))
            own += mine
            if picks:
                run.answer(decision, picks)
                answers += 1
            else:
                left_alone.add(decision.id)
            if table.result is not None or self._far_enough(run, turn, answers):
                return run.chances()[seat], sequel
            # Windows come last in the list, and are weighed before the game moves on.
            decision = next(d for d in reversed(run.decisions()) if d.id not in left_alone)

    def _imagine(self, seed: int) -> Run:
        seat = self._decision.seat
        run = self._match.imagine(seat, seed).run
        if run.question:
            # Sealed answers were dealt again at random. Asking again gives likelier ones.
            for other in run.question.answers.keys() - {seat}:
                del run.question.answers[other]
        return run

    def _far_enough(self, run: Run, turn_before: int, answers: int) -> bool:
        """The first playout settles the last turn for all, since estimates drift with time."""
        long_enough = answers >= _HORIZON or run.table.chance.draws >= _DICE
        if self._last_turn is None and run.turn != turn_before and long_enough:
            self._last_turn = run.turn - 1
        return answers >= _LONGEST or (self._last_turn is not None and run.turn > self._last_turn)
