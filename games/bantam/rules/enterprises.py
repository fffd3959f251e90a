"""The four enterprises: working a plot, and learning the trade."""

from collections.abc import Iterator

from games.bantam.content import GEM, SILVER, Content
from games.bantam.content.atlas import outside
from games.bantam.events import Handled, Worked
from games.bantam.formulas import queries
from games.bantam.formulas.queries import DIE
from games.bantam.rules import enemies, inventory, mastery, movement, notoriety, willpower
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player

_DICE = 2


def workable(board: Board, content: Content, me: Player, plot: str) -> bool:
    if not content.plots[plot].resource:
        return False
    if plot in board.cabins and not queries.may_pass(board.cabins[plot], me):
        return False
    return not (queries.fire_at(board, plot) or queries.cabin_flames(board, plot))


def work_offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    if board.today.misses and me.will:
        yield "rework"
    plot = outside(me.at)
    if me.grit and workable(board, content, me, plot):
        resource = content.plots[plot].resource
        if resource and queries.in_supply(board, content, resource):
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
        _roll(table, me, _DICE, reroll=False)


async def rework(table: BantamTable, me: Player, misses: int) -> None:
    """Reroll a missed die. It is on the day's menu, so that declining takes no tap."""
    willpower.change(table, me, -1)
    if me.vigor:
        table.state.board.today.misses = misses - 1
        _roll(table, me, 1, reroll=True)


async def study(table: BantamTable, me: Player, goods: str, count: str) -> None:
    for _ in range(int(count)):
        me.goods.remove(goods)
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
        inventory.receive(table, me, found)
        notoriety.record(table, me, f"gather-{resource}", len(found))
