"""How long computer players may think, so that a whole turn stays short.

It depends only on how many thoughts the turn has had and how long they took, and never on a hand.
"""

from dataclasses import dataclass

from cachetools import LRUCache

TURN_SECONDS = 5
# What is kept back for the moves that come after the last thought, and what each move takes.
_KEPT_BACK, _MOVE_SECONDS = 0.6, 0.02
_SHORTEST_THOUGHT = 0.1
_TABLES_REMEMBERED = 1000


@dataclass
class TurnTime:
    turn: int
    first_thought: float
    left: float
    thoughts: int = 0

    def next_thought(self) -> float:
        """In seconds: the first one's whole time, then a half, a third... 0 if none is left."""
        shortest = min(_SHORTEST_THOUGHT, self.first_thought)
        seconds = max(self.first_thought / (self.thoughts + 1), shortest)
        return seconds if seconds <= self.left else 0

    def spend(self, seconds: float) -> None:
        self.thoughts += 1
        self.left -= seconds + _MOVE_SECONDS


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
