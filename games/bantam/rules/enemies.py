"""When enemies attack, and sneaking past them."""

from collections.abc import Iterator

from games.bantam.content import Content
from games.bantam.formulas import queries
from games.bantam.formulas.queries import DIE
from games.bantam.rules import notoriety, skills
from games.bantam.rules.combat import fight
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Fighter, Player


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    for lair in queries.watchers(board, content, me, me.at):
        if content.enemies[board.foes[lair].kind].stealth:
            yield f"sneak:{lair}"


async def sneak(table: BantamTable, me: Player, lair: str) -> bool:
    """True if the enemy stays unaware. Otherwise it attacks at once."""
    kind = table.state.board.foes[lair].kind
    test = table.content.enemies[kind].stealth
    assert test
    if await skills.attempt(table, me, test, "sneak", kind):
        me.unseen_by.append(lair)
        notoriety.record(table, me, "sneak")
        return True
    if me.status == "up":
        await fight.run(table, Fighter(lair=lair), Fighter(me.seat))
    return False


async def pounce(table: BantamTable, me: Player) -> bool:
    """Meet the aggressive enemies in range. False if it came to a fight."""
    while lairs := queries.pouncers(table.state.board, table.content, me, me.at):
        if not await _meet(table, me, _nearest(table, me, lairs)):
            return False
    return True


async def clear_to_work(table: BantamTable, me: Player) -> bool:
    while lairs := queries.squatters(table.state.board, table.content, me, me.at):
        if not await _meet(table, me, lairs[0]):
            return False
    return True


async def at_dusk(table: BantamTable, me: Player) -> None:
    """At the end of a turn, the nearest enemy in range attacks, and no other."""
    if lairs := queries.watchers(table.state.board, table.content, me, me.at):
        await _meet(table, me, _nearest(table, me, lairs))


def _nearest(table: BantamTable, me: Player, lairs: list[str]) -> str:
    board = table.state.board
    in_sight = queries.atlas(board, table.content).ranges[me.at]
    closest = in_sight[board.foes[lairs[0]].at]
    tied = [lair for lair in lairs if in_sight[board.foes[lair].at] == closest]
    while len(tied) > 1:
        dice = {lair: table.roll(DIE) for lair in tied}
        tied = [lair for lair in tied if dice[lair] == max(dice.values())]
    return tied[0]


def _responses(table: BantamTable, seat: int) -> tuple[str, str]:
    return ids.SNEAK, ids.STAND


async def _meet(table: BantamTable, me: Player, lair: str) -> bool:
    if table.content.enemies[table.state.board.foes[lair].kind].stealth:
        response = await table.ask(me.seat, "enemy", _responses, public=True, about=lair)
        if response == ids.SNEAK:
            return await sneak(table, me, lair)
    await fight.run(table, Fighter(lair=lair), Fighter(me.seat))
    return False
