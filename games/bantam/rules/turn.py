"""The order of play: each player's day, then the night. Each is one turn."""

from games.bantam.rules import day, ending, missions, night, wanted, wildlife
from games.bantam.state import BantamTable
from games.bantam.terms.board import Today


async def turn(table: BantamTable) -> None:
    board = table.state.board
    board.revision = table.revision
    if board.active is not None:
        await day.play(table, board.players[board.active])
        _announce(table, board.active)
        following = (board.active + 1) % len(board.players)
        board.active = None if following == board.first else following
        board.today = Today()
    elif seats := ending.contenders(table):
        await ending.decide(table, seats)
    else:
        await night.play(table)
        wanted.note_the_leader(table)
        # Whoever reaches the goal at night is first: there is no other day to catch up in.
        board.active = None if board.reached else board.first


def _announce(table: BantamTable, seat: int) -> None:
    """New prizes come after another player each day, so that no seat always hears of them first."""
    board = table.state.board
    frontier = table.content.frontiers[board.scenario]
    if frontier and seat == (board.first + board.day - 1) % len(board.players):
        wanted.put_up_poster(table)
        missions.post(table)
        if board.day in frontier.beast_days:
            wildlife.release_beast(table)
