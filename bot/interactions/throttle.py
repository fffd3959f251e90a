"""Limits how fast one user may click."""

from collections import OrderedDict

from bot.clock import Clock

_BURST_SECONDS = 10


class Throttle:
    def __init__(self, clock: Clock, per_second: int) -> None:
        self._clock = clock
        self.per_second = per_second
        self._busy_until: OrderedDict[int, float] = OrderedDict()

    def allows(self, user_id: int) -> bool:
        now = self._clock.now()
        while self._busy_until and next(iter(self._busy_until.values())) <= now:
            self._busy_until.popitem(last=False)
        until = max(now, self._busy_until.get(user_id, now)) + 1 / self.per_second
        if until > now + _BURST_SECONDS:
            return False
        self._busy_until[user_id] = until
        self._busy_until.move_to_end(user_id)
        return True
