"""What one seat can work out about a safe or a claim."""

from games.scoundrels.content import Content
from games.scoundrels.view import View

# How much likelier a value becomes when an opponent has marked the safe with it.
_TRUST = 3


def safe_worth(view: View, key: str, content: Content) -> float:
    """The tech that a safe can be expected to score, marks included."""
    numbers = [number for _, number in view.safes[key].marks]
    total = weights = 0.0
    for value in view.possible_values(key, content):
        matches = numbers.count(value)
        total += _TRUST**matches * (value + matches)
        weights += _TRUST**matches
    return total / weights


def bluff_odds(view: View, owner: int, slot: str) -> float:
    """Roughly how likely a played card is to be a bluff."""
    player = view.players[owner]
    for play in player.played:
        if play.card and slot in (play.slot, play.card):
            return float(play.card != play.slot)
    # Everyone wants slot 5 each day, whether they hold the card or not.
    odds = 0.45 if slot == "5" else 0.25
    for memory in player.memories:
        if memory.kind == "hand" and memory.day == view.day:
            return 0.1 if slot in (memory.cards or "") else 0.6
        if memory.kind == "play" and memory.day == view.day - 1:
            if memory.cards == slot:
                odds += 0.35
            elif memory.slot == slot:
                odds += -0.2 if memory.cards else 0.15
    return odds
