"""Limits how fast one user may click."""

from cachetools import TLRUCache

from bot.clock import Clock

_BURST_SECONDS = 10
_MOST_USERS = 100_000


class Throttle:
    def __init__(self, clock: Clock, per_second: int) -> None:
        self._clock = clock
        self.per_second = per_second
        self._busy_until: TLRUCache[int, float] = TLRUCache(
            _MOST_USERS, lambda user, until, now: until, clock.monotonic
        )

    def allows(self, user_id: int) -> bool:
        now = self._clock.monotonic()
        until = self._busy_until.get(user_id, now) + 1 / self.per_second
        if until > now + _BURST_SECONDS:
            return False
        self._busy_until[user_id] = until
        return True
