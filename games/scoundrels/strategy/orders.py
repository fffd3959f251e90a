"""Standing orders. Each looks only at what everyone can see."""

from games.core import Chance, Decision, Order
from games.scoundrels.content import ALL, DONE, LEADER, Ability, Content
from games.scoundrels.terms import CLAIM_KINDS, PASS, SUSPECT, read_spot
from games.scoundrels.view import View


def _suspect_steal(view: View, decision: Decision, content: Content, chance: Chance) -> list[str]:
    if decision.kind in CLAIM_KINDS:
        answers = {decision.about: SUSPECT}
    elif decision.kind == "last-call":
        answers = {choice.id: choice.id for choice in decision.choices if choice.id != PASS}
    else:
        return []
    for name, answer in answers.items():
        owner, slot = read_spot(name)
        play = view.players[owner].play(slot)
        steals = any(effect.do == "steal" for effect in content.board.slots[slot].does)
        if play and (steals or play.stole):
            return [answer]
    return []


def _pass(view: View, decision: Decision, content: Content, chance: Chance) -> list[str]:
    return [PASS] if decision.blocking and decision.kind in (*CLAIM_KINDS, "last-call") else []


def _take_money(view: View, decision: Decision, content: Content, chance: Chance) -> list[str]:
    """Only when nothing else is on offer, so that it never takes away a choice of order."""
    offered = [choice.id for choice in decision.choices if choice.id != DONE]
    if decision.kind != "use" or not offered:
        return []
    if ALL in offered:
        return [ALL]
    plain = all(ability.only_gains for ability in _abilities(view, offered[0], content))
    return offered if plain and len(offered) == 1 else []


def _abilities(view: View, key: str, content: Content) -> tuple[Ability, ...]:
    if key == LEADER:
        return (content.board.slots[view.me.played[-1].slot],)
    if key in content.strategies:
        return (content.strategies[key],)
    return content.jobs[key], content.traits[view.find(key).trait]


ORDERS: tuple[Order[View, Content], ...] = (
    Order("suspect-next-steal", _suspect_steal, group="steal", once=True),
    Order("no-suspicion-today", _pass, group="pass", term=lambda view: str(view.day)),
    Order("take-free-money", _take_money, group="money"),
)
