"""Scouting, marking and stealing safes."""

from games.scoundrels import events
from games.scoundrels.content import MARK_NUMBERS, NONE, SAFES_IN_A_ZONE, Effect, Safes, Verb
from games.scoundrels.rules.act import Act, Action, no_target
from games.scoundrels.rules.resources import cue
from games.scoundrels.state import Safe, Scoundrels, has_seen, held_safes, opponents
from games.scoundrels.terms import About, read_mark, zone_of


def in_town(state: Scoundrels) -> list[str]:
    return [key for key, safe in state.safes.items() if safe.holder is None and not safe.unused]


async def steal(act: Act, key: str) -> None:
    table, state, seat = act.table, act.table.state, act.seat
    safe = state.safes[key]
    safe.holder, safe.unused = seat, False
    if seat == state.active and state.phase == "played":
        act.player.played[-1].stole = True
    table.tell(events.Stole(seat, key))
    _open(act, key)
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


def _open(act: Act, key: str) -> None:
    safe = act.table.state.safes[key]
    if not has_seen(safe.seen, act.seat):
        safe.seen |= 1 << act.seat
        act.table.reveal(events.SawSafe(key, safe.value), to=[act.seat])


async def _place_mark(act: Act, key: str, *, scouted: bool) -> bool:
    """False if the player had no mark left and moved none."""
    table, supply = act.table, act.player.marks
    if not any(supply):
        movable = [
            f"{other}:{owner}:{number}"
            for other, safe in table.state.safes.items()
            if other != key and safe.holder in (None, act.seat)
            for owner, number in sorted(set(safe.marks))
            if owner == act.seat
        ]
        moved = await act.pick("move-mark", [*movable, NONE], key)
        if moved == NONE:
            return False
        _lift(act, moved)
    number = await act.pick("number", [n for n in MARK_NUMBERS if supply[n // 2 - 1]], key)
    supply[number // 2 - 1] -= 1
    table.state.safes[key].marks += ((act.seat, number),)
    table.tell(events.Marked(act.seat, key, number, scouted))
    # A player may always look at a safe that bears their mark.
    _open(act, key)
    if number not in table.content.zones[zone_of(key)].safes:
        cue(table, act.seat, "fibbed")
    return True


def _lift(act: Act, name: str) -> None:
    key, owner, number = read_mark(name)
    safe = act.table.state.safes[key]
    place = safe.marks.index((owner, number))
    safe.marks = safe.marks[:place] + safe.marks[place + 1 :]
    act.table.state.players[owner].marks[number // 2 - 1] += 1
    act.table.tell(events.Unmarked(act.seat, key, number))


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


def _marks(act: Act, effect: Effect) -> list[str]:
    return [
        f"{key}:{owner}:{number}"
        for key, safe in act.table.state.safes.items()
        for owner, number in sorted(set(safe.marks))
    ]


async def _scout(act: Act, effect: Effect, key: str) -> None:
    _open(act, key)
    if not await _place_mark(act, key, scouted=True):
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
        _open(act, key)


async def _mark(act: Act, effect: Effect, key: str) -> None:
    await _place_mark(act, key, scouted=False)


async def _erase(act: Act, effect: Effect, name: str) -> None:
    _lift(act, name)


async def _steal(act: Act, effect: Effect, key: str) -> None:
    await steal(act, key)


async def _mark_and_steal(act: Act, effect: Effect, key: str) -> None:
    await _place_mark(act, key, scouted=False)
    await steal(act, key)


ACTIONS: dict[Verb, Action] = {
    "scout": Action(_safes, _scout),
    "look": Action(lambda act, effect: no_target(_unseen(act, effect)), _look),
    "mark": Action(_safes, _mark),
    "erase": Action(_marks, _erase, optional=True),
    "steal": Action(_safes, _steal),
    "mark-steal": Action(_safes, _mark_and_steal),
}
