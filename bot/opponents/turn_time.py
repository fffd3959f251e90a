"""How long computer players may think, so that a whole turn stays short.

It depends only on how many thoughts the turn has had and how long it has taken, never on a hand.
"""

from dataclasses import dataclass

from cachetools import LRUCache

TURN_SECONDS = 5
_KEPT_BACK = 0.6
"""For the moves that come after the last thought."""
_LONGEST_MOVE = 0.3
"""A longer gap between two thoughts was a wait for a person."""
_SHORTEST_THOUGHT = 0.1
_TABLES_REMEMBERED = 1000


@dataclass
class TurnTime:
    turn: int
    first_thought: float
    left: float
    thoughts: int = 0
    thought_until: float | None = None

    def next_thought(self, now: float) -> float:
        """In seconds: the first one's whole time, then a half, a third... 0 if none is left."""
        if self.thought_until is not None:  # A busy bot is slow to make the moves in between.
            self.left -= min(now - self.thought_until, _LONGEST_MOVE)
            self.thought_until = None
        shortest = min(_SHORTEST_THOUGHT, self.first_thought)
        seconds = max(self.first_thought / (self.thoughts + 1), shortest)
        return seconds if seconds <= self.left else 0

    def spend(self, seconds: float, now: float) -> None:
        self.thoughts += 1
        self.left -= seconds
        self.thought_until = now


class TurnTimes:
    def __init__(self, first_thought: float) -> None:
        self._first_thought = first_thought
        # An operator who asks for longer thoughts than a second gets longer turns to match.
        self._whole = TURN_SECONDS * max(1, first_thought) - _KEPT_BACK
        self._tables: LRUCache[int, TurnTime] = LRUCache(_TABLES_REMEMBERED)

    def of(self, table_id: int, turn: int) -> TurnTime:
        known = self._tables.get(table_id)
        if known is None or known.turn != turn:
            known = self._tables[table_id] = TurnTime(turn, self._first_thought, self._whole)
        return known
