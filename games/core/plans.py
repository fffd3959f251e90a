"""Plans: decisions made ahead. A game declares them as data, and the generic screens show them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.core.chance import Chance
from games.core.content import C
from games.core.decisions import Decision

V = TypeVar("V")

Answers = Mapping[str, tuple[str, ...]]
"""A player's answers that still hold, by case. A case that has none is absent."""


@dataclass(frozen=True, slots=True)
class Case:
    """One question of a plan, shown as one menu. Its ids are stored, so keep them."""

    id: str
    answers: tuple[str, ...]
    """One to 24 ids of the game's own, which need not be those of choices."""
    suggested: tuple[str, ...] = ()
    """What the easy player would answer. Empty is "ask me"."""
    several: bool = False
    """Any number of answers may be picked, and not just one."""
    may_ask: bool = True
    """Whether a case of one answer offers "ask me". False where that would betray a secret."""


@dataclass(frozen=True, slots=True)
class Plan(Generic[V, C]):
    """Its words are the message `plan-<id>` and its `.short`, and the voice's `plan_*`."""

    id: str
    cases: Callable[[V, C, Chance], Sequence[Case]]
    """What is worth asking this seat now. With none, the plan is not offered."""
    answer: Callable[[V, Decision, C, Answers], Sequence[str]]
    """Choice ids, or none to ask the player. For a decision that the table waits for, whether
    there are any may not depend on a secret."""
    basis: Callable[[V, C, str, str], str] | None = None
    """The facts on which an answer rests, given its case and its id. It holds only while they
    are as they were when it was given."""
    exclusive: bool = False
    """An answer picked in one case is taken out of the others."""
    once: bool = False
    replaces: Collection[str] = ()
    """The groups of standing orders that do the same job. Setting either cancels the other."""


@dataclass(frozen=True, slots=True)
class Order(Generic[V, C]):
    """A standing order: a plan with no condition to fill in. Its label is `order-<id>`."""

    id: str
    answer: Callable[[V, Decision, C, Chance], Sequence[str]]
    """No picks if the order does not apply. Whether it applies may not depend on a secret."""
    group: str
    """Setting an order cancels the others of its group."""
    term: Callable[[V], str] | None = None
    """The order lapses when this changes: the day, say. None lasts the whole game."""
    once: bool = False
