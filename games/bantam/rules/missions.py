"""Missions: anyone may try one, and the first to finish it has the reward."""

from collections.abc import Iterator

from games.bantam.content import Content
from games.bantam.content.atlas import outside
from games.bantam.events import Affected, MissionPosted
from games.bantam.formulas import frontier, queries
from games.bantam.rules import effects, inventory, notoriety, skills
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    for key in board.missions:
        here = content.missions[key].plot == outside(me.at) and not queries.fire_at(board, me.at)
        open_today = me.grit and frontier.is_untried(board, key)
        if here and open_today and not frontier.lacking(content, me, key):
            yield f"mission:{key}"


def post(table: BantamTable) -> None:
    board, content = table.state.board, table.content
    left = [key for key in content.missions if key not in board.missions_posted]
    if left and len(board.missions) < frontier.figures(content).open_missions:
        key = table.roll(left)
        board.missions.append(key)
        board.missions_posted.append(key)
        table.tell(MissionPosted(key))


async def mission(table: BantamTable, me: Player, key: str) -> None:
    card = table.content.missions[key]
    me.grit -= 1
    if card.test and not await skills.attempt(table, me, card.test, "mission"):
        if table.revision >= 3:
            table.state.board.today.tried.append(f"mission:{key}")
        return
    for goods in card.goods:
        inventory.consume(me, goods)
    table.state.board.missions.remove(key)
    table.tell(Affected(me.seat, "mission", key, card.reward))
    effects.apply(table, me, card.reward)
    notoriety.record(table, me, "mission")
