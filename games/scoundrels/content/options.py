"""What the host of a table can choose."""

from typing import Literal

from games.core import Data


class Options(Data):
    days: Literal[2, 3] = 2
    strategy_cards: bool = False
    late_suspicion: bool = False
