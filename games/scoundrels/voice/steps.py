"""Long lists of choices as two short steps: the slot and then the card, the zone and the safe."""

from games.core import Choice, Decision, Label, Step
from games.scoundrels.content import NONE, ZERO
from games.scoundrels.terms import (
    BAIL,
    BRIBE,
    MARK_KINDS,
    REARRANGE,
    SAFE_KINDS,
    read_bail,
    zone_of,
)
from games.scoundrels.view import View
from games.scoundrels.voice.cardtext import effects, slot_gist, slot_rules
from games.scoundrels.voice.labels import label, safe_label
from games.scoundrels.voice.names import GameWords, scoundrel_name

_SHORT_LIST = 6


def step(view: View, decision: Decision, choice: Choice, words: GameWords) -> Step | None:
    kind, key = decision.kind, choice.id
    if kind == "play":
        return _slot_then_card(view, key, words)
    if len(decision.choices) <= _SHORT_LIST or key == NONE:
        return None
    if kind == "office" and key.startswith(BRIBE):
        safe = key.partition(":")[2]
        zone, price = words.name(words.content.zones[zone_of(safe)]), words.content.board.prices
        first = Label(words("step-bribe", zone=zone, amount=price.bribe))
        return Step(zone_of(safe), first, words("ask-steal"), safe_label(view, safe, words))
    if not (group := _group(view, kind, key, words)):
        return None
    second = label(view, decision, choice, words)
    return Step(group[0], Label(group[1]), group[2], second)


def _slot_then_card(view: View, play: str, words: GameWords) -> Step | None:
    card, slot = play.split(":")
    if slot == ZERO:
        return None
    content = words.content
    allies = [content.jobs[each.job] for each in view.allies(slot, content)]
    also = [words.name(job) for job in allies]
    if view.me.strategy and slot in content.strategies[view.me.strategy].slots:
        also.append(words.name(content.strategies[view.me.strategy]))
    rules = slot_rules(slot, words) if content.board.slots[slot].does or not also else ""
    if len(also) == len(allies) == 1:
        does = words("card-rules", timing=also[0], effects=effects(allies, words))
    else:
        does = words("step-allies", cards=words.join(also)) if also else ""
    return Step(
        slot,
        Label(words("step-slot", slot=slot, gist=slot_gist(slot, words, idle=not also)), rules),
        words("step-card", slot=slot, rules=" ".join(filter(None, (rules, does)))),
        Label(words("step-true" if card == slot else "step-bluff", card=card)),
    )


def _group(view: View, kind: str, key: str, words: GameWords) -> tuple[str, str, str] | None:
    """The key, the label and the second question of the step that holds a choice."""
    if kind in (*SAFE_KINDS, *MARK_KINDS):
        zone = zone_of(key.partition(":")[0])
        name = words.noun(words.content.zones[zone])
        return (
            zone,
            name,
            words("step-safe", zone=name) if kind in SAFE_KINDS else words("step-mark"),
        )
    if kind in ("peek", "accuse", "plant", "burn", "foretell", "judge"):
        owner = key.partition(":")[0]
        return owner, words.seat(int(owner)), words("step-played")
    if kind == BAIL:
        count = len(read_bail(key))
        price = words.content.board.prices.bail * count
        return str(count), words("step-bail", count=count, amount=price), words("ask-bail")
    if kind == REARRANGE:
        moved = next(card for space in key.split("+") if (card := view.me.gang[int(space)]))
        return moved.job, scoundrel_name(moved, words), words("step-space")
    if kind in ("swap-jobs", "swap-traits"):
        own = view.find(key.partition("+")[0])
        return own.job, scoundrel_name(own, words), words("step-swap")
    if kind in ("swap-own-job", "use-rival", "hire-rival"):
        question = words("step-swap" if kind == "swap-own-job" else "step-scoundrel")
        if (seat := view.owner_of(key)) is None:
            return "saloon", words("step-saloon"), question
        return str(seat), words.seat(seat), question
    return None
