"""The four enterprises: working a plot, and learning the trade."""

from collections.abc import Iterator

from games.bantam.content import GEM, SILVER, Content
from games.bantam.content.atlas import outside
from games.bantam.events import Handled, Worked
from games.bantam.formulas import queries, stops
from games.bantam.formulas.queries import DIE
from games.bantam.rules import enemies, inventory, mastery, movement, notoriety, willpower
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def work_offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    if board.revision >= 2 and queries.room_to_work(board, content, me) <= 0:
        return
    if board.today.misses and me.will:
        yield "rework"
    plot = outside(me.at)
    if me.grit and queries.workable(board, content, me, plot):
        resource = content.plots[plot].resource
        if resource and queries.in_supply(board, content, resource):
            if board.revision >= 2 and me.grit > 1:
                yield "toil"
            yield "work"


def study_offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    for goods in content.enterprises:
        if goods in me.goods:
            most = min(me.goods.count(goods), queries.to_next_level(content, me, goods))
            for count in range(most, 0, -1):
                yield f"study:{goods}:{count}"


async def work(table: BantamTable, me: Player) -> None:
    if await movement.step_outside(table, me) and await enemies.clear_to_work(table, me):
        me.grit -= 1
        _roll(table, me, queries.WORK_DICE, reroll=False)


async def toil(table: BantamTable, me: Player) -> None:
    """Work until a task has what it asks for, or until there is no grit or room left."""
    board, content, plot, fights = table.state.board, table.content, outside(me.at), me.fights
    deed = f"gather-{content.plots[plot].resource}"
    needs = stops.needs(board, content, me)
    while True:
        grit, board.today.misses = me.grit, 0
        await work(table, me)
        stopped = me.grit == grit or me.at != plot or me.fights != fights
        done = deed in needs and deed not in stops.needs(board, content, me)
        if stopped or done or "work" not in work_offers(board, content, me):
            return


async def rework(table: BantamTable, me: Player, misses: int) -> None:
    """Reroll a missed die. It is on the day's menu, so that declining takes no tap."""
    willpower.change(table, me, -1)
    if me.vigor:
        table.state.board.today.misses = misses - 1
        _roll(table, me, 1, reroll=True)


async def study(table: BantamTable, me: Player, goods: str, count: str) -> None:
    for _ in range(int(count)):
        inventory.consume(me, goods)
    table.tell(Handled(me.seat, "studied", (goods,) * int(count)))
    mastery.learn(table, me, goods, int(count))


def _roll(table: BantamTable, me: Player, count: int, *, reroll: bool) -> None:
    board, content = table.state.board, table.content
    resource = content.plots[me.at].resource
    assert resource
    dice = tuple([table.roll(DIE) for _ in range(count)])
    needed, found = queries.difficulty(content, me, resource), list[str]()
    excavator = resource == SILVER and queries.is_master(content, me, SILVER)
    for die in dice:
        if die < needed:
            board.today.misses += 1
            continue
        for goods in (GEM, resource) if excavator and die == DIE[-1] else (resource,):
            if queries.in_supply(board, content, goods) > found.count(goods):
                found.append(goods)
                break
    table.tell(Worked(me.seat, resource, dice, tuple(found), reroll))
    if found:
        room = queries.room_to_work(board, content, me) if table.revision >= 2 else len(found)
        inventory.receive(table, me, found)
        notoriety.record(table, me, f"gather-{resource}", min(len(found), room))
