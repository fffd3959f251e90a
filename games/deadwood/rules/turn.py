"""The course of the game. One turn is the deal, a player's card, a heist or a showdown's shot."""

from games.deadwood import events
from games.deadwood.rules import calls, fights, plays, safes, showdown
from games.deadwood.state import DeadwoodTable, establishments, format_of, guests
from games.deadwood.terms import STRANGER


async def turn(table: DeadwoodTable) -> None:
    state = table.state
    match state.stage:
        case "deal":
            await _deal(table)
            state.stage = "turns"
        case "turns":
            await _next_player(table)
        case "heist":
            await fights.heist(table)
            _end_round(table)
        case "calls":
            if not state.calls:
                table.tell(events.CallsBegan())
            if not await calls.call_next(table):
                showdown.qualify(table)
        case "showdown":
            await showdown.exchange_fire(table)


async def _deal(table: DeadwoodTable) -> None:
    state = table.state
    for home in establishments(table):
        if team := guests(state, home):
            table.tell(events.CheckedIn(home, tuple(team)))
    await safes.pass_left(table)
    if STRANGER in state.players and not state.players[STRANGER].safes:
        await safes.stock_the_stranger(table)


async def _next_player(table: DeadwoodTable) -> None:
    state, rules = table.state, format_of(table)
    if state.actor == state.first:
        state.round += 1
        table.tell(events.RoundBegan(state.round, rules.rounds, state.first))
    await plays.take_turn(table, state.actor)
    state.actor = (state.actor + 1) % len(table.seats)
    if state.actor != state.first:
        return
    if state.round in rules.heists:
        state.stage = "heist"
    else:
        _end_round(table)


def _end_round(table: DeadwoodTable) -> None:
    table.state.stage = "calls" if table.state.round == format_of(table).rounds else "turns"
