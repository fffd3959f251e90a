"""A match: one game being played. This is the whole of the rules' public face."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, Self

from games.core import saves
from games.core.content import Edition
from games.core.decisions import Decision, Result
from games.core.errors import BadSave, IllegalMove, RulesError
from games.core.events import Event, TookBack
from games.core.game import CATALOG, AnyGame
from games.core.run import Run
from games.core.saves import Answer, Redeal, Reissue, Save, Step
from games.core.setup import find_game, lay_table


class Match:
    def __init__(self, run: Run, edition: Edition[Any]) -> None:
        """Use `start` or `load`."""
        self.run = run
        """Holds every secret. It is for the core and the test harness, and no public name."""
        self._edition = edition

    @classmethod
    def start(
        cls,
        game: str,
        seats: int,
        seed: int,
        options: Mapping[str, object] | None = None,
        characters: Mapping[int, str] | None = None,
        edition: Edition[Any] | None = None,
    ) -> Self:
        """Deal a new game. Raises BadSetup, a ValueError, if it cannot be played as asked."""
        spec = find_game(game)
        edition = edition or spec.edition
        table = lay_table(spec, seats, seed, options or {}, characters or {}, edition.content)
        return cls(Run(spec, table), edition)

    @classmethod
    def load(cls, text: str, content: str | None = None) -> Self:
        """Resume a save. One made without its content needs `content`, from `edition.text`."""
        save = saves.parse(text)
        game = CATALOG.get(save.game)
        if game is None or save.revision > game.revision:
            raise BadSave("this save was written by a newer release of Tinstar")
        try:
            edition = game.edition
            if edition.digest != save.content_digest:
                edition = game.read_edition(save.content or content or "")
            options = game.options.model_validate(save.options)
            run = Run.replay(
                game, edition.content, options, save.seats, save.checkpoint, save.steps
            )
            run.decisions()
        except Exception as error:
            raise BadSave("this save cannot be replayed") from error
        match = cls(run, edition)
        if edition.digest != save.content_digest or (
            save.revision == game.revision and save.digest != match.digest()
        ):
            raise BadSave("this save does not replay to the position it was made in")
        return match

    @property
    def game(self) -> AnyGame:
        return self.run.game

    @property
    def edition(self) -> Edition[Any]:
        """The content that this match began with."""
        return self._edition

    @property
    def seats(self) -> int:
        return len(self.run.table.seats)

    @property
    def turn(self) -> int:
        return self.run.turn

    @property
    def events(self) -> list[Event]:
        """What the latest step told. A match that was just loaded or imagined has none."""
        return self.run.table.events

    @property
    def result(self) -> Result | None:
        return self.run.table.result

    def decisions(self) -> list[Decision]:
        """Every open decision, the blocking ones first."""
        run = self.run
        return (run.asking or run.decisions()).copy()

    def choose(self, decision_id: str, *choice_ids: str) -> None:
        """Answer a decision, or raise IllegalMove and change nothing."""
        run = self.run
        for decision in run.asking or run.decisions():
            if decision.id == decision_id:
                break
        else:
            raise IllegalMove("that decision is not open")
        try:
            run.answer(decision, choice_ids)
            run.decisions()
        except (IllegalMove, RulesError):
            raise
        except Exception as error:
            raise RulesError(f"the rules of {run.game.id} failed on {decision.kind}") from error

    def view(self, seat: int | None) -> Any:
        """All that a seat knows, or a spectator if `seat` is None."""
        if seat is not None:
            self._check_seat(seat)
        return self.game.view(self.run.table, seat)

    def imagine(self, seat: int, seed: int) -> Self:
        """A copy in which all that `seat` does not know has been dealt again."""
        self._check_seat(seat)
        return type(self)(self.run.again([*self._steps(), Redeal(seat, seed)]), self._edition)

    def can_undo(self, seat: int) -> bool:
        return self._undo_point(seat) is not None

    def undo(self, seat: int) -> None:
        """Take back a seat's last answer, unless anyone has since acted or learned something."""
        point = self._undo_point(seat)
        if point is None:
            raise IllegalMove("that seat has nothing that it can take back")
        told = [event.audience for event in self.run.taken[point].events]
        self.run = self.run.again([*self._steps()[:point], Reissue(seat, self.run.table.asked + 1)])
        if told:
            seats = {hearer for audience in told for hearer in audience or ()}
            self.run.table.tell(TookBack(seat), None if None in told else seats)

    def save(self, *, with_content: bool = True) -> str:
        run = self.run
        run.checkpoint.count_notes()
        return Save(
            format=saves.FORMAT,
            game=run.game.id,
            revision=run.game.revision,
            seats=self.seats,
            options=run.table.options.model_dump(mode="json"),
            content_digest=self._edition.digest,
            content=self._edition.text if with_content else None,
            checkpoint=run.checkpoint,
            steps=self._steps(),
            digest=self.digest(),
        ).model_dump_json()

    def digest(self) -> str:
        """Stands for the whole position, secrets included. Comparable within one revision."""
        table, question = self.run.table, self.run.question
        sealed = sorted(question.answers) if question else []
        live = f"{table.chance.key}:{table.chance.draws}:{table.asked}:{sealed}:".encode()
        return sha256(live + self.run.state_json()).hexdigest()[:32]

    def window_subject(self, group: int) -> str | None:
        """The `about` of the window with this number, while it is open to anyone."""
        return next((w.about for w in self.run.table.windows if w.number == group), None)

    def _undo_point(self, seat: int) -> int | None:
        if self.result is not None:
            return None
        taken = self.run.taken
        for index in range(len(taken) - 1, -1, -1):
            if taken[index].final or taken[index].seat != seat:
                return None
            if isinstance(taken[index].step, Answer):
                return index
        return None

    def _steps(self) -> list[Step]:
        return [taken.step for taken in self.run.taken]

    def _check_seat(self, seat: int) -> None:
        if seat not in self.run.table.seats:
            raise ValueError(f"seats are 0 to {self.seats - 1}, not {seat}")
