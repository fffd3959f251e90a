"""The leader board, the zones, the prices and the deals, as the content files give them."""

from typing import Annotated

from pydantic import Field

from games.core import Data, Source
from games.scoundrels.content.cards import Ability, Named
from games.scoundrels.content.vocabulary import Figure


class LeaderSlot(Ability):
    source: Source


class Zone(Named):
    safes: Annotated[
        tuple[Annotated[int, Field(ge=2, le=7)], ...], Field(min_length=6, max_length=6)
    ]


class Track(Data):
    source: Source
    lowest: Annotated[int, Field(ge=-9, le=0)]
    tech: Annotated[tuple[Annotated[int, Field(ge=-99, le=99)], ...], Field(max_length=20)]

    @property
    def highest(self) -> int:
        return self.lowest + len(self.tech) - 1

    def worth(self, reputation: int) -> int:
        return self.tech[reputation - self.lowest]


_Supply = Annotated[int, Field(ge=0, le=4)]


class Marks(Data):
    source: Source
    supply: tuple[_Supply, _Supply, _Supply]
    """How many a player has of 2/3, 4/5 and 6/7."""


class Prices(Data):
    source: Source
    starting_money: Figure
    information: Figure
    bail: Figure
    bribe: Figure


class Deal(Data):
    """How many of the early cards lie on top of all the late ones."""

    source: Source
    days: int
    players: int
    traits: Figure
    green: Figure
    purple: Figure


class Board(Data):
    slots: dict[str, LeaderSlot]
    reputation: Track
    marks: Marks
    prices: Prices
    deals: tuple[Deal, ...]
