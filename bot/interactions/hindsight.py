"""What has lately been worked out about games that are over, since that is slow."""

import asyncio

from cachetools import TTLCache

from bot.clock import MINUTE, Clock
from bot.screens.screen import Screen
from games.core.review import Review

_REVIEWS_KEPT, _LOGS_KEPT, _KEPT_FOR = 4, 1, 15 * MINUTE


class Hindsight:
    def __init__(self, clock: Clock) -> None:
        self.reviews: TTLCache[int, Review] = TTLCache(_REVIEWS_KEPT, _KEPT_FOR, clock.monotonic)
        """By table. Each step of a replay would otherwise play the whole game again."""
        self.logs: TTLCache[object, Screen] = TTLCache(_LOGS_KEPT, _KEPT_FOR, clock.monotonic)
        self.making_a_log = asyncio.Lock()
        """Each holds megabytes of pictures, so they are made one at a time."""
