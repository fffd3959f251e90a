"""What the hard player expects of a rival at an offer, by what they have shown so far."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations
from math import comb, tanh

from games.core import Chance, Habits
from games.goat.content import Content
from games.goat.formulas import HAT, cues, is_rich, worth
from games.goat.strategy.bluffing import BLUFFING, Dealing, card_gains, even_odds
from games.goat.terms import ACCEPTS, OFFERS_LIKE_THE_HAND, OFFERS_WELL, PICKS_MIDDLING
from games.goat.view import GoatView

# For each of the `cues`, how common it is to go by it and against it, beside 1 for neither.
_ANSWERERS = (0.1, 0.1), (0.02, 0.02), (0.15, 0.15), (0.02, 0.02), (0.02, 0.02), (0.02, 0.02)
_DEALERS = (0.1, 0.1), (0.02, 0.1), (0.15, 0.15), (0.02, 0.02), (0.02, 0.02), (0.02, 0.02)
_HAND_READERS = ((0.02, 0.07),)
# The share of players who offer any card and answer by whim. The rest play much as the mixes do.
_CARELESS = 0.4
# How often each of the two kinds is seen to offer or name a middling card.
_MIDDLING, _MIDDLING_WITH_CARE = 0.35, 0.04
# How often a careful dealer departs from the mixes.
_STRAYING = 0.1
# What the most tempting claim adds to the odds of an acceptance, at two players and at more.
_CREDULITY, _CREDULITY_OF_MORE = 0.12, 0.2
# No table of the standard deck has more hands to weigh than this, but a pack may.
_MOST_HANDS = 300


class Rivals:
    def __init__(self, view: GoatView, content: Content, habits: Habits, chance: Chance) -> None:
        self._view, self._content, self._habits, self._chance = view, content, habits, chance
        self._last = view.last_active is not None
        self._gains = card_gains(view, content)
        self._accepting: dict[tuple[int, str], float] = {}

    def careless(self, seat: int) -> float:
        """The odds that a seat plays by whim."""
        times, chances = self._habits.count(seat, PICKS_MIDDLING)
        careless, careful = (
            share * rate**times * (1 - rate) ** (chances - times)
            for share, rate in ((_CARELESS, _MIDDLING), (1 - _CARELESS, _MIDDLING_WITH_CARE))
        )
        return careless / (careless + careful)

    def accepts(self, target: int, claim: str) -> float:
        if (target, claim) not in self._accepting:
            view = self._view
            seen = cues(self._is_good(claim), self._last, view.players[target].last_answered)
            odds = self._habits.odds(target, ACCEPTS, seen, self._usual(target, claim), _ANSWERERS)
            self._accepting[target, claim] = odds
        return self._accepting[target, claim]

    def offered(self) -> dict[str, float]:
        """The odds that each card is the one on offer."""
        view, dealer = self._view, self._view.dealer
        assert view.offer
        seen = cues(self._is_good(view.offer.claim), self._last, view.players[dealer].last_dealt)
        by_all = self._habits.odds(dealer, OFFERS_WELL, seen, 0.5, _DEALERS)
        rich = (is_rich(view, view.known, self._content),)
        by_hand = self._habits.odds(dealer, OFFERS_LIKE_THE_HAND, rich, 0.5, _HAND_READERS)
        well, badly = by_all * by_hand, (1 - by_all) * (1 - by_hand)
        weights = {
            card: odds * (well if self._is_good(card) else badly)
            for card, odds in self._dealt_with(view.offer.target, view.offer.claim).items()
        }
        total = sum(weights.values())
        return {card: weight / total for card, weight in weights.items()}

    def _usual(self, target: int, claim: str) -> float:
        """How often a rival accepts who has shown no habit."""
        view, seats = self._view, len(self._view.players)
        wary = even_odds(view, target)
        if not self._last:  # Among many, a card taken costs the dealer less than one kept gains.
            wary += (seats - 2) / (2 * seats)
        careless = max(self.careless(target), _CARELESS)  # Even the careful may not count hats.
        odds = careless / 2 + (1 - careless) * wary
        credulity = _CREDULITY if seats == 2 else _CREDULITY_OF_MORE
        return min(max(odds + credulity * tanh(self._gains[claim] / HAT), 0), 1)

    def _dealt_with(self, target: int, claim: str) -> Mapping[str, float]:
        """Over every hand that the dealer may hold, how often each card goes with this claim."""
        view, dealing = self._view, Dealing(self._view, target, self._gains)
        by_whim = self.careless(view.dealer)
        by_whim += (1 - by_whim) * _STRAYING
        weights: dict[str, float] = defaultdict(float)
        for rest in self._unknown_parts():
            hand = tuple(sorted(view.known + rest))
            for card in hand:
                weights[card] += by_whim / len(hand) ** 2
            offer = dealing.spot(hand)
            for move, odds in BLUFFING.odds(offer).items():
                [card] = offer.moves[move]
                naming = dealing.spot(hand, card)
                for way, named in BLUFFING.odds(naming).items():
                    if naming.moves[way] == (claim,):
                        weights[card] += (1 - by_whim) * odds * named
        return weights

    def _unknown_parts(self) -> Iterable[tuple[str, ...]]:
        """Of the dealer's hand: all that there may be, or a sample."""
        view = self._view
        unknown = [card for card in view.unseen if card not in view.known]
        count = view.hand_size - len(view.known)
        if comb(len(unknown), count) <= _MOST_HANDS:
            return combinations(unknown, count)
        return (tuple(self._chance.shuffled(unknown)[:count]) for _ in range(_MOST_HANDS))

    def _is_good(self, card: str) -> bool:
        return worth(self._view, card, self._content) >= HAT
