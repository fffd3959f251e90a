"""How a player's cards fare against a rival's in the coming clash, worked out from public facts."""

from collections.abc import Iterable, Mapping, Sequence
from math import comb

from games.bantam.content import Content
from games.bantam.formulas import fighters
from games.bantam.view import BantamView

Odds = Mapping[str, float]
"""Of each card being the one that is played."""


class Matchup:
    def __init__(self, view: BantamView, content: Content) -> None:
        board, self._content = view.board, content
        side = fighters.side_of(board, view.me.seat)
        mine, theirs = fighters.pair(board, side)
        rival = fighters.player_of(board, theirs)
        assert rival
        self._gap = fighters.distance(board, content)
        self._my_aim = fighters.aim_in_fight(board, content, view.me)
        self._their_aim = fighters.aim_in_fight(board, content, rival)
        self._held, self._they_hold = view.hand_sizes[side], view.hand_sizes[1 - side]
        self.my_cards = fighters.unplayed(board, content, mine)
        self.their_cards = fighters.unplayed(board, content, theirs)
        self._gains = {
            (key, other): self._blow(self._my_aim, key, other, rival.vigor)
            - self._blow(self._their_aim, other, key, view.me.vigor)
            for key in self.my_cards
            for other in self.their_cards
        }

    def damage(self, key: str) -> float:
        """What this card of the player's does if nothing stops it."""
        return self._unhindered(self._my_aim, key)

    def best_against(self, theirs: Odds, hand: Iterable[str]) -> str:
        def gain(key: str) -> float:
            return sum([share * self._gains[key, other] for other, share in theirs.items()])

        return max(hand, key=lambda key: (gain(key), self.damage(key)))

    def their_strikes(self) -> Odds:
        """If the rival plays the hardest card in their hand."""
        ranked = sorted(self.their_cards, key=lambda key: -self._unhindered(self._their_aim, key))
        return _first_in_hand(ranked, self._they_hold)

    def their_counters(self) -> Odds:
        """If the rival expects the player's hardest card, and plays their best answer to it."""
        strikes = _first_in_hand(sorted(self.my_cards, key=self.damage, reverse=True), self._held)

        def loss(other: str) -> float:
            return sum([share * self._gains[key, other] for key, share in strikes.items()])

        return _first_in_hand(sorted(self.their_cards, key=loss), self._they_hold)

    def _unhindered(self, aim: fighters.Aim, key: str) -> float:
        in_range = fighters.in_range(self._content.combat_cards[key], self._gap)
        return aim.damage(self._content, key) * in_range

    def _blow(self, aim: fighters.Aim, key: str, against: str, vigor: int) -> float:
        """The vigor that a card takes on average, from someone who has so much left."""
        card, other = self._content.combat_cards[key], self._content.combat_cards[against]
        if other.cancels == card.icon or not fighters.in_range(card, self._gap):
            return 0
        shield = 0
        if card.cancels != other.icon and fighters.in_range(other, self._gap):
            shield = sum([it.amount for it in other.primary if it.kind == "block"])
        blows = [
            aim.chance(self._content, it) * min(max(it.amount - shield, 0), vigor)
            for it in card.primary
            if it.kind == "damage"
        ]
        return max(blows, default=0) if card.either else sum(blows)


def _first_in_hand(ranked: Sequence[str], held: int) -> Odds:
    """Each card's odds of being the highest of these in a hand of so many."""
    count, odds = len(ranked), dict.fromkeys(ranked, 0.0)
    held = min(max(held, 1), count)
    for place, key in enumerate(ranked):
        odds[key] += comb(count - 1 - place, held - 1) / comb(count, held)
    return odds
