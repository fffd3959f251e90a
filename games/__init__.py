"""The rules of every game: no Discord, no database, no clock, no network."""

from games import bantam, deadwood, goat, scoundrels
from games.core.errors import BadSave, BadSetup, IllegalMove, RulesError
from games.core.game import CATALOG
from games.core.match import Match
from games.core.players import computer_player

CATALOG.update({game.id: game for game in (goat.GAME, scoundrels.GAME, deadwood.GAME, bantam.GAME)})

__all__ = [
    "CATALOG",
    "BadSave",
    "BadSetup",
    "IllegalMove",
    "Match",
    "RulesError",
    "computer_player",
]
