"""However the code goes wrong, one person gets only so many messages that no move caused."""

import logging

from cachetools import TTLCache

from bot.clock import HOUR, Clock

log = logging.getLogger(__name__)

MOST_IN_AN_HOUR = 10
_MOST_PEOPLE = 100_000


class Fuse:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sent: TTLCache[int, list[float]] = TTLCache(_MOST_PEOPLE, HOUR, clock.monotonic)

    def blown_for(self, user_id: int) -> float:
        """For how many more seconds this person must be left in peace."""
        sent = self._sent.get(user_id, [])
        if len(sent) < MOST_IN_AN_HOUR:
            return 0
        return max(0, sent[0] + HOUR - self._clock.monotonic())

    def count(self, user_id: int) -> None:
        sent = [*self._sent.get(user_id, []), self._clock.monotonic()]
        self._sent[user_id] = sent[-MOST_IN_AN_HOUR:]
        if self.blown_for(user_id):
            log.warning("Someone has had %d notices in an hour, so more will wait", MOST_IN_AN_HOUR)
