"""Drives a game's rules, turn by turn, without an event loop."""

from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from typing import Any, Self

import msgspec

from games.core.chance import Chance
from games.core.content import Data
from games.core.decisions import ONE, Choice, Decision, choice_of
from games.core.errors import IllegalMove, RulesError
from games.core.events import Event, adapter
from games.core.game import AnyGame
from games.core.saves import Answer, Checkpoint, Redeal, Reissue, Step
from games.core.table import OpenWindow, Public, Question, Table

# A game that goes this many turns without asking anything is going round in circles.
_SILENT_TURNS = 1000
# A checkpoint is the dearest part of a turn. This writes the bytes that pydantic would, sooner.
_dump = msgspec.json.Encoder().encode


@dataclass(slots=True)
class Taken:
    """A step of the current turn, with what an undo needs to know about it."""

    step: Step
    events: list[Event]
    final: bool


class Run:
    """The suspended rules of one match, and the steps that lead there from the checkpoint."""

    def __init__(self, game: AnyGame, table: Table[Any, Any, Any], turn: int = 1) -> None:
        self.game = game
        self.table = table
        self.turn = turn
        self.revision = table.revision
        """Of each turn that begins from now on. A deal may take several before it asks."""
        self.question: Question | None = None
        self.taken: list[Taken] = []
        self._decisions: list[Decision] | None = None
        self._begin_turn()
        self._proceed()
        self.revision = game.revision

    @classmethod
    def replay(
        cls,
        game: AnyGame,
        content: Data,
        options: Data,
        seats: int,
        checkpoint: Checkpoint,
        steps: Sequence[Step],
    ) -> Self:
        state = adapter(game.state).validate_json(checkpoint.state)
        chance = Chance(checkpoint.chance_key, checkpoint.chance_draws)
        table = Table(state, content, options, seats, chance)
        table.revision = checkpoint.revision
        table.asked = checkpoint.asked
        table.windows = checkpoint.windows
        table.noted, table.uncounted = checkpoint.noted, checkpoint.uncounted
        run = cls(game, table, checkpoint.turn)
        for step in steps:
            run.take(step)
        table.events = []
        return run

    def copy(self) -> Self:
        return self.again([taken.step for taken in self.taken])

    def again(self, steps: Sequence[Step]) -> Self:
        """This turn from its start, with these steps."""
        self.checkpoint.count_notes()
        table = self.table
        return self.replay(
            self.game, table.content, table.options, len(table.seats), self.checkpoint, steps
        )

    def chances(self) -> Sequence[float]:
        """Each seat's chance of winning: the game's estimate or, at the end, its share."""
        result = self.table.result
        if result is None:
            return self.game.estimate(self.table)
        share = 1 / max(1, len(result.winners))
        return [share * (seat in result.winners) for seat in self.table.seats]

    def state_json(self) -> bytes:
        return _dump(self.table.state)

    def decisions(self) -> list[Decision]:
        if self._decisions is None:
            found = []
            if question := self.question:
                for seat in question.seats:
                    if seat not in question.answers:
                        found.append(self._blocking(question, seat))
                for window in self.table.windows:
                    found += self._offered(window)
            self._decisions = found
        return self._decisions

    def take(self, step: Step) -> None:
        """Apply a step. An illegal answer raises IllegalMove before anything has changed."""
        if isinstance(step, Answer):
            self.answer(self._decision_for(step), step.picks)
            return
        self.table.events = []
        self._decisions = None
        self.taken.append(Taken(step, [], final=isinstance(step, Redeal)))
        if isinstance(step, Reissue):
            self.table.asked = step.number
            if self.question:
                self.question.reissued[step.seat] = step.number
        else:
            self._redeal(step.seat, Chance.seeded(f"redeal:{step.seed}"))

    def answer(self, decision: Decision, picks: tuple[str, ...]) -> None:
        picks, values = _picked(decision, picks)
        table, seat, question = self.table, decision.seat, self.question
        were_open, self._decisions = self._decisions, None
        assert question is not None and were_open is not None
        table.events = []
        step = Answer(seat, picks)
        taken = Taken(step, table.events, True)
        self.taken.append(taken)
        if not decision.blocking:
            step.window = decision.group
            table.close_window(decision.kind, about=decision.about, seat=seat)
            self.game.windows[decision.kind].answer(table, seat, decision.about, values[0])
            return
        question.answers[seat] = values
        if len(question.answers) < len(question.seats):
            # A sealed answer changes nothing for the others.
            self._decisions = [other for other in were_open if other is not decision]
            taken.final = False
            return
        known = table.disclosures + table.chance.draws
        self._proceed()
        taken.final = table.disclosures + table.chance.draws != known

    def _begin_turn(self) -> None:
        table = self.table
        self.checkpoint = Checkpoint(
            self.turn,
            table.revision,
            table.chance.key,
            table.chance.draws,
            table.asked,
            table.windows,
            _dump(table.state),
            table.noted,
            table.uncounted,
        )
        self.taken = []
        self._rules: Coroutine[Any, Any, None] = self.game.turn(table)

    def _proceed(self) -> None:
        for _ in range(_SILENT_TURNS):
            try:
                self.question = self._rules.send(None)
            except StopIteration:
                if self.table.result is not None:
                    self.question = None
                    return
                self.turn += 1
                self.table.revision = self.revision
                self._begin_turn()
            else:
                return
        self._rules.close()
        raise RulesError("the rules keep taking turns without asking anyone anything")

    def _decision_for(self, answer: Answer) -> Decision:
        for decision in self.decisions():
            window = None if decision.blocking else decision.group
            if decision.seat == answer.seat and window == answer.window:
                return decision
        raise IllegalMove("that seat has no such decision")

    def _blocking(self, question: Question, seat: int) -> Decision:
        choices = tuple(map(choice_of, question.choices(self.table, seat)))
        picks = question.picks
        if len(choices) < picks.stop - 1:
            picks = range(picks.start, len(choices) + 1)
            if not picks:
                raise RulesError(f"{question.kind} has too few choices to be answered")
        return Decision(
            f"{question.reissued.get(seat, question.number)}.{seat}",
            seat,
            question.kind,
            choices,
            picks,
            True,
            question.default,
            question.group,
            _public(question.public, choices) if question.public else (),
            question.about,
        )

    def _offered(self, window: OpenWindow) -> list[Decision]:
        kind = self.game.windows[window.kind]
        return [
            Decision(
                f"{window.number}.{seat}",
                seat,
                window.kind,
                choices := tuple(map(choice_of, values)),
                ONE,
                False,
                None,
                window.number,
                _public(kind.public, choices),
                window.about,
            )
            for seat in window.seats
            if (values := kind.choices(self.table, seat, window.about))
        ]

    def _redeal(self, viewer: int, chance: Chance) -> None:
        table, question = self.table, self.question
        if question is None:  # The game is over, and every secret has been shown.
            return
        self.game.redeal(table, viewer, chance)
        for seat in sorted(question.answers):
            if seat != viewer:
                question.answers[seat] = [chance.pick(question.choices(table, seat))]
        table.chance = chance


def _picked(decision: Decision, picks: tuple[str, ...]) -> tuple[tuple[str, ...], list[Any]]:
    """An answer's ids and values, in the order in which they were offered."""
    if len(picks) not in decision.picks:
        raise IllegalMove(f"pick from {decision.picks[0]} to {decision.picks[-1]} choices")
    if len(picks) == 1:  # Nearly always, and worth its own path.
        [pick] = picks
        for choice in decision.choices:
            if choice.id == pick:
                return picks, [choice.value]
    picked = [choice for choice in decision.choices if choice.id in picks]
    if len(picked) != len(picks):
        raise IllegalMove("that is not one of the choices, or it was given twice")
    return tuple([choice.id for choice in picked]), [choice.value for choice in picked]


def _public(public: Public, choices: tuple[Choice, ...]) -> tuple[str, ...]:
    found: tuple[str, ...] = ()
    for choice in choices:
        if public is True or (public and choice.id in public):
            found += (choice.id,)
    return found
