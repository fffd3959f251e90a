"""Deadwood's options."""

from games.core import Data
from games.deadwood.content.models import Edition


class Options(Data):
    edition: Edition = "rulebook"
    peace_and_love: bool = False
    fair_share: bool = False
    mystery_safes: bool = False
    early_holsters: bool = False
    """Our house rule for slow tables: Holsters are offered while the defender picks a gun."""


def objection(options: Options, seats: int) -> str | None:
    return "objection-fair-share" if options.fair_share and seats < 6 else None
