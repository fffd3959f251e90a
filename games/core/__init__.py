"""The rules core: all that a game is written with. docs/adding-a-game.md is its guide."""

from games.core.bluffing import Bluffing, Spot
from games.core.bundles import Name
from games.core.chance import Chance
from games.core.content import Data, Entry, Id, NoOptions, Noun, Phrase, Source
from games.core.decisions import Choice, Decision, Picks
from games.core.events import Event
from games.core.game import Game, Guide, Setup, Window
from games.core.habits import Cues, Habits
from games.core.length import Length
from games.core.plans import Answers, Case, Order, Plan
from games.core.simulation import shares
from games.core.state import State
from games.core.table import Table
from games.core.voice import Card, News, Pictures, Rank, Step, Voice
from games.core.words import Label, Section, Words

__all__ = [
    "Answers",
    "Bluffing",
    "Card",
    "Case",
    "Chance",
    "Choice",
    "Cues",
    "Data",
    "Decision",
    "Entry",
    "Event",
    "Game",
    "Guide",
    "Habits",
    "Id",
    "Label",
    "Length",
    "Name",
    "News",
    "NoOptions",
    "Noun",
    "Order",
    "Phrase",
    "Picks",
    "Pictures",
    "Plan",
    "Rank",
    "Section",
    "Setup",
    "Source",
    "Spot",
    "State",
    "Step",
    "Table",
    "Voice",
    "Window",
    "Words",
    "shares",
]
