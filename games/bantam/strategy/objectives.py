"""Where a computer player has something to do, and what each objective is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from games.bantam.content import HERBS, HIDES, WOOD
from games.bantam.content.atlas import outside
from games.bantam.formulas import fires, frontier, queries
from games.bantam.strategy.outlook import Outlook

_POINT = 24
"""What a point of notoriety is worth, beside a day's work at 10."""
WORTH_A_FIGHT = 0.9
"""The least edge with which it goes for a bounty."""


class Objective(NamedTuple):
    worth: float
    plot: str
    purpose: str


def ranked(outlook: Outlook) -> list[Objective]:
    """The best first: much to gain, and not far to go."""
    sources = [_work, _town, _home, _wilds, _fires, _prizes]
    sources += [] if outlook.peaceful else [_mischief, _plunder]
    found = [objective for source in sources for objective in source(outlook)]
    distances, tastes = outlook.ways.distances(outlook.here), outlook.tastes
    return sorted(found, key=lambda it: -it.worth * tastes[it.plot] / (4 + distances[it.plot]))


def _work(outlook: Outlook) -> Iterator[Objective]:
    board, content, me = outlook.board, outlook.content, outlook.me
    for goods, plots in outlook.atlas.sites.items():
        if worth := _worth_of(outlook, goods):
            for key in plots:
                if queries.workable(board, content, me, key):
                    yield Objective(worth * (0.7 if key in outlook.watched else 1), key, "work")


def _worth_of(outlook: Outlook, goods: str) -> float:
    content, me, worth = outlook.content, outlook.me, 0.0
    if f"gather-{goods}" in outlook.needs:
        worth = 10 * bool(outlook.room)
    elif outlook.room:
        if outlook.racing and not queries.is_master(content, me, goods):
            worth = 8
        if outlook.racing and me.goods.count(goods) < outlook.kept(goods) - (goods == HERBS):
            worth = 10
        if outlook.wants_cash:
            # A master's goods are not studied, so all of them go towards the task.
            earning = "earn" in outlook.needs and queries.is_master(content, me, goods)
            worth = max(worth, (4.0 if earning else 2.0) * content.goods[goods].value)
    return worth if worth and queries.in_supply(outlook.board, content, goods) else 0


def _town(outlook: Outlook) -> Iterator[Objective]:
    content, me, places = outlook.content, outlook.me, outlook.atlas.buildings
    takings = sum(queries.sale_value(content, thing) for thing in outlook.for_sale)
    if takings and (outlook.wants_cash or not outlook.room):
        enough = takings + outlook.spare_cash >= 0 and takings >= outlook.needs.get("earn", 0)
        worth = 14 if enough or not outlook.room else takings / 2
        if outlook.racing and 0 < outlook.needs.get("earn", 0) <= takings:
            worth = _POINT
        yield Objective(worth, places["trader"], "shop")
    for shop, cost in outlook.shopping:
        if cost <= me.cash and outlook.looks_left(shop):
            yield Objective(12, places[shop], "shop")
    if outlook.racing:
        wall = me.wall % content.figures.wall_dollars
        hung = wall + sum(queries.sale_value(content, trophy) for trophy in me.trophies)
        if points := hung // content.figures.wall_dollars:
            yield Objective(12 * points, places["saloon"], "shop")
        if outlook.needs.keys() & {"hire", "train"} and 0 < outlook.kept(HIDES) <= me.goods.count(
            HIDES
        ):
            yield Objective(10, places["saloon"], "shop")


def _home(outlook: Outlook) -> Iterator[Objective]:
    board, me = outlook.board, outlook.me
    homes = queries.cabins_of(board, me)
    if 0 < outlook.wood_wanted <= me.goods.count(WOOD):
        for key, plot in outlook.atlas.plots.items():
            if plot.resource and key not in board.cabins and not queries.fire_at(board, key):
                yield Objective(10 if key in outlook.watched else 20, key, "build")
    for key in homes:
        if queries.cabin_flames(board, key):
            if outlook.can_rescue(key):
                yield Objective(30, key, "rescue")
        elif "sleep" in outlook.needs:
            yield Objective(14, key, "rest")
        elif outlook.wants_cash and outlook.room >= len(board.cabins[key].store) > 1:
            yield Objective(8, key, "fetch")
    if not outlook.fit and ("beat" in outlook.needs or me.vigor <= 2):
        camps = [
            key for key, plot in outlook.atlas.plots.items() if plot.rest and plot.rest.vigor > 1
        ]
        for key in (*camps, *homes):
            if not queries.fire_at(board, key):
                yield Objective(9 if me.vigor <= 2 else 4, key, "rest")


def _wilds(outlook: Outlook) -> Iterator[Objective]:
    board, content, me = outlook.board, outlook.content, outlook.me
    hunting = "beat" in outlook.needs or outlook.racing
    hunting &= outlook.fit and len(me.trophies) < content.manual.trophy_slots
    for lair, foe in board.foes.items():
        enemy, plot = content.enemies[foe.kind], foe.at.partition(".")[0]
        if hunting and enemy.vigor - foe.wounds <= me.vigor:
            yield Objective(12 - enemy.vigor + foe.wounds, plot, "hunt")
        wary = enemy.temper != "neutral" and lair not in me.unseen_by and foe.kind not in me.peace
        if "sneak" in outlook.needs and enemy.stealth and wary:
            yield Objective(10 * outlook.odds(enemy.stealth), plot, "sneak")
    for plot in board.chests:
        if content.plots[plot].building is None and (
            "chest" in outlook.needs or outlook.wants_cash
        ):
            yield Objective(10 if "chest" in outlook.needs else 5, plot, "chest")
        elif content.plots[plot].building and "vault" not in board.today.tried:
            tools = queries.tools(content, me, "pick")
            extra = max((content.specials[tool].amount for tool in tools), default=0)
            if outlook.odds(content.figures.vault, extra) >= 0.5 and outlook.whim("vault", 40):
                yield Objective(8, plot, "chest")


def _fires(outlook: Outlook) -> Iterator[Objective]:
    board, content = outlook.board, outlook.content
    if outlook.wants_fire and queries.tools(content, outlook.me, "fire"):
        for key in outlook.atlas.plots:
            if fires.can_ignite(board, content, key) and not fires.test_to_light(
                board, content, key
            ):
                yield Objective(10, key, "ignite")
    if "face" in outlook.needs:
        for fire in board.fires:
            for place in fire.tokens:
                if place in outlook.atlas.plots:
                    yield Objective(60 / fire.intensity, place, "face")


def _mischief(outlook: Outlook) -> Iterator[Objective]:
    board, content, me = outlook.board, outlook.content, outlook.me
    for key, cabin in board.cabins.items():
        if cabin.owner == me.seat or queries.cabin_flames(board, key):
            continue
        armed = queries.tools(content, me, "fire") and outlook.odds(content.cabin.burn) >= 0.5
        if outlook.racing and armed and outlook.whim("burn", 40):
            yield Objective(10, key, "burn")
        if len(cabin.store) > 1 and outlook.room > 1 and outlook.whim("burgle", 40):
            yield Objective(9, key, "burgle")


def _prizes(outlook: Outlook) -> Iterator[Objective]:
    board, content, me = outlook.board, outlook.content, outlook.me
    if not content.frontiers[board.scenario]:
        return
    for key in board.missions:
        odds, plot = frontier.mission_odds(content, me, key), content.missions[key].plot
        ready = odds > 0.3 and (odds == 1 or me.vigor > 2) and frontier.is_untried(board, key)
        if ready and not frontier.lacking(content, me, key):
            yield Objective(_POINT * odds * (1 + ("mission" in outlook.needs) / 2), plot, "mission")
    if queries.may_own_another(board, content, me):
        for plot in board.abandoned:
            if not queries.fire_at(board, plot):
                yield Objective(_POINT, plot, "build")
    for foe in board.foes.values():
        enemy = content.enemies[foe.kind]
        if enemy.haunt and enemy.vigor - foe.wounds <= me.vigor + 1:
            yield Objective(_POINT, outside(foe.at), "hunt")
    if me.note and outlook.spare_cash < 0:
        yield Objective(2.5 * me.note, outlook.atlas.buildings["bank"], "shop")


def _plunder(outlook: Outlook) -> Iterator[Objective]:
    board, content, me = outlook.board, outlook.content, outlook.me
    if not content.frontiers[board.scenario]:
        return
    quarry = frontier.quarry(board, me)
    if quarry and (edge := outlook.edge(quarry)) >= WORTH_A_FIGHT:
        yield Objective(_POINT * min(edge, 2), quarry.at, "bounty")
    bank, odds = outlook.atlas.buildings["bank"], frontier.holdup_odds(content, me)
    if odds > 0.3 and frontier.is_worth_holding_up(board, content, me):
        yield Objective(_POINT * 1.3 * odds, bank, "holdup")
