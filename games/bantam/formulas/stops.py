"""Where a player can next get on with their tasks, and the move that takes them towards it.

The day's menu offers these moves, so a change to what is found here is a change to the rules.
"""

from collections.abc import Iterable, Iterator

from games.bantam.content import HIDES, WOOD, Content
from games.bantam.content.atlas import Route, outside
from games.bantam.formulas import fires, frontier, prices, queries, routes
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.terms.menus import Stop

IN_SHOPS = ("sell", "supplies", "buy-weapon", "buy-mount", "buy-saddle", "hire", "train")
"""The purposes that are served over a counter."""

PRIZES = ("mission", "beast", "bounty", "holdup")
"""What the Frontier mode puts up for whoever gets there first."""

# In steps: what it is worth going round to avoid.
_WATCHED, _POUNCE, _TEST, _VIGOR = 3, 8, 2, 2
_FRAIL = 3
"""With no more vigor than this, nobody is pointed at a beast or a rival."""

_Candidates = tuple[str, Iterable[str]]
"""A purpose, and the plots that would serve it."""


def needs(board: Board, content: Content, me: Player) -> dict[str, int]:
    """How many more of each deed the unfinished tasks ask for."""
    return {
        deed: count - me.deeds.get(deed, 0)
        for task in queries.tasks(board, content)
        if task not in me.tasks
        for deed, count in content.tasks[task].goals.items()
        if me.deeds.get(deed, 0) < count
    }


def supplies(board: Board, content: Content, me: Player) -> dict[str, int]:
    """What the tasks need from the Trader, and how many of each."""
    wanted, found = needs(board, content, me), {}
    homeless = not queries.cabins_of(board, me)
    if ("build" in wanted or ("sleep" in wanted and homeless)) and (
        short := max(queries.cabin_cost(content, me) - me.goods.count(WOOD), 0)
    ):
        found[WOOD] = short
    starters = content.with_power.get("fire", frozenset())
    unlit = "ignite" in wanted or ("face" in wanted and not board.fires)
    sold = sorted(starters & content.items.keys() & content.prices.keys())
    if unlit and sold and starters.isdisjoint((*me.cards, *me.items)):
        found[min(sold, key=content.prices.__getitem__)] = 1
    return found


def next_stops(board: Board, content: Content, me: Player) -> list[Stop]:
    """The best plot for each deed still to do, the nearest first."""
    if me.status != "up":
        return []
    finder, found = _Finder(board, content, me), []
    for deed in finder.deeds():
        purpose, plots = finder.candidates(deed)
        if efforts := [(finder.effort(purpose, plot), plot) for plot in plots]:
            effort, plot = min(efforts)
            # What a task asks for comes before what only prepares for one.
            found.append((effort, purpose != deed, Stop(deed, purpose, plot)))
    return [stop for *_, stop in sorted(found, key=lambda entry: entry[:2])]


def route_to(board: Board, content: Content, me: Player, plot: str) -> Route:
    """With no test on it, if there is such a route."""
    atlas, here = queries.atlas(board, content), outside(me.at)
    safe = atlas.routes(here, None).get(plot)
    return safe or atlas.routes(here, queries.keys(content, me)).get(plot, ())


def move_towards(board: Board, content: Content, me: Player, goal: str) -> str | None:
    """All the way if the grit allows, or else as far as a plot that no enemy watches."""
    by_tile = routes.destinations(board, content, me)
    for plot in reversed(route_to(board, content, me, goal)):
        if plot == goal or not queries.watchers(board, content, me, plot):
            for move in (f"{ids.SAFE}:{plot}", f"{ids.RISKY}:{plot}"):
                if move in by_tile.get(content.plots[plot].tile, ()):
                    return move
    return None


class _Finder:
    def __init__(self, board: Board, content: Content, me: Player) -> None:
        self.board, self.content, self.me = board, content, me
        self.atlas = queries.atlas(board, content)
        self.needs = needs(board, content, me)
        self.racing = content.scenarios[board.scenario].race == "notoriety"

    def deeds(self) -> Iterator[str]:
        yield from self.needs
        if self.racing:
            board, content, me = self.board, self.content, self.me
            step = content.figures.wall_dollars
            if me.wall % step + prices.worth(content, me.trophies) >= step:
                yield "hang"
            if queries.may_own_another(board, content, me):
                yield "build"
            yield "master"
            if content.frontiers[board.scenario]:
                yield from (deed for deed in PRIZES if deed not in self.needs)

    def effort(self, purpose: str, plot: str) -> int:
        board, content, me = self.board, self.content, self.me
        if plot == outside(me.at):
            return 0
        route = route_to(board, content, me, plot)
        total = len(route) or len(self.atlas.plots)
        total += _TEST * (plot not in self.atlas.routes(outside(me.at), None))
        total += _POUNCE * any(queries.pouncers(board, content, me, step) for step in route)
        if purpose == "beat":
            return total + _VIGOR * min(left for at, left in self._foes() if at == plot)
        return total + _WATCHED * bool(queries.watchers(board, content, me, plot))

    def candidates(self, deed: str) -> _Candidates:
        board, content, me, plots = self.board, self.content, self.me, self.atlas.plots
        homes = queries.cabins_of(board, me)
        match deed:
            case "earn":
                return self._money(self.needs[deed])
            case "buy-weapon":
                return self._shop(deed, "gunsmith", [content.prices[key] for key in board.stock])
            case "buy-mount":
                ridden = [player.mount for player in board.players]
                costs = [mount.price for key, mount in content.mounts.items() if key not in ridden]
                return self._shop(deed, "stable", costs)
            case "hire" if board.for_hire:
                if me.goods.count(HIDES) < content.hands[board.for_hire].price:
                    return self._gather(HIDES)
                return deed, [self.atlas.buildings["saloon"]]
            case "buy-saddle" if not me.mount:
                return self.candidates("buy-mount")
            case "buy-saddle":
                saddles = frontier.saddles_for(board, content, me)
                return self._shop(deed, "stable", [content.prices[key] for key in saddles])
            case "train" if me.goods.count(HIDES) < frontier.figures(content).hunter_hides:
                return self._gather(HIDES)
            case "mission":
                return self._mission_places()
            case "beast":
                return deed, [at for at in frontier.beasts(board, content) if me.vigor > _FRAIL]
            case "bounty" if quarry := frontier.quarry(board, me):
                return deed, [quarry.at] * (me.vigor > _FRAIL)
            case "holdup" if frontier.is_worth_holding_up(board, content, me):
                return deed, [self.atlas.buildings["bank"]] * (
                    frontier.holdup_odds(content, me) > 0
                )
            case "hang" | "train":
                return deed, [self.atlas.buildings["saloon"]]
            case "master":
                return self._study()
            case "beat":
                return deed, [at for at, left in self._foes() if left <= me.vigor]
            case "sneak":
                return deed, self._sneaking_places()
            case "chest":
                return deed, [plot for plot in board.chests if not plots[plot].building]
            case "sleep" if homes:
                return deed, homes
            case "build" | "sleep":
                return self._building_places()
            case "face" if board.fires:
                return deed, [outside(place) for fire in board.fires for place in fire.tokens]
            case "ignite" | "face":
                return self._lighting_places()
        return self._gather(deed.removeprefix("gather-")) if "-" in deed else (deed, ())

    def _foes(self) -> list[tuple[str, int]]:
        return [
            (outside(foe.at), self.content.enemies[foe.kind].vigor - foe.wounds)
            for foe in self.board.foes.values()
        ]

    def _gather(self, *goods: str) -> _Candidates:
        board, content, me = self.board, self.content, self.me
        if len(me.goods) >= queries.slots(content, me):
            return "sell", [self.atlas.buildings["trader"]]
        for kind in goods:
            plots = [key for key, plot in self.atlas.plots.items() if plot.resource == kind]
            plots = [key for key in plots if queries.workable(board, content, me, key)]
            if plots and queries.in_supply(board, content, kind):
                return f"gather-{kind}", plots
        return "", ()

    def _money(self, short: int) -> _Candidates:
        content, me = self.content, self.me
        goods = [it for it in me.goods if it not in supplies(self.board, content, me)]
        held = prices.worth(content, (*goods, *([] if self.racing else me.trophies)))
        at_trader = prices.shop_at(content, me.at) == "trader"
        if held >= short or (held and at_trader):
            return "sell", [self.atlas.buildings["trader"]]
        return self._gather(*sorted(content.enterprises, key=lambda key: -content.goods[key].value))

    def _shop(self, purpose: str, shop: str, costs: list[int]) -> _Candidates:
        if not costs:
            return purpose, ()
        short = min(costs) - self.me.cash
        return self._money(short) if short > 0 else (purpose, [self.atlas.buildings[shop]])

    def _supplies(self, *, wood: bool) -> _Candidates:
        wanted = supplies(self.board, self.content, self.me)
        costs = [self.content.prices[key] * n for key, n in wanted.items() if (key == WOOD) == wood]
        return self._shop("supplies", "trader", costs)

    def _mission_places(self) -> _Candidates:
        content, me = self.content, self.me
        odds = {key: frontier.mission_odds(content, me, key) for key in self.board.missions}
        ready = [key for key in odds if odds[key] and not frontier.lacking(content, me, key)]
        if ready or "mission" not in self.needs:
            return "mission", [content.missions[key].plot for key in ready]
        return self._gather(*(it for key in odds for it in frontier.lacking(content, me, key)))

    def _study(self) -> _Candidates:
        content, me = self.content, self.me
        left = [key for key in content.enterprises if not queries.is_master(content, me, key)]
        return self._gather(*sorted(left, key=lambda key: -me.studied.get(key, 0)))

    def _sneaking_places(self) -> Iterator[str]:
        board, content = self.board, self.content
        for plot in self.atlas.plots:
            lairs = queries.watchers(board, content, self.me, plot)
            if any(content.enemies[board.foes[lair].kind].stealth for lair in lairs):
                yield plot

    def _building_places(self) -> _Candidates:
        board, plots = self.board, self.atlas.plots
        if board.abandoned and queries.may_own_another(board, self.content, self.me):
            return "claim", board.abandoned
        if self.me.goods.count(WOOD) < queries.cabin_cost(self.content, self.me):
            forested = any(plot.resource == WOOD for plot in plots.values())
            return self._gather(WOOD) if forested else self._supplies(wood=True)
        free = [key for key, plot in plots.items() if plot.resource and key not in board.cabins]
        return "build", [key for key in free if not queries.fire_at(board, key)]

    def _lighting_places(self) -> _Candidates:
        board, content = self.board, self.content
        if not queries.tools(content, self.me, "fire"):
            return self._supplies(wood=False)
        return "ignite", [
            key
            for key in self.atlas.plots
            if fires.can_ignite(board, content, key)
            and not fires.test_to_light(board, content, key)
        ]
