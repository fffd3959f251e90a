"""Who has lately tapped at a table in its server, and the private panel that they were shown."""

from dataclasses import dataclass

from cachetools import TTLCache

from bot.clock import MINUTE, Clock
from bot.discord_io.panel import Panel

# An interaction's token lasts 15 minutes. The margin is for slow calls.
_PANEL_LIFE = 14.5 * MINUTE
_MOST_PANELS, _MOST_DMS = 20_000, 400


@dataclass
class Presence:
    panel: Panel
    tapped_at: float
    has_moved: bool
    """They have made a move there, and not only looked."""


class Presences:
    """It lives in memory. To lose it costs a notification or two, and never a move."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seen: TTLCache[tuple[int, int], Presence] = TTLCache(
            _MOST_PANELS, _PANEL_LIFE, clock.monotonic
        )
        self.clicked_dms: TTLCache[int, Panel] = TTLCache(_MOST_DMS, _PANEL_LIFE, clock.monotonic)
        """By message id. Their players are not watching the thread."""

    def __len__(self) -> int:
        return len(self._seen) + len(self.clicked_dms)

    def of(self, table_id: int, user_id: int) -> Presence | None:
        return self._seen.get((table_id, user_id))

    def note(self, table_id: int, user_id: int, panel: Panel, *, moved: bool) -> None:
        earlier = self.of(table_id, user_id)
        has_moved = moved or (earlier is not None and earlier.has_moved)
        self._seen[table_id, user_id] = Presence(panel, self._clock.monotonic(), has_moved)

    def forget(self, table_id: int, user_id: int) -> None:
        self._seen.pop((table_id, user_id), None)
