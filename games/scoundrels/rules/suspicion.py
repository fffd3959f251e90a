"""Putting henchmen on cards, and the abilities that meddle with henchmen."""

from games.core import Window
from games.scoundrels import events
from games.scoundrels.content import NONE, Content, Effect, Options, Verb
from games.scoundrels.rules.act import Act, Action, no_target
from games.scoundrels.rules.poker import face_down, own_face_down, play_at, turn_up, within_reach
from games.scoundrels.rules.resources import (
    change_reputation,
    cue,
    jail,
    release,
    with_jailed_henchmen,
)
from games.scoundrels.state import GameTable, Play, Scoundrels, opponents
from games.scoundrels.terms import HENCHMAN, PASS, REPUTATION, SUSPECT, SUSPECTS, About, spot

_ONLY_SUSPECT = (SUSPECT,)


def open_suspicion(table: GameTable, owner: int, play: Play) -> None:
    play.open_to = opponents(table, owner)
    table.open_window(SUSPECT, play.open_to, spot(owner, play.slot))


def close_suspicion(table: GameTable, seat: int) -> None:
    """Under late suspicion, the first move of a turn ends the chance to suspect earlier cards."""
    if not table.options.late_suspicion:
        return
    table.close_window(SUSPECT, seat=seat)
    for player in table.state.players:
        for play in player.played:
            if seat in play.open_to:
                if _may_suspect(table.state, seat, play):
                    table.note(seat, SUSPECTS, False)
                play.open_to.remove(seat)


async def last_chance(table: GameTable) -> None:
    """The turn's window ends by asking everyone who could still suspect its card."""
    state = table.state
    play = state.players[state.active].played[-1]
    name = spot(state.active, play.slot)
    seats = [seat for seat in play.open_to if _may_suspect(state, seat, play)]
    state.closing = True
    answers = await table.ask_all(
        seats,
        SUSPECT,
        lambda *_: (SUSPECT, PASS),
        default=PASS,
        public=True,
        about=name,
        replaces=SUSPECT,
    )
    state.closing = False
    for seat, answer in answers.items():
        if answer == SUSPECT:
            _suspect(table, seat, name)
        else:
            table.note(seat, SUSPECTS, False)


async def last_call(table: GameTable) -> None:
    """Under late suspicion, the day's last cards stay open to each player until they pass."""
    table.close_window(SUSPECT)
    while seats := [seat for seat in table.seats if _open_cards(table, seat)]:
        answers = await table.ask_all(
            seats, "last-call", lambda table, seat: [*_open_cards(table, seat), PASS], public=True
        )
        for seat, answer in answers.items():
            if answer == PASS:
                close_suspicion(table, seat)
            else:
                _suspect(table, seat, answer)
    for seat in table.seats:
        close_suspicion(table, seat)


def _may_suspect(state: Scoundrels, seat: int, play: Play) -> bool:
    return state.players[seat].free > 0 and seat in play.open_to and seat not in play.henchmen


def _open_cards(table: GameTable, seat: int) -> list[str]:
    cards = face_down(table.state)
    return [
        spot(owner, play.slot) for owner, play in cards if _may_suspect(table.state, seat, play)
    ]


def _window_choices(table: GameTable, seat: int, name: str) -> tuple[str, ...]:
    state = table.state
    if not state.players[seat].free:
        return ()
    play = play_at(state, name)[1]
    if seat == state.warned and play is state.players[state.active].played[-1]:
        return ()  # The warning offers the same.
    return _ONLY_SUSPECT if _may_suspect(state, seat, play) else ()


def _post(table: GameTable, henchman: int, name: str) -> tuple[int, str]:
    owner, play = play_at(table.state, name)
    table.state.players[henchman].free -= 1
    play.henchmen.append(henchman)
    cue(table, owner, "suspected")
    return owner, play.slot


def _suspect(table: GameTable, seat: int, name: str) -> None:
    table.tell(events.Suspected(seat, *_post(table, seat, name)))
    table.note(seat, SUSPECTS, True)
    cue(table, seat, "suspecting")


WINDOW: Window[Scoundrels, Content, Options] = Window(
    _window_choices, lambda table, seat, name, _: _suspect(table, seat, name)
)


async def _warn(table: GameTable, victim: int) -> None:
    """Before a henchman is jailed, his owner may put one on the active player's card."""
    state = table.state
    if state.phase != "played":
        return
    warned = Act(table, victim)
    name = spot(state.active, state.players[state.active].played[-1].slot)
    if name not in _accusable(warned):
        return
    state.warned = victim
    answer = await table.ask(
        victim, "warning", lambda *_: (SUSPECT, PASS), default=PASS, public=True, about=name
    )
    state.warned = None
    # Under late suspicion, he may have gone to another card meanwhile.
    if answer == SUSPECT and name in _accusable(warned):
        _suspect(table, victim, name)


def _with_free_henchmen(act: Act, effect: Effect) -> list[int]:
    players = act.table.state.players
    return [other for other in opponents(act.table, act.seat) if players[other].free]


def _room_for(act: Act, henchman: int) -> list[str]:
    return [
        spot(owner, play.slot)
        for owner, play in face_down(act.table.state)
        if owner not in (act.seat, henchman) and henchman not in play.henchmen
    ]


def _accusable(act: Act) -> list[str]:
    return _room_for(act, act.seat) if act.player.free else []


def _watched(act: Act, effect: Effect) -> list[str]:
    cards = within_reach(act.table.state)
    return [spot(owner, play.slot) for owner, play in cards if act.seat in play.henchmen]


def _suspected(act: Act, effect: Effect) -> list[str]:
    cards = within_reach(act.table.state)
    return [spot(owner, play.slot) for owner, play in cards if play.henchmen]


def _decoys(act: Act) -> list[str]:
    cards = face_down(act.table.state)
    return [spot(seat, play.slot) for seat, play in cards if seat == act.seat and not play.henchmen]


def _lurable(act: Act, effect: Effect) -> list[str]:
    suspected = [spot(act.seat, play.slot) for play in act.player.played if play.henchmen]
    return suspected if suspected and _decoys(act) else []


async def _lure(act: Act, effect: Effect, name: str) -> None:
    state = act.table.state
    # Suspicions can arrive during either question, and so take a decoy or a place on it.
    if decoys := _decoys(act):
        old, new = play_at(state, name)[1], play_at(state, await act.pick("decoy", decoys))[1]
        moved = [seat for seat in old.henchmen if seat not in new.henchmen]
        old.henchmen = [seat for seat in old.henchmen if seat not in moved]
        old.open_to = [seat for seat in old.open_to if seat not in moved]
        new.henchmen += moved
        if moved:
            act.table.tell(events.Lured(act.seat, old.slot, new.slot))


async def _jail(act: Act, effect: Effect, victim: int) -> None:
    await _warn(act.table, victim)
    if act.table.state.players[victim].free:
        jail(act.table, victim)


async def _dilemma(act: Act, effect: Effect, _: None) -> None:
    table = act.table

    def losses(table: GameTable, seat: int) -> tuple[str, ...]:
        return (HENCHMAN, REPUTATION) if table.state.players[seat].free else (REPUTATION,)

    for victim in opponents(table, act.seat):
        await _warn(table, victim)
        about = About(act.card, act.seat)
        loss = await table.ask(
            victim, "dilemma", losses, skip_forced=True, public=True, about=about
        )
        if loss == HENCHMAN:
            jail(table, victim)
        else:
            change_reputation(table, victim, -1)


async def _brainwash(act: Act, effect: Effect, henchman: int) -> None:
    name = await act.pick("plant", [*_room_for(act, henchman), NONE], henchman)
    # He leaves jail only now, so that his owner cannot use him while the card is being picked.
    release(act, (henchman,))
    if name in _room_for(act, henchman):
        act.table.tell(events.Planted(act.seat, henchman, *_post(act.table, henchman, name)))


async def _accuse(act: Act, effect: Effect, name: str) -> None:
    if name in _accusable(act):
        _suspect(act.table, act.seat, name)


async def _recall(act: Act, effect: Effect, name: str) -> None:
    owner, play = play_at(act.table.state, name)
    play.henchmen.remove(act.seat)
    act.player.free += 1
    act.table.tell(events.Recalled(act.seat, owner, play.slot))


async def _burn(act: Act, effect: Effect, name: str) -> None:
    owner, play = play_at(act.table.state, name)
    for victim in play.henchmen:
        act.table.state.players[victim].burned += 1
    act.table.tell(events.Burned(act.seat, owner, play.slot, tuple(play.henchmen)))
    play.henchmen = []


async def _testify(act: Act, effect: Effect, name: str) -> None:
    if act.table.revision >= 2:
        await _last_say(act.table, name)
    _, play = play_at(act.table.state, name)
    card = turn_up(act.table, act.seat, play)
    act.table.reveal(events.Testified(act.seat, play.slot, card))
    if card == play.slot:
        change_reputation(act.table, act.seat, effect.amount)


async def _last_say(table: GameTable, name: str) -> None:
    """Before its owner turns a card up, everyone who could still suspect it is asked."""
    play = play_at(table.state, name)[1]
    seats = [seat for seat in play.open_to if _may_suspect(table.state, seat, play)]
    table.close_window(SUSPECT, about=name)
    answers = await table.ask_all(
        seats, "showing", lambda *_: (SUSPECT, PASS), default=PASS, public=True, about=name
    )
    for seat, answer in answers.items():
        # Under late suspicion, the henchman may have gone to another card meanwhile.
        if answer == SUSPECT and _may_suspect(table.state, seat, play):
            _suspect(table, seat, name)


ACTIONS: dict[Verb, Action] = {
    "jail": Action(_with_free_henchmen, _jail),
    "dilemma": Action(lambda *_: no_target(), _dilemma),
    "brainwash": Action(with_jailed_henchmen, _brainwash),
    "accuse": Action(lambda act, _: _accusable(act), _accuse, optional=True),
    "recall": Action(_watched, _recall, optional=True),
    "lure": Action(_lurable, _lure, optional=True),
    "burn": Action(_suspected, _burn),
    "testify": Action(own_face_down, _testify),
}
