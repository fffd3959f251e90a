"""Turning a card up to see whether it is a bluff: at the day's end, or sooner by an ability."""

from games.scoundrels import events
from games.scoundrels.content import Effect, Verb
from games.scoundrels.rules.act import Act, Action
from games.scoundrels.rules.poker import face_down, play_at, turn_up
from games.scoundrels.rules.resources import change_reputation, cue, gain, move_reputation
from games.scoundrels.rules.safes import steal
from games.scoundrels.state import GameTable, Play, in_town
from games.scoundrels.terms import BLUFF, TRUE, spot


def judge(table: GameTable, owner: int, play: Play) -> list[int]:
    """Settle a suspected card, and return those whom the verdict favours."""
    players = table.state.players
    card, accusers = turn_up(table, owner, play), tuple(play.henchmen)
    play.henchmen = []
    changes = []
    for seat in accusers:
        if card == play.slot:
            players[seat].jailed += 1
            cue(table, seat, "jailed")
        else:
            players[seat].free += 1
            changes.append((seat, move_reputation(table, seat, 1)))
    if card != play.slot:
        changes.append((owner, move_reputation(table, owner, -1)))
    moved = tuple(change for change in changes if change[1])
    table.reveal(events.Judged(owner, play.slot, card, accusers, moved))
    return [owner] if card == play.slot else list(accusers)


def _settled(act: Act) -> list[tuple[int, Play]]:
    """The face-down cards that nobody can still suspect, so that nobody need be asked first."""
    cards = face_down(act.table.state)
    return [(owner, play) for owner, play in cards if set(play.open_to) <= set(play.henchmen)]


def _suspected(act: Act, effect: Effect) -> list[str]:
    return [spot(owner, play.slot) for owner, play in _settled(act) if play.henchmen]


def _unsuspected(act: Act, effect: Effect) -> list[str]:
    own = effect.do == "flaunt"
    cards = [(owner, play) for owner, play in _settled(act) if not play.henchmen]
    return [spot(owner, play.slot) for owner, play in cards if (owner == act.seat) == own]


async def _judge(act: Act, effect: Effect, name: str) -> None:
    if act.seat in judge(act.table, *play_at(act.table.state, name)):
        change_reputation(act.table, act.seat, 1)


async def _foretell(act: Act, effect: Effect, name: str) -> None:
    call = await act.pick("call", (TRUE, BLUFF), name)
    owner, play = play_at(act.table.state, name)
    card = turn_up(act.table, owner, play)
    right = (card == play.slot) == (call == TRUE)
    act.table.reveal(events.Foretold(act.seat, owner, play.slot, card, right))
    if right and call == TRUE:
        gain(act, effect.amount)
    elif right:
        change_reputation(act.table, act.seat, 1)


async def _flaunt(act: Act, effect: Effect, name: str) -> None:
    owner, play = play_at(act.table.state, name)
    card = turn_up(act.table, owner, play)
    act.table.reveal(events.Testified(owner, play.slot, card))
    if card != play.slot and (keys := in_town(act.table.state)):
        await steal(act, await act.pick("steal", keys))


ACTIONS: dict[Verb, Action] = {
    "judge": Action(_suspected, _judge, optional=True),
    "foretell": Action(_unsuspected, _foretell),
    "flaunt": Action(_unsuspected, _flaunt, optional=True),
}
