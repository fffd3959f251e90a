"""The goal-seeking computer player: it runs errands for its tasks, and scores other choices."""

from collections.abc import Callable, Sequence

from games.bantam.content import Content
from games.bantam.content.atlas import indoors
from games.bantam.content.schema import Effect
from games.bantam.formulas import fires, queries
from games.bantam.rules import day
from games.bantam.strategy import daily, wishes
from games.bantam.strategy.outlook import Outlook
from games.bantam.strategy.tactics import Tactics
from games.bantam.terms import ids
from games.bantam.terms.board import NEUTRAL_WILL
from games.bantam.terms.rolls import Reroll
from games.bantam.view import BantamView
from games.core import Chance, Decision

# In dollars, for each point of an effect.
_EFFECTS = {
    "cash": 1, "vigor": 1, "will": 0.7, "grit": 2, "skill": 4, "goods": 2.5, "spill": -4,
    "notoriety": 12, "weapon": 6, "mount": 7, "hand": 5, "steps": 0.6, "jail": -10, "slow": -1,
    "peace": 2, "toughen": 4, "lesson": 6,
}  # fmt: skip


def easy(view: BantamView, decision: Decision, content: Content, chance: Chance) -> Sequence[str]:
    mind = Outlook(view.board, content, view.me)
    choices = [choice.id for choice in decision.choices]
    if decision.kind in ("day", ids.MOVE, *day.MENUS):
        return [_on_a_menu(mind, decision.kind, choices)]
    score = _in_a_fight(mind, decision.kind, chance) or _scorer(mind, decision)
    return [max(chance.shuffled(choices), key=score)]


def _on_a_menu(mind: Outlook, kind: str, choices: list[str]) -> str:
    entry, action = daily.next_action(mind)
    if kind == "day":
        return entry
    if kind == entry == ids.MOVE and action not in choices:
        action = f"tile:{mind.content.plots[action.partition(':')[2]].tile}"
    return action if kind == entry and action in choices else ids.DONE


def _in_a_fight(mind: Outlook, kind: str, chance: Chance) -> Callable[[str], float] | None:
    if kind not in ("clash", "use", "step", "loot", "truce"):
        return None
    tactics = Tactics(mind, chance)
    if kind == "truce":
        return lambda choice: (choice == ids.AGREE) == tactics.wants_peace
    return {"clash": tactics.card, "use": tactics.use, "step": tactics.step}.get(kind, tactics.loot)


def _scorer(mind: Outlook, decision: Decision) -> Callable[[str], float]:
    content, me = mind.content, mind.me
    match decision.kind:
        case "reroll":
            return lambda choice: (choice == ids.REROLL) == _worth_a_reroll(mind, decision.about)
        case "enemy":
            foe = mind.board.foes[decision.about]
            beatable = mind.fit and content.enemies[foe.kind].vigor <= me.vigor
            fight = "beat" in mind.needs and beatable
            return lambda choice: (choice == ids.SNEAK) != fight
        case "fire":
            return lambda choice: _facing(mind, choice)
        case "event":
            return lambda choice: _response(mind, decision.about, choice)
        case "browse":
            return lambda card: 0.1 if card == ids.NONE else wishes.purchase(mind, card)
        case "steal":
            return lambda thing: (
                9 * wishes.purchase(mind, thing) + queries.sale_value(content, thing)
            )
        case "search":
            return lambda hand: -content.hands[hand].price if hand in content.hands else -9
        case "spoils":
            return lambda goods: queries.sale_value(content, goods)
        case "bail":
            return lambda thing: 0 if thing == ids.CASH else -queries.sale_value(content, thing)
        case "raise":
            return lambda skill: me.skills[skill]
        case "renew":
            cards = content.combat_cards
            return lambda kept: sum(mind.punch(cards[k]) - 1 for k in kept.split("+") if k in cards)
        case "interrupt":
            return lambda card: card != ids.PASS
        case "release":
            return indoors
        case "spread":
            return lambda choice: _spreading(mind, choice.partition(":")[2])
        case "skirt" | "stumble":
            return lambda place: not queries.fire_at(mind.board, place)
    return lambda _: 0


def _worth_a_reroll(mind: Outlook, offer: Reroll) -> bool:
    likely = queries.chance_of(offer.needed) >= 0.3
    return likely and mind.me.will >= NEUTRAL_WILL and offer.failed.purpose != "haggle"


def _facing(mind: Outlook, choice: str) -> float:
    way, _, tool = choice.partition(":")
    fire = queries.fire_at(mind.board, mind.me.at)
    if way == ids.ENDURE or fire is None:
        return 0.1
    extra = mind.content.specials[tool].amount if tool else 0
    odds = mind.odds(fires.test_to_face(fire, way), extra)
    if way != "douse":
        return odds
    return odds + 1 if odds and mind.can_rescue(mind.here) else odds * 1.2


def _spreading(mind: Outlook, place: str) -> float:
    cabin = mind.board.cabins.get(place.partition(".")[0])
    if cabin:
        return (1 + indoors(place)) * (-3 if cabin.owner == mind.me.seat else 3)
    return -(place == mind.me.at)


def _response(mind: Outlook, event: str, choice: str) -> float:
    def worth(effects: Sequence[Effect]) -> float:
        events = mind.content.events
        return sum(
            it.amount
            * (worth(events[it.what].nightly) if it.kind == "keepsake" else _EFFECTS[it.kind])
            for it in effects
        )

    response = mind.content.events[event].responses[choice]
    odds = mind.odds(response.test)
    return odds * worth(response.effects) + (1 - odds) * worth(response.failure) - response.price
