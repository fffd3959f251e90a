"""Who has won, and the saloon brawl that breaks a tie."""

from games.bantam.events import Noted, Won
from games.bantam.formulas import queries
from games.bantam.formulas.queries import DIE
from games.bantam.rules.combat import fight
from games.bantam.state import BantamTable
from games.bantam.terms.board import Fighter


def contenders(table: BantamTable) -> list[int]:
    """Those who win or brawl now that the day is played out, the attacker first."""
    board, content = table.state.board, table.content
    if board.reached or board.day < queries.last_day(board, content):
        return list(board.reached)
    scores = [queries.score(board, content, player) for player in board.players]
    return [seat for seat in table.seats if scores[seat] == max(scores)]


async def decide(table: BantamTable, seats: list[int]) -> None:
    board = table.state.board
    if queries.is_solo(board) and not board.reached:
        won = Won("too-late", ())
    elif len(seats) == 1:
        won = Won("goal" if board.reached else "last-day", tuple(seats))
    elif board.pvp:
        won = await _brawl(table, _roll_off(table, seats))
    else:
        won = Won("shared", tuple(sorted(seats)))
    table.tell(won)
    table.finish(won.winners)


def _roll_off(table: BantamTable, seats: list[int]) -> list[int]:
    """The lowest die drops out, until two are left. Those tied for it roll again."""
    while len(seats) > 2:
        lowest = seats
        while len(lowest) > 1:
            dice = {seat: table.roll(DIE) for seat in lowest}
            lowest = [seat for seat in lowest if dice[seat] == min(dice.values())]
        table.tell(Noted(lowest[0], "roll-off", dice[lowest[0]]))
        seats = [seat for seat in seats if seat != lowest[0]]
    return seats


async def _brawl(table: BantamTable, seats: list[int]) -> Won:
    board = table.state.board
    saloon = queries.atlas(board, table.content).buildings["saloon"]
    for seat in seats:
        me = board.players[seat]
        me.status, me.vigor, me.at = "up", me.max_vigor, saloon
    winner = await fight.run(table, Fighter(seats[0]), Fighter(seats[1]), brawl=True)
    return Won("shared", tuple(sorted(seats))) if winner is None else Won("brawl", (seats[winner],))
