"""All the content files together, and the checks that span them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self, get_args

from pydantic import Field, model_validator

from games.core import Data, Id
from games.scoundrels.content.board import Board, Zone
from games.scoundrels.content.cards import Ability, Job, Named, Strategy, Timed, Trait
from games.scoundrels.content.vocabulary import (
    ALL,
    DONE,
    LEADER,
    NONE,
    POKER,
    SALOON_SIZE,
    SHERIFF,
    SLOTS,
    Colour,
    Moment,
)

_Key = Annotated[Id, Field(max_length=20)]
"""Short, because two of them can make one choice."""


class Content(Data):
    board: Board
    zones: dict[_Key, Zone]
    leaders: dict[_Key, Named]
    jobs: dict[_Key, Job]
    traits: dict[_Key, Trait]
    strategies: dict[_Key, Strategy]

    @model_validator(mode="after")
    def _links_hold(self) -> Self:
        if faults := [*self._board_faults(), *self._deal_faults(), *self._card_faults()]:
            raise ValueError("\n".join(faults))
        return self

    @cached_property
    def timed(self) -> dict[str, frozenset[str]]:
        """For each moment and each slot, the traits and strategy cards that act on it."""
        cards: dict[str, Timed] = {**self.traits, **self.strategies}
        return {
            cue: frozenset(key for key, card in cards.items() if cue in (card.when, *card.slots))
            for cue in (*get_args(Moment), *POKER)
        }

    @cached_property
    def costs(self) -> dict[str, dict[str, int]]:
        """By job and then by trait."""
        return {
            key: {name: max(0, trait.cost - job.holes) for name, trait in self.traits.items()}
            for key, job in self.jobs.items()
        }

    @cached_property
    def need_places(self) -> frozenset[str]:
        """The cards that make places in a gang matter: arrows, and swaps that can bring one in."""
        cards: dict[str, Ability] = {**self.jobs, **self.traits, **self.strategies}
        swaps = [
            key for key, card in cards.items() if any(e.do == "swap-traits" for e in card.does)
        ]
        return self.timed["arrow"].union(swaps)

    @cached_property
    def need_no_money(self) -> frozenset[str]:
        """The cards that work only at $0, and so give a reason to turn money down."""
        timed: dict[str, Timed] = {**self.traits, **self.strategies}
        cards: dict[str, Ability] = {**self.jobs, **timed}
        needing = {key for key, card in cards.items() if card.needs == "broke"}
        return frozenset(needing | {key for key, card in timed.items() if card.only_if == "broke"})

    def never_acts_alone(self, job: str, trait: str) -> bool:
        """Whether it acts only at $0 and then wants a payment, which only a borrower can make."""
        timing, work = self.traits[trait], self.jobs[job]
        return timing.only_if == "broke" and timing.pay + work.pay > timing.bonus

    def cost(self, job: str, trait: str) -> int:
        return self.costs[job][trait]

    def tech(self, job: str, trait: str) -> int:
        return self.traits[trait].tech + self.jobs[job].tech

    def jobs_of(self, colour: Colour) -> list[str]:
        return [key for key, job in self.jobs.items() if job.colour == colour]

    def traits_of(self, level: int) -> list[str]:
        return [key for key, trait in self.traits.items() if trait.level == level]

    def strategies_of(self, leader: str) -> list[str]:
        return [key for key, card in self.strategies.items() if card.leader == leader]

    def _board_faults(self) -> Iterator[str]:
        board = self.board
        if set(board.slots) != set(SLOTS):
            yield f"board.toml: slots: give exactly {', '.join(SLOTS)}"
        for slot, ability in board.slots.items():
            yield from self._zone_faults(f"board.toml: slots.{slot}", ability)
            if ability.discard:
                yield f"board.toml: slots.{slot}: a slot cannot be discarded, so remove discard"
        if board.reputation.highest < 0:
            yield "board.toml: reputation: give tech enough values for the track to reach 0"
        if len(self.zones) != 3:
            yield "zones.toml: give three zones"
        if not 4 <= len(self.leaders) <= 20:
            yield "leaders.toml: give 4 to 20 leaders"
        for leader in self.leaders:
            if not 1 <= len(self.strategies_of(leader)) <= 3:
                yield f"strategies.toml: give {leader} 1 to 3 cards"

    def _deal_faults(self) -> Iterator[str]:
        dealt = sorted((deal.days, deal.players) for deal in self.board.deals)
        if dealt != [(days, players) for days in (2, 3) for players in (2, 3, 4)]:
            yield "board.toml: deals: give one each for 2 and 3 days with 2, 3 and 4 players"
        stock = {
            "traits": len(self.traits_of(1)),
            "green": len(self.jobs_of("green")),
            "purple": len(self.jobs_of("purple")),
        }
        for deal in self.board.deals:
            entry = f"board.toml: deals: {deal.days} days with {deal.players} players"
            for kind, there in stock.items():
                if getattr(deal, kind) > there:
                    yield f"{entry}: lower {kind} to {there}, or add cards of that kind"
            jobs = deal.green + deal.purple + len(self.jobs_of("black"))
            if min(jobs, deal.traits + len(self.traits_of(2))) < SALOON_SIZE:
                yield f"{entry}: deal at least {SALOON_SIZE} jobs and traits, to fill the Saloon"

    def _card_faults(self) -> Iterator[str]:
        taken = {LEADER, ALL, DONE, NONE, SHERIFF, *POKER}
        for file in ("jobs", "traits", "strategies"):
            names = set()
            for key, card in getattr(self, file).items():
                entry = f"{file}.toml: {key}"
                if key in taken:
                    yield f"{entry}: that id is taken, so pick another"
                if card.name.en in names:
                    yield f"{entry}: that name is taken, so pick another"
                if not card.does and file != "traits":
                    yield f"{entry}: it does nothing, so give it an effect in does"
                taken.add(key)
                names.add(card.name.en)
                yield from self._zone_faults(entry, card)
        for key, strategy in self.strategies.items():
            entry = f"strategies.toml: {key}"
            if strategy.leader not in self.leaders:
                known = ", ".join(self.leaders)
                yield f"{entry}: {strategy.leader} is not in leaders.toml, so pick from {known}"
            if strategy.when in ("arrow", "hired") or strategy.discard:
                yield f"{entry}: only a scoundrel has arrows, is hired or is discarded: remove that"

    def _zone_faults(self, entry: str, ability: Ability) -> Iterator[str]:
        for effect in ability.does:
            if effect.zone and effect.zone not in self.zones:
                known = ", ".join(self.zones)
                yield f"{entry}: {effect.zone} is not in zones.toml, so pick from {known}"
