"""What each choice says on its button."""

from collections.abc import Callable
from functools import partial
from typing import Any

from games.core import Choice, Decision, Label
from games.core.words import LONGEST_DETAIL, capitalised
from games.scoundrels.content import LEADER, NONE, SHERIFF, ZERO
from games.scoundrels.formulas import linked
from games.scoundrels.terms import (
    BRIBE,
    CLAIM_KINDS,
    MARK_KINDS,
    PASS,
    REARRANGE,
    SAFE_KINDS,
    SELL,
    SELL_AT_ONCE,
    hiring_fee,
    other_side,
    read_bail,
    read_mark,
    read_spot,
)
from games.scoundrels.view import Card, View
from games.scoundrels.voice.cardtext import (
    effects,
    scoundrel_rules,
    slot_gist,
    slot_rules,
    strategy_rules,
)
from games.scoundrels.voice.names import (
    GameWords,
    commas,
    mark_numbers,
    safe_name,
    scoundrel_name,
)


def label(view: View, decision: Decision, choice: Choice, words: GameWords) -> Label:
    own_message = f"choice-{decision.kind}-{choice.id}"
    if words.has(own_message):
        return words.label(own_message)
    if choice.id == NONE:
        return words.label("choice-none")
    return _LABELS[decision.kind](view, decision, choice.value, words).trimmed()


def _strategy(view: View, decision: Decision, key: str, words: GameWords) -> Label:
    return Label(words.name(words.content.strategies[key]), strategy_rules(key, words))


def _play(view: View, decision: Decision, play: str, words: GameWords) -> Label:
    card, slot = play.split(":")
    content, me = words.content, view.me
    allies = [words.name(content.jobs[each.job]) for each in view.allies(slot, content)]
    if slot == ZERO:
        return words.label("choice-zero", cards=commas(allies))
    if me.strategy and slot in content.strategies[me.strategy].slots:
        allies.append(words.name(content.strategies[me.strategy]))
    rules, gist = slot_rules(slot, words), slot_gist(slot, words, idle=not allies)
    return Label(
        words("choice-true" if card == slot else "choice-bluff", card=card, slot=slot, gist=gist),
        words("choice-also", rules=rules, cards=commas(allies)) if allies else rules,
    )


def _use(view: View, decision: Decision, key: str, words: GameWords) -> Label:
    content = words.content
    if key == LEADER:
        slot = view.me.played[-1].slot
        return Label(
            words("step-slot", slot=slot, gist=slot_gist(slot, words)), slot_rules(slot, words)
        )
    if key in content.strategies:
        card = content.strategies[key]
        return Label(words.name(card), effects((card,), words))
    return _ability(view.find(key), words, icons=decision.kind == "use")


def _ability(card: Card, words: GameWords, *, icons: bool) -> Label:
    name = scoundrel_name(card, words)
    trait, job = words.content.traits[card.trait], words.content.jobs[card.job]
    return Label(name, effects((trait, job), words, icons=icons))


def _hire(view: View, decision: Decision, job: str, words: GameWords) -> Label:
    if job in (SHERIFF, SELL_AT_ONCE):
        prices = words.content.board.prices
        if job == SELL_AT_ONCE or all(choice.id != SELL_AT_ONCE for choice in decision.choices):
            return words.label("choice-sheriff", amount=prices.information)
        bribing = view.day == view.days and view.me.money >= prices.bribe
        return words.label("choice-bail-or-bribe", bribing=bribing)
    card = view.find(job)
    cost = words.content.cost(*card) + hiring_fee(decision)
    rules = scoundrel_rules(card, words) if decision.kind == "hire-rival" else ""
    return Label(words("choice-hire", cost=cost, name=scoundrel_name(card, words)), rules)


def _scoundrel(view: View, decision: Decision, job: str, words: GameWords) -> Label:
    card = view.find(job)
    name: str = scoundrel_name(card, words)
    if decision.kind == "swap-own-job" and (owner := view.owner_of(job)) is not None:
        name = words("choice-owned", name=name, player=words.seat(owner))
    return Label(name, effects((words.content.jobs[job],), words))


def _pair(view: View, decision: Decision, pair: str, words: GameWords) -> Label:
    own, other = map(view.find, pair.split("+"))
    by_job = decision.kind == "swap-jobs"
    made = Card(other.job, own.trait) if by_job else Card(own.job, other.trait)
    return Label(scoundrel_name(made, words), scoundrel_rules(made, words))


def _place(view: View, decision: Decision, place: str, words: GameWords) -> Label:
    gang, space, traits = view.me.gang, int(place), words.content.traits
    recruit, there = view.find(decision.about.subject), gang[space]
    followed = linked(traits[recruit.trait].arrows, space)
    follows = [scoundrel_name(card, words) for other in followed if (card := gang[other])]
    leads = [
        scoundrel_name(card, words)
        for other, card in enumerate(gang)
        if card and space in linked(traits[card.trait].arrows, other)
    ]
    notes = [words("choice-follows", names=words.either(follows))] if follows else []
    if traits[recruit.trait].arrows and not follows:
        spaces = words.either(words(f"space-{other}") for other in followed)
        notes = [words(f"choice-follows-{'later' if followed else 'nobody'}", spaces=spaces)]
    notes += [words("choice-leads", names=words.join(leads))] if leads else []
    if there:
        return Label(words.name(words.content.jobs[there.job]), " ".join(notes))
    return Label(capitalised(words(f"space-{space}")), " ".join(notes))


def _rearrange(view: View, decision: Decision, pair: str, words: GameWords) -> Label:
    spaces = sorted(map(int, pair.split("+")), key=lambda space: view.me.gang[space] is None)
    moved, other = (view.me.gang[space] for space in spaces)
    assert moved
    jobs = words.content.jobs
    name = words.name(jobs[moved.job])
    if other:
        return Label(words("choice-trade", name=name, other=words.name(jobs[other.job])))
    return Label(words("choice-move", name=name, space=words(f"space-{spaces[1]}")))


def _safe(view: View, decision: Decision, key: str, words: GameWords) -> Label:
    return safe_label(view, key, words)


def safe_label(view: View, key: str, words: GameWords) -> Label:
    value, marks = view.safes[key].value, view.safes[key].marks
    if value is None:
        values = view.possible_values(key, words.content)
        worth = words("choice-unknown", values=words.either(values))
    else:
        worth = words("choice-known", value=value)
    signed = (words("choice-mark-by", number=n, player=words.seat(seat)) for seat, n in marks)
    marked = partial(words, "choice-marked", worth=worth, count=len(marks))
    detail = marked(marks=commas(signed)) if marks else worth
    if len(detail) > LONGEST_DETAIL:
        detail = marked(marks=mark_numbers(view, key))
    name = safe_name(key, words)
    return Label(name if value is None else words("choice-safe", safe=name, value=value), detail)


def _number(view: View, decision: Decision, number: int, words: GameWords) -> Label:
    value = view.safes[decision.about.subject].value
    honesty = "guess" if value is None else "true" if value == number else "false"
    left = view.me.marks[number // 2 - 1]
    low = number - number % 2
    return words.label(f"choice-mark-{honesty}", number=number, left=left, low=low, high=low + 1)


def _mark(view: View, decision: Decision, name: str, words: GameWords) -> Label:
    key, owner, number = read_mark(name)
    holder = view.safes[key].holder
    safe = safe_name(key, words)
    if decision.kind == "flip" and sum(n == number for _, n in view.safes[key].marks) == 1:
        text = words("choice-flip", safe=safe, number=number, other=other_side(number))
    else:
        text = words("choice-lift", number=number, safe=safe, owner=words.seat(owner))
    return Label(text, "" if holder is None else words("choice-held", player=words.seat(holder)))


def _office(view: View, decision: Decision, option: str, words: GameWords) -> Label:
    prices = words.content.board.prices
    if option == SELL:
        return words.label("choice-information", amount=prices.information)
    if option.startswith(BRIBE):
        safe = safe_label(view, option.partition(":")[2], words)
        return Label(words("choice-bribe", amount=prices.bribe, safe=safe.text), safe.detail)
    owners = read_bail(option)
    price = prices.bail * len(owners)
    if set(owners) == {view.seat}:
        return words.label("choice-own-bail", count=len(owners), amount=price)
    players = " + ".join(map(words.seat, owners))
    return words.label("choice-bail", amount=price, players=players)


def _player(view: View, decision: Decision, seat: int, words: GameWords) -> Label:
    if view.seat is None:
        return Label(words.seat(seat))
    player = view.players[seat]
    detail = words(
        "choice-player",
        money=player.money,
        reputation=player.reputation,
        free=player.free,
        jailed=player.jailed,
    )
    return Label(words.seat(seat), detail)


def _spot(view: View, decision: Decision, name: str, words: GameWords) -> Label:
    owner, slot = read_spot(name)
    play = view.players[owner].play(slot)
    assert play
    notes = [words("choice-is", card=play.card)] if play.card else []
    if play.henchmen:
        notes.append(words("choice-suspected", players=words.seats(play.henchmen)))
    if owner == view.seat:
        honesty = "true" if play.card == slot else "bluff"
        return Label(words(f"choice-own-{honesty}", slot=slot), " ".join(notes))
    return Label(words("choice-spot", slot=slot, owner=words.seat(owner)), " ".join(notes))


def _suspect(view: View, decision: Decision, answer: str, words: GameWords) -> Label:
    if answer == PASS:
        return words.label("choice-pass")
    owner, slot = read_spot(answer if decision.kind == "last-call" else decision.about)
    return words.label("choice-suspect", slot=slot, owner=words.seat(owner))


def _replace(view: View, decision: Decision, card: str, words: GameWords) -> Label:
    slot = decision.about.subject
    return Label(words("step-true" if card == slot else "step-bluff", card=card))


_LABELS: dict[str, Callable[[View, Decision, Any, GameWords], Label]] = {
    "strategy": _strategy,
    "play": _play,
    "place": _place,
    REARRANGE: _rearrange,
    "number": _number,
    "replace": _replace,
    **dict.fromkeys(("use", "use-gang", "use-saloon", "use-rival"), _use),
    **dict.fromkeys(("hire", "hire-saloon", "hire-discard", "hire-rival"), _hire),
    **dict.fromkeys(("evict", "sell", "swap-own-job"), _scoundrel),
    **dict.fromkeys(("swap-jobs", "swap-traits"), _pair),
    **dict.fromkeys(SAFE_KINDS, _safe),
    **dict.fromkeys(MARK_KINDS, _mark),
    **dict.fromkeys(("office", "bail"), _office),
    **dict.fromkeys(("rob", "rob-half", "smear", "jail", "brainwash"), _player),
    **dict.fromkeys(("read", "foresee", "first", "order", "upstage", "pardon"), _player),
    **dict.fromkeys(("peek", "switch", "testify", "accuse", "plant", "recall", "burn"), _spot),
    **dict.fromkeys(("foretell", "flaunt", "judge", "lure", "decoy"), _spot),
    **dict.fromkeys((*CLAIM_KINDS, "last-call"), _suspect),
}
