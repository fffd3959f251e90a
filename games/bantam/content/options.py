"""What the host of a table picks."""

from typing import Literal

from games.core import Data


class Options(Data):
    mode: Literal["welcome", "frontier"] = "welcome"
    side: Literal["a", "b"] = "a"
    pvp: bool = True

    @property
    def scenario(self) -> str:
        return f"welcome_{self.side}" if self.mode == "welcome" else self.mode
