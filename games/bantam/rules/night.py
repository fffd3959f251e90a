"""The seven steps of the night."""

from games.bantam.content.atlas import indoors, outside
from games.bantam.events import Affected, Dawned, Handled, Noted, Tested
from games.bantam.formulas import queries
from games.bantam.rules import (
    bank,
    effects,
    fainting,
    notoriety,
    skills,
    stacks,
    wildfire,
    wildlife,
    willpower,
)
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Player


async def play(table: BantamTable) -> None:
    board = table.state.board
    players = [board.players[seat] for seat in table.clockwise(board.first)]
    if board.fires:
        await wildfire.burn(table)
    for me in players:
        await _weather(table, me)
    if board.cabins:
        _earnings(table, players)
    if table.content.frontiers[board.scenario]:
        bank.pay_interest(board, table.content)
    for me in players:
        _keepsakes(table, me)
    for me in players:
        _sleep(table, me)
    for me in players:
        _restore(table, me)
    for lair, foe in board.foes.items():
        foe.at = lair
        if foe.wounds and not queries.fire_at(board, lair):
            foe.wounds -= 1
    if not board.reached:
        _turn_calendar(table)


async def _weather(table: BantamTable, me: Player) -> None:
    weather = queries.weather_at(table.content, me.at)
    if weather is None or me.status != "up":
        return
    tile = table.content.plots[me.at].tile
    if weather.test:
        roll = await skills.roll(table, me, weather.test, "weather", tile)
        table.tell(Tested(me.seat, roll))
        if roll.passed or me.status != "up":
            return
    table.tell(Affected(me.seat, "weather", tile, weather.effects))
    effects.apply(table, me, weather.effects)


def _earnings(table: BantamTable, players: list[Player]) -> None:
    board, content = table.state.board, table.content
    for me in players:
        made = []
        for plot in queries.cabins_of(board, me):
            goods = content.plots[plot].resource
            room = queries.store_room(board, content, plot)
            if goods and room and queries.in_supply(board, content, goods):
                board.cabins[plot].store.append(goods)
                made.append(goods)
        if made:
            table.tell(Handled(me.seat, "yielded", tuple(made)))


def _keepsakes(table: BantamTable, me: Player) -> None:
    for key in list(me.keepsakes):
        me.keepsakes[key] -= 1
        if not me.keepsakes[key]:
            del me.keepsakes[key]
        if me.status == "up":
            nightly = table.content.events[key].nightly
            table.tell(Affected(me.seat, "keepsake", key, nightly))
            effects.apply(table, me, nightly)


def _sleep(table: BantamTable, me: Player) -> None:
    me.grit = max(table.content.manual.grit - me.drained, 1)
    me.drained = me.slowed = 0
    me.exhausted.clear()


def _restore(table: BantamTable, me: Player) -> None:
    board = table.state.board
    if me.status == "jailed":
        me.status = "bailable"
        if table.revision < 2:
            me.vigor = me.max_vigor
    elif me.status == "up" and (rest := queries.rest_at(board, table.content, me, me.at)):
        will, healed = me.will, fainting.heal(me, rest.vigor)
        willpower.change(table, me, rest.will)
        if healed or me.will > will:
            table.tell(Noted(me.seat, "slept", healed, me.will - will))
        if indoors(me.at) and board.cabins[outside(me.at)].owner == me.seat:
            notoriety.record(table, me, "sleep")


def _turn_calendar(table: BantamTable) -> None:
    board, content = table.state.board, table.content
    board.day += 1
    icons = queries.calendar(content, board.day)
    if not content.scenarios[board.scenario].events:
        icons = tuple(icon for icon in icons if icon != "event")
    if "respawn" in icons:
        wildlife.repopulate(table.state, content, table.roll)
    if "restock" in icons:
        for weapon in board.stock:
            stacks.bury(table, ids.RACK, weapon)
        board.stock.clear()
        stacks.fill_stock(table)
    # The story knows of itself when the usual limit is reached.
    last = board.day == queries.last_day(board, content) != content.figures.last_day
    table.tell(Dawned(board.day, (*icons, *["last"] * last)))
