"""Jobs, traits and strategy cards, as the content files give them."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from games.core import Data, Noun
from games.scoundrels.content.vocabulary import (
    ZERO,
    Colour,
    Condition,
    Count,
    Figure,
    Moment,
    Safes,
    Side,
    Slot,
    Verb,
)

# Names and numbers must fit on a button, and a whole scoundrel in a prompt.
_LONGEST_NAME, _MOST_EFFECTS = 22, 3
_TAKES_AMOUNT: tuple[Verb, ...] = (
    "gain", "rob", "rob-each", "repute", "smear", "look", "gamble", "draw", "testify", "free",
    "sell", "foretell", "hire-rival",
)  # fmt: skip
_TAKES_SAFES: tuple[Verb, ...] = ("scout", "look", "mark", "steal", "mark-steal")


class Named(Noun):
    @model_validator(mode="after")
    def _name_fits(self) -> Self:
        spellings = [text for _, text in (*self.name, *self.feminine)]
        if not self.name.en.strip() or max(map(len, spellings)) > _LONGEST_NAME:
            raise ValueError(f"give it a name of 1 to {_LONGEST_NAME} characters")
        return self


class Effect(Data):
    do: Verb
    amount: Annotated[Figure, Field(ge=1)] = 1
    per: Count | None = None
    safes: Safes = "town"
    zone: str | None = None

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if self.do in ("steal", "mark-steal") and self.safes in ("yours", "rivals"):
            raise ValueError("a safe that has been stolen cannot be stolen again: pick other safes")
        if self.per and self.do != "gain":
            raise ValueError("only gain takes per: remove it")
        if self.amount != 1 and self.do not in _TAKES_AMOUNT:
            raise ValueError(f"{self.do} takes no amount: remove it, or list the effect again")
        if (self.zone or self.safes != "town") and self.do not in _TAKES_SAFES:
            raise ValueError(f"{self.do} takes no zone or safes: remove that")
        if self.zone and self.safes != "town":
            raise ValueError("give a zone or a kind of safes, not both")
        return self


class Ability(Data):
    """What using a card costs, and what it does."""

    needs: Condition | None = None
    pay: Figure = 0
    lose_reputation: bool = False
    jail_henchman: bool = False
    spend_mark: bool = False
    show_hand: bool = False
    discard: bool = False
    does: Annotated[tuple[Effect, ...], Field(max_length=_MOST_EFFECTS)] = ()

    @cached_property
    def has_price(self) -> bool:
        """Besides being discarded."""
        prices = self.pay, self.lose_reputation, self.jail_henchman, self.spend_mark, self.show_hand
        return any(prices)

    @cached_property
    def is_free(self) -> bool:
        return not (self.has_price or self.discard)

    @cached_property
    def always_affordable(self) -> bool:
        return not (self.needs or self.has_price)

    @cached_property
    def verbs(self) -> frozenset[Verb]:
        return frozenset(effect.do for effect in self.does)

    @cached_property
    def counts(self) -> bool:
        """Whether what it pays depends on the position."""
        return any(effect.per for effect in self.does)

    @cached_property
    def always_pays(self) -> bool:
        return any(effect.do == "gain" and not effect.per for effect in self.does)

    @cached_property
    def only_gains(self) -> bool:
        """Whether it does nothing but bring in money."""
        return self.is_free and all(effect.do == "gain" for effect in self.does)


class Timed(Named, Ability):
    """A card that says when it is used. All of this is ignored when another card uses it."""

    when: Moment = "slot"
    slots: tuple[Slot | Literal["0"], ...] = ()
    arrows: tuple[Side, ...] = ()
    only_if: Condition | None = None

    @model_validator(mode="after")
    def _timing_is_whole(self) -> Self:
        if (self.when == "slot", self.when == "arrow") != (bool(self.slots), bool(self.arrows)):
            raise ValueError('give slots, or when = "arrow" with arrows, or another when alone')
        if len({*self.slots, *self.arrows}) != len(self.slots + self.arrows):
            raise ValueError("list each slot or arrow once")
        if ZERO in self.slots and (len(self.slots) > 1 or self.only_if):
            raise ValueError('"0" is played face up, so give it no other slots and no only_if')
        return self


class Trait(Timed):
    level: Literal[1, 2]
    cost: Figure
    tech: Figure = 0
    bonus: Figure = 0
    twice: bool = False
    eager: bool = False
    """It also acts once as it is hired, and stays."""

    @model_validator(mode="after")
    def _stays_if_eager(self) -> Self:
        if self.eager and (self.when == "hired" or self.only_if):
            raise ValueError('eager goes with neither when = "hired" nor only_if: remove it')
        return self


class Job(Named, Ability):
    colour: Colour
    holes: Figure
    """Each bullet hole covers a dollar of the trait's cost."""
    tech: Figure = 0


class Strategy(Timed):
    leader: str
