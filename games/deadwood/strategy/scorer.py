"""A computer player's rules of thumb.

It guesses what every safe holds, and scores a move by how much it improves its `chances`.
"""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import Any

from games.core import Decision, Habits
from games.deadwood.content import Content
from games.deadwood.formulas.odds import fight_odds, odds, odds_with_offer
from games.deadwood.strategy.estimate import Standing, chances
from games.deadwood.strategy.guesses import Worth, guess, total, worth
from games.deadwood.terms import DEFENDS_HARD, HEISTS_HARD, SELL, STRANGER, Offer, Play, Spot
from games.deadwood.view import DeadwoodView

# A look at a safe, and a Holster on one's own, as a share of one's chances for each round left.
_PEEK, _GUARD = 0.02, 0.015
_STRONG_GUNS = 0.4
"""How often a rival plays a strong gun, until they are seen to do otherwise."""


class Scorer:
    """Scores one seat's choices. A gain is a rise in this seat's chance of winning."""

    def __init__(self, view: DeadwoodView, content: Content, habits: Habits | None = None) -> None:
        assert view.seat is not None
        self.view, self.content, self._habits = view, content, habits
        self.seat, self.rules = view.seat, content.formats[view.format]
        self.rounds_left = max(0, self.rules.rounds - max(view.round, 1)) + 0.3
        self.guesses = guess(view.memory, content)
        self.average = content.average_power
        self.standings = {figure: self._standing(figure) for figure in view.players}
        self.now = self._chance(self.standings)
        self._gains: dict[tuple[str, Any], float] = {}
        self._edges: dict[tuple[str, str | None], tuple[float, float]] = {}

    def score(self, decision: Decision, value: Any) -> float:
        view, seat, about = self.view, self.seat, decision.about
        match decision.kind:
            case "play":
                return self._play(value)
            case "target":
                assert view.plan
                return self._aim(view.plan, value)
            case "defend":
                return self._defend(value)
            case "holster" | "lend":
                return self._offer(value) if isinstance(value, Offer) else 0
            case "heist":
                assert view.prize
                return self.heisting(value, worth(view.prize, self.content))
            case "accept":
                return self.content.rank[value.card]
            case "discard":
                return -self.content.rank[value.card]
            case "shoot":
                return self.content.power[value]
            case "pass":
                players = len(view.players) - (STRANGER in view.players)
                return self._hand_over(value, (seat + 1) % players)
            case "stock":
                return self._hand_over(value, STRANGER)
            case "give":
                return self._hand_over(value, about)
            case "receiver":
                return self._shift(Worth(1, 0), seat, value)
            case "peek":
                return view.safe_at(value).face is None
            case "blast":
                return self._hand_over(value, None)
            case "banish":
                return self._rehouse({about: value})
            case "dagger":
                dagger, sign = self.content.safes[about], 1 if value == SELL else -1
                trade = Worth(sign * dagger.gold, -sign * self.content.power[dagger.gun])
                return self._shift(trade, None, seat)
        raise ValueError(f"no rule of thumb for {decision.kind}")

    def heisting(self, card: str, prize: Worth) -> float:
        others = [seat for seat in self.view.turn_order if seat != self.seat]
        edge = fmean([self._beats(card, seat, HEISTS_HARD) for seat in others])
        edge **= (len(others) + 1) / 2
        return float(edge * self._shift(prize, None, self.seat)) - self._cost(card)

    def guarding(self, card: str, stake: float) -> float:
        """Against an attack that has yet to come."""
        return self._beats(card) * stake - self._cost(card)

    def loss(self, safe: Worth) -> float:
        """From being robbed of such a safe by a rival, on average."""
        return -fmean([self._shift(safe, self.seat, rival) for rival in self._rivals()])

    def duel_stake(self) -> float:
        """Rivals duel for a place that is better than theirs, so it is the worst swap."""
        return -min(self._duel(self.seat, rival) for rival in self._rivals())

    def _rivals(self) -> list[int]:
        home = self.standings[self.seat].home
        return [figure for figure, standing in self.standings.items() if standing.home != home]

    def _play(self, play: Play) -> float:
        view, seat = self.view, self.seat
        safes = [
            Spot(figure, index + 1)
            for figure, player in view.players.items()
            for index in range(len(player.safes))
        ]
        targets: Sequence[Any] = [spot for spot in safes if spot.owner != seat]
        match play.use:
            case "duster":
                kept = list(view.hand)
                kept.remove(play.card)
                weak = sum(max(0, 1.2 * self.average - self._power(card)) for card in kept)
                return self._pips(0.7 * weak) - self._cost(play.card)
            case "duel":
                targets = [figure for figure in view.players if figure != seat]
            case "horse":
                targets = view.room(seat, self.rules.capacity)
            case "holster":
                targets = [spot for spot in safes if not view.safe_at(spot).holster]
        return max((self._aim(play, each) for each in targets), default=0) - self._cost(play.card)

    def _aim(self, play: Play, target: Any) -> float:
        view, seat = self.view, self.seat
        match play.use:
            case "rob" | "duel":
                guard = view.safe_at(target) if play.use == "rob" else view.players[target]
                rival = target.owner if play.use == "rob" else target
                edge = self._beats(play.card, rival, DEFENDS_HARD, guard.holster)
                if (play.use, target) not in self._gains:
                    gain = self._hand_over if play.use == "rob" else self._duel
                    self._gains[play.use, target] = gain(target, seat)
                return edge * self._gains[play.use, target]
            case "horse":
                return self._rehouse({seat: target})
            case "stetson":
                unseen = view.safe_at(target).face is None
                return unseen * _PEEK * self.now * (self.rounds_left - 0.3)
        if isinstance(target, Spot) and target.owner == seat:
            return _GUARD * self.rounds_left * -self._hand_over(target, None)
        return 0

    @cached_property
    def _stake(self) -> float:
        """What this seat gains if the attacker wins."""
        fight = self.view.fight
        assert fight
        if fight.place is None:
            return self._duel(fight.defender, fight.attacker)
        return self._hand_over(Spot(fight.defender, fight.place), fight.attacker)

    def _defend(self, card: str) -> float:
        fight = self.view.fight
        assert fight
        edge = fight_odds(self.content, fight, fight.defender, guard=self._gun(card))
        return edge * -self._stake - self._cost(card)

    def _offer(self, offer: Offer) -> float:
        fight = self.view.fight
        assert fight
        guards = [""] if fight.defence else list(self.content.guns)
        rise = sum(
            odds_with_offer(self.content, fight, offer, guard)
            - fight_odds(self.content, fight, offer.fighter, guard)
            for guard in guards
        ) / len(guards)
        swing = (rise if offer.fighter == fight.attacker else -rise) * self._stake
        return swing - self._cost(offer.card) - 0.02 * self.now if swing > 0 else -1

    def _duel(self, loser: int, winner: int) -> float:
        here, there = self.standings[winner].home, self.standings[loser].home
        if here != there:
            return self._rehouse({winner: there, loser: here})
        room = self.view.room(winner, self.rules.capacity)
        return max((self._rehouse({loser: home}) for home in room), default=0)

    def _rehouse(self, homes: dict[int, str]) -> float:
        moved = {f: self.standings[f]._replace(home=home) for f, home in homes.items()}
        # An early move is soon undone.
        return (self._chance(self.standings | moved) - self.now) / (0.7 + self.rounds_left)

    def _hand_over(self, spot: Spot, taker: int | None) -> float:
        return self._shift(self.guesses[self.view.safe_at(spot).tag], spot.owner, taker)

    def _shift(self, moved: Worth, giver: int | None, taker: int | None) -> float:
        changed = dict(self.standings)
        for figure, sign in ((giver, -1), (taker, 1)):
            if figure is not None:
                home, gold, power, cash = changed[figure]
                gold, power = gold + sign * moved.gold, power + sign * moved.pips
                changed[figure] = Standing(home, gold, power, cash)
        return self._chance(changed) - self.now

    def _cost(self, card: str) -> float:
        """Of swapping a card for a new one."""
        return self._pips(self._power(card) - self.average)

    def _pips(self, pips: float) -> float:
        """The gain from one card of the hand being so much better."""
        return 0.4 * self.now * pips / self.rules.hand

    def _beats(
        self, card: str, rival: int | None = None, habit: str = "", holster: str | None = None
    ) -> float:
        """Against a gun that has yet to be picked."""
        content = self.content
        if (card, holster) not in self._edges:
            extra = [self._gun(holster)] if holster else []
            gun = [self._gun(card)]
            against: tuple[list[float], list[float]] = [], []
            for other, power in content.power.items():
                against[power > self.average].append(odds(content, gun, [other, *extra]))
            weak, strong = against
            self._edges[card, holster] = fmean(weak or strong), fmean(strong or weak)
        hard = _STRONG_GUNS
        if self._habits and rival is not None:
            hard = self._habits.rate(rival, habit, hard)
        if_weak, if_strong = self._edges[card, holster]
        return (1 - hard) * if_weak + hard * if_strong

    def _standing(self, figure: int) -> Standing:
        player = self.view.players[figure]
        gold, pips = total(self.guesses[safe.tag] for safe in player.safes)
        cash = any(self.content.safes[face].kind == "cash" for face in player.called)
        return Standing(player.home, gold + player.dagger, pips, cash)

    def _chance(self, standings: dict[int, Standing]) -> float:
        found = chances(standings, self.rounds_left)
        if STRANGER in found and standings[1 - self.seat].home == standings[STRANGER].home:
            return found[self.seat] + found[STRANGER]
        return found[self.seat]

    def _gun(self, card: str) -> str:
        return self.content.cards[card].gun

    def _power(self, card: str) -> float:
        return self.content.card_power[card]
