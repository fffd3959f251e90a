"""The board, which holds no secret. The state has one, and each view has a copy.

A *place* is a plot, or the inside of the cabin on one (see `atlas.inside`). A *thing* is the id of
goods, an item, a card, a mount or a hired hand, or a trophy: an enemy and its value, as `wolf.4`.
"""

from typing import Literal

from msgspec import Struct, field

# The willpower track: two low squares, a neutral one and the top.
NEUTRAL_WILL, MAX_WILL = 2, 3


class Player(Struct, gc=False):
    seat: int
    character: str
    at: str
    vigor: int
    max_vigor: int
    grit: int
    cash: int
    skills: dict[str, int]
    cards: list[str]
    """Their whole combat deck, weapons included."""
    will: int = NEUTRAL_WILL
    status: Literal["up", "fainted", "jailed", "bailable"] = "up"
    """A jailed player becomes bailable overnight."""
    bail_paid: bool = False
    goods: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    trophies: list[str] = field(default_factory=list)
    exhausted: list[str] = field(default_factory=list)
    mount: str = ""
    hands: list[str] = field(default_factory=list)
    studied: dict[str, int] = field(default_factory=dict)
    """All the goods given up to each enterprise."""
    notoriety: int = 0
    peak: int = 0
    """The most notoriety they have had."""
    raises: int = 0
    """Skill raises earned and not yet picked."""
    wall: int = 0
    """The value of their trophies in the saloon."""
    deeds: dict[str, int] = field(default_factory=dict)
    tasks: list[str] = field(default_factory=list)
    unseen_by: list[str] = field(default_factory=list)
    """The lairs of the enemies they have sneaked past since their turn began."""
    tamed: list[int] = field(default_factory=list)
    peace: list[str] = field(default_factory=list)
    """The kinds of enemy that leave them alone."""
    keepsakes: dict[str, int] = field(default_factory=dict)
    """The events that act on them at night, and for how many more nights."""
    drained: int = 0
    """Grit that the night has cost them."""
    slowed: int = 0
    fights: int = 0
    """How many they have finished."""
    trail: list[str] = field(default_factory=list)
    """The plots that they set out from and walked through, on their latest day."""
    purchased: list[str] = field(default_factory=list)
    """The goods that they paid for, whose sale earns nothing towards a task."""
    saddle: str = ""
    note: int = 0
    """The dollars on their bank note."""
    legends: int = 0
    """The notoriety that they have for legendary weapons."""
    owed: list[str] = field(default_factory=list)
    """Effects that wait for their choice, as `kind:what`. They are met on the player's own day."""


class Foe(Struct, gc=False):
    kind: str
    at: str
    wounds: int = 0


class Cabin(Struct, gc=False):
    owner: int
    locked: bool = True
    store: list[str] = field(default_factory=list)


class Fire(Struct, gc=False):
    number: int
    arsonist: int
    base: int
    """The intensity of its first token."""
    tokens: list[str]
    """The place of each. A cabin's inside can hold several."""
    colours: list[str]
    """The lines of sight it may still keep to. Empty until it reaches a coloured plot."""

    @property
    def intensity(self) -> int:
        return self.base + len(self.tokens) - 1


class Fighter(Struct, gc=False):
    seat: int | None = None
    lair: str = ""
    """Set for an enemy, which has no seat."""
    card: str = ""
    """Face up in this clash."""
    cancelled: bool = False
    use: str = ""
    """How the card is being used, once that is settled."""
    shield: int = 0
    renewing: bool = False
    offered_truce: bool = False
    discards: list[str] = field(default_factory=list)
    used_item: bool = False
    boost: int = 0
    """Added to the damage of guns."""


class Fight(Struct, gc=False):
    sides: list[Fighter]
    """The attacker, then the defender."""
    brawl: bool = False
    clashes: int = 0
    quiet: int = 0
    """Clashes since anyone was hurt."""
    last_mover: int = 0
    called_off: Literal["", "truce", "outrun"] = ""
    last_cards: list[str] = field(default_factory=list)


class Today(Struct, gc=False):
    """What only lasts one player's turn."""

    steps: int = 0
    """Left over from a move, until they do something else."""
    misses: int = 0
    """Dice of their last work that they may still reroll."""
    tried: list[str] = field(default_factory=list)
    """The once-a-day actions."""
    discounts: list[str] = field(default_factory=list)
    actions: int = 0
    """How many they have taken, free ones included."""
    over: bool = False


class Board(Struct, gc=False):
    scenario: str
    pvp: bool
    players: list[Player]
    first: int
    active: int | None
    """Whose day it is. None at night and in the saloon brawl."""
    day: int = 1
    today: Today = field(default_factory=Today)
    foes: dict[str, Foe] = field(default_factory=dict)
    """By lair."""
    chests: list[str] = field(default_factory=list)
    cabins: dict[str, Cabin] = field(default_factory=dict)
    fires: list[Fire] = field(default_factory=list)
    fires_lit: int = 0
    piles: dict[str, list[str]] = field(default_factory=dict)
    """What lies on the ground, by place."""
    stock: list[str] = field(default_factory=list)
    for_hire: str = ""
    reached: list[int] = field(default_factory=list)
    """Those who have the winning score, in the order they got it."""
    fight: Fight | None = None
    revision: int = 1
    """Of the rules for this turn, for what is worked out from the board alone."""
    task_list: str = ""
    """The one drawn for this game. With none, the tasks are the scenario's."""
    missions: list[str] = field(default_factory=list)
    missions_posted: list[str] = field(default_factory=list)
    beasts_seen: list[str] = field(default_factory=list)
    abandoned: list[str] = field(default_factory=list)
    """The plots whose abandoned cabin nobody has claimed."""
    wanted: int | None = None
    """The seat on the wanted poster."""
    outlaw: int | None = None
    """Whoever last attacked a rival who was not on the poster, since it was put up."""
    leader: int | None = None
    """Who was ahead at dawn, when all had played as many days."""
