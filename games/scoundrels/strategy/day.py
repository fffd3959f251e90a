"""Which card to play next: the best slots for the rest of the day, in a sensible order."""

from itertools import combinations

from games.core import Decision
from games.scoundrels.content import POKER, TURNS_A_DAY, ZERO
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.strategy.odds import odds_of_holding

_SUSPECTED = 0.5
"""How often a claim is doubted."""


def weigh_plays(
    appraisal: Appraisal, decision: Decision, wariness: float = 1, caught: float = 1.4
) -> dict[str, float]:
    """The best `card:slot` for each slot, and its worth, among rivals this many times as wary.

    `caught` is what being caught is thought to cost in tech, with the accuser's gain.
    """
    view, offered = appraisal.view, [choice.id for choice in decision.choices]
    slots = list(dict.fromkeys(play[-1] for play in offered))
    worth = {
        slot: appraisal.slot(slot) - _risk(appraisal, slot, wariness, caught) for slot in slots
    }
    turns = min(len(slots), TURNS_A_DAY - len(view.me.played))
    days = [(sum([worth[slot] for slot in day]), day) for day in combinations(slots, turns)]
    days.sort(reverse=True)
    plays = {}
    for slot in slots:
        total, day = next(each for each in days if slot in each[1])
        cards = [play[0] for play in offered if play[-1] == slot]
        card = slot if slot in cards else min(cards, key=lambda c: (c in day, worth.get(c, -9)))
        plays[f"{card}:{slot}"] = total - days[0][0] + _urgency(appraisal, slot, day)
    return plays


def _risk(appraisal: Appraisal, slot: str, wariness: float, caught: float) -> float:
    view = appraisal.view
    if slot in view.hand:
        return 0
    assert view.seat is not None
    watchers = sum(bool(other.free) for other in view.players if other is not view.me)
    if not watchers:
        return 0.05
    # What rivals can see of yesterday's cards makes a claim more or less believable.
    doubted = _SUSPECTED * wariness * (1.6 - odds_of_holding(view, view.seat, slot))
    return caught * min(1, doubted * (2 if slot == "5" else 1))


def _urgency(appraisal: Appraisal, slot: str, day: tuple[str, ...]) -> float:
    """How much better it is played now than later. It is the same for a bluff and a true card."""
    view, content = appraisal.view, appraisal.content
    verbs = {
        each: {effect.do for effect in content.board.slots[each].does}
        for each in day
        if each != ZERO
    }
    own, urgency = verbs.get(slot, set()), 0.0
    if "steal" in own:
        best = appraisal.town[:1]
        # A good safe that has been found may be taken, and until one has, scouting comes first.
        found = any(appraisal.safe(key) >= 5.5 for key in best)
        urgency = 0.5 if found else -0.6 * any("scout" in other for other in verbs.values())
    elif "scout" in own:
        urgency = 0.3 * any("steal" in other for other in verbs.values())
    elif "gain" in own:
        urgency = 0.35 if view.me.money < 5 else 0.05
    for card in view.me.scoundrels():
        if content.traits[card.trait].only_if == "rising":
            skipped = sum(POKER.index(other) < POKER.index(slot) for other in day)
            urgency -= skipped * max(0, appraisal.use(card)) * 0.7
    return urgency
