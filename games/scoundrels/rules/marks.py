"""Marks: putting them on safes, and the abilities that meddle with them."""

from collections.abc import Iterable

from games.scoundrels import events
from games.scoundrels.content import MARK_NUMBERS, NONE, Effect, Verb
from games.scoundrels.rules.act import Act, Action
from games.scoundrels.rules.resources import change_reputation, cue
from games.scoundrels.state import (
    EVERYONE,
    GameTable,
    Safe,
    Scoundrels,
    has_seen,
    held_safes,
    in_town,
    opponents,
)
from games.scoundrels.terms import MARKS_TRULY, other_side, read_mark, zone_of


def show_safe(table: GameTable, seat: int, key: str) -> None:
    safe = table.state.safes[key]
    if not has_seen(safe.seen, seat):
        safe.seen |= 1 << seat
        table.reveal(events.SawSafe(key, safe.value), to=[seat])
        for owner, number in safe.marks:
            table.note(owner, MARKS_TRULY, number == safe.value, to=[seat])


async def place_mark(act: Act, key: str, *, scouted: bool) -> bool:
    """False if the player had no mark left and moved none."""
    table, supply = act.table, act.player.marks
    if not any(supply):
        others = [name for name in own_marks(act) if read_mark(name)[0] != key]
        moved = await act.pick("move-mark", [*others, NONE], key)
        if moved == NONE:
            return False
        _take_back(act, moved)
    number = await act.pick("number", [n for n in MARK_NUMBERS if supply[n // 2 - 1]], key)
    supply[number // 2 - 1] -= 1
    table.state.safes[key].marks += ((act.seat, number),)
    table.tell(events.Marked(act.seat, key, number, scouted))
    # A player may always look at a safe that bears their mark.
    show_safe(table, act.seat, key)
    if number not in table.content.zones[zone_of(key)].safes:
        cue(table, act.seat, "fibbed")
    return True


def own_marks(act: Act) -> list[str]:
    """Those that the player may take back: none on a safe that an opponent has stolen."""
    state = act.table.state
    return [
        f"{key}:{owner}:{number}"
        for key, safe in state.safes.items()
        if safe.marks and safe.holder in (None, act.seat)
        for owner, number in sorted(set(safe.marks))
        if owner == act.seat
    ]


async def spend_mark(act: Act) -> None:
    _take_back(act, await act.pick("spend-mark", own_marks(act)))


def _marks_on(state: Scoundrels, keys: Iterable[str]) -> list[str]:
    return [
        f"{key}:{owner}:{number}"
        for key in keys
        if state.safes[key].marks
        for owner, number in sorted(set(state.safes[key].marks))
    ]


def _lift(safe: Safe, owner: int, number: int) -> None:
    place = safe.marks.index((owner, number))
    safe.marks = safe.marks[:place] + safe.marks[place + 1 :]


def _take_back(act: Act, name: str) -> None:
    key, owner, number = read_mark(name)
    _lift(act.table.state.safes[key], owner, number)
    act.table.state.players[owner].marks[number // 2 - 1] += 1
    act.table.tell(events.Unmarked(act.seat, key, number))


def _any_mark(act: Act, effect: Effect) -> list[str]:
    return _marks_on(act.table.state, act.table.state.safes)


def _strays(act: Act, effect: Effect) -> list[str]:
    state = act.table.state
    return _marks_on(state, in_town(state)) if held_safes(state, act.seat) else []


def _marked_by_rivals(act: Act, effect: Effect) -> list[str]:
    return [
        key
        for key, safe in act.table.state.safes.items()
        if safe.seen != EVERYONE and any(owner != act.seat for owner, _ in safe.marks)
    ]


async def _erase(act: Act, effect: Effect, name: str) -> None:
    _take_back(act, name)


async def _flip(act: Act, effect: Effect, name: str) -> None:
    key, owner, number = read_mark(name)
    safe = act.table.state.safes[key]
    _lift(safe, owner, number)
    safe.marks += ((owner, other_side(number)),)
    act.table.tell(events.TurnedMark(act.seat, key, number))


async def _rebrand(act: Act, effect: Effect, name: str) -> None:
    table, (key, owner, number) = act.table, read_mark(name)
    onto = await act.pick("onto", held_safes(table.state, act.seat), number)
    table.tell(events.MovedMark(act.seat, key, number, onto))
    show_safe(table, owner, onto)
    _lift(table.state.safes[key], owner, number)
    table.state.safes[onto].marks += ((owner, number),)


async def _assay(act: Act, effect: Effect, key: str) -> None:
    table, safe = act.table, act.table.state.safes[key]
    safe.seen = EVERYONE
    table.reveal(events.Assayed(act.seat, key, safe.value))
    for seat in opponents(table, act.seat):
        if any(owner == seat and number != safe.value for owner, number in safe.marks):
            change_reputation(table, seat, -1)


ACTIONS: dict[Verb, Action] = {
    "erase": Action(_any_mark, _erase, optional=True),
    "flip": Action(_any_mark, _flip, optional=True),
    "rebrand": Action(_strays, _rebrand, optional=True),
    "assay": Action(_marked_by_rivals, _assay, optional=True),
}
