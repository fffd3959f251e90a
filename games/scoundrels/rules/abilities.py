"""Using cards: what is on offer, its price, its effects, and the reactions that follow.

Hiring is here too, because a hire can use a scoundrel and a scoundrel can hire.
"""

from collections.abc import Callable, Container
from functools import partial

from games.scoundrels import events
from games.scoundrels.content import ALL, DONE, LEADER, NONE, Effect, Moment, Verb
from games.scoundrels.rules import (
    marks,
    office,
    poker,
    resources,
    safes,
    saloon,
    shortcuts,
    suspicion,
    verdicts,
)
from games.scoundrels.rules.act import Act, Action
from games.scoundrels.rules.conditions import holds
from games.scoundrels.state import GameTable, Scoundrel, opponents
from games.scoundrels.terms import AGAIN, About


def cards_of(table: GameTable, seat: int, moment: Moment, slot: str | None = None) -> list[Act]:
    """The seat's scoundrels and strategy card that act at this moment, or on this slot."""
    return _cued(table, seat, table.content.timed[slot or moment])


def is_usable(act: Act) -> bool:
    return not _is_spent(act) and _can_pay(act, _bonus(act))


async def offer(table: GameTable, seat: int, moment: str, cards: Callable[[], list[Act]]) -> None:
    """Let a player use any of `cards`, in the order they like, until they stop."""
    while acts := _ready(cards()):
        if LEADER in acts and len(acts) == 1 and (effect := shortcuts.safe_to_pick(acts[LEADER])):
            # The list of safes offers to decline, which saves a tap.
            table.state.used.append(LEADER)
            await _play(acts[LEADER], effect, optional=True)
        elif sure := shortcuts.sure_things(table, acts):
            for act in sure:
                await use(act)
        elif (picked := await _ask_which(table, seat, moment, acts)) == DONE:
            return
        else:
            if table.state.phase == "start" and seat == table.state.active:
                suspicion.close_suspicion(table, seat)
            for act in acts.values() if picked == ALL else [acts[picked]]:
                await use(act)
        await react(table)


async def react(table: GameTable) -> None:
    """Offer the cards that have been cued. What each one cues is settled before the next."""
    state = table.state
    while state.cues:
        cues, state.cues = state.cues, []
        waiting = table.clockwise(state.active)
        while seats := _able_to_react(table, waiting, cues):
            seat = seats[0]
            if state.phase == "dusk":
                seat = await Act(table, state.active).pick("order", seats)
            waiting.remove(seat)
            await offer(table, seat, "reaction", partial(_cued, table, seat, cues))


def _able_to_react(table: GameTable, seats: list[int], cues: list[str]) -> list[int]:
    able = []
    for seat in seats:
        for act in _cued(table, seat, cues):
            if _is_ready(act):
                able.append(seat)
                break
    return able


async def use(act: Act, *, borrowed: bool = False) -> None:
    """Use a card in full. One that is `borrowed` by another scoundrel has no modifier icons."""
    table, scoundrel = act.table, act.scoundrel
    leads = scoundrel is None or table.revision < 2 or _has_effect(act)
    leaving = await _resolve(act, 0 if borrowed else _bonus(act))
    if scoundrel is None:
        return
    if not borrowed and table.content.traits[scoundrel.trait].twice and _can_pay(act):

        def choices(table: GameTable, seat: int) -> tuple[str, ...]:
            return (AGAIN, DONE) if _can_pay(act) else (DONE,)

        about = About(act.card)
        if (
            shortcuts.is_sure_money(act)
            or await table.ask(act.seat, AGAIN, choices, about=about) == AGAIN
        ):
            leaving |= await _resolve(act, 0)
    if leads:
        table.state.cues += [follower.trait for follower in saloon.followers(act)]
    if leaving:
        saloon.dismiss(table, scoundrel)


def for_hire(act: Act, scoundrels: list[Scoundrel]) -> list[str]:
    costs, money = act.table.content.costs, act.player.money
    return [
        each.job
        for each in scoundrels
        if costs[each.job][each.trait] <= money and not _is_barred(act, each)
    ]


def _is_barred(act: Act, recruit: Scoundrel) -> bool:
    """The glossary lets no Doctor use the same "when hired" card of the discard pile twice."""
    table = act.table
    return (
        recruit.trait in table.content.timed["hired"]
        and (table.revision < 2 or recruit in table.state.discards)
        and _is_spent(Act(table, act.seat, recruit))
    )


async def hire(act: Act, job: str) -> None:
    table, seat = act.table, act.seat
    recruit = saloon.find(table, job)
    cost = table.content.cost(job, recruit.trait)
    act.player.money -= cost
    table.tell(events.Hired(seat, job, recruit.trait, cost))
    await _take_on(act, recruit)


async def _take_on(act: Act, recruit: Scoundrel) -> None:
    table, seat, job = act.table, act.seat, recruit.job
    trait = table.content.traits[recruit.trait]
    resources.cue(table, seat, "recruited")
    if trait.when != "hired":
        await saloon.enlist(act, recruit)
        if trait.eager:
            table.state.cues.append(recruit.trait)
        return
    await saloon.rearrange(act, recruit)
    own = Act(table, seat, recruit)
    if _is_ready(own) and (
        shortcuts.is_harmless(own) or await _ask_which(table, seat, "hired", {job: own}) != DONE
    ):
        await use(own)
    saloon.dismiss(table, recruit)


def _ready(acts: list[Act]) -> dict[str, Act]:
    used, ready = acts[0].table.state.used if acts else (), {}
    for act in acts:
        if (card := act.card) not in used and _is_ready(act):
            ready[card] = act
    return ready


def _is_ready(act: Act) -> bool:
    """Whether a card whose moment has come can be used, and would achieve anything."""
    if act.scoundrel is None and act.strategy is None:  # The leader, which is asked every turn.
        return LEADER not in act.table.state.used and _can_pay(act) and _has_effect(act)
    if _is_spent(act):
        return False
    timing, bonus = act.timing, _bonus(act)
    if timing and timing.only_if and not holds(act.table, act.seat, timing.only_if):
        return False
    return _can_pay(act, bonus) and bool(
        bonus or _has_effect(act) or (act.table.revision < 2 and saloon.followers(act))
    )


def _has_effect(act: Act) -> bool:
    for ability in act.abilities:
        if ability.always_pays:
            return True
        for effect in ability.does:
            if ACTIONS[effect.do].targets(act, effect):
                return True
    return False


def _cued(table: GameTable, seat: int, cues: Container[str]) -> list[Act]:
    player = table.state.players[seat]
    acts = []
    for each in player.gang:
        if each and each.trait in cues:
            acts.append(Act(table, seat, each))
    if player.strategy in cues:
        acts.append(Act(table, seat, strategy=player.strategy))
    return acts


async def _ask_which(table: GameTable, seat: int, moment: str, acts: dict[str, Act]) -> str:
    together = [ALL] if len(acts) > 1 and shortcuts.order_is_moot(list(acts.values())) else []

    def choices(table: GameTable, seat: int) -> list[str]:
        # The player's own suspicion can use up the henchman that a price calls for.
        return [*together, *(key for key, act in acts.items() if _can_pay(act, _bonus(act))), DONE]

    return await table.ask(seat, "use", choices, about=About(LEADER, moment))


def _bonus(act: Act) -> int:
    return act.table.content.traits[act.scoundrel.trait].bonus if act.scoundrel else 0


def _is_spent(act: Act) -> bool:
    """Half a used scoundrel is enough, so swapping halves gains no second use."""
    used, scoundrel = act.table.state.used, act.scoundrel
    if scoundrel is None:
        return act.card in used
    return scoundrel.job in used or scoundrel.trait in used


def _can_pay(act: Act, bonus: int = 0) -> bool:
    abilities = act.abilities
    if abilities[0].always_affordable and abilities[-1].always_affordable:
        return True
    player = act.player
    money, reputation, henchmen = player.money + bonus, player.reputation, player.free
    for ability in abilities:
        if ability.needs and not holds(act.table, act.seat, ability.needs):
            return False
        if ability.spend_mark and not marks.own_marks(act):
            return False
        money -= ability.pay
        reputation -= ability.lose_reputation
        henchmen -= ability.jail_henchman
    return money >= 0 and henchmen >= 0 and reputation >= act.table.content.board.reputation.lowest


async def _resolve(act: Act, bonus: int) -> bool:
    """Pay for a card and play its effects once. True if it is to be discarded."""
    table, abilities, card = act.table, act.abilities, act.card
    trait = act.scoundrel.trait if act.scoundrel else None
    table.state.used += [card, trait] if trait else [card]
    effects: list[Effect] = []
    paid, leaving = 0, False
    for ability in abilities:
        effects += ability.does
        paid += ability.pay
        leaving |= ability.discard
    act.player.money -= paid
    if card != LEADER:
        # Money that comes first is told in the same line as the use, unless the price changes it.
        if effects and effects[0].do == "gain" and not _price_changes(act, effects[0]):
            bonus += resources.takings(act, effects.pop(0))
        resources.earn(act, bonus)
        table.tell(events.Used(act.seat, card, trait, paid, bonus))
    for ability in abilities:
        if ability.lose_reputation:
            resources.change_reputation(table, act.seat, -1)
        if ability.jail_henchman:
            resources.jail(table, act.seat)
        if ability.spend_mark and marks.own_marks(act):
            await marks.spend_mark(act)
        if ability.show_hand:
            poker.show_hand(act)
    for effect in effects:
        await _play(act, effect)
    return leaving


def _price_changes(act: Act, gain: Effect) -> bool:
    if gain.per == "marks":
        return any(ability.spend_mark for ability in act.abilities)
    return gain.per == "free"


async def _play(act: Act, effect: Effect, *, optional: bool = False) -> None:
    action = ACTIONS[effect.do]
    if targets := action.targets(act, effect):
        if optional or action.optional:
            targets = [*targets, NONE]
        target = await act.pick(effect.do, targets, effect)
        if target != NONE:
            await action.run(act, effect, target)


def _borrowable(act: Act, scoundrels: list[Scoundrel]) -> list[str]:
    others = [Act(act.table, act.seat, each) for each in scoundrels if each is not act.scoundrel]
    return [other.card for other in others if not _is_spent(other) and _can_pay(other)]


async def _borrow(act: Act, effect: Effect, job: str) -> None:
    other = Act(act.table, act.seat, saloon.find(act.table, job))
    if _can_pay(other):
        await use(other, borrowed=True)


async def _use_discard(act: Act, effect: Effect, job: str) -> None:
    discards = act.table.state.discards
    scoundrel = discards[0]
    await _borrow(act, effect, job)
    if scoundrel in discards:  # A Doctor may have hired himself out of it.
        discards.remove(scoundrel)
        discards.append(scoundrel)


async def _hire(act: Act, effect: Effect, job: str) -> None:
    await hire(act, job)


def _rivals_gangs(act: Act) -> list[Scoundrel]:
    players = act.table.state.players
    return [each for seat in opponents(act.table, act.seat) for each in players[seat].scoundrels()]


def _mimicable(act: Act, effect: Effect) -> list[str]:
    content = act.table.content
    staying = [
        each
        for each in _rivals_gangs(act)
        if not (content.jobs[each.job].discard or content.traits[each.trait].discard)
    ]
    return _borrowable(act, staying)


def _temptable(act: Act, effect: Effect) -> list[str]:
    cost, most = act.table.content.cost, act.player.money - effect.amount
    return [each.job for each in _rivals_gangs(act) if cost(each.job, each.trait) <= most]


async def _hire_away(act: Act, effect: Effect, job: str) -> None:
    table, recruit = act.table, saloon.find(act.table, job)
    owner = next(seat for seat in table.seats if recruit in table.state.players[seat].gang)
    cost = table.content.cost(job, recruit.trait) + effect.amount
    act.player.money -= cost
    table.state.players[owner].money += cost
    table.tell(events.HiredAway(act.seat, owner, job, recruit.trait, cost))
    await _take_on(act, recruit)


ACTIONS: dict[Verb, Action] = {
    **resources.ACTIONS,
    **safes.ACTIONS,
    **marks.ACTIONS,
    **poker.ACTIONS,
    **verdicts.ACTIONS,
    **suspicion.ACTIONS,
    **saloon.ACTIONS,
    **office.ACTIONS,
    "use-gang": Action(lambda act, _: _borrowable(act, act.player.scoundrels()), _borrow),
    "use-saloon": Action(lambda act, _: _borrowable(act, act.table.state.saloon), _borrow),
    "use-discard": Action(
        lambda act, _: _borrowable(act, act.table.state.discards[:1]), _use_discard
    ),
    "use-rival": Action(_mimicable, _borrow),
    "hire-rival": Action(_temptable, _hire_away, True),
    "hire-saloon": Action(lambda act, _: for_hire(act, act.table.state.saloon), _hire, True),
    "hire-discard": Action(lambda act, _: for_hire(act, act.table.state.discards[:1]), _hire, True),
}
