"""A computer player's rules of thumb: give each choice a worth, add some whim, take the best."""

from collections.abc import Callable, Sequence
from typing import Any

from games.core import Chance, Decision
from games.scoundrels.content import ALL, DONE, LEADER, NONE, SHERIFF, ZERO, Content
from games.scoundrels.strategy import seating
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.strategy.day import weigh_plays
from games.scoundrels.strategy.odds import bluff_odds
from games.scoundrels.terms import (
    AGAIN,
    BAIL_OTHERS,
    BLUFF,
    BRIBE,
    CLAIM_KINDS,
    HENCHMAN,
    MARK_KINDS,
    PASS,
    REARRANGE,
    SELL,
    SELL_AT_ONCE,
    hiring_fee,
    other_side,
    read_bail,
    read_mark,
    read_spot,
    zone_of,
)
from games.scoundrels.view import Card, PlayView, View

# How far whim can move a choice's worth, so that the computer cannot be read like a book.
_WHIM = {"play": 0.3, "hire": 0.7, "scout": 0.9}
_LITTLE_WHIM = 0.02


def easy(view: View, decision: Decision, content: Content, chance: Chance) -> Sequence[str]:
    if not decision.blocking and not view.late_suspicion:
        return ()  # It will be asked at the turn's end, when it has seen more.
    worth, whim = weigh(Appraisal(view, content), decision), _WHIM.get(decision.kind, _LITTLE_WHIM)
    ranked = sorted(worth, key=lambda key: -worth[key] - whim * chance.below(1000) / 1000)
    picks = ranked[: decision.picks[-1]]
    return () if picks == [PASS] and not decision.blocking else picks


def weigh(appraisal: Appraisal, decision: Decision) -> dict[str, float]:
    """The worth of each choice that is worth a thought."""
    if decision.kind == "play":
        return weigh_plays(appraisal, decision)
    rule = _RULES.get(decision.kind, _anything)
    worth = {
        choice.id: 0 if choice.id in (NONE, DONE, PASS) else rule(appraisal, decision, choice.value)
        for choice in decision.choices
    }
    return worth if decision.blocking else worth | {PASS: 0}


def _anything(appraisal: Appraisal, decision: Decision, choice: object) -> float:
    return 1


def _use(appraisal: Appraisal, decision: Decision, key: str) -> float:
    view, content = appraisal.view, appraisal.content
    if key == ALL:
        return 10
    if key == LEADER:
        return 1 / (0.1 + max(0, appraisal.ability(content.board.slots[view.me.played[-1].slot])))
    if key in content.strategies:
        card = content.strategies[key]
        if any(effect.do == "swap-traits" for effect in card.does):
            pairs = [(own, other) for own in view.me.scoundrels() for other in view.saloon]
            gains = (appraisal.keep(Card(a.job, b.trait)) - appraisal.keep(a) for a, b in pairs)
            return max(gains, default=0) - 0.2
        return appraisal.ability(card) + (0.6 if view.turns_left < 4 else 0.3) * bool(card.pay)
    worth = _borrow(appraisal, decision, key)
    # Small things first: money and scouting make the steal that follows better.
    return 1 / (0.1 + worth) if worth > 0 else -1


def _borrow(appraisal: Appraisal, decision: Decision, job: str) -> float:
    card, content = appraisal.view.find(job), appraisal.content
    leaves = content.jobs[job].discard or content.traits[card.trait].discard
    return appraisal.use(card) - (
        content.tech(*card) if leaves and card in appraisal.view.me.gang else 0
    )


def _hire(appraisal: Appraisal, decision: Decision, job: str) -> float:
    view, prices = appraisal.view, appraisal.content.board.prices
    if job not in (SHERIFF, SELL_AT_ONCE):
        card = view.find(job)
        loss = appraisal.content.tech(*card) if decision.kind == "hire-rival" else 0
        return appraisal.hiring(card, hiring_fee(decision)) + loss / (len(view.players) - 1)
    selling = prices.information * appraisal.dollar * 0.5 + 0.22
    if job == SELL_AT_ONCE:
        return selling
    if view.day == view.days and view.me.money >= prices.bribe:
        return max(selling, appraisal.theft(appraisal.town) - 0.3 * view.turns_left)
    if view.me.jailed and view.me.money >= prices.bail and _wants_bail(view):
        return selling + 0.15
    return -1 if any(choice.id == SELL_AT_ONCE for choice in decision.choices) else selling


def _wants_bail(view: View) -> bool:
    return view.turns_left > 0 and (view.me.free == 0 or view.me.money > 8)


def _office(appraisal: Appraisal, decision: Decision, option: str) -> float:
    view = appraisal.view
    if option.startswith(BRIBE):
        return appraisal.theft([option.partition(":")[2]]) - 0.3 * view.turns_left
    if option == SELL:
        return 0.3
    if option == BAIL_OTHERS or set(read_bail(option)) != {view.seat}:
        return -1
    return 0.5 + 0.1 * len(read_bail(option)) * (view.me.money > 6) if _wants_bail(view) else 0


def _scout(appraisal: Appraisal, decision: Decision, key: str) -> float:
    """Look where the prize could be biggest, or add a true mark to one already found."""
    unseen = appraisal.view.safes[key].value is None
    stealable = key in appraisal.town
    return 0.05 + 0.02 * unseen + (appraisal.scouting(key) if stealable else 0)


def _mark(appraisal: Appraisal, decision: Decision, key: str) -> float:
    value = appraisal.view.safes[key].value
    sure = bool(value and appraisal.view.me.marks[value // 2 - 1])
    return appraisal.safe(key) + sure * (1 if decision.kind == "mark-steal" else 5)


def _number(appraisal: Appraisal, decision: Decision, number: int) -> float:
    """Where no mix applies: the truth on a safe that it means to have, or on a poor one."""
    view, content, key = appraisal.view, appraisal.content, decision.about.subject
    safe, values = view.safes[key], view.possible_values(key, content)
    if safe.value is None:
        return values.count(number) * number
    job = content.jobs.get(decision.about.card)
    taken = safe.holder == view.seat or (job and any("steal" in e.do for e in job.does))
    if taken or (
        key in appraisal.town[: appraisal.sure_steals] and not appraisal.is_contested(key)
    ):
        return number == safe.value
    fibs = any(card.trait in content.timed["fibbed"] for card in view.me.scoundrels())
    plausible = number in content.zones[zone_of(key)].safes
    if number == safe.value:
        return 2.5 * (number < 4)  # Nobody wants it, and so low marks stay believable.
    return 1 + (1 if plausible else 2 * fibs)


def _scores(appraisal: Appraisal, key: str, number: int) -> float:
    """What a mark with this number on this safe adds to the seat's lead."""
    view = appraisal.view
    holder, values = view.safes[key].holder, view.possible_values(key, appraisal.content)
    true = values.count(number) / len(values)
    if holder is None:
        return true * 0.7 * (key in appraisal.town[: appraisal.sure_steals])
    if holder == view.seat:
        return true
    # A player who marks a safe and then steals it has seldom lied.
    vouched = len(values) > 1 and (holder, number) in view.safes[key].marks
    return -(0.8 if vouched and true else true) / (len(view.players) - 1)


def _lift(appraisal: Appraisal, decision: Decision, name: str) -> float:
    key, owner, number = read_mark(name)
    worth = -_scores(appraisal, key, number)
    if decision.kind == "flip":
        return worth + _scores(appraisal, key, other_side(number)) - 0.05
    if decision.kind == "rebrand":
        return worth + max(_scores(appraisal, own, number) for own in appraisal.held) - 0.05
    return worth + (0.05 if owner == appraisal.view.seat else -0.05)


def _assay(appraisal: Appraisal, decision: Decision, key: str) -> float:
    view = appraisal.view
    safe = view.safes[key]
    numbers = [number for owner, number in safe.marks if owner != view.seat]
    if safe.value is None:
        return 0.2 if safe.holder is not None else 0.6
    gives_away = safe.holder is None and key in appraisal.town[:2]
    return any(number != safe.value for number in numbers) - 0.1 - gives_away


def _suspect(appraisal: Appraisal, decision: Decision, answer: str) -> float:
    owner, slot = read_spot(answer if ":" in answer else decision.about)
    return bluff_odds(appraisal.view, owner, slot) - 0.35


def _call(appraisal: Appraisal, decision: Decision, call: str) -> float:
    odds = bluff_odds(appraisal.view, *read_spot(decision.about.subject))
    return odds * 0.75 if call == BLUFF else (1 - odds) * 2 * appraisal.dollar


def _played_card(appraisal: Appraisal, decision: Decision, name: str) -> float:
    view = appraisal.view
    owner, slot = read_spot(name)
    play, odds = view.players[owner].play(slot), bluff_odds(view, owner, slot)
    assert play
    match decision.kind:
        case "peek":
            return (play.card is None) + (view.seat in play.open_to) + odds
        case "testify" | "decoy":
            return -odds
        case "foretell":
            return abs(odds - 0.4)
        case "flaunt":
            return odds - 0.5
        case "lure":
            true = any(each.card == each.slot and _is_bait(each) for each in view.me.played)
            return odds * true - 0.5
        case "judge":
            return 0.5 - odds if owner == view.seat else odds * (view.seat in play.henchmen) - 0.05
        case "switch":
            return odds * (slot in view.hand) + 0.1 * len(play.henchmen)
        case "recall":
            return 0.3 - odds
        case "plant":
            return odds - 0.3 if decision.about.subject == view.seat else 0.5 - odds
    return len(play.henchmen) * (odds + 0.1 if owner == view.seat else 0.3) - 2 * (
        view.seat in play.henchmen
    )


def _is_bait(play: PlayView) -> bool:
    return not play.face_up and not play.henchmen


def _rival(appraisal: Appraisal, decision: Decision, seat: int) -> float:
    """Pick on whoever looks to be ahead."""
    player = appraisal.view.players[seat]
    if decision.kind in ("rob", "rob-half"):
        return player.money
    return (
        -10 if seat == appraisal.view.seat else player.reputation + len(appraisal.view.held(seat))
    )


def _swap(appraisal: Appraisal, decision: Decision, pair: str) -> float:
    own, other = map(appraisal.view.find, pair.split("+"))
    by_job = decision.kind == "swap-jobs"
    made = Card(other.job, own.trait) if by_job else Card(own.job, other.trait)
    return appraisal.keep(made) - appraisal.keep(own)


_RULES: dict[str, Callable[[Appraisal, Decision, Any], float]] = {
    "call": _call,
    "assay": _assay,
    "onto": lambda appraisal, decision, key: _scores(appraisal, key, decision.about.subject),
    "pardon": lambda appraisal, _, seat: 1 + (seat != appraisal.view.seat),
    "mark": _mark,
    "mark-steal": _mark,
    "use": _use,
    "place": seating.place,
    REARRANGE: seating.move,
    "number": _number,
    AGAIN: lambda appraisal, decision, _: appraisal.ability(
        appraisal.content.jobs[decision.about.card]
    ),
    "abandon": lambda appraisal, _, key: -appraisal.safe(key),
    "replace": lambda _, decision, card: 2 * (card == decision.about.subject) + (card == ZERO),
    "dilemma": lambda _, __, loss: loss == HENCHMAN,
    "evict": lambda appraisal, _, job: appraisal.content.cost(*appraisal.view.find(job)),
    "sell": lambda appraisal, _, job: -appraisal.keep(appraisal.view.find(job)),
    "swap-own-job": lambda appraisal, _, job: appraisal.ability(appraisal.content.jobs[job]),
    **dict.fromkeys(("use-gang", "use-saloon", "use-rival"), _borrow),
    **dict.fromkeys(("hire", "hire-saloon", "hire-discard", "hire-rival"), _hire),
    **dict.fromkeys(("office", "bail"), _office),
    **dict.fromkeys(("scout", "look"), _scout),
    "steal": lambda appraisal, _, key: appraisal.safe(key),
    **dict.fromkeys(MARK_KINDS, _lift),
    **dict.fromkeys((*CLAIM_KINDS, "last-call", "accuse"), _suspect),
    **dict.fromkeys(("peek", "testify", "switch", "recall", "plant", "burn"), _played_card),
    **dict.fromkeys(("foretell", "flaunt", "judge", "lure", "decoy"), _played_card),
    **dict.fromkeys(("rob", "rob-half", "smear", "jail", "read", "foresee", "upstage"), _rival),
    **dict.fromkeys(("swap-jobs", "swap-traits"), _swap),
    **dict.fromkeys(
        ("first", "order", "brainwash"), lambda appraisal, _, seat: seat == appraisal.view.seat
    ),
}
