"""The hard player at an offer: the mixed strategies, tilted towards what would pay against what
it expects of this rival."""

from collections.abc import Mapping, Sequence
from math import exp, log2, sqrt, tanh

from games.core import Chance, Decision, Habits, Picks
from games.goat.content import SALOON, Content, hats_each
from games.goat.strategy.bluffing import BLUFFING, spot
from games.goat.strategy.estimate import spread
from games.goat.strategy.prospects import Prospects
from games.goat.strategy.rivals import Rivals
from games.goat.terms import ACCEPT, REFUSE
from games.goat.view import GoatView

# A move that is expected to gain this many dollars is made e times as often.
_TILT = 0.07
# The weight of a move that the mixes never make.
_UNUSUAL = 0.3
# In dollars, what a hat is worth beyond the card that it will bring. Among many players it keeps
# its owner dealing. At two, whoever is last with hats gets every offer, and errs if careless.
_HAT_OF_MORE, _HAT_OF_TWO, _HAT_OF_THE_CARELESS = 0.8, 0.1, -0.5
# In dollars, the lead that makes a seat e times as likely to win, with one hat left to use.
_LUCK = 1.8
# In dollars, what it expects to gain on one rival for each hat that it has yet to use.
_SKILL = 0.6


def hard(
    view: GoatView, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> Sequence[Picks] | None:
    if decision.kind not in ("target", "card", "claim", "accept") or view.must_accept:
        return None
    offer = _Offer(view, content, Rivals(view, content, habits, chance))
    if decision.kind == "target":
        targets = chance.shuffled([choice.value for choice in decision.choices])
        targets.sort(key=lambda target: -max(offer.cards(target).values()))
        return [(str(target),) for target in targets]
    if view.dealing and view.dealing.target is not None:
        target, card = view.dealing.target, view.dealing.card
        gains = offer.claims(target, card) if card else offer.cards(target)
    else:
        gains = offer.answers()
    usual = spot(view, decision, content)
    assert usual
    weights = dict.fromkeys(gains, _UNUSUAL)
    for move, odds in BLUFFING.odds(usual).items():
        weights[usual.moves[move][0]] += odds
    return [(chance.weighted(_tilted(weights, gains)),)]


def _tilted(weights: Mapping[str, float], gains: Mapping[str, float]) -> dict[str, float]:
    best = max(gains.values())
    return {move: weights[move] * exp((gain - best) / _TILT) for move, gain in gains.items()}


class _Offer:
    """What each move is expected to gain this seat."""

    def __init__(self, view: GoatView, content: Content, rivals: Rivals) -> None:
        self._view, self._rivals = view, rivals
        self._last = view.last_active is not None
        self._now = Prospects.of(view, _likely_money(view, content), content)
        seats = len(view.players)
        hats_left = sum(self._now.hats) + (view.rounds - view.round) * seats * hats_each(seats)
        self._luck = _LUCK * sqrt(2 * hats_left / seats)
        self._skill = _SKILL * hats_left / seats / (seats - 1)
        self._hat = _HAT_OF_MORE
        if seats == 2:
            assert view.seat is not None
            careless = self._rivals.careless(1 - view.seat)
            self._hat = careless * _HAT_OF_THE_CARELESS + (1 - careless) * _HAT_OF_TWO
        self._lead_now = self._lead(self._now)
        self._gains: dict[tuple[str, int | None], float] = {}

    def cards(self, target: int) -> dict[str, float]:
        return {
            card: max(self.claims(target, card).values()) + self._next_offer(target, card)
            for card in self._view.known
        }

    def claims(self, target: int, card: str) -> dict[str, float]:
        taken, refused = self._gain(card, target), self._gain(card, self._if_refused())
        return {
            claim: refused + self._rivals.accepts(target, claim) * (taken - refused)
            for claim in self._view.known
        }

    def answers(self) -> dict[str, float]:
        odds = self._rivals.offered()
        return {
            answer: sum([odds[card] * self._gain(card, owner) for card in odds])
            for answer, owner in ((ACCEPT, self._view.seat), (REFUSE, self._if_refused()))
        }

    def _next_offer(self, target: int, card: str) -> float:
        """At two players the rest of the hand comes back. The more it leans, to good cards or to
        bad, the more there is to gain by answering it rightly."""
        view, hats = self._view, self._now.hats
        if len(hats) > 2 or self._last:
            return 0
        rest = [other for other in view.known if other != card]
        lean = sum([self._gain(other, view.seat) - self._gain(other, target) for other in rest])
        goes_on = sum([left > 1 for left in hats]) / 2
        return self._rivals.careless(target) * goes_on * abs(lean) / (2 * view.hand_size)

    def _if_refused(self) -> int | None:
        return None if self._last else self._view.dealer

    def _gain(self, card: str, owner: int | None) -> float:
        """In chances of winning, scaled to dollars. So a leader shuns risks that others seek."""
        if (card, owner) not in self._gains:
            lead = self._lead(self._now.after(card, owner))
            before, after = (_chance(each / self._luck) for each in (self._lead_now, lead))
            slope = max(before * (1 - before), 0.01) / self._luck
            self._gains[card, owner] = (after - before) / slope
        return self._gains[card, owner]

    def _lead(self, prospects: Prospects) -> float:
        """Over the rivals, among whom the richest count the most."""
        assert self._view.seat is not None
        both, scale = zip(prospects.scores(), prospects.hats, strict=True), spread(self._view)
        rivals = [score + self._hat * hats for score, hats in both]
        mine, best = rivals.pop(self._view.seat), max(rivals)
        crowd = scale * log2(sum([2 ** ((score - best) / scale) for score in rivals]))
        return self._skill + mine - best - crowd


def _chance(lead: float) -> float:
    return (1 + tanh(lead / 2)) / 2


def _likely_money(view: GoatView, content: Content) -> list[float]:
    """The tokens that are neither in town nor this seat's own are shared among its rivals."""
    assert view.seat is not None
    supplied = [
        content.locations[site].token
        for site, goods in view.sites.items()
        for _ in range(
            view.round
            + len(view.players) * (site == SALOON)
            - goods.tokens
            - view.robbed_tokens * (site == view.robbed_site)
        )
    ]
    own = view.players[view.seat].tokens or ()
    each = (content.worth(supplied) - content.worth(own)) / max(1, len(supplied) - len(own))
    return [
        player.coins + each * player.token_count if player.money is None else player.money
        for player in view.players
    ]
