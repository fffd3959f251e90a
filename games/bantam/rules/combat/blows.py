"""Damage: the roll to hit, cover, and blocks."""

from typing import Literal

from games.bantam.content.schema import SkillTest
from games.bantam.events import Struck
from games.bantam.formulas import fighters
from games.bantam.rules import fainting, skills
from games.bantam.rules.combat import uses
from games.bantam.state import BantamTable
from games.bantam.terms.board import Fighter
from games.bantam.terms.rolls import Roll


async def strike(table: BantamTable, side: int, damage: int, test: SkillTest | None) -> bool:
    """True if the opponent was hurt."""
    board, content = table.state.board, table.content
    mine, theirs = fighters.pair(board, side)
    roll = await _aim(table, mine, test) if test else None
    what: Literal["hit", "missed", "blocked", "covered"]
    if roll and not roll.passed:
        what, damage = "missed", 0
    elif await _takes_cover(table, theirs, fighters.place(board, mine)):
        what, damage = "covered", 0
    else:
        await uses.brace(table, 1 - side)
        blocked = min(theirs.shield, damage)
        theirs.shield -= blocked
        damage -= blocked
        what = "hit" if damage else "blocked"
    if damage and theirs.seat is None:
        fainting.wound_foe(table, theirs.lair, damage)
    elif damage and theirs.seat is not None:
        fainting.lose_vigor(table, board.players[theirs.seat], damage)
    left = fighters.vigor(board, content, theirs)
    striker, target = fighters.who(board, mine), fighters.who(board, theirs)
    table.tell(Struck(striker, what, target, damage, left, roll))
    return damage > 0


async def _aim(table: BantamTable, fighter: Fighter, test: SkillTest) -> Roll:
    board = table.state.board
    if fighter.seat is not None:
        return await skills.roll(table, board.players[fighter.seat], test, "hit")
    levels = table.content.enemies[board.foes[fighter.lair].kind].skills
    return skills.first_roll(table, test, "hit", levels.get(test.skill, 0) if test.skill else 0)


async def _takes_cover(table: BantamTable, fighter: Fighter, origin: str) -> bool:
    board, content = table.state.board, table.content
    me = fighters.player_of(board, fighter)
    if me is None or not fighters.distance(board, content):
        return False
    cover = fighters.cover_of(board, content, fighter, origin)
    return bool(cover and (await skills.roll(table, me, SkillTest(target=cover), "cover")).passed)
