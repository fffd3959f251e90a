"""Lets clicks get their answers before background work takes the event loop."""

import asyncio

from bot.clock import Clock


class Unanswered:
    """The interactions whose first answer has not been written yet.

    A move takes a dozen turns of the loop, and would wait behind other work at each of them.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ids: set[int] = set()
        self._none_left = asyncio.Event()

    def add(self, interaction_id: int) -> None:
        self._ids.add(interaction_id)
        self._none_left.clear()

    def discard(self, interaction_id: int) -> None:
        self._ids.discard(interaction_id)
        if not self._ids:
            self._none_left.set()

    async def wait(self) -> None:
        """Until there are none, but never for long: a stream of clicks must not stop delivery."""
        if self._ids and self._clock.click_priority:
            await self._clock.wait(self._none_left, self._clock.click_priority)
