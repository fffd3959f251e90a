"""The shape of the content files: a small vocabulary of timings, prices and effects."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from games.core import Data, Entry, Phrase, Source

Slot = Literal["A", "2", "3", "4", "5", "6"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
ZERO = "0"
"""The card that fits no slot. As a slot, it is where that card lies when played face up."""
POKER = (ZERO, *SLOTS)
TURNS_A_DAY = 4
HENCHMEN = 3
SALOON_SIZE = 3
SAFES_IN_A_ZONE = 5
MARK_NUMBERS = range(2, 8)

# Words that stand beside card ids among the choices of a question.
LEADER, ALL, DONE, NONE, SHERIFF = "leader", "all", "done", "none", "sheriff"

# Names and numbers must fit on a button, and a whole scoundrel in a prompt.
_LONGEST_NAME, _MOST_EFFECTS = 22, 3


def _is_an_id(key: str) -> str:
    if not re.fullmatch(r"[a-z][a-z-]{1,19}", key):
        raise ValueError("give it an id of 2 to 20 small letters and hyphens")
    return key


Id = Annotated[str, AfterValidator(_is_an_id)]
Figure = Annotated[int, Field(ge=0, le=99)]
Gender = Literal["masculine", "feminine"]
Colour = Literal["green", "purple", "black"]
Side = Literal["left", "right", "above", "below"]

Moment = Literal[
    "slot", "arrow", "hired", "start", "end", "dusk",
    "gained-reputation", "lost-reputation", "earned", "scouted", "fibbed", "recruited",
    "stole", "rival-stole", "abandoned", "office", "suspected", "suspecting", "jailed",
]  # fmt: skip
Verb = Literal[
    "gain", "rob", "rob-each", "rob-half", "repute", "smear",
    "scout", "look", "mark", "erase", "steal", "mark-steal",
    "peek", "read", "foresee", "gamble", "draw", "switch", "testify",
    "jail", "dilemma", "free", "brainwash", "accuse", "recall", "burn",
    "office", "evict", "sell", "swap-jobs", "swap-own-job", "swap-traits",
    "hire-saloon", "hire-discard", "use-gang", "use-saloon", "use-discard",
]  # fmt: skip
Count = Literal["played", "safes", "gang", "free", "jailed", "marks", "suspicions"]
Condition = Literal["broke", "behind", "clean"]
Safes = Literal["town", "unmarked", "own-mark", "rival-mark", "unused", "yours", "rivals"]

_TAKES_AMOUNT: tuple[Verb, ...] = (
    "gain", "rob", "rob-each", "repute", "smear", "look", "gamble", "draw", "testify", "free",
    "sell",
)  # fmt: skip
_TAKES_SAFES: tuple[Verb, ...] = ("scout", "look", "mark", "steal", "mark-steal")


class Options(Data):
    days: Literal[2, 3] = 2
    strategy_cards: bool = False
    late_suspicion: bool = False


class Named(Entry):
    @model_validator(mode="after")
    def _name_fits(self) -> Self:
        if not self.name.en.strip() or max(map(len, dict(self.name).values())) > _LONGEST_NAME:
            raise ValueError(f"give it a name of 1 to {_LONGEST_NAME} characters")
        return self


class Genders(Data):
    """The grammatical gender of a job's name, with which a trait's name must agree."""

    fr: Gender = "masculine"
    it: Gender = "masculine"

    def of(self, language: str) -> Gender:
        return getattr(self, language, "masculine")


class Feminine(Data):
    """A trait's name beside a feminine job, where that differs from its usual name."""

    fr: Annotated[str, Field(max_length=_LONGEST_NAME)] = ""
    it: Annotated[str, Field(max_length=_LONGEST_NAME)] = ""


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
    discard: bool = False
    does: Annotated[tuple[Effect, ...], Field(max_length=_MOST_EFFECTS)] = ()

    @cached_property
    def is_free(self) -> bool:
        return not (self.pay or self.lose_reputation or self.jail_henchman or self.discard)

    @cached_property
    def always_affordable(self) -> bool:
        return not (self.needs or self.pay or self.lose_reputation or self.jail_henchman)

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
    feminine: Feminine = Feminine()

    def name_for(self, job: "Job", language: str) -> str:
        agrees = job.gender.of(language) == "feminine" and getattr(self.feminine, language)
        return agrees or self.name.say(language)


class Job(Named, Ability):
    colour: Colour
    holes: Figure
    """Each bullet hole covers a dollar of the trait's cost."""
    tech: Figure = 0
    gender: Genders = Genders()


class Strategy(Timed):
    leader: str


class LeaderSlot(Ability):
    source: Source


class Zone(Named):
    within: Phrase
    """As in "in the Lab", since the article and the preposition depend on the name."""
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


class Content(Data):
    board: Board
    zones: dict[Id, Zone]
    leaders: dict[Id, Named]
    jobs: dict[Id, Job]
    traits: dict[Id, Trait]
    strategies: dict[Id, Strategy]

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
    def fussy(self) -> frozenset[str]:
        """The cards that make places in a gang matter: arrows, and swaps that can bring one in."""
        cards: dict[str, Ability] = {**self.jobs, **self.traits, **self.strategies}
        swaps = [
            key for key, card in cards.items() if any(e.do == "swap-traits" for e in card.does)
        ]
        return self.timed["arrow"].union(swaps)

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
        taken = {LEADER, ALL, DONE, NONE, SHERIFF}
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
