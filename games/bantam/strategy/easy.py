"""The goal-seeking computer player: it pursues its tasks, and scores other choices."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean

from games.bantam.content import Content
from games.bantam.content.atlas import indoors
from games.bantam.content.schema import Effect
from games.bantam.formulas import fires, queries
from games.bantam.rules import day
from games.bantam.strategy import daily, preferences
from games.bantam.strategy.outlook import Outlook
from games.bantam.strategy.tactics import Tactics
from games.bantam.terms import ids
from games.bantam.terms.board import MAX_WILL, NEUTRAL_WILL
from games.bantam.terms.rolls import Reroll
from games.bantam.view import BantamView
from games.core import Chance, Decision

# In dollars, for each point of an effect.
_EFFECTS = {
    "cash": 1, "vigor": 1, "will": 0.7, "grit": 2, "skill": 4, "goods": 2.5, "spill": -4,
    "notoriety": 12, "weapon": 6, "mount": 7, "hand": 5, "steps": 0.6, "jail": -10, "slow": -1,
    "peace": 2, "toughen": 4, "lesson": 6, "restore": 2, "tired": -2, "resource": 2.5, "share": 0.5,
    "drink": 1.5, "hurt": 2, "burn": 10, "pass": -0.5, "reshuffle": 0, "unhorse": -4, "robbed": -4,
    "vault": 0, "card": 4,
}  # fmt: skip


def easy(
    view: BantamView,
    decision: Decision,
    content: Content,
    chance: Chance,
    *,
    peaceful: bool = False,
) -> Sequence[str]:
    """A `peaceful` player leaves rivals and all that is theirs alone."""
    outlook = Outlook(view.board, content, view.me, peaceful=peaceful)
    choices = [choice.id for choice in decision.choices]
    if decision.kind in ("day", ids.MOVE, *day.MENUS):
        return [_on_a_menu(outlook, decision, choices)]
    if decision.kind == "clash":
        tactics, cards = Tactics(outlook), view.hand or [ids.NO_CARD]
        return [tactics.before_a_card(choices) or tactics.card(cards, choices, chance)]
    score = _in_a_fight(outlook, decision.kind) or _scorer(outlook, decision)
    return [max(chance.shuffled(choices), key=score)]


def _on_a_menu(outlook: Outlook, decision: Decision, choices: list[str]) -> str:
    kind = decision.kind
    entry, action = daily.next_action(outlook, decision.about if kind == "day" else None)
    if kind == "day":
        # In a race, each find may be studied or a miss rolled again before the next roll.
        hurried = not outlook.racing or outlook.me.will < NEUTRAL_WILL
        if action == "work" and "toil" in choices and hurried:
            return "toil"
        return action if action in choices else entry
    if kind == entry == ids.MOVE and action not in choices:
        action = f"tile:{outlook.content.plots[action.partition(':')[2]].tile}"
    return action if kind == entry and action in choices else ids.DONE


def _in_a_fight(outlook: Outlook, kind: str) -> Callable[[str], float] | None:
    if kind not in ("use", "step", "loot", "truce"):
        return None
    tactics = Tactics(outlook)
    if kind == "truce":
        return lambda choice: (choice == ids.AGREE) == tactics.wants_peace
    return {"use": tactics.use, "step": tactics.step}.get(kind, tactics.loot)


def _scorer(outlook: Outlook, decision: Decision) -> Callable[[str], float]:
    content, me = outlook.content, outlook.me
    match decision.kind:
        case "reroll":
            return lambda choice: (choice == ids.REROLL) == _worth_a_reroll(outlook, decision.about)
        case "enemy":
            foe = outlook.board.foes[decision.about]
            beatable = outlook.fit and content.enemies[foe.kind].vigor <= me.vigor
            fight = "beat" in outlook.needs and beatable
            return lambda choice: (choice == ids.SNEAK) != fight
        case "fire":
            return lambda choice: _facing(outlook, choice)
        case "event":
            return lambda choice: _response(outlook, decision.about, choice)
        case "outcome":
            return lambda choice: _outcome(outlook, decision.about, choice)
        case "browse":
            return lambda card: 0.1 if card == ids.NONE else preferences.purchase(outlook, card)
        case "steal":
            return lambda thing: (
                9 * preferences.purchase(outlook, thing) + queries.sale_value(content, thing)
            )
        case "search":
            return lambda hand: -content.hands[hand].price if hand in content.hands else -9
        case "spoils":
            return lambda goods: queries.sale_value(content, goods)
        case "bail":
            return lambda thing: 0 if thing == ids.CASH else -queries.sale_value(content, thing)
        case "raise":
            return lambda skill: _practice(outlook, skill)
        case "renew":
            cards = content.combat_cards
            return lambda kept: sum(
                outlook.punch(cards[k]) - 1 for k in kept.split("+") if k in cards
            )
        case "interrupt":
            return lambda card: card != ids.PASS
        case "release":
            return indoors
        case "spread":
            return lambda choice: spreading(outlook, choice)
        case "skirt" | "stumble":
            return lambda place: not queries.fire_at(outlook.board, place)
    return lambda _: 0


def _worth_a_reroll(outlook: Outlook, offer: Reroll) -> bool:
    likely = queries.chance_of(offer.needed) >= 0.3
    return likely and outlook.me.will >= NEUTRAL_WILL and offer.failed.purpose != "haggle"


def _practice(outlook: Outlook, skill: str) -> float:
    """What one more point of a skill is worth: to a task, to their blows, and to a hold-up."""
    content, me = outlook.content, outlook.me
    blows = [
        action.amount * (outlook.odds(action.test, 1) - outlook.odds(action.test))
        for card in me.cards
        for action in content.combat_cards[card].primary
        if action.test and action.test.skill == skill
    ]
    robbing = skill == "persuasion" and outlook.racing
    sneaking = skill == "sneak" and "sneak" in outlook.needs
    return 9 * sneaking + sum(blows) + 0.4 * robbing + me.skills[skill] / 100


def _facing(outlook: Outlook, choice: str) -> float:
    way, _, tool = choice.partition(":")
    fire = queries.fire_at(outlook.board, outlook.me.at)
    if way == ids.ENDURE or fire is None:
        return 0.1
    extra = outlook.content.specials[tool].amount if tool else 0
    odds = outlook.odds(fires.test_to_face(fire, way), extra)
    if way != "douse":
        return odds
    return odds + 1 if odds and outlook.can_rescue(outlook.here) else odds * 1.2


def spreading(outlook: Outlook, choice: str) -> float:
    place = choice.partition(":")[2]
    cabin = outlook.board.cabins.get(place.partition(".")[0])
    if cabin:
        return (1 + indoors(place)) * (-3 if cabin.owner == outlook.me.seat else 3)
    return -(place == outlook.me.at)


def _outcome(outlook: Outlook, kind: str, choice: str) -> float:
    board, me = outlook.board, outlook.me
    match kind:
        case "resource":
            wanted = me.goods.count(choice) < outlook.kept(choice)
            return 9 * wanted + me.studied.get(choice, 0) + outlook.content.goods[choice].value
        case "lesson":
            return me.studied.get(choice, 0)
        case "drink":
            return preferences.purchase(outlook, choice)
        case "burn":
            return board.players[board.cabins[choice].owner].notoriety
    return board.players[int(choice)].notoriety * (1 if kind == "hurt" else -1)


def _effect(outlook: Outlook, effect: Effect) -> float:
    board, me, each = outlook.board, outlook.me, _EFFECTS[effect.kind]
    match effect.kind:
        case "will":
            return each * min(effect.amount, MAX_WILL - me.will)
        case "restore":
            return me.max_vigor - me.vigor
        case "weapon":
            return each / (1 + len(queries.weapons(outlook.content, me)))
        case "hurt" if board.wanted not in (None, me.seat):
            return 2 * each
    return each * effect.amount


def _response(outlook: Outlook, event: str, choice: str) -> float:
    def worth(effects: Sequence[Effect]) -> float:
        events = outlook.content.events
        return sum(
            it.amount * worth(events[it.what].nightly)
            if it.kind == "keepsake"
            else _effect(outlook, it)
            for it in effects
        )

    response = outlook.content.events[event].responses[choice]
    if response.rolls:
        faces = (next(it for it in response.rolls if die <= it.up_to) for die in queries.DIE)
        return fmean(worth(face.effects) for face in faces) - response.price
    if outlook.peaceful and any(it.kind in ("hurt", "burn") for it in response.effects):
        return -math.inf
    odds = outlook.odds(response.test)
    return odds * worth(response.effects) + (1 - odds) * worth(response.failure) - response.price
