"""The wanted poster, which puts a bounty on the leader, or on an outlaw."""

from games.bantam.events import Noted, Targeted
from games.bantam.formulas import frontier
from games.bantam.rules import notoriety
from games.bantam.state import BantamTable


def _leader(table: BantamTable) -> int | None:
    """Of several, the richest, and none if that is a tie too."""
    first, second, *_ = sorted(table.state.board.players, key=lambda me: (-me.notoriety, -me.cash))
    ahead = (first.notoriety, first.cash) > (second.notoriety, second.cash)
    known = first.notoriety >= frontier.figures(table.content).wanted_from
    return first.seat if ahead and known else None


def note_the_leader(table: BantamTable) -> None:
    """At dawn. Later in the day, those who have played would always seem to be ahead."""
    board = table.state.board
    if table.revision >= 3 and table.content.frontiers[board.scenario] and len(board.players) > 1:
        board.leader = _leader(table)


def put_up_poster(table: BantamTable) -> None:
    """Once a day. It shows the latest outlaw, or else the leader."""
    board = table.state.board
    if not board.pvp or len(board.players) == 1:
        return
    before, leader = board.wanted, board.leader if table.revision >= 3 else _leader(table)
    board.wanted, board.outlaw = leader if board.outlaw is None else board.outlaw, None
    if board.wanted is not None and board.wanted != before:
        table.tell(Noted(board.wanted, "wanted"))
    elif board.wanted is None and before is not None:
        table.tell(Noted(before, "poster-down"))


def declare_outlaw(table: BantamTable, seat: int) -> None:
    """Wanted at once, so that the attack itself is a risk, and on the next poster too."""
    board = table.state.board
    board.outlaw = seat
    if table.revision >= 3 and board.wanted != seat:
        board.wanted = seat
        table.tell(Noted(seat, "wanted"))


def settle_bounty(table: BantamTable, winner: int, loser: int) -> None:
    """The poster comes down, and a quarry who is beaten or runs away hands over 1 notoriety."""
    board = table.state.board
    victor, beaten = board.players[winner], board.players[loser]
    caught = loser == board.wanted
    dollars = frontier.figures(table.content).bounty * caught
    table.tell(Targeted(winner, "bounty" if caught else "faced-down", loser, dollars))
    board.wanted = None
    victor.cash += dollars
    if beaten.notoriety and (caught or table.revision < 3):
        notoriety.change(table, beaten, -1)
        notoriety.change(table, victor, 1)
