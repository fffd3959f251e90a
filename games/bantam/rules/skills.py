"""Skill tests and their penalties."""

from games.bantam.content.atlas import indoors
from games.bantam.content.schema import SkillTest
from games.bantam.events import Tested, Went
from games.bantam.formulas import queries
from games.bantam.formulas.queries import DIE
from games.bantam.rules import fainting, willpower
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player
from games.bantam.terms.rolls import Purpose, Reroll, Roll

_CRIMES = ("steal", "vault", "holdup", "climb", "pick", "force", "plunder")


def _is_crime(board: Board, me: Player, purpose: Purpose, subject: str) -> bool:
    """Whether fainting in the middle of this test means jail."""
    if purpose == "ignite":
        return subject in board.cabins and board.cabins[subject].owner != me.seat
    return purpose in _CRIMES


def first_roll(
    table: BantamTable, test: SkillTest, purpose: Purpose, bonus: int, subject: str = ""
) -> Roll:
    dice = () if bonus + DIE[0] >= test.target else (table.roll(DIE),)
    return Roll(purpose, test.skill, bonus, test.target, dice, subject)


async def roll(
    table: BantamTable,
    me: Player,
    test: SkillTest,
    purpose: Purpose,
    subject: str = "",
    extra: int = 0,
) -> Roll:
    """Roll, with as many rerolls as the player pays for. The caller tells the result."""
    made = first_roll(table, test, purpose, queries.bonus(table.content, me, test) + extra, subject)
    while not made.passed:
        # The reroll is made with the willpower that paying for it leaves.
        bonus = queries.bonus(table.content, me, test, spent=1) + extra
        offer = Reroll(made, test.target - bonus, test.penalty)
        if offer.needed > DIE[-1] or not await willpower.wants_reroll(table, me, offer):
            break
        willpower.change(table, me, -1, crime=_is_crime(table.state.board, me, purpose, subject))
        if not me.vigor:
            break
        made = Roll(purpose, test.skill, bonus, test.target, (*made.dice, table.roll(DIE)), subject)
    return made


async def attempt(
    table: BantamTable,
    me: Player,
    test: SkillTest,
    purpose: Purpose,
    subject: str = "",
    extra: int = 0,
) -> bool:
    """Take a test, and its penalty if it fails."""
    made = await roll(table, me, test, purpose, subject, extra)
    table.tell(Tested(me.seat, made))
    if not made.passed and me.vigor:
        await _penalise(table, me, test, _is_crime(table.state.board, me, purpose, subject))
    return made.passed


def _footholds(table: BantamTable, seat: int) -> list[str]:
    board = table.state.board
    at = board.players[seat].at
    return [] if indoors(at) else queries.atlas(board, table.content).plain_neighbours(at)


async def _penalise(table: BantamTable, me: Player, test: SkillTest, crime: bool) -> None:
    match test.penalty:
        case "wound":
            fainting.wound(table, me, crime=crime)
        case "faint":
            fainting.wound(table, me, me.vigor, crime=crime)
        case "jail":
            fainting.arrest(table, me)
        case "stumble" if _footholds(table, me.seat):
            me.at = await table.ask(me.seat, "stumble", _footholds, skip_forced=True)
            table.tell(Went(me.seat, "stumbled", me.at))
