"""What fires do at night: cabins burn down, stifled fires go out, and the rest spread."""

from games.bantam.content import Content
from games.bantam.content.atlas import inside, outside
from games.bantam.events import Went
from games.bantam.formulas import fires, queries
from games.bantam.rules import arson, fainting, notoriety
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Fire


def next_places(board: Board, content: Content, fire: Fire) -> list[str]:
    """Where its next token could go: cabins first, then plots."""
    hot_enough = fire.intensity >= content.cabin.burn.target
    cabins = [
        inside(plot)
        for plot in board.cabins
        if inside(plot) in fire.tokens
        or (hot_enough and plot in fire.tokens and not queries.cabin_flames(board, plot))
        if queries.cabin_flames(board, plot) < content.cabin.slots
    ]
    return cabins + arson.next_plots(board, content, fire)


def spreads(board: Board, content: Content, seat: int) -> list[str]:
    """Each is a fire's number and a place."""
    return [
        f"{fire.number}:{place}"
        for fire in board.fires
        if fire.arsonist == seat
        for place in next_places(board, content, fire)
    ]


def _spreads(table: BantamTable, seat: int) -> list[str]:
    return spreads(table.state.board, table.content, seat)


async def burn(table: BantamTable) -> None:
    board, content = table.state.board, table.content
    for plot in list(board.cabins):
        if queries.cabin_flames(board, plot) == content.cabin.slots:
            _burn_down(table, plot)
    for fire in [fire for fire in board.fires if not next_places(board, content, fire)]:
        board.fires.remove(fire)
        if fire.tokens:
            table.tell(Went(fire.arsonist, "burned-out", outside(fire.tokens[0])))
    for seat in table.clockwise(board.first):
        if _spreads(table, seat):
            choice = await table.ask(seat, "spread", _spreads, skip_forced=True)
            number, place = choice.split(":")
            table.tell(Went(seat, "spread", place))
            arson.add_token(table, fires.numbered(board, int(number)), place)


def _burn_down(table: BantamTable, plot: str) -> None:
    board, content, room = table.state.board, table.content, inside(plot)
    fire, owner = queries.fire_at(board, room), board.players[board.cabins[plot].owner]
    assert fire
    table.tell(Went(owner.seat, "burned-down", plot))
    for player in board.players:
        if player.at == room:
            fainting.wound(table, player, player.vigor)
    for lair in [lair for lair, foe in board.foes.items() if foe.at == room]:
        fainting.wound_foe(table, lair, content.enemies[board.foes[lair].kind].vigor)
    del board.cabins[plot]
    notoriety.change_in_race(table, owner, -1)
    if fire.arsonist != owner.seat:
        notoriety.change_in_race(table, board.players[fire.arsonist], 1)
    fire.tokens = [place for place in fire.tokens if place != room]
    if fires.can_burn(board, content, plot):
        if not fire.tokens:
            fire.base = content.tiles[content.plots[plot].tile].intensity or fire.base
        arson.add_token(table, fire, plot)
