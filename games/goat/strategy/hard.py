"""The hard player at an offer: the mixed strategies, tilted towards what would pay against the
habits that this rival has shown."""

from collections.abc import Mapping, Sequence
from math import exp, log2, sqrt, tanh

from games.core import Chance, Decision, Habits, Picks
from games.goat.content import SALOON, Content, hats_each
from games.goat.formulas import HAT, cues, is_rich, worth
from games.goat.strategy.bluffing import BLUFFING, even_odds, spot
from games.goat.strategy.estimate import spread
from games.goat.strategy.prospects import Prospects
from games.goat.terms import ACCEPT, ACCEPTS, OFFERS_LIKE_THE_HAND, OFFERS_WELL, REFUSE
from games.goat.view import GoatView

# For each of the `cues`, how common it is to go by it and against it, beside 1 for neither.
_ANSWERERS = (0.2, 0.2), (0.05, 0.05), (0.5, 0.2), (0.05, 0.05), (0.05, 0.05), (0.05, 0.05)
_DEALERS = (0.2, 0.2), (0.05, 0.2), (0.3, 0.3), (0.05, 0.05), (0.05, 0.05), (0.05, 0.05)
_HAND_READERS = ((0.05, 0.15),)
# A move that is expected to gain this many dollars is made e times as often.
_TILT = 0.2
# The weight of a move that the mixes never make.
_UNUSUAL = 0.05
# How much likelier the best and the worst card of a hand are to be offered than the others.
_EXTREMES = 3
# The share of players who accept half the time, whatever the hats and the cards left.
_HEEDLESS = 0.5
# In dollars, what a rival's hat costs them: whoever is last with hats gets every offer, and errs.
_LATE_HAT = 0.5
# In dollars, the lead that makes a seat e times as likely to win, with one hat left to use.
_LUCK = 1.8


def hard(
    view: GoatView, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> Sequence[Picks] | None:
    if decision.kind not in ("target", "card", "claim", "accept") or view.must_accept:
        return None
    offer = _Offer(view, content, habits)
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

    def __init__(self, view: GoatView, content: Content, habits: Habits) -> None:
        self._view, self._content, self._habits = view, content, habits
        self._last = view.last_active is not None
        self._now = Prospects.of(view, _likely_money(view, content), content)
        self._lead_now = self._lead(self._now)
        seats = len(view.players)
        hats_left = sum(self._now.hats) + (view.rounds - view.round) * seats * hats_each(seats)
        self._luck = _LUCK * sqrt(2 * hats_left / seats)
        self._gains: dict[tuple[str, int | None], float] = {}
        self._accepting: dict[tuple[int, bool], float] = {}

    def cards(self, target: int) -> dict[str, float]:
        return {card: max(self.claims(target, card).values()) for card in self._view.known}

    def claims(self, target: int, card: str) -> dict[str, float]:
        taken, refused = self._gain(card, target), self._gain(card, self._if_refused())
        return {
            claim: refused + self._accepts(target, claim) * (taken - refused)
            for claim in self._view.known
        }

    def answers(self) -> dict[str, float]:
        odds = self._offered()
        return {
            answer: sum([odds[card] * self._gain(card, owner) for card in odds])
            for answer, owner in ((ACCEPT, self._view.seat), (REFUSE, self._if_refused()))
        }

    def _accepts(self, target: int, claim: str) -> float:
        view, good = self._view, self._is_good(claim)
        if (target, good) not in self._accepting:
            seen = cues(good, self._last, view.players[target].last_answered)
            usual = _HEEDLESS / 2 + (1 - _HEEDLESS) * even_odds(view, target)
            odds = self._habits.odds(target, ACCEPTS, seen, usual, _ANSWERERS)
            self._accepting[target, good] = odds
        return self._accepting[target, good]

    def _offered(self) -> dict[str, float]:
        """The odds that each card is the one on offer."""
        view, content, dealer = self._view, self._content, self._view.dealer
        assert view.offer
        seen = cues(self._is_good(view.offer.claim), self._last, view.players[dealer].last_dealt)
        by_all = self._habits.odds(dealer, OFFERS_WELL, seen, 0.5, _DEALERS)
        rich = (is_rich(view, view.known, content),)
        by_hand = self._habits.odds(dealer, OFFERS_LIKE_THE_HAND, rich, 0.5, _HAND_READERS)
        well, badly = by_all * by_hand, (1 - by_all) * (1 - by_hand)
        held = (view.hand_size - len(view.known)) / (len(view.unseen) - len(view.known))
        values = {card: worth(view, card, content) for card in view.unseen}
        known = [values[card] for card in view.known]
        weights = {}
        for card, value in values.items():
            weight = (1 if card in view.known else held) * (well if value >= HAT else badly)
            weights[card] = weight * (1 if min(known) < value < max(known) else _EXTREMES)
        total = sum(weights.values())
        return {card: weight / total for card, weight in weights.items() if weight}

    def _is_good(self, card: str) -> bool:
        return worth(self._view, card, self._content) >= HAT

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
        rivals = [score - _LATE_HAT * hats for score, hats in both]
        mine, best = rivals.pop(self._view.seat), max(rivals)
        return mine - best - scale * log2(sum([2 ** ((score - best) / scale) for score in rivals]))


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
