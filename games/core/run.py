"""Drives a game's rules, turn by turn, without an event loop."""

from collections.abc import Coroutine, Sequence
from functools import lru_cache
from typing import Any, Self

import msgspec

from games.core.chance import Chance
from games.core.content import Data
from games.core.decisions import ONE, Choice, Decision, Picks, choices_of
from games.core.errors import IllegalMove, RulesError
from games.core.events import Event, adapter
from games.core.game import AnyGame
from games.core.saves import Answer, Checkpoint, Redeal, Reissue, Step
from games.core.table import OpenWindow, Public, Question, Table

# A game that goes this many turns without asking anything is going round in circles.
_SILENT_TURNS = 1000
# A checkpoint is the dearest part of a turn. This writes the bytes that pydantic would, sooner.
_dump = msgspec.json.Encoder().encode


class Taken(msgspec.Struct, gc=False):
    """A step of the current turn, with what an undo needs to know about it."""

    seat: int
    what: Picks | Reissue | Redeal
    window: int | None
    events: list[Event]
    final: bool

    @property
    def step(self) -> Step:
        """Made on demand, since most turns are never saved or copied."""
        what = self.what
        return what if isinstance(what, Reissue | Redeal) else Answer(self.seat, what, self.window)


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
        self.asking: list[Decision] | None = None
        """What `decisions` gives, once it has been worked out."""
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
        found = self.asking
        if found is None:
            found = []
            if question := self.question:
                for seat in question.seats:
                    if seat not in question.answers:
                        found.append(self._blocking(question, seat))
                for window in self.table.windows:
                    self._offer(window, found)
            self.asking = found
        return found

    def take(self, step: Step) -> None:
        """Apply a step. An illegal answer raises IllegalMove before anything has changed."""
        if isinstance(step, Answer):
            self.answer(self._decision_for(step), step.picks)
            return
        self.table.events = []
        self.asking = None
        self.taken.append(Taken(step.seat, step, None, [], final=isinstance(step, Redeal)))
        if isinstance(step, Reissue):
            self.table.asked = step.number
            if self.question:
                self.question.reissued[step.seat] = step.number
        else:
            self._redeal(step.seat, Chance.seeded(f"redeal:{step.seed}"))

    def answer(self, decision: Decision, picks: Picks) -> None:
        values = None
        if len(picks) == 1 and decision.picks is ONE:  # Nearly always, and worth its own path.
            pick = picks[0]
            for choice in decision.choices:
                if choice.id == pick:
                    values = [choice.value]
                    break
        if values is None:
            picks, values = _picked(decision, picks)
        table, seat, question = self.table, decision.seat, self.question
        were_open, self.asking = self.asking, None
        assert question is not None and were_open is not None
        table.events = []
        taken = Taken(seat, picks, None, table.events, True)
        self.taken.append(taken)
        if not decision.blocking:
            taken.window = decision.group
            table.close_window(decision.kind, about=decision.about, seat=seat)
            self.game.windows[decision.kind].answer(table, seat, decision.about, values[0])
            return
        question.answers[seat] = values
        if len(question.answers) < len(question.seats):
            # A sealed answer changes nothing for the others.
            self.asking = others = were_open.copy()
            others.remove(decision)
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
        began = self.turn
        while self.turn - began < _SILENT_TURNS:
            try:
                self.question = self._rules.send(None)
                return
            except StopIteration:
                if self.table.result is not None:
                    self.question = None
                    return
            self.turn += 1
            self.table.revision = self.revision
            self._begin_turn()
        self._rules.close()
        raise RulesError("the rules keep taking turns without asking anyone anything")

    def _decision_for(self, answer: Answer) -> Decision:
        for decision in self.decisions():
            window = None if decision.blocking else decision.group
            if decision.seat == answer.seat and window == answer.window:
                return decision
        raise IllegalMove("that seat has no such decision")

    def _blocking(self, question: Question, seat: int) -> Decision:
        choices = choices_of(*question.choices(self.table, seat))
        picks, public = question.picks, question.public
        if not choices or (picks is not ONE and len(choices) < picks.stop - 1):
            picks = range(picks.start, len(choices) + 1)
            if not picks:
                raise RulesError(f"{question.kind} has too few choices to be answered")
        return Decision(
            _decision_id(question.reissued.get(seat, question.number), seat),
            seat,
            question.kind,
            choices,
            picks,
            True,
            question.default,
            question.group,
            _public(public, choices) if public else (),
            question.about,
        )

    def _offer(self, window: OpenWindow, decisions: list[Decision]) -> None:
        kind, number, about = self.game.windows[window.kind], window.number, window.about
        last = None
        for seat in window.seats:
            if values := kind.choices(self.table, seat, about):
                if values is not last:  # Most windows offer everyone the same.
                    last, choices = values, choices_of(*values)
                    public = _public(kind.public, choices)
                name = _decision_id(number, seat)
                decisions.append(
                    Decision(
                        name, seat, window.kind, choices, ONE, False, None, number, public, about
                    )
                )

    def _redeal(self, viewer: int, chance: Chance) -> None:
        table, question = self.table, self.question
        if question is None:  # The game is over, and every secret has been shown.
            return
        self.game.redeal(table, viewer, chance)
        for seat in sorted(question.answers):
            if seat != viewer:
                question.answers[seat] = [chance.pick(question.choices(table, seat))]
        table.chance = chance


@lru_cache(maxsize=4096)
def _decision_id(number: int, seat: int) -> str:
    return f"{number}.{seat}"


def _picked(decision: Decision, picks: tuple[str, ...]) -> tuple[tuple[str, ...], list[Any]]:
    """An answer's ids and values, in the order in which they were offered."""
    if len(picks) not in decision.picks:
        raise IllegalMove(f"pick from {decision.picks[0]} to {decision.picks[-1]} choices")
    picked = [choice for choice in decision.choices if choice.id in picks]
    if len(picked) != len(picks):
        raise IllegalMove("that is not one of the choices, or it was given twice")
    return tuple([choice.id for choice in picked]), [choice.value for choice in picked]


def _public(public: Public, choices: tuple[Choice, ...]) -> tuple[str, ...]:
    found: tuple[str, ...] = ()
    if public:
        for choice in choices:
            if public is True or choice.id in public:
                found += (choice.id,)
    return found
