"""Bantam West's content: one field for each file, and the look-ups that are worked out from it."""

from functools import cached_property
from typing import NamedTuple

from games.bantam.content import schema
from games.bantam.content.atlas import Atlas
from games.bantam.content.schema import Id, optional
from games.core import Data, Entry

# The rules name these goods.
WOOD, HERBS, HIDES, SILVER, GEM = "wood", "herbs", "hides", "silver", "gem"
SEATS = range(1, 5)


class Hostility(NamedTuple):
    reach: int
    at_once: bool
    avoidable: bool


class Files(Data):
    tiles: dict[Id, schema.Tile]
    plots: dict[Id, schema.Plot]
    crossings: dict[Id, schema.Crossing]
    characters: dict[Id, schema.Character]
    cards: dict[Id, schema.Card]
    weapons: dict[Id, schema.Weapon]
    items: dict[Id, schema.Item]
    goods: dict[Id, schema.Goods]
    enterprises: dict[Id, schema.Enterprise]
    mounts: dict[Id, schema.Companion]
    hands: dict[Id, schema.Companion]
    drinks: dict[Id, schema.Drink]
    shops: dict[schema.ShopId, schema.Shop]
    enemies: dict[Id, schema.Enemy]
    decks: dict[Id, schema.Deck]
    chests: dict[Id, schema.Chest]
    tasks: dict[Id, schema.Task]
    scenarios: dict[Id, schema.Scenario]
    events: dict[Id, schema.EventCard]
    manual: schema.Manual
    figures: schema.Figures
    cabin: schema.CabinCard
    frontier: schema.Frontier | None = optional(None)
    lists: dict[Id, schema.TaskList] = optional({})
    missions: dict[Id, schema.Mission] = optional({})
    saddles: dict[Id, schema.Companion] = optional({})

    @cached_property
    def atlases(self) -> dict[str, Atlas]:
        return {
            key: Atlas(self.plots, self.crossings, scenario.tiles)
            for key, scenario in self.scenarios.items()
        }

    @cached_property
    def frontiers(self) -> dict[str, schema.Frontier | None]:
        """By scenario: the additions that are in play."""
        return {
            key: self.frontier if scenario.race == "notoriety" else None
            for key, scenario in self.scenarios.items()
        }

    @cached_property
    def hostile(self) -> dict[str, Hostility]:
        """The kinds of enemy that attack of their own accord."""
        return {
            key: Hostility(it.range, it.temper == "aggressive", it.stealth is not None)
            for key, it in self.enemies.items()
            if it.temper != "neutral"
        }

    @cached_property
    def legendaries(self) -> frozenset[str]:
        return frozenset(key for key, card in self.weapons.items() if card.rarity == "legendary")

    @cached_property
    def dearest_first(self) -> list[str]:
        """The goods that work produces."""
        return sorted(self.enterprises, key=lambda key: -self.goods[key].value)

    @cached_property
    def firestarter(self) -> str | None:
        """The cheapest that the Trader sells."""
        sold = [key for key, it in self.items.items() if it.special.kind == "fire" and it.price]
        return min(sorted(sold), key=self.prices.__getitem__, default=None)

    @cached_property
    def combat_cards(self) -> dict[str, schema.Card]:
        return {**self.cards, **self.weapons}

    @cached_property
    def companions(self) -> dict[str, schema.Companion]:
        return {**self.mounts, **self.saddles, **self.hands}

    @cached_property
    def specials(self) -> dict[str, schema.Special]:
        """The special action of every card and item that has one."""
        found = {key: card.special for key, card in self.combat_cards.items() if card.special}
        return found | {key: item.special for key, item in self.items.items()}

    @cached_property
    def with_power(self) -> dict[str, frozenset[str]]:
        """The cards and items whose special action is of each kind."""
        kinds = {special.kind for special in self.specials.values()}
        return {
            kind: frozenset(key for key, special in self.specials.items() if special.kind == kind)
            for kind in kinds
        }

    @cached_property
    def ambush_cards(self) -> frozenset[str]:
        return frozenset(
            key
            for key, card in self.combat_cards.items()
            if card.range and card.primary[0].kind == "damage"
        )

    @cached_property
    def prices(self) -> dict[str, int]:
        """Of all that is sold for dollars."""
        shelves = (self.weapons, self.items, self.goods, self.mounts, self.saddles, self.drinks)
        return {key: ware.price for shelf in shelves for key, ware in shelf.items() if ware.price}

    @cached_property
    def things(self) -> dict[str, Entry]:
        """All that a player can hold, trophies aside."""
        return {**self.combat_cards, **self.items, **self.goods, **self.companions, **self.drinks}

    def reach(self, tool: str) -> int:
        """The range of a card's or an item's special action."""
        if tool in self.items:
            return self.items[tool].range
        printed = self.combat_cards[tool].range
        return len(self.plots) if printed is None else printed
