"""The cards of release 0.1.0, which its games and packs still play with."""

import json
from pathlib import Path

from harness.scoundrels.census import GAME

_SAVE = Path(__file__).parents[2] / "stored" / "0.1.0" / "scoundrels.save"
RELEASED = GAME.read_edition(json.loads(_SAVE.read_text("utf-8"))["content"])
