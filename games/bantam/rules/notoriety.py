"""Notoriety, and the tasks that earn it."""

from games.bantam.content.schema import SKILLS
from games.bantam.events import Advanced, Noted
from games.bantam.formulas import queries
from games.bantam.state import BantamTable
from games.bantam.terms.board import Player


def change(table: BantamTable, me: Player, points: int) -> None:
    points = max(points, -me.notoriety)
    if points:
        me.notoriety += points
        table.tell(Noted(me.seat, "famed" if points > 0 else "shamed", abs(points), me.notoriety))
    # A square raises a skill only the first time it is reached.
    squares = table.content.figures.skill_squares
    me.raises += sum(me.peak < square <= me.notoriety for square in squares)
    me.peak = max(me.peak, me.notoriety)
    board = table.state.board
    winning = (
        queries.score(board, table.content, me) >= table.content.scenarios[board.scenario].goal
    )
    if winning and me.seat not in board.reached:
        board.reached.append(me.seat)
    elif not winning and me.seat in board.reached:
        board.reached.remove(me.seat)


def change_in_race(table: BantamTable, me: Player, points: int) -> None:
    """Notoriety from cabins, mastery and arson, which Welcome leaves out."""
    if table.content.scenarios[table.state.board.scenario].race == "notoriety":
        change(table, me, points)


def count_legends(table: BantamTable) -> None:
    """A legendary weapon is worth 1 notoriety for as long as it is held."""
    for me in table.state.board.players:
        held = len(table.content.legendaries.intersection(me.cards))
        if held != me.legends:
            change(table, me, held - me.legends)
            me.legends = held


def record(table: BantamTable, me: Player, deed: str, count: int = 1) -> None:
    """Count a deed towards the tasks that ask for it."""
    content = table.content
    listed = queries.tasks(table.state.board, content)
    tasks = [key for key in listed if key not in me.tasks and deed in content.tasks[key].goals]
    if not tasks:
        return
    me.deeds[deed] = me.deeds.get(deed, 0) + count
    for key in tasks:
        if all(me.deeds.get(goal, 0) >= need for goal, need in content.tasks[key].goals.items()):
            me.tasks.append(key)
            table.tell(Advanced(me.seat, "task", key))
            change(table, me, 1)


def raise_skill(table: BantamTable, me: Player, skill: str) -> None:
    me.skills[skill] = min(me.skills[skill] + 1, table.content.figures.best_skill)


def raisable(table: BantamTable, seat: int) -> list[str]:
    skills, best = table.state.board.players[seat].skills, table.content.figures.best_skill
    # Wisdom comes only from what a character learns of the world.
    return [skill for skill in SKILLS if skill != "wisdom" and skills[skill] < best]


async def pick_raises(table: BantamTable, me: Player) -> None:
    while me.raises:
        me.raises -= 1
        if raisable(table, me.seat):
            skill = await table.ask(me.seat, "raise", raisable, skip_forced=True)
            raise_skill(table, me, skill)
            table.tell(Advanced(me.seat, "skill", skill))
