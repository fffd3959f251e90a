"""What one seat can work out about a safe or a claim."""

from games.scoundrels.content import POKER, TURNS_A_DAY, Content
from games.scoundrels.view import Memory, View

# How often a player claims a slot: with its card in hand, and without.
_CLAIMS_HELD, _CLAIMS_LACKED, _CLAIMS_LACKED_STEAL = 0.85, 0.36, 0.9


def safe_worth(view: View, key: str, content: Content, trust: float = 1) -> float:
    """The tech that a safe can be expected to score, marks included.

    `trust` is how much likelier a value becomes when the safe has been marked with it.
    """
    safe = view.safes[key]
    numbers = [number for _, number in safe.marks]
    if safe.value is not None:
        return safe.value + numbers.count(safe.value)
    total = weights = 0.0
    for value in view.possible_values(key, content):
        matches = numbers.count(value)
        total += trust**matches * (value + matches)
        weights += trust**matches
    return total / weights


def bluff_odds(view: View, owner: int, slot: str, daring: float = 1) -> float:
    """How likely a claim is a bluff, if its owner bluffs `daring` times as often as most."""
    player = view.players[owner]
    for play in player.played:
        if play.card and slot in (play.slot, play.card):
            return float(play.card != play.slot)
    held = odds_of_holding(view, owner, slot)
    for memory in player.memories:
        if memory.kind == "hand" and memory.day == view.day and not memory.stale:
            to_come = slot in memory.later or not player.play(slot)
            if to_come != (slot in (memory.cards or "")):
                return 1
            held = 0.97 if to_come else max(held, len(player.played) / len(POKER))
    # Everyone wants slot 5 each day, whether they hold the card or not.
    lying = (1 - held) * min(1, daring * (_CLAIMS_LACKED_STEAL if slot == "5" else _CLAIMS_LACKED))
    return lying / (lying + held * _CLAIMS_HELD)


def odds_of_holding(view: View, owner: int, card: str) -> float:
    """That a card was drawn today, by what was claimed and shown yesterday."""
    memories = view.players[owner].memories
    earlier = [each for each in memories if each.kind == "play" and each.day == view.day - 1]
    if not earlier:
        return TURNS_A_DAY / len(POKER)
    # The three cards that were not played are drawn, and one of the four that were.
    return 1 - _odds_of_having_played(earlier, card) * (1 - 1 / TURNS_A_DAY)


def _odds_of_having_played(earlier: list[Memory], card: str) -> float:
    if any(each.cards == card for each in earlier):
        return 1
    hidden = [each.slot for each in earlier if not each.cards]
    if card in hidden:
        return 0.6 if card == "5" else 0.8
    return 0.08 * len(hidden)
