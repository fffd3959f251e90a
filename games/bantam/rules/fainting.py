"""Wounds, fainting and arrest."""

from games.bantam.content.atlas import indoors, outside
from games.bantam.events import Handled, Noted, Went
from games.bantam.formulas import queries
from games.bantam.rules import inventory, wildlife
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def heal(me: Player, amount: int) -> int:
    """Returns the vigor regained."""
    amount = min(amount, me.max_vigor - me.vigor)
    me.vigor += amount
    return amount


def wound(table: BantamTable, me: Player, amount: int = 1, *, crime: bool = False) -> None:
    """A wound from anything but a combat card."""
    amount = min(amount, me.vigor)
    table.tell(Noted(me.seat, "wounded", amount, me.vigor - amount))
    lose_vigor(table, me, amount, crime=crime)


def lose_vigor(table: BantamTable, me: Player, amount: int, *, crime: bool = False) -> None:
    me.vigor = max(me.vigor - amount, 0)
    fight = table.state.board.fight
    if fight and any(side.seat == me.seat for side in fight.sides):
        fight.quiet = 0  # The end of the fight decides what becomes of them.
    elif not me.vigor:
        faint(table, me, crime=crime)


def wound_foe(table: BantamTable, lair: str, amount: int) -> None:
    board = table.state.board
    foe = board.foes[lair]
    vigor = table.content.enemies[foe.kind].vigor
    foe.wounds = min(foe.wounds + amount, vigor)
    if board.fight and any(side.lair == lair for side in board.fight.sides):
        board.fight.quiet = 0
    elif foe.wounds == vigor:
        table.tell(Went(foe.kind, "perished", foe.at))
        wildlife.remove_foe(table.state, lair)


def faint(table: BantamTable, me: Player, *, crime: bool = False) -> None:
    """For any reason but a rival's blows, after which nothing is dropped."""
    if things := (*me.goods, *me.trophies):
        me.goods, me.trophies = [], []
        inventory.leave(table.state.board, me.at, things)
        table.tell(Handled(me.seat, "lost", things))
    carry_off(table, me, crime=crime)


def is_criminal(board: Board, me: Player) -> bool:
    trespassing = indoors(me.at) and board.cabins[outside(me.at)].owner != me.seat
    return trespassing or any(fire.arsonist == me.seat for fire in board.fires)


def carry_off(table: BantamTable, me: Player, *, crime: bool = False) -> None:
    """Take a player who has fainted to the doctor, or to jail."""
    board = table.state.board
    if crime or is_criminal(board, me):
        arrest(table, me)
        return
    me.status, me.at = "fainted", queries.atlas(board, table.content).buildings["doctor"]
    table.tell(Noted(me.seat, "fainted"))


def arrest(table: BantamTable, me: Player) -> None:
    board = table.state.board
    me.status, me.at = "jailed", queries.atlas(board, table.content).buildings["jail"]
    if board.active == me.seat:
        board.today.over = True
    table.tell(Noted(me.seat, "jailed"))
