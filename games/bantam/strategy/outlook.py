"""What a computer player still needs, and how far away things are."""

from functools import cached_property, lru_cache
from zlib import crc32

from games.bantam.content import HERBS, HIDES, WOOD, Content
from games.bantam.content.atlas import Atlas, inside, outside
from games.bantam.content.schema import Card, SkillTest
from games.bantam.formulas import fires, frontier, prices, queries, stops
from games.bantam.strategy.wayfinding import Wayfinder, wayfinder
from games.bantam.terms.board import Board, Player

_MOST_LOOKS = 4
"""Enough to go through the whole stable."""


@lru_cache(maxsize=16)
def _tastes(atlas: Atlas, temper: int) -> dict[str, float]:
    return {plot: 0.7 + 0.6 * crc32(plot.encode(), temper) / 2**32 for plot in atlas.plots}


class Outlook:
    def __init__(
        self, board: Board, content: Content, me: Player, *, peaceful: bool = False
    ) -> None:
        self.board, self.content, self.me, self.peaceful = board, content, me, peaceful
        self.atlas = queries.atlas(board, content)
        self.scenario = content.scenarios[board.scenario]
        self.racing = self.scenario.race == "notoriety"
        self.here = outside(me.at)
        self.room = queries.slots(content, me) - len(me.goods)
        self.keys = queries.keys(content, me)

    @cached_property
    def needs(self) -> dict[str, int]:
        """The deeds that unfinished tasks still ask for."""
        return stops.needs(self.board, self.content, self.me)

    def whim(self, about: str, percent: int) -> bool:
        """A mood that lasts the day, so that a plan is not dropped between two taps."""
        others = [player.cash for player in self.board.players if player is not self.me]
        return crc32(f"{about}{self.board.day}{self.me.seat}{others}".encode()) % 100 < percent

    @property
    def tastes(self) -> dict[str, float]:
        """Likings that last the game, so that computer players do not all race for one chest."""
        cast = [player.character for player in self.board.players]
        return _tastes(self.atlas, crc32(f"{cast}{self.board.first}{self.me.seat}".encode()))

    @cached_property
    def watched(self) -> frozenset[str]:
        return queries.danger(self.board, self.content, self.me).watched

    def odds(self, test: SkillTest | None, extra: int = 0) -> float:
        return queries.odds(self.content, self.me, test, extra) if test else 1

    def has(self, power: str) -> bool:
        """Whether they own such a tool, even an exhausted one."""
        held = (*self.me.cards, *self.me.items)
        return not self.content.with_power.get(power, frozenset()).isdisjoint(held)

    @property
    def fit(self) -> bool:
        return self.me.vigor >= self.me.max_vigor - 2

    @cached_property
    def wood_wanted(self) -> int:
        """In all, for the next cabin."""
        if self.board.abandoned:
            return 0
        homeless = "sleep" in self.needs and not queries.cabins_of(self.board, self.me)
        expanding = self.racing and queries.may_own_another(self.board, self.content, self.me)
        return queries.cabin_cost(self.content, self.me) if homeless or expanding else 0

    @property
    def wants_fire(self) -> bool:
        wild = any(fire.intensity < self.content.cabin.burn.target for fire in self.board.fires)
        return "ignite" in self.needs or ("face" in self.needs and not wild)

    @property
    def wants_mount(self) -> bool:
        return "buy-mount" in self.needs or ("buy-saddle" in self.needs and not self.me.mount)

    @cached_property
    def shopping(self) -> list[tuple[str, int]]:
        """The shops where there is something to buy, and about what it costs."""
        content, me, found = self.content, self.me, []
        if not self.racing and (short := self.wood_wanted - me.goods.count(WOOD)) > 0:
            found.append(("trader", short * content.prices[WOOD]))
        if self.wants_fire and not self.has("fire"):
            starters = content.with_power["fire"] & content.items.keys() & content.prices.keys()
            found.append(("trader", min(content.prices[item] for item in starters)))
        if "buy-weapon" in self.needs and self.board.stock:
            found.append(("gunsmith", min(content.prices[card] for card in self.board.stock)))
        if "buy-saddle" in self.needs and (
            saddles := frontier.saddles_for(self.board, content, me)
        ):
            found.append(("stable", min(content.prices[key] for key in saddles)))
        if self.wants_mount:
            prices = sorted(mount.price for mount in content.mounts.values())
            found.append(("stable", prices[len(prices) // 2]))
        return found

    @cached_property
    def spare_cash(self) -> int:
        return self.me.cash - sum(cost for _, cost in self.shopping)

    @property
    def wants_cash(self) -> bool:
        return self.spare_cash < 0 or "earn" in self.needs

    def looks(self, shop: str | None) -> int:
        """How often they have browsed this shop's pile today."""
        return self.board.today.tried.count(f"browse:{shop}")

    def looks_left(self, shop: str | None) -> bool:
        return self.looks(shop) < (_MOST_LOOKS if self.board.revision >= 2 else 1)

    def can_rescue(self, plot: str) -> bool:
        """Whether a cabin of theirs burns there, and they might put it out."""
        fire = queries.fire_at(self.board, inside(plot))
        if fire is None or self.board.cabins[plot].owner != self.me.seat:
            return False
        return self.me.vigor > 1 and self.odds(fires.test_to_face(fire, "douse")) > 0

    def kept(self, goods: str) -> int:
        """How many of these goods have a better use than sale or study."""
        missions = (self.content.missions[key] for key in self.board.missions)
        return max(self._used(goods), *(it.goods.count(goods) for it in missions), 0)

    def _used(self, goods: str) -> int:
        if goods == WOOD:
            return self.wood_wanted
        if goods == HIDES and "train" in self.needs:
            return frontier.figures(self.content).hunter_hides
        if goods == HIDES and "hire" in self.needs and self.board.for_hire:
            return self.content.hands[self.board.for_hire].price
        return int(goods == HERBS and queries.is_master(self.content, self.me, HERBS))

    @cached_property
    def for_sale(self) -> list[str]:
        goods = self.me.goods
        spare = [key for key in set(goods) for _ in range(goods.count(key) - self.kept(key))]
        return sorted(spare) + ([] if self.racing else self.me.trophies)

    def punch(self, card: Card) -> float:
        """The damage that a card does on average."""
        blows = [a.amount * self.odds(a.test) for a in card.primary if a.kind == "damage"]
        return max(blows, default=0) if card.either else sum(blows)

    def edge(self, rival: Player) -> float:
        """How many times over they would outlast a rival, blow for blow."""
        theirs = Outlook(self.board, self.content, rival)
        return self._might() / max(theirs._might(), 0.1)

    def _might(self) -> float:
        cards = self.content.combat_cards
        ready = [self.punch(cards[key]) for key in self.me.cards if key not in self.me.exhausted]
        best = sorted(ready)[len(ready) // 3 :]
        return self.me.vigor * sum(best) / max(len(best), 1)

    def price(self, thing: str) -> int:
        return prices.price(self.board, self.content, self.me, thing)

    @cached_property
    def ways(self) -> Wayfinder:
        content, me = self.content, self.me
        skills = [(name, queries.skill(content, me, name)) for name in self.atlas.skills_tested]
        return wayfinder(self.atlas, self.keys, tuple(skills))

    def distance(self, origin: str, goal: str) -> float:
        return self.ways.distances(origin)[goal]
