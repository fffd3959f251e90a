"""Who is ahead: the score, and how near each player is to their next points."""

from games.bantam import queries
from games.bantam.state import BantamTable, Player
from games.core import shares

_DOLLARS_A_POINT = 40


def estimate(table: BantamTable) -> list[float]:
    board = table.state.board
    goal = table.content.scenarios[board.scenario].goal
    if board.fight and board.fight.brawl:
        brawlers = {side.seat for side in board.fight.sides}
        return shares([me.vigor if me.seat in brawlers else -99 for me in board.players], 1.5)
    return shares([_standing(table, me) for me in board.players], spread=goal / 8)


def _standing(table: BantamTable, me: Player) -> float:
    board, content = table.state.board, table.content
    scenario = content.scenarios[board.scenario]
    total = queries.score(board, content, me) + 2.0 * (me.seat in board.reached)
    for task in scenario.tasks:
        if task not in me.tasks:
            goals = content.tasks[task].goals
            done = sum(min(me.deeds.get(deed, 0) / need, 1) for deed, need in goals.items())
            total += 0.8 * done / len(goals)
    if scenario.race == "notoriety":
        for key, studied in me.studied.items():
            lessons = sum(content.enterprises[key].lessons)
            total += 0.8 * studied / lessons * (studied < lessons)
    worth = me.cash + sum(queries.sale_value(content, it) for it in (*me.goods, *me.trophies))
    return total + min(worth + me.vigor, _DOLLARS_A_POINT) / _DOLLARS_A_POINT
