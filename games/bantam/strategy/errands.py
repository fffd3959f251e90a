"""Where a computer player has something to do, and what each errand is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from games.bantam.content import HIDES, WOOD
from games.bantam.formulas import fires, queries
from games.bantam.rules import enterprises
from games.bantam.strategy.outlook import Outlook


class Errand(NamedTuple):
    worth: float
    plot: str
    purpose: str


def ranked(mind: Outlook) -> list[Errand]:
    """The best first: much to gain, and not far to go."""
    sources = (_work, _town, _home, _wilds, _fires, _mischief)
    found = [errand for source in sources for errand in source(mind)]
    distances = mind.ways.distances(mind.here)
    return sorted(found, key=lambda it: -it.worth * mind.taste(it.plot) / (4 + distances[it.plot]))


def _work(mind: Outlook) -> Iterator[Errand]:
    board, content, me = mind.board, mind.content, mind.me
    worths = {goods: _worth_of(mind, goods) for goods in content.enterprises}
    for key, plot in mind.atlas.plots.items():
        worth = worths[plot.resource] if plot.resource else 0
        if worth and enterprises.workable(board, content, me, key):
            guarded = queries.watchers(board, content, me, key)
            yield Errand(worth * (0.7 if guarded else 1), key, "work")


def _worth_of(mind: Outlook, goods: str) -> float:
    content, me, worth = mind.content, mind.me, 0.0
    if f"gather-{goods}" in mind.needs:
        worth = 10
    elif mind.room:
        if mind.racing and not queries.is_master(content, me, goods):
            worth = 8
        if mind.racing and me.goods.count(goods) < mind.kept(goods) and goods in (WOOD, HIDES):
            worth = 10
        if mind.wants_cash:
            worth = max(worth, 2.0 * content.goods[goods].value)
    return worth if worth and queries.in_supply(mind.board, content, goods) else 0


def _town(mind: Outlook) -> Iterator[Errand]:
    board, content, me, places = mind.board, mind.content, mind.me, mind.atlas.buildings
    takings = sum(queries.sale_value(content, thing) for thing in mind.for_sale)
    if takings and (mind.wants_cash or not mind.room):
        enough = takings + mind.spare_cash >= 0 and takings >= mind.needs.get("earn", 0)
        yield Errand(14 if enough or not mind.room else takings / 2, places["trader"], "shop")
    for shop, cost in mind.shopping:
        if cost <= me.cash and f"browse:{shop}" not in board.today.tried:
            yield Errand(12, places[shop], "shop")
    if mind.racing:
        wall = me.wall % content.figures.wall_dollars
        hung = wall + sum(queries.sale_value(content, trophy) for trophy in me.trophies)
        if points := hung // content.figures.wall_dollars:
            yield Errand(12 * points, places["saloon"], "shop")
        if "hire" in mind.needs and 0 < mind.kept(HIDES) <= me.goods.count(HIDES):
            yield Errand(10, places["saloon"], "shop")


def _home(mind: Outlook) -> Iterator[Errand]:
    board, content, me = mind.board, mind.content, mind.me
    homes = queries.cabins_of(board, me)
    if 0 < mind.wood_wanted <= me.goods.count(WOOD):
        for key, plot in mind.atlas.plots.items():
            if plot.resource and key not in board.cabins and not queries.fire_at(board, key):
                yield Errand(10 if queries.watchers(board, content, me, key) else 20, key, "build")
    for key in homes:
        if queries.cabin_flames(board, key):
            if mind.can_rescue(key):
                yield Errand(30, key, "rescue")
        elif "sleep" in mind.needs:
            yield Errand(14, key, "rest")
        elif mind.wants_cash and mind.room >= len(board.cabins[key].store) > 1:
            yield Errand(8, key, "fetch")
    if not mind.fit and ("beat" in mind.needs or me.vigor <= 2):
        camps = [key for key, plot in mind.atlas.plots.items() if plot.rest and plot.rest.vigor > 1]
        for key in (*camps, *homes):
            if not queries.fire_at(board, key):
                yield Errand(9 if me.vigor <= 2 else 4, key, "rest")


def _wilds(mind: Outlook) -> Iterator[Errand]:
    board, content, me = mind.board, mind.content, mind.me
    hunting = "beat" in mind.needs or mind.racing
    hunting &= mind.fit and len(me.trophies) < content.manual.trophy_slots
    for lair, foe in board.foes.items():
        enemy, plot = content.enemies[foe.kind], foe.at.partition(".")[0]
        if hunting and enemy.vigor - foe.wounds <= me.vigor:
            yield Errand(12 - enemy.vigor + foe.wounds, plot, "hunt")
        wary = enemy.temper != "neutral" and lair not in me.unseen_by and foe.kind not in me.peace
        if "sneak" in mind.needs and enemy.stealth and wary:
            yield Errand(10 * mind.odds(enemy.stealth), plot, "sneak")
    for plot in board.chests:
        if content.plots[plot].building is None and ("chest" in mind.needs or mind.wants_cash):
            yield Errand(10 if "chest" in mind.needs else 5, plot, "chest")
        elif content.plots[plot].building and "vault" not in board.today.tried:
            tools = queries.tools(content, me, "pick")
            extra = max((content.specials[tool].amount for tool in tools), default=0)
            if mind.odds(content.figures.vault, extra) >= 0.5 and mind.whim("vault", 40):
                yield Errand(8, plot, "chest")


def _fires(mind: Outlook) -> Iterator[Errand]:
    board, content = mind.board, mind.content
    if mind.wants_fire and queries.tools(content, mind.me, "fire"):
        for key in mind.atlas.plots:
            if fires.can_ignite(board, content, key) and not fires.test_to_light(
                board, content, key
            ):
                yield Errand(10, key, "ignite")
    if "face" in mind.needs:
        for fire in board.fires:
            for place in fire.tokens:
                if place in mind.atlas.plots:
                    yield Errand(60 / fire.intensity, place, "face")


def _mischief(mind: Outlook) -> Iterator[Errand]:
    board, content, me = mind.board, mind.content, mind.me
    for key, cabin in board.cabins.items():
        if cabin.owner == me.seat or queries.cabin_flames(board, key):
            continue
        armed = queries.tools(content, me, "fire") and mind.odds(content.cabin.burn) >= 0.5
        if mind.racing and armed and mind.whim("burn", 40):
            yield Errand(10, key, "burn")
        if len(cabin.store) > 1 and mind.room > 1 and mind.whim("burgle", 40):
            yield Errand(9, key, "burgle")
