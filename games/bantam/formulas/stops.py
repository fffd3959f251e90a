"""Where a player can next get on with their tasks, and the move that takes them towards it.

The day's menu offers these moves, so a change to what is found here is a change to the rules.
"""

from collections.abc import Container
from functools import lru_cache

from games.bantam.content import HIDES, WOOD, Content
from games.bantam.content.atlas import Atlas, Route, outside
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
_MOST_MOVES = 2
_PRIZE = 2
"""In steps: what a prize is worth going further for."""
_LONG_ODDS = 0.3
"""Nobody is pointed at a mission with no better chance than this."""
FRAIL = 3
"""With no more vigor than this, a player is pointed at a remedy, and not at a beast or a rival."""

_Candidates = tuple[str, list[str]]
"""A purpose, and the plots that would serve it."""


def needs(board: Board, content: Content, me: Player) -> dict[str, int]:
    """How many more of each deed the unfinished tasks ask for."""
    found: dict[str, int] = {}
    for task in queries.tasks(board, content):
        if task not in me.tasks:
            found.update(content.tasks[task].goals.items())
    for deed, done in me.deeds.items():
        if deed in found:
            found[deed] -= done
            if found[deed] <= 0:
                del found[deed]
    return found


def supplies(
    board: Board, content: Content, me: Player, wanted: Container[str] | None = None
) -> dict[str, int]:
    """What the tasks need from the Trader, and how many of each. `wanted` is their `needs`."""
    wanted, found = needs(board, content, me) if wanted is None else wanted, {}
    building = "build" in wanted or ("sleep" in wanted and not queries.cabins_of(board, me))
    if building and (short := queries.cabin_cost(content, me) - me.goods.count(WOOD)) > 0:
        found[WOOD] = short
    unlit = "ignite" in wanted or ("face" in wanted and not board.fires)
    if unlit and content.firestarter and content.with_power["fire"].isdisjoint(me.cards + me.items):
        found[content.firestarter] = 1
    return found


def next_stops(board: Board, content: Content, me: Player) -> list[Stop]:
    """The best plot for each deed still to do, the nearest first."""
    return Finder(board, content, me).stops()


@lru_cache(maxsize=512)
def _ways(atlas: Atlas, origin: str, keys: frozenset[str]) -> dict[str, tuple[int, Route]]:
    """The effort to each plot, and its route: one with no test on it, if there is such a route."""
    safe, found = atlas.routes(origin, None), {}
    for plot in atlas.plots:
        route = safe.get(plot) or atlas.routes(origin, keys).get(plot, ())
        found[plot] = (len(route) or len(atlas.plots)) + _TEST * (plot not in safe), route
    return found


class Finder:
    """Looks over the map once, for one player."""

    def __init__(self, board: Board, content: Content, me: Player) -> None:
        self.board, self.content, self.me = board, content, me
        self.atlas, self.here = content.atlases[board.scenario], outside(me.at)
        self.needs = needs(board, content, me)
        self.racing = content.scenarios[board.scenario].race == "notoriety"

    def stops(self) -> list[Stop]:
        return [Stop(*entry[3:]) for entry in self._ranked()]

    def _ranked(self) -> list[tuple[int, bool, int, str, str, str]]:
        """What each stop is sorted by, and then its fields."""
        if self.me.status != "up":
            return []
        self._look_around()
        found, nearest = [], dict[str, tuple[int, str]]()
        for order, deed in enumerate(self._deeds()):
            purpose, plots = self._candidates(deed)
            if plots:
                if purpose not in nearest:
                    nearest[purpose] = self._nearest(purpose, plots)
                effort, plot = nearest[purpose]
                # What a task asks for comes before what only prepares for one.
                found.append((effort, purpose != deed, order, deed, purpose, plot))
        return sorted(found)

    def moves(self) -> dict[str, Stop]:
        """Towards the nearest stops: all the way, or else as far as an unwatched plot."""
        found: dict[str, Stop] = {}
        ahead, most = self._ranked(), _MOST_MOVES
        if self.racing and self.board.revision >= 3:
            # The nearest task and the nearest prize, however far off, before any other point.
            tasks = [it for it in ahead if it[3] in self.needs]
            prizes = [it for it in ahead if it[4] in (*PRIZES, "claim")]
            ahead = [*sorted(tasks[:1] + prizes[:1]), *ahead]
        if ahead and ahead[0][-1] == self.here and self.me.grit:
            most -= 1  # There is something to do here first.
        by_tile = routes.within_reach(self.board, self.content, self.me, self._keys)
        for _, _, _, deed, purpose, goal in ahead:
            for plot in reversed(self._ways[goal][1]):
                if plot == goal or plot not in self._watched:
                    offered = by_tile.get(self.atlas.plots[plot].tile, ())
                    safe, risky = f"{ids.SAFE}:{plot}", f"{ids.RISKY}:{plot}"
                    if safe in offered or risky in offered:
                        found.setdefault(
                            safe if safe in offered else risky, Stop(deed, purpose, goal)
                        )
                        break
            if len(found) == most:
                break
        return found

    def _look_around(self) -> None:
        me = self.me
        self._keys = queries.keys(self.content, me)
        self._ways = _ways(self.atlas, self.here, self._keys)
        self._watched, self._perilous, self._sneakable = queries.danger(
            self.board, self.content, me
        )
        self._sites: dict[str, list[str]] = {}
        self._takings: int | None = None

    def _deeds(self) -> list[str]:
        board, content, me, found = self.board, self.content, self.me, list(self.needs)
        if self.racing:
            step = content.figures.wall_dollars
            if me.wall % step + prices.worth(content, me.trophies) >= step:
                found.append("hang")
            if "build" not in found and queries.may_own_another(board, content, me):
                found.append("build")
            found.append("master")
            if content.frontiers[board.scenario]:
                found += [deed for deed in PRIZES if deed not in self.needs]
        return found

    def _nearest(self, purpose: str, plots: list[str]) -> tuple[int, str]:
        if self.here in plots:
            return 0, self.here
        found, hunting, prize = [], purpose == "beat", purpose in PRIZES
        for plot in plots:
            effort, route = self._ways[plot]
            if self._perilous and not self._perilous.isdisjoint(route):
                effort += _POUNCE
            if hunting:
                effort += _VIGOR * self._foes[plot]
            elif prize:
                effort = max(effort - _PRIZE, 1)
            elif plot in self._watched:
                effort += _WATCHED
            found.append((effort, plot))
        return min(found)

    def _candidates(self, deed: str) -> _Candidates:
        board, content, me, plots = self.board, self.content, self.me, self.atlas.plots
        if deed.startswith("gather-"):
            return self._gather(deed.removeprefix("gather-"))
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
                return self._candidates("buy-mount")
            case "buy-saddle":
                saddles = frontier.saddles_for(board, content, me)
                return self._shop(deed, "stable", [content.prices[key] for key in saddles])
            case "train" if me.goods.count(HIDES) < frontier.figures(content).hunter_hides:
                return self._gather(HIDES)
            case "mission":
                return self._mission_places()
            case "beast":
                return deed, [at for at in frontier.beasts(board, content) if me.vigor > FRAIL]
            case "bounty" if quarry := frontier.quarry(board, me):
                return deed, [quarry.at] * (me.vigor > FRAIL)
            case "holdup" if frontier.is_worth_holding_up(board, content, me):
                return deed, [self.atlas.buildings["bank"]] * (
                    frontier.holdup_odds(content, me) > 0
                )
            case "hang" | "train":
                return deed, [self.atlas.buildings["saloon"]]
            case "master":
                return self._study()
            case "beat":
                return deed, self._prey()
            case "sneak":
                return deed, [place for place in self._sneakable if place in plots]
            case "chest":
                return deed, [plot for plot in board.chests if not plots[plot].building]
            case "sleep" if homes := queries.cabins_of(board, me):
                return deed, homes
            case "build" | "sleep":
                return self._building_places()
            case "face" if board.fires:
                return deed, [outside(place) for fire in board.fires for place in fire.tokens]
            case "ignite" | "face":
                return self._lighting_places()
        return deed, []

    def _prey(self) -> list[str]:
        """The plots of the enemies that have no more vigor than the player."""
        self._foes = {
            outside(foe.at): self.content.enemies[foe.kind].vigor - foe.wounds
            for foe in self.board.foes.values()
        }
        return [plot for plot, left in self._foes.items() if left <= self.me.vigor]

    def _gather(self, *goods: str) -> _Candidates:
        board, content, me = self.board, self.content, self.me
        if len(me.goods) >= content.manual.goods_slots and not queries.has_room(content, me, WOOD):
            return "sell", [self.atlas.buildings["trader"]]
        for kind in goods:
            if kind not in self._sites:
                plots = self.atlas.sites.get(kind, [])
                if board.cabins or board.fires:
                    plots = [key for key in plots if queries.workable(board, content, me, key)]
                self._sites[kind] = plots if queries.in_supply(board, content, kind) else []
            if self._sites[kind]:
                return f"gather-{kind}", self._sites[kind]
        return "", []

    def _money(self, short: int) -> _Candidates:
        content, me = self.content, self.me
        if self._takings is None:
            kept = supplies(self.board, content, me, self.needs) if WOOD in me.goods else ()
            goods = [it for it in me.goods if it not in kept]
            self._takings = prices.worth(content, goods if self.racing else goods + me.trophies)
        trader = self.atlas.buildings["trader"]
        if self._takings >= short or (self._takings and me.at == trader):
            return "sell", [trader]
        return self._gather(*content.dearest_first)

    def _shop(self, purpose: str, shop: str, costs: list[int]) -> _Candidates:
        if not costs:
            return purpose, []
        short = min(costs) - self.me.cash
        return self._money(short) if short > 0 else (purpose, [self.atlas.buildings[shop]])

    def _supplies(self, *, wood: bool) -> _Candidates:
        wanted = supplies(self.board, self.content, self.me, self.needs)
        costs = [self.content.prices[key] * n for key, n in wanted.items() if (key == WOOD) == wood]
        return self._shop("supplies", "trader", costs)

    def _mission_places(self) -> _Candidates:
        content, me = self.content, self.me
        odds = {key: frontier.mission_odds(content, me, key) for key in self.board.missions}
        least = _LONG_ODDS if self.board.revision >= 3 else 0
        ready = [
            key
            for key in odds
            if odds[key] > least
            and frontier.is_untried(self.board, key)
            and not frontier.lacking(content, me, key)
        ]
        if ready or "mission" not in self.needs:
            return "mission", [content.missions[key].plot for key in ready]
        return self._gather(*(it for key in odds for it in frontier.lacking(content, me, key)))

    def _study(self) -> _Candidates:
        content, me = self.content, self.me
        left = [key for key in content.enterprises if not queries.is_master(content, me, key)]
        return self._gather(*sorted(left, key=lambda key: -me.studied.get(key, 0)))

    def _building_places(self) -> _Candidates:
        board, plots = self.board, self.atlas.plots
        if board.abandoned and queries.may_own_another(board, self.content, self.me):
            return "claim", board.abandoned
        if self.me.goods.count(WOOD) < queries.cabin_cost(self.content, self.me):
            return self._gather(WOOD) if WOOD in self.atlas.sites else self._supplies(wood=True)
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
