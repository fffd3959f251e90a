"""The shape of each entry in Bantam West's content files."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

import games.core
from games.core import Data, Entry, Noun, Phrase, Source

# Short, because a choice is made of up to three ids.
Id = Annotated[games.core.Id, Field(max_length=15)]

_Line = Annotated[float, Field(ge=0, le=12)]
Cell = tuple[_Line, _Line]

Skill = Literal["agility", "strength", "malice", "sneak", "persuasion", "wisdom"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
Colour = Literal["red", "blue", "yellow", "green"]
Scenery = Literal["mountains", "wetland", "dryland", "plains", "town"]
Key = Literal["light", "blade"]
ShopId = Literal["saloon", "gunsmith", "trader", "stable"]
Building = Literal[ShopId, "bank", "doctor", "jail"]
Icon = Literal["brawl", "block", "tackle", "melee", "gun", "companion", "throw", "dodge"]
Look = Literal[
    "gunslinger", "arsonist", "merchant", "thief", "bandit", "cultist", "lawman",
    "wolf", "cat", "bear", "bison", "alligator", "elk", "serpent", "condor", "white_bison",
]  # fmt: skip
CalendarIcon = Literal["respawn", "restock", "event"]
Deed = Literal[
    "gather-wood", "gather-herbs", "gather-hides", "gather-silver", "earn", "buy-weapon",
    "buy-mount", "hire", "beat", "sneak", "chest", "build", "sleep", "ignite", "face",
    "mission", "buy-saddle", "train",
]  # fmt: skip
EffectKind = Literal[
    "cash", "vigor", "will", "grit", "skill", "goods", "spill", "notoriety", "weapon", "mount",
    "hand", "steps", "jail", "slow", "peace", "keepsake", "toughen", "lesson",
    "restore", "tired", "resource", "share", "drink", "hurt", "burn", "pass", "reshuffle",
    "unhorse", "robbed", "vault", "card",
]  # fmt: skip
Power = Literal[
    "damage", "block", "move", "heal", "push", "renew", "key", "fire", "pick", "douse", "grit",
    "boost",
]  # fmt: skip

MASTER = 2
"""The last of an enterprise's levels, after novice and journeyman."""

# The manual fixes what these icons cancel. Melee weapons and guns each name their own.
CANCELS: dict[Icon, Icon] = {
    "brawl": "tackle",
    "block": "brawl",
    "tackle": "block",
    "companion": "dodge",
    "throw": "dodge",
    "dodge": "gun",
}


def optional(default: object) -> Any:
    """A field that older content lacks. It is stored only if set, which keeps their digests."""
    return Field(default=default, exclude_if=lambda given: given == default)


class SkillTest(Data):
    skill: Skill | None = None
    """None is a plain roll of the die."""
    target: PositiveInt
    penalty: Literal["wound", "jail", "faint", "stumble"] | None = None
    nerve: bool = False
    """Low willpower takes 1 off the roll."""


class Effect(Data):
    kind: EffectKind
    amount: int = 1
    what: str = ""
    """What it concerns. A skill or a lesson with none is the player's pick."""


class Rest(Data):
    vigor: NonNegativeInt = 0
    will: NonNegativeInt = 0


class Weather(Data):
    name: Phrase
    test: SkillTest | None = None
    effects: tuple[Effect, ...]


class Tile(Noun):
    scenery: Scenery
    corner: Cell
    """Where the picture puts it, in the units of its plots' positions."""
    weather: Weather | None = None
    intensity: PositiveInt | None = None
    """Of a fire of one token. None where the ground does not burn."""
    fire_test: SkillTest | None = None


class Plot(Noun):
    tile: str
    position: Cell
    sight: tuple[Colour, ...] = ()
    """With no colour, it sees only its neighbours."""
    hidden: bool = False
    entry: SkillTest | None = None
    cover: PositiveInt | None = None
    """The roll that stops a shot from another plot."""
    trails: tuple[str, ...] = ()
    """Plain trails, each listed at one of its ends."""
    signpost: str | None = None
    gate: str | None = None
    """The tile that this plot leads to."""
    resource: str | None = None
    rest: Rest | None = None
    lair: str | None = None
    chest: bool = False
    building: Building | None = None
    release: str | None = None
    """Where the doctor or the jail lets people out."""

    @model_validator(mode="after")
    def _is_one_kind_of_place(self) -> Self:
        if (self.building in ("doctor", "jail")) != (self.release is not None):
            raise ValueError("give a release to the doctor and the jail, and to nothing else")
        if self.hidden and (self.sight or self.resource):
            raise ValueError("a hidden plot has no sight and no resource: remove them")
        return self

    def cell(self, tile: Tile) -> tuple[float, float]:
        """Its column and row on the whole map."""
        return tile.corner[0] + self.position[0], tile.corner[1] + self.position[1]


class Crossing(Noun):
    """A trail that takes a test or a key."""

    between: tuple[str, str]
    test: SkillTest | None = None
    swept_to: str | None = None
    key: Key | None = None

    @model_validator(mode="after")
    def _takes_something(self) -> Self:
        if self.between[0] == self.between[1]:
            raise ValueError("name two different plots")
        if not self.test and (self.swept_to or not self.key):
            raise ValueError("give it a test, or else a key and no swept_to")
        return self


class Action(Data):
    kind: Literal["damage", "block", "move", "heal"]
    amount: PositiveInt
    test: SkillTest | None = None

    @model_validator(mode="after")
    def _only_damage_is_tested(self) -> Self:
        if self.test and self.kind != "damage":
            raise ValueError("only damage can take a test: remove it")
        if self.test and self.test.penalty:
            raise ValueError("a miss has no penalty: remove it")
        return self


class Special(Data):
    kind: Power
    amount: NonNegativeInt = 0
    key: Key | None = None
    after_hit: bool = False
    interrupt: bool = False
    """Played from the hand once both cards are face up."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.kind == "key") != (self.key is not None):
            raise ValueError("give `key` to a special of the kind key, and to no other")
        if self.interrupt and self.kind not in ("block", "damage"):
            raise ValueError("make an interrupt's kind block or damage")
        return self


class Card(Noun):
    icon: Icon
    cancels: Icon
    range: NonNegativeInt | None = None
    primary: tuple[Action, ...] = Field(min_length=1, max_length=2)
    either: bool = False
    """The player picks one of the primary actions, not both."""
    special: Special | None = None
    immediate: bool = False

    @model_validator(mode="after")
    def _cancels_as_the_manual_says(self) -> Self:
        if CANCELS.get(self.icon, self.cancels) != self.cancels:
            raise ValueError(f"set cancels to {CANCELS[self.icon]}, as for every {self.icon}")
        return self


class Weapon(Card):
    rarity: Literal["standard", "rare", "legendary"]
    price: PositiveInt
    lootable: bool = True


class Item(Noun):
    special: Special
    range: NonNegativeInt = 0
    price: NonNegativeInt = 0
    count: PositiveInt
    single_use: bool = False
    crafted: bool = False
    """Made in a cabin. It takes no item slot, and cannot be sold or looted."""

    @model_validator(mode="after")
    def _works_without_a_card(self) -> Self:
        if self.special.kind in ("damage", "block", "push", "renew") or self.special.after_hit:
            raise ValueError("only a combat card can have this special: pick another kind")
        if self.crafted == bool(self.price):
            raise ValueError("give it a price, or make it crafted, but not both")
        return self


class Goods(Noun):
    value: PositiveInt
    price: PositiveInt
    count: PositiveInt


class Enterprise(Noun):
    """Its id is that of the goods it produces."""

    master: Phrase
    difficulty: tuple[PositiveInt, PositiveInt, PositiveInt]
    lessons: tuple[PositiveInt, PositiveInt]
    """Goods to give up for each of the two higher levels."""
    skill: Skill


class Companion(Noun):
    """A mount or a saddle, priced in dollars, or a hired hand, priced in hides."""

    price: PositiveInt
    speed: NonNegativeInt = 0
    slots: NonNegativeInt = 0
    skill: Skill | None = None
    card: str = optional("")
    """In Frontier, the combat card that a mount lends its rider."""


class Drink(Noun):
    price: PositiveInt
    effects: tuple[Effect, ...]


class Shop(Noun):
    haggle: SkillTest
    discount: PositiveInt
    steal: SkillTest | None = None


class Character(Entry):
    role: Phrase
    pitch: Phrase
    look: Look
    skills: dict[Skill, NonNegativeInt] = Field(min_length=len(SKILLS))
    speed: PositiveInt
    vigor: PositiveInt
    cash: NonNegativeInt
    deck: tuple[str, ...]
    perk: Literal["craft", "market", "tunnel"]
    perk_of: str = ""
    """The item that their cabins craft, or the plot that their tunnels lead to."""


class Back(Data):
    """The hidden side of an enemy's token."""

    trophy: PositiveInt
    loot: tuple[Effect, ...]

    @model_validator(mode="after")
    def _is_a_reward(self) -> Self:
        if any(effect.amount < 0 or effect.kind == "jail" for effect in self.loot):
            raise ValueError("loot does no harm: remove the losses")
        return self


class Enemy(Noun):
    trophy: Phrase
    look: Look
    temper: Literal["standard", "aggressive", "neutral"]
    range: NonNegativeInt
    vigor: PositiveInt
    skills: dict[Skill, NonNegativeInt]
    stealth: SkillTest | None = None
    deck: str
    backs: tuple[Back, ...] = Field(min_length=1)
    haunt: str = optional("")
    """For a legendary beast: the plot where it appears, once a game."""


class Deck(Entry):
    cards: tuple[str, ...] = Field(min_length=1)


class Chest(Noun):
    loot: tuple[Effect, ...]


class Task(Entry):
    goals: dict[Deed, PositiveInt] = Field(min_length=1)


class Scenario(Entry):
    tiles: tuple[str, ...]
    start: str
    tasks: tuple[str, ...]
    race: Literal["tasks", "notoriety"]
    goal: PositiveInt
    events: bool = False
    hands: bool = False
    solo_days: NonNegativeInt = optional(0)
    """How long the calendar gives a lone player. With 0, as long as any other game."""
    solo_par: NonNegativeInt = optional(0)
    """The score for them to beat."""
    late_cash: NonNegativeInt | None = optional(None)
    """In place of the one among the figures."""


class TaskList(Entry):
    tasks: tuple[str, ...] = Field(min_length=1, max_length=5)


class Mission(Entry):
    """It is done on its plot, by handing over its goods and passing its test."""

    plot: str
    goods: tuple[str, ...] = ()
    test: SkillTest | None = None
    reward: tuple[Effect, ...] = Field(min_length=1)


class Outcome(Data):
    """What a die of up to this much brings, unless an earlier outcome takes it."""

    up_to: int = Field(ge=1, le=6)
    effects: tuple[Effect, ...]


class Response(Data):
    """One way to meet an event."""

    label: Phrase
    price: NonNegativeInt = 0
    test: SkillTest | None = None
    effects: tuple[Effect, ...]
    failure: tuple[Effect, ...] = ()
    rolls: tuple[Outcome, ...] = optional(())

    @model_validator(mode="after")
    def _rolls_cover_the_die(self) -> Self:
        faces = [outcome.up_to for outcome in self.rolls]
        if faces and (faces != sorted(set(faces)) or faces[-1] != 6):
            raise ValueError("give its rolls an up_to that rises, and ends at 6")
        if faces and (self.test or self.effects):
            raise ValueError("rolls take the place of a test and of effects: remove those")
        return self

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        rolled = (effect for outcome in self.rolls for effect in outcome.effects)
        return (*self.effects, *rolled, *self.failure)


class EventCard(Entry):
    """An event card."""

    deck: Literal["town", "trail"]
    text: Phrase
    responses: dict[Id, Response]
    nightly: tuple[Effect, ...] = ()
    """What it does each night to a player who keeps it."""
    number: NonNegativeInt = optional(0)
    """In the list at the back of the manual."""

    @model_validator(mode="after")
    def _can_be_met_with_no_money(self) -> Self:
        if all(response.price for response in self.responses.values()):
            raise ValueError("give it a response with no price, for the penniless")
        return self


class Manual(Data):
    """The figures that the field manual prints."""

    source: Source
    grit: PositiveInt
    goods_slots: PositiveInt
    trophy_slots: PositiveInt
    item_slots: PositiveInt
    hand: int = Field(ge=1, le=4)
    """The cards kept at a renewal must fit in one choice's id."""
    cabin_wood: PositiveInt
    bail: PositiveInt
    loot_cash: PositiveInt
    stock: PositiveInt
    legendaries: NonNegativeInt


class Figures(Data):
    """The figures that the manual leaves to its boards and cards."""

    source: Source
    last_day: PositiveInt
    most_clashes: PositiveInt
    most_quiet_clashes: PositiveInt
    late_cash: NonNegativeInt
    most_late_cash: PositiveInt | None = optional(None)
    best_skill: PositiveInt
    skill_squares: tuple[PositiveInt, ...]
    calendar: tuple[tuple[CalendarIcon, ...], ...] = Field(min_length=1)
    most_hands: PositiveInt
    wall_dollars: PositiveInt
    herb_healing: PositiveInt
    vault: SkillTest
    vault_cash: NonNegativeInt
    lure: SkillTest


class Frontier(Data):
    """What a race for notoriety adds to the game."""

    source: Source
    beast_days: tuple[PositiveInt, ...]
    abandoned: tuple[str, ...]
    abandoned_cabins: NonNegativeInt
    open_missions: NonNegativeInt
    note_limits: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]
    holdup: SkillTest
    holdup_gun: NonNegativeInt
    holdup_haul: PositiveInt
    hunter_cards: tuple[str, ...]
    hunter_hides: PositiveInt
    wanted_from: PositiveInt
    bounty: NonNegativeInt


class CabinCard(Data):
    source: Source
    slots: PositiveInt
    cover: PositiveInt
    rest: Rest
    climb: SkillTest
    pick: SkillTest
    force: SkillTest
    plunder: SkillTest
    burn: SkillTest
