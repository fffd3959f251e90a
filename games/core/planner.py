"""One seat's plans: what to offer it, what it has decided, and what that answers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field

from games.core.chance import Chance
from games.core.content import Data
from games.core.decisions import Decision
from games.core.game import AnyGame
from games.core.plans import Case, Order, Plan

AnyPlan = Plan[Any, Any]


class Filled(BaseModel):
    picks: tuple[str, ...] = ()
    basis: dict[str, str] = Field(default_factory=dict)
    """Of every answer that was on offer, picked or not."""


class Held(BaseModel):
    """A plan as its player left it. A stored format: a new field needs a default."""

    cases: dict[str, Filled] = Field(default_factory=dict)
    after: int = 0
    """It answers no question up to this one, which the player could have answered by hand."""
    edited: bool = False
    """Its answers are the player's own, and not the suggested ones."""
    spent: bool = False
    """It was used up, or stopped. Its answers are kept only to fill in the next."""


@dataclass(slots=True)
class Draft:
    """A plan filled in for the facts of the moment, which its player has yet to accept."""

    plan: AnyPlan
    cases: Sequence[Case]
    picks: dict[str, tuple[str, ...]]
    in_force: bool
    """It is what the seat already holds, and all of it still applies."""
    edited: bool
    basis: dict[str, dict[str, str]]
    """Of each answer, by case."""

    def change(self, case_id: str, picks: Sequence[str]) -> None:
        """Raises ValueError, and changes nothing, unless the case takes these picks."""
        case = next((case for case in self.cases if case.id == case_id), None)
        if case is None or not set(picks) <= set(case.answers):
            raise ValueError("that answer is not on offer")
        if not case.several and (len(picks) > 1 or not (picks or case.may_ask)):
            raise ValueError("that case takes one answer")
        for other in self.cases if self.plan.exclusive else ():
            kept = tuple(pick for pick in self.picks[other.id] if pick not in picks)
            if kept != self.picks[other.id] and not (other.several or other.may_ask):
                kept = self.picks[case.id]  # It must have an answer, so the two swap.
            self.picks[other.id] = kept
        self.picks[case.id] = tuple(answer for answer in case.answers if answer in picks)
        self.edited = True


@dataclass(frozen=True, slots=True)
class Planned:
    source: AnyPlan | Order[Any, Any]
    picks: Sequence[str]


@dataclass(slots=True)
class Planner:
    """It has the seat's view and nothing else, so a plan knows no more than its player."""

    game: AnyGame
    content: Data
    view: Any
    held: dict[str, Held]
    orders: Collection[str] = ()

    def drafts(self, seed: str) -> list[Draft]:
        """Every plan that can be made now. The same seed gives the same suggestions."""
        found = []
        for plan in self.game.plans:
            if cases := plan.cases(self.view, self.content, Chance.seeded(f"{seed}:{plan.id}")):
                found.append(self._draft(plan, cases))
        return found

    def offer(self, seed: str) -> list[Draft]:
        """The plans worth bringing up unasked: new ones, and those that have lapsed."""
        covered = {order.group for order in self.game.orders if order.id in self.orders}
        return [
            draft
            for draft in self.drafts(seed)
            if not draft.in_force and covered.isdisjoint(draft.plan.replaces)
        ]

    def keep(self, draft: Draft, open_decisions: Sequence[Decision]) -> None:
        """Put a draft in force, for the decisions that are still to come."""
        old = self.held.get(draft.plan.id)
        cases = {} if old is None or old.spent else dict(old.cases)
        for case in draft.cases:
            was = cases.get(case.id, Filled())
            # An answer that is not on offer now may be again, and keeps what was said of it.
            dormant = [pick for pick in was.picks if case.several and pick not in case.answers]
            cases[case.id] = Filled(
                picks=(*draft.picks[case.id], *dormant), basis=was.basis | draft.basis[case.id]
            )
        after = max((decision.group for decision in open_decisions), default=0)
        self.held[draft.plan.id] = Held(cases=cases, after=after, edited=draft.edited)

    def answer(self, decision: Decision, chance: Chance) -> Planned | None:
        """What answers a decision in the player's place. None if they must be asked."""
        found = [*self._plans_for(decision), *self._order_for(decision, chance)]
        if not found:
            return None
        picks = set(found[0].picks)
        # Whether two agree on a hidden card may depend on the hand, so then they count as at odds.
        agreed = picks <= set(decision.public) and all(set(one.picks) == picks for one in found)
        return found[0] if len(found) == 1 or agreed else None

    def stop(self, plan_ids: Collection[str]) -> None:
        for key, held in self.held.items():
            held.spent |= key in plan_ids

    def spend(self, planned: Planned) -> None:
        """Call once a plan's answer has been played."""
        if isinstance(planned.source, Plan) and planned.source.once:
            self.held[planned.source.id].spent = True

    def _plans_for(self, decision: Decision) -> Iterator[Planned]:
        for plan in self.game.plans:
            held = self.held.get(plan.id)
            if held is None or held.spent or decision.group <= held.after:
                continue
            answers = {
                case: picks
                for case, was in held.cases.items()
                if (picks := tuple(p for p in was.picks if self._holds(plan, case, p, was)))
            }
            chosen = plan.answer(self.view, decision, self.content, answers)
            if chosen and decision.allows(chosen):
                yield Planned(plan, chosen)

    def _order_for(self, decision: Decision, chance: Chance) -> Iterator[Planned]:
        """A game lists its orders with the exceptions first."""
        for order in self.game.orders:
            if order.id in self.orders:
                picks = order.answer(self.view, decision, self.content, chance)
                if picks and decision.allows(picks):
                    yield Planned(order, picks)
                    return

    def _draft(self, plan: AnyPlan, cases: Sequence[Case]) -> Draft:
        held = self.held.get(plan.id, Held())
        basis = {
            case.id: {answer: self._basis(plan, case.id, answer) for answer in case.answers}
            for case in cases
        }
        draft = Draft(plan, cases, {}, not held.spent, held.edited, basis)
        for case in cases:
            was = held.cases.get(case.id, Filled())
            # Where cases share their answers, each answer is decided again in all or in none.
            linked = cases if plan.exclusive and case.several else (case,)
            holding = set(() if held.spent else case.answers) - {
                answer
                for other in linked
                for answer in other.answers
                if not self._holds(plan, other.id, answer, held.cases.get(other.id, Filled()))
            }
            # What a player chose comes back as it was. A suggestion is made afresh.
            remembered = was.basis.keys() & set(case.answers) if held.edited else holding
            if case.several:
                at_stake = set(case.answers)
                picks = tuple(
                    answer
                    for answer in case.answers
                    if answer in (was.picks if answer in remembered else case.suggested)
                )
            else:
                at_stake = set(was.picks or case.answers)
                picks = was.picks if at_stake <= remembered else case.suggested
            draft.picks[case.id] = picks
            draft.in_force &= at_stake <= holding
        return draft

    def _holds(self, plan: AnyPlan, case: str, answer: str, was: Filled) -> bool:
        return answer in was.basis and was.basis[answer] == self._basis(plan, case, answer)

    def _basis(self, plan: AnyPlan, case: str, answer: str) -> str:
        return plan.basis(self.view, self.content, case, answer) if plan.basis else ""
