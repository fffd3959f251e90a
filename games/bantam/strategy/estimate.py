"""Who is ahead: the score, and how near each player is to their next points."""

from games.bantam.content import WOOD
from games.bantam.content.atlas import outside
from games.bantam.formulas import queries
from games.bantam.state import BantamTable
from games.bantam.strategy.outlook import Outlook
from games.core import shares

# In points of score. Rounded from a fit to the winners of two-player games between `easy`s.
_GOAL_REACHED, _DAY_IN_HAND, _WOUND, _LOG = 1.5, 0.55, 0.2, 0.1
_CASH, _GOODS, _GEAR = 0.04, 0.05, 0.025
# Not fitted: without it, a short playout sees no gain in setting out for anywhere.
_GRIT_ON_THE_ROAD = 0.1
_SHOPS = {"earn": "trader", "buy-weapon": "gunsmith", "buy-mount": "stable", "hire": "saloon"}
_SHOPS |= {"buy-saddle": "stable", "train": "saloon"}


def estimate(table: BantamTable) -> list[float]:
    board, content = table.state.board, table.content
    if board.fight and board.fight.brawl:
        brawlers = {side.seat for side in board.fight.sides}
        return shares([me.vigor if me.seat in brawlers else -99 for me in board.players], 1.5)
    outlooks = [Outlook(board, content, me) for me in board.players]
    order = table.clockwise(board.first)
    yet_to_play = [] if board.active is None else order[order.index(board.active) :]
    standings = [
        _progress(outlook) + _means(outlook) + _pace(outlook, yet_to_play) for outlook in outlooks
    ]
    return shares(standings, spread=0.3 + content.scenarios[board.scenario].goal / 16)


def _progress(outlook: Outlook) -> float:
    board, content, me = outlook.board, outlook.content, outlook.me
    total = queries.score(board, content, me) + _GOAL_REACHED * (me.seat in board.reached)
    for task in queries.tasks(board, content):
        if task not in me.tasks:
            goals = content.tasks[task].goals
            done = sum(min(me.deeds.get(deed, 0) / need, 1) for deed, need in goals.items())
            total += done / len(goals)
    if outlook.racing:
        for key, studied in me.studied.items():
            lessons = sum(content.enterprises[key].lessons)
            total += studied / lessons * (studied < lessons)
    return total


def _means(outlook: Outlook) -> float:
    content, me = outlook.content, outlook.me
    goods = sum(queries.sale_value(content, thing) for thing in (*me.goods, *me.trophies))
    owned = (*queries.weapons(content, me), *me.items, *queries.company(me))
    gear = sum(content.prices.get(thing, 0) for thing in owned)
    logs = min(me.goods.count(WOOD), outlook.wood_wanted)
    wounds = me.max_vigor - me.vigor
    return (
        _CASH * (me.cash + me.note / 2)
        + _GOODS * goods
        + _GEAR * gear
        + _LOG * logs
        - _WOUND * wounds
    )


def _pace(outlook: Outlook, yet_to_play: list[int]) -> float:
    grit = _round_trip(outlook) / queries.speed(outlook.content, outlook.me)
    return _DAY_IN_HAND * (outlook.me.seat in yet_to_play) - _GRIT_ON_THE_ROAD * grit


def _round_trip(outlook: Outlook) -> float:
    """The steps to a place for every deed still needed, taking the nearest each time.

    The way to the next objective alone would make finishing one look like a setback.
    """
    at, steps = outlook.content.plots[outlook.here].release or outlook.here, 0.0
    stops = [plots for deed in outlook.needs if (plots := _places_for(outlook, deed))]
    while stops:
        distances = outlook.ways.distances(at)
        far, at = min((distances[plot], plot) for plots in stops for plot in plots)
        stops, steps = [plots for plots in stops if at not in plots], steps + far
    return steps


def _places_for(outlook: Outlook, deed: str) -> list[str]:
    board, atlas = outlook.board, outlook.atlas
    match deed.split("-", 1):
        case _ if deed in _SHOPS:
            return [atlas.buildings[_SHOPS[deed]]]
        case ["gather", goods]:
            return [key for key, plot in atlas.plots.items() if plot.resource == goods]
        case ["beat" | "sneak"]:
            return [outside(foe.at) for foe in board.foes.values()]
        case ["chest"]:
            return [plot for plot in board.chests if atlas.plots[plot].building is None]
        case ["mission"]:
            return [outlook.content.missions[key].plot for key in board.missions]
        case ["sleep"]:
            return queries.cabins_of(board, outlook.me)
    return []
