"""Decisions made ahead, for the questions that come in another player's turn or at dusk."""

from games.core import Answers, Case, Chance, Decision, Plan, Spot
from games.scoundrels.content import SLOTS, TURNS_A_DAY, Content
from games.scoundrels.strategy.odds import bluff_odds
from games.scoundrels.strategy.spots import BLUFFING, CALL, call_summary
from games.scoundrels.terms import (
    CLAIM_KINDS,
    DILEMMA,
    HENCHMAN,
    OTHER_CLAIMS,
    PASS,
    REPUTATION,
    STARTER,
    SUSPECT,
    SUSPICIONS,
    read_spot,
)
from games.scoundrels.view import View


def _today(view: View, content: Content, case: str, answer: str) -> str:
    return str(view.day)


def _would_call(view: View, owner: int, slot: str, chance: Chance) -> bool:
    played = len(view.players[owner].played) + 1
    summary = call_summary(view, bluff_odds(view, owner, slot), played, ahead=True)
    return BLUFFING.play(Spot(summary, {CALL: (SUSPECT,), PASS: ()}), chance) == (SUSPECT,)


def _claims_to_come(view: View, content: Content, chance: Chance) -> list[Case]:
    cases = []
    for owner, rival in enumerate(view.players):
        if owner != view.seat and len(rival.played) < TURNS_A_DAY:
            slots = tuple(slot for slot in SLOTS if not rival.play(slot))
            likely = tuple(slot for slot in slots if _would_call(view, owner, slot, chance))
            cases.append(Case(str(owner), slots, likely, several=True))
    return [*cases, Case(OTHER_CLAIMS, (PASS,), (PASS,))] if cases and view.me.free else []


def _suspect(view: View, decision: Decision, content: Content, answers: Answers) -> list[str]:
    if decision.kind in CLAIM_KINDS:
        offered = {decision.about: SUSPECT}
    elif decision.kind == "last-call":
        offered = {choice.id: choice.id for choice in decision.choices if choice.id != PASS}
    else:
        return []
    for name, choice in offered.items():
        owner, slot = read_spot(name)
        if slot in answers.get(str(owner), ()):
            return [choice]
    return [PASS] if decision.blocking and OTHER_CLAIMS in answers else []


def _starters(view: View, content: Content, chance: Chance) -> list[Case]:
    """Once the seat's day is done, if another is to come."""
    if view.day == view.days or len(view.me.played) < TURNS_A_DAY:
        return []
    return [Case(STARTER, tuple(map(str, range(len(view.players)))), (str(view.seat),))]


def _starter(view: View, decision: Decision, content: Content, answers: Answers) -> list[str]:
    return list(answers.get(STARTER, ())) if decision.kind == "first" else []


def _losses(view: View, content: Content, chance: Chance) -> list[Case]:
    """While a rival has, or could hire, a scoundrel that makes the others choose."""
    rivals = [player for player in view.players if player is not view.me]
    cards = [*view.saloon, *(card for rival in rivals for card in rival.scoundrels())]
    if any(effect.do == "dilemma" for card in cards for effect in content.jobs[card.job].does):
        return [Case(DILEMMA, (HENCHMAN, REPUTATION), (HENCHMAN,))]
    return []


def _loss(view: View, decision: Decision, content: Content, answers: Answers) -> list[str]:
    return list(answers.get(DILEMMA, ())) if decision.kind == "dilemma" else []


PLANS: tuple[Plan[View, Content], ...] = (
    Plan(SUSPICIONS, _claims_to_come, _suspect, _today, replaces=("steal", "pass")),
    Plan(STARTER, _starters, _starter, _today),
    Plan(DILEMMA, _losses, _loss),
)
