"""The badge round, and the mystery safes that are called for after it."""

from games.deadwood import events
from games.deadwood.rules.plays import take_turn
from games.deadwood.state import DeadwoodTable, spots
from games.deadwood.terms import SELL, STRANGER, WIELD, Miss, Spot


async def call_next(table: DeadwoodTable) -> bool:
    """Call until somebody answers, and let them act. False if nobody is left to."""
    state, missed, found = table.state, [], None
    for face in table.content.calls(table.options.mystery_safes)[state.calls :]:
        state.calls += 1
        if found := _holder(table, face):
            break
        vault, stranger = state.vault, state.players.get(STRANGER)
        silent = (*vault.wrecked, *(stranger.safes if stranger else ()))
        vault.misses.append(Miss(face, silent, len(vault.shuffles)))
        missed.append(face)
    if missed:
        table.reveal(events.Unanswered(tuple(missed)))
    if found:
        await _answer(table, found)
    return found is not None


def _holder(table: DeadwoodTable, face: str) -> Spot | None:
    state, faces = table.state, table.state.vault.faces
    for seat in table.seats:
        row = state.players[seat].safes
        for tag in row:
            if faces[tag] == face:
                return Spot(seat, row.index(tag) + 1)
    return None


async def _answer(table: DeadwoodTable, spot: Spot) -> None:
    state, seat = table.state, spot.owner
    state.actor, player = seat, state.players[seat]
    player.called.append(_lift(table, spot))
    face = state.vault.show(player.called[-1], None)
    table.reveal(events.Called(seat, face))
    match table.content.safes[face].kind:
        case "badge":
            await take_turn(table, seat)
        case "dagger":
            sold = await table.ask(seat, "dagger", _dagger_uses, public=True, about=face) == SELL
            player.dagger = 1 if sold else -1
            table.tell(events.DaggerUsed(seat, face, sold))
        case "explosives":
            target = None
            if _rivals_safes(table, seat):
                target = await table.ask(seat, "blast", _rivals_safes, skip_forced=True)
                state.vault.wrecked.append(_lift(table, target))
            table.tell(events.Blasted(seat, target))


def _lift(table: DeadwoodTable, spot: Spot) -> int:
    """Take a safe out of its row for good. A Holster on it has nothing left to guard."""
    state = table.state
    tag = state.players[spot.owner].safes.pop(spot.place - 1)
    if tag in state.holsters:
        state.discards.append(state.holsters.pop(tag))
    return tag


def _dagger_uses(table: DeadwoodTable, seat: int) -> tuple[str, str]:
    return WIELD, SELL


def _rivals_safes(table: DeadwoodTable, seat: int) -> list[Spot]:
    return spots(table.state, but=seat)
