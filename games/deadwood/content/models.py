"""The shape of Deadwood's content files."""

from functools import cached_property
from typing import Literal, Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from games.core import Data, Entry, Id, Noun, Source

SEATS = range(2, 10)
SAFES_EACH = 2
DUSTER_DRAW = 4

Item = Literal["horse", "duster", "stetson", "holster"]
Edition = Literal["rulebook", "published"]
Kind = Literal["badge", "gold", "gun", "sarsaparilla", "cash", "dagger", "explosives", "poker"]

_BIGGEST_HAND = 12
_CALLED: tuple[Kind, ...] = ("badge", "cash", "dagger", "explosives")
_WITH_A_DIE: tuple[Kind, ...] = ("gun", "dagger", "poker")


class Gun(Noun):
    faces: tuple[NonNegativeInt, ...]

    @model_validator(mode="after")
    def _can_break_a_tie(self) -> Self:
        if len(set(self.faces)) < 2:
            raise ValueError("a die needs two different faces, or a tie would never end")
        return self


class Card(Data):
    gun: str
    item: Item
    count: PositiveInt
    source: Source


class Safe(Noun):
    kind: Kind
    count: PositiveInt = 1
    gold: NonNegativeInt = 0
    """What gold is worth, or what the Dagger adds or takes away."""
    gun: str = ""
    """The die of a showdown gun, the Dagger or the Poker Deck."""
    call: PositiveInt | None = None

    @property
    def mystery(self) -> bool:
        return self.kind not in ("badge", "gold", "gun")

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if (self.call is not None) != (self.kind in _CALLED):
            raise ValueError(f"only {', '.join(_CALLED)} have a call, and each needs one")
        if bool(self.gun) != (self.kind in _WITH_A_DIE):
            raise ValueError(f"only {', '.join(_WITH_A_DIE)} have a gun, and each needs one")
        if self.count > 1 and self.kind not in ("gold", "gun"):
            raise ValueError("only gold and guns may have a count above 1")
        if bool(self.gold) != (self.kind in ("gold", "dagger")):
            raise ValueError("only gold and the dagger have `gold`, and each needs at least 1")
        return self


class Format(Data):
    """The figures for some player counts in one edition."""

    edition: Edition
    seats: tuple[int, ...]
    establishments: Literal[2, 3]
    occupied: Literal[2, 3]
    """How many of the establishments have guests at the start."""
    capacity: PositiveInt
    hand: PositiveInt
    rounds: PositiveInt
    heists: tuple[PositiveInt, ...]
    """The rounds that a heist follows."""
    peeks: Literal[1, 2]
    holsters: Literal["offered", "on-safes", "on-safes-or-characters"]
    source: Source

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not set(self.seats) <= set(SEATS):
            raise ValueError(f"`seats` may hold only {SEATS[0]} to {SEATS[-1]}")
        if self.occupied > self.establishments:
            raise ValueError("`occupied` may not be more than `establishments`")
        if len(set(self.heists)) < len(self.heists) or max(self.heists, default=0) > self.rounds:
            raise ValueError(f"`heists` must be different rounds from 1 to {self.rounds}")
        if self.hand > _BIGGEST_HAND:
            raise ValueError(f"`hand` may be {_BIGGEST_HAND} at most")
        return self


class Components(Data):
    """Each field is one file."""

    guns: dict[Id, Gun]
    items: dict[Item, Noun]
    cards: dict[Id, Card]
    safes: dict[Id, Safe]
    establishments: dict[Id, Noun]
    characters: dict[Id, Entry]
    formats: dict[str, Format]

    @cached_property
    def dice(self) -> dict[str, tuple[int, ...]]:
        return {key: gun.faces for key, gun in self.guns.items()}

    @cached_property
    def gun_of(self) -> dict[str, str]:
        return {key: card.gun for key, card in self.cards.items()}

    @cached_property
    def item_of(self) -> dict[str, Item]:
        return {key: card.item for key, card in self.cards.items()}

    @cached_property
    def card_power(self) -> dict[str, float]:
        return {key: self.power[card.gun] for key, card in self.cards.items()}

    @cached_property
    def average_power(self) -> float:
        """Of a card drawn from the whole deck."""
        return sum(self.card_power[card] for card in self.deck) / len(self.deck)

    @cached_property
    def strong(self) -> frozenset[str]:
        """The cards whose gun is better than most."""
        return frozenset(key for key in self.cards if self.card_power[key] > self.average_power)

    @cached_property
    def power(self) -> dict[str, float]:
        """Each gun's average roll."""
        return {key: sum(gun.faces) / len(gun.faces) for key, gun in self.guns.items()}

    @cached_property
    def rank(self) -> dict[str, int]:
        """Each card's place in a sorted hand: the weakest gun comes first."""
        ordered = sorted(self.cards, key=self.card_power.__getitem__)
        return {card: place for place, card in enumerate(ordered)}

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return tuple(key for key, card in self.cards.items() for _ in range(card.count))

    @cached_property
    def homes(self) -> dict[str, tuple[str, ...]]:
        """The establishments of each format."""
        every = tuple(self.establishments)
        return {key: every[: entry.establishments] for key, entry in self.formats.items()}

    @cached_property
    def holsters(self) -> frozenset[str]:
        return frozenset(key for key, card in self.cards.items() if card.item == "holster")

    @cached_property
    def _supplies(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        every = tuple(key for key, safe in self.safes.items() for _ in range(safe.count))
        return tuple(key for key in every if not self.safes[key].mystery), every

    def supply(self, mystery: bool) -> tuple[str, ...]:
        """Every safe in the box."""
        return self._supplies[mystery]

    def calls(self, mystery: bool) -> list[str]:
        """The safes that are called for after the last round, in order."""
        return self._calls[mystery]

    @cached_property
    def _calls(self) -> list[list[str]]:
        called = [key for key, safe in self.safes.items() if safe.call]
        called.sort(key=lambda key: self.safes[key].call or 0)
        return [[key for key in called if key in supply] for supply in self._supplies]

    def format_for(self, edition: Edition, seats: int) -> str:
        for wanted in (edition, "rulebook"):
            for key, entry in self.formats.items():
                if entry.edition == wanted and seats in entry.seats:
                    return key
        raise ValueError(f"formats.toml: nothing is for {seats} players; add them to some `seats`")
