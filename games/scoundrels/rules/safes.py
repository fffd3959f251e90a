"""Scouting, marking and stealing safes."""

from games.scoundrels import events
from games.scoundrels.content import SAFES_IN_A_ZONE, Effect, Safes, Verb
from games.scoundrels.rules.act import Act, Action, no_target
from games.scoundrels.rules.marks import place_mark, show_safe
from games.scoundrels.rules.resources import cue
from games.scoundrels.state import Safe, has_seen, held_safes, in_town, opponents
from games.scoundrels.terms import About, zone_of


async def steal(act: Act, key: str) -> None:
    table, state, seat = act.table, act.table.state, act.seat
    safe = state.safes[key]
    safe.holder, safe.unused = seat, False
    if seat == state.active and state.phase == "played":
        act.player.played[-1].stole = True
    table.tell(events.Stole(seat, key))
    show_safe(act.table, act.seat, key)
    cue(table, seat, "stole")
    for other in opponents(table, seat):
        cue(table, other, "rival-stole")
    if len(held := held_safes(state, seat)) > state.day:
        _abandon(act, await act.pick("abandon", held))


def _abandon(act: Act, key: str) -> None:
    state = act.table.state
    safe = state.safes[key]
    safe.unused = list(map(zone_of, in_town(state))).count(zone_of(key)) >= SAFES_IN_A_ZONE
    safe.holder = None
    act.table.tell(events.Abandoned(act.seat, key, safe.unused))
    cue(act.table, act.seat, "abandoned")


def _fits(safe: Safe, kind: Safes, seat: int) -> bool:
    match kind:
        case "unused":
            return safe.unused
        case "yours":
            return safe.holder == seat
        case "rivals":
            return safe.holder not in (None, seat)
    if safe.unused or safe.holder is not None:
        return False
    if kind == "unmarked":
        return not safe.marks
    return any((owner == seat) == (kind == "own-mark") for owner, _ in safe.marks)


def _safes(act: Act, effect: Effect) -> list[str]:
    state = act.table.state
    if effect.safes != "town":
        return [key for key, safe in state.safes.items() if _fits(safe, effect.safes, act.seat)]
    found = in_town(state)
    return [key for key in found if zone_of(key) == effect.zone] if effect.zone else found


def _unseen(act: Act, effect: Effect) -> list[str]:
    safes = act.table.state.safes
    return [key for key in _safes(act, effect) if not has_seen(safes[key].seen, act.seat)]


async def _scout(act: Act, effect: Effect, key: str) -> None:
    show_safe(act.table, act.seat, key)
    if not await place_mark(act, key, scouted=True):
        act.table.tell(events.Looked(act.seat, (key,)))
    cue(act.table, act.seat, "scouted")


async def _look(act: Act, effect: Effect, _: None) -> None:
    keys = _unseen(act, effect)
    if len(keys) > effect.amount:
        unseen, picks = keys, range(effect.amount, effect.amount + 1)
        about = About(act.card, effect)
        keys = await act.table.ask_many(act.seat, "look", lambda *_: unseen, picks, about=about)
    act.table.tell(events.Looked(act.seat, tuple(keys)))
    for key in keys:
        show_safe(act.table, act.seat, key)


async def _mark(act: Act, effect: Effect, key: str) -> None:
    await place_mark(act, key, scouted=False)


async def _steal(act: Act, effect: Effect, key: str) -> None:
    await steal(act, key)


async def _mark_and_steal(act: Act, effect: Effect, key: str) -> None:
    await place_mark(act, key, scouted=False)
    await steal(act, key)


ACTIONS: dict[Verb, Action] = {
    "scout": Action(_safes, _scout),
    "look": Action(lambda act, effect: no_target(_unseen(act, effect)), _look),
    "mark": Action(_safes, _mark),
    "steal": Action(_safes, _steal),
    "mark-steal": Action(_safes, _mark_and_steal),
}
