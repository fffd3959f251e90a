"""The save format: a checkpoint from the start of the turn, and the steps taken since."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from games.core.errors import BadSave
from games.core.habits import Counts, Note, counted
from games.core.table import OpenWindow

FORMAT = 1


@dataclass(slots=True)
class Checkpoint:
    turn: int
    revision: int
    chance_key: str
    chance_draws: int
    asked: int
    windows: tuple[OpenWindow, ...]
    state: bytes
    """The game's state as JSON."""
    noted: Counts = field(default_factory=dict)
    uncounted: Annotated[tuple[Note, ...], Field(exclude=True)] = ()

    def count_notes(self) -> None:
        """Before it is saved, and before it is copied, or each copy would count them again."""
        if self.uncounted:
            self.noted, self.uncounted = counted(self.noted, self.uncounted), ()


@dataclass(slots=True)
class Answer:
    seat: int
    picks: tuple[str, ...]
    window: int | None = None
    """The number of the window answered, or None for the seat's blocking decision."""
    step: Literal["answer"] = "answer"


@dataclass(slots=True)
class Reissue:
    """Follows an undo: numbering goes on from `number`, past every id already handed out."""

    seat: int
    number: int
    step: Literal["reissue"] = "reissue"


@dataclass(slots=True)
class Redeal:
    seat: int
    seed: int
    step: Literal["redeal"] = "redeal"


Step = Answer | Reissue | Redeal


class _Versioned(BaseModel):
    format: int


class Save(_Versioned):
    game: str
    revision: int
    """Of the rules that wrote the save. The turn may have begun under an earlier one."""
    seats: int
    options: dict[str, Any]
    content_digest: str
    content: str | None
    checkpoint: Checkpoint
    steps: list[Annotated[Step, Field(discriminator="step")]]
    digest: str


def parse(text: str) -> Save:
    try:
        if _Versioned.model_validate_json(text).format > FORMAT:
            raise BadSave("this save was written by a newer release of Tinstar")
        return Save.model_validate_json(text)
    except ValidationError:
        # Pydantic's message quotes the save, secrets and all.
        raise BadSave("this is not a save, or it is damaged") from None
