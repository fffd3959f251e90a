"""What cards are worth to one seat, in tech points. The computer player's judgement."""

from functools import cached_property

from games.scoundrels.content import SLOTS, ZERO, Ability, Content, Effect, Moment, Timed, Verb
from games.scoundrels.strategy.odds import safe_worth
from games.scoundrels.terms import zone_of
from games.scoundrels.view import Card, View

_DOLLAR, _REPUTATION, _HENCHMAN = 0.2, 0.75, 0.35

# How often a moment comes, for each turn of the card's owner.
_RATES: dict[Moment, float] = {
    "start": 0.9, "end": 1.0, "arrow": 0.3, "gained-reputation": 0.15, "lost-reputation": 0.15,
    "earned": 0.4, "scouted": 0.35, "fibbed": 0.25, "recruited": 0.45, "stole": 0.33,
    "rival-stole": 0.5, "abandoned": 0.15, "office": 0.5, "suspected": 0.35, "suspecting": 0.35,
    "jailed": 0.15,
}  # fmt: skip
# The effects that are worth about the same whenever they are used.
_FLAT: dict[Verb, float] = {
    "rob-each": 0.45, "rob-half": 0.8, "smear": 0.6, "scout": 0.6, "mark": 0.95, "erase": 0.5,
    "peek": 0.15, "read": 0.25, "foresee": 0.05, "gamble": 0.35, "draw": 0.2, "switch": 0.3,
    "testify": 0.65, "jail": 0.25, "dilemma": 0.6, "free": 0.35, "brainwash": 0.45, "accuse": 0.45,
    "recall": 0.1, "burn": 0.4, "office": 0.45, "evict": 0.65, "sell": 0.5, "swap-jobs": 0.25,
    "swap-own-job": 0.3, "swap-traits": 0.3, "hire-saloon": 0.2, "hire-discard": 0.2,
    "use-gang": 0.6, "use-saloon": 0.8, "use-discard": 0.6,
}  # fmt: skip


class Appraisal:
    def __init__(self, view: View, content: Content) -> None:
        self.view, self.content = view, content
        self._slots: dict[str, float] = {}
        # Money is worth only what there is still time to buy with it.
        self.dollar = _DOLLAR * min(1.0, 0.4 + view.turns_left / 5)

    def safe(self, key: str) -> float:
        return safe_worth(self.view, key, self.content)

    def theft(self, keys: list[str]) -> float:
        """What stealing the best of these would add."""
        view = self.view
        if not keys:
            return 0
        best, held = max(map(self.safe, keys)), view.held(view.seat)
        if len(held) >= view.day:
            return max(0.2, best - min(map(self.safe, held)))
        # An empty place will probably be filled anyway, until time runs short.
        return best * (0.9 if view.turns_left <= 2 else 0.4)

    def ability(self, ability: Ability) -> float:
        price = ability.pay * self.dollar + ability.jail_henchman * _HENCHMAN
        price += ability.lose_reputation * _REPUTATION
        worth = sum(map(self._effect, ability.does)) - price
        return worth / 2 if ability.needs else worth

    def use(self, card: Card) -> float:
        """One use of a scoundrel, at its own moment."""
        trait = self.content.traits[card.trait]
        once = self.ability(trait) + self.ability(self.content.jobs[card.job])
        return once * (1.8 if trait.twice else 1) + trait.bonus * self.dollar

    def slot(self, slot: str) -> float:
        if slot not in self._slots:
            self._slots[slot] = self._weigh_slot(slot)
        return self._slots[slot]

    def _weigh_slot(self, slot: str) -> float:
        content, me = self.content, self.view.me
        worth = 0 if slot == ZERO else self.ability(content.board.slots[slot])
        if slot == "5" and len(me.played) < 2 and max(map(self.safe, self._town), default=0) < 5:
            worth = min(worth, 0.3)  # There is still time to scout for something better.
        for card in me.scoundrels():
            if slot in content.traits[card.trait].slots:
                worth += max(0, self.use(card))
        if me.strategy and slot in content.strategies[me.strategy].slots:
            worth += self.ability(content.strategies[me.strategy])
        return worth

    def keep(self, card: Card) -> float:
        """Having a scoundrel for the rest of the game."""
        trait, job = self.content.traits[card.trait], self.content.jobs[card.job]
        uses, tech = self._uses(trait), self.content.tech(*card)
        if trait.when == "hired":
            return self.use(card)
        if trait.discard or job.discard:
            return max(tech, min(uses, 1) * self.use(card))
        # Each further use is worth less: money piles up, and the best safes go.
        return tech + min(uses, uses**0.7) * max(0, self.use(card))

    def hiring(self, card: Card) -> float:
        gang = self.view.me.gang
        worth = self.keep(card) - self.content.cost(*card) * self.dollar
        if all(gang) and self.content.traits[card.trait].when != "hired":
            worth -= min(self.keep(each) for each in gang if each)
        return worth

    def _uses(self, card: Timed) -> float:
        view = self.view
        if card.when == "dusk":
            return view.days - view.day + 0.7
        rate = _RATES.get(card.when, 0)
        if card.slots:
            rate = min(1.0, 0.05 + len(card.slots) / len(SLOTS) * 1.1)
        elif card.arrows:
            rate *= len(card.arrows) ** 0.4 * bool(view.me.scoundrels())
        elif card.only_if:
            rate *= 0.3
        return rate * (view.turns_left + (card.when == "end"))

    @cached_property
    def _town(self) -> list[str]:
        return self.view.held(None)

    def _effect(self, effect: Effect) -> float:
        view = self.view
        match effect.do:
            case "gain":
                typical = {"safes": 1.4, "suspicions": 1.1, "free": 1.6}.get(effect.per or "", 2.5)
                return effect.amount * self.dollar * (typical if effect.per else 1)
            case "rob":
                return min(effect.amount, 5) * self.dollar * 1.3
            case "repute":
                return effect.amount * _REPUTATION
            case "look":
                return 0.2 * min(effect.amount, 2) * (1 if effect.safes == "town" else 0.5)
            case "steal" | "mark-steal":
                keys = [key for key in self._town if effect.zone in (None, zone_of(key))]
                worth = self.theft(keys) + 0.3 * (effect.do == "mark-steal")
                return worth if effect.safes == "town" else 0.75 * worth
            case "scout" if view.turns_left == 0:
                return 0.1
        return _FLAT[effect.do]
