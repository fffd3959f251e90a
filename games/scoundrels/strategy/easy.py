"""A computer player's rules of thumb: give each choice a worth, add some whim, take the best."""

from collections.abc import Callable, Sequence
from typing import Any

from games.core import Chance, Decision
from games.scoundrels.content import ALL, DONE, LEADER, NONE, SHERIFF, ZERO, Content
from games.scoundrels.formulas import linked
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.strategy.odds import bluff_odds
from games.scoundrels.terms import (
    AGAIN,
    BAIL_OTHERS,
    BRIBE,
    CLAIM_KINDS,
    HENCHMAN,
    PASS,
    REARRANGE,
    SELL,
    read_bail,
    read_mark,
    read_spot,
    zone_of,
)
from games.scoundrels.view import Card, View

_BLUFF_RISK = 0.5
_GOOD_SAFE = 5
# How far whim can move a choice's worth, so that the computer cannot be read like a book.
_WHIM = {
    "play": 0.35,
    "hire": 0.9,
    "suspect": 0.3,
    "warning": 0.3,
    "showing": 0.3,
    "last-call": 0.3,
}
_LITTLE_WHIM = 0.02


def easy(view: View, decision: Decision, content: Content, chance: Chance) -> Sequence[str]:
    if not decision.blocking and not view.late_suspicion:
        return ()  # It will be asked at the turn's end, when it has seen more.
    appraisal, whim = Appraisal(view, content), _WHIM.get(decision.kind, _LITTLE_WHIM)
    rule = _RULES.get(decision.kind, _anything)
    worth = {
        choice.id: 0 if choice.id in (NONE, DONE, PASS) else rule(appraisal, decision, choice.value)
        for choice in decision.choices
    }
    if not decision.blocking:
        worth[PASS] = 0
    ranked = sorted(worth, key=lambda key: -worth[key] - whim * chance.below(1000) / 1000)
    picks = ranked[: decision.picks[-1]]
    return () if picks == [PASS] and not decision.blocking else picks


def _anything(appraisal: Appraisal, decision: Decision, choice: object) -> float:
    return 1


def _play(appraisal: Appraisal, decision: Decision, play: str) -> float:
    """Take the best slot. Bluff if it pays, with the card that is least use for itself."""
    view = appraisal.view
    card, slot = play.split(":")
    if card == slot:
        return appraisal.slot(slot)
    watched = any(other.free for other in view.players if other is not view.me)
    spoiled = 0 if card == ZERO or view.me.play(card) else 0.2 + appraisal.slot(card) / 2
    # A card that has to be bluffed sooner or later may as well be bluffed now.
    risk = _BLUFF_RISK * watched * (1 if spoiled else 0.3)
    return appraisal.slot(slot) - spoiled - risk - (slot in view.hand)


def _use(appraisal: Appraisal, decision: Decision, key: str) -> float:
    view, content = appraisal.view, appraisal.content
    if key == ALL:
        return 10
    if key == LEADER:
        return 1 / (0.1 + appraisal.ability(content.board.slots[view.me.played[-1].slot]))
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
    if job != SHERIFF:
        return appraisal.hiring(view.find(job))
    if view.day == view.days and view.me.money >= prices.bribe:
        return max(0.3, appraisal.theft(view.held(None)) - 0.3 * view.turns_left)
    return prices.information * appraisal.dollar - 0.1


def _place(appraisal: Appraisal, decision: Decision, place: str) -> float:
    if place == REARRANGE:
        return -100
    gang, traits, space = appraisal.view.me.gang, appraisal.content.traits, int(place)
    recruit, there = appraisal.view.find(decision.about.subject), gang[space]
    links = sum(gang[other] is not None for other in linked(traits[recruit.trait].arrows, space))
    for other, card in enumerate(gang):
        links += bool(card and space in linked(traits[card.trait].arrows, other))
    # Leave room on the side that an arrow points to.
    links_later = 0.1 * len(linked(traits[recruit.trait].arrows, space))
    return (
        appraisal.keep(recruit)
        - (appraisal.keep(there) if there else 0)
        + 0.5 * links
        + links_later
    )


def _office(appraisal: Appraisal, decision: Decision, option: str) -> float:
    view = appraisal.view
    if option.startswith(BRIBE):
        return appraisal.theft([option.partition(":")[2]]) - 0.3 * view.turns_left
    if option == SELL:
        return 0.3
    if option == BAIL_OTHERS or set(read_bail(option)) != {view.seat}:
        return -1
    wanted = view.turns_left > 1 and (view.me.free == 0 or view.me.money > 8)
    return 0.5 + 0.1 * len(read_bail(option)) * (view.me.money > 6) if wanted else 0


def _scout(appraisal: Appraisal, decision: Decision, key: str) -> float:
    """Look where the prize could be biggest, or add a true mark to one already found."""
    values = appraisal.view.possible_values(key, appraisal.content)
    return (max(values) + appraisal.safe(key)) / 2 if len(set(values)) > 1 else values[0] - 1


def _number(appraisal: Appraisal, decision: Decision, number: int) -> float:
    """Tell the truth about a safe it means to have, and lie about the rest."""
    view, content, key = appraisal.view, appraisal.content, decision.about.subject
    safe, values = view.safes[key], view.possible_values(key, content)
    if safe.value is None:
        return values.count(number) * number
    stealing = content.jobs.get(decision.about.card)
    taken = safe.holder == view.seat or (stealing and any("steal" in e.do for e in stealing.does))
    can_steal = view.day < view.days or (view.hand and not view.me.play("5"))
    if taken or (safe.value >= _GOOD_SAFE and can_steal):
        return number == safe.value
    fibs = any(content.traits[card.trait].when == "fibbed" for card in view.me.scoundrels())
    plausible = number in content.zones[zone_of(key)].safes
    # Keep the high marks for the safes that deserve them.
    return (number != safe.value) * (1 + (plausible != fibs) + (view.me.marks[number // 2 - 1] > 1))


def _lift(appraisal: Appraisal, decision: Decision, name: str) -> float:
    key, _, number = read_mark(name)
    safe = appraisal.view.safes[key]
    if safe.holder == appraisal.view.seat:
        return -1 if safe.value == number else 0.5
    return (1 if safe.holder is not None else 0.2) * (safe.value in (None, number)) + 0.1


def _suspect(appraisal: Appraisal, decision: Decision, answer: str) -> float:
    view = appraisal.view
    owner, slot = read_spot(answer if ":" in answer else decision.about)
    # A henchman is worth keeping only if there are cards to come and he is not about to go.
    spare = view.me.free > view.turns_left or decision.kind == "warning"
    return bluff_odds(view, owner, slot) - (0.15 if spare else 0.38 if view.me.free > 1 else 0.48)


def _played_card(appraisal: Appraisal, decision: Decision, name: str) -> float:
    view = appraisal.view
    owner, slot = read_spot(name)
    play, odds = view.players[owner].play(slot), bluff_odds(view, owner, slot)
    assert play
    match decision.kind:
        case "peek":
            return (play.card is None) + (view.seat in play.open_to) + odds
        case "testify":
            return -odds
        case "switch":
            return odds * (slot in view.hand) + 0.1 * len(play.henchmen)
        case "recall":
            return 0.3 - odds
        case "plant":
            return odds - 0.3 if decision.about.subject == view.seat else 0.5 - odds
    return len(play.henchmen) * (odds + 0.1 if owner == view.seat else 0.3) - 2 * (
        view.seat in play.henchmen
    )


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
    "play": _play,
    "use": _use,
    "place": _place,
    REARRANGE: lambda *_: -1,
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
    **dict.fromkeys(("use-gang", "use-saloon"), _borrow),
    **dict.fromkeys(("hire", "hire-saloon", "hire-discard"), _hire),
    **dict.fromkeys(("office", "bail"), _office),
    **dict.fromkeys(("scout", "look"), _scout),
    **dict.fromkeys(("steal", "mark-steal", "mark"), lambda appraisal, _, key: appraisal.safe(key)),
    **dict.fromkeys(("move-mark", "erase"), _lift),
    **dict.fromkeys((*CLAIM_KINDS, "last-call", "accuse"), _suspect),
    **dict.fromkeys(("peek", "testify", "switch", "recall", "plant", "burn"), _played_card),
    **dict.fromkeys(("rob", "rob-half", "smear", "jail", "read", "foresee"), _rival),
    **dict.fromkeys(("swap-jobs", "swap-traits"), _swap),
    **dict.fromkeys(
        ("first", "order", "brainwash"), lambda appraisal, _, seat: seat == appraisal.view.seat
    ),
}
