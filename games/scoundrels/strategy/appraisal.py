"""What cards are worth to one seat, in tech points. The computer player's judgement."""

from collections.abc import Mapping
from functools import cached_property

from games.scoundrels.content import (
    CARD_VERBS,
    SLOTS,
    TURNS_A_DAY,
    ZERO,
    Ability,
    Condition,
    Content,
    Effect,
    Moment,
    Timed,
    Verb,
)
from games.scoundrels.strategy.deduction import Chances
from games.scoundrels.terms import zone_of
from games.scoundrels.view import Card, View

_DOLLAR, _REPUTATION, _HENCHMAN, _MARK, _SHOWN_HAND = 0.18, 0.65, 0.35, 0.15, 0.05
_IDLE = 0.4
"""What counts against a hire who may well never act, so that whim does not bring one in."""
_INCOME = 0.65
"""A scoundrel's money is worth this share of a slot's, as much of it is never spent."""

# How often a moment comes, for each turn of the card's owner, and how often a condition holds.
_RATES: dict[Moment, float] = {
    "start": 1.0, "end": 1.0, "gained-reputation": 0.13, "lost-reputation": 0.11, "earned": 0.3,
    "scouted": 0.35, "fibbed": 0.15, "recruited": 0.3, "stole": 0.3, "rival-stole": 0.5,
    "abandoned": 0.1, "office": 0.6, "suspected": 0.35, "suspecting": 0.35, "jailed": 0.15,
}  # fmt: skip
_HOLDS: dict[Condition, float] = {
    "broke": 0.1, "behind": 0.35, "clean": 0.2, "jailed": 0.9, "poorer": 0.55, "respected": 0.65,
    "watched": 0.5, "trusted": 0.55, "watching": 0.5, "copying": 0.6, "rising": 0.7, "alone": 0.6,
}  # fmt: skip
# The effects that are worth about the same whenever they are used.
_FLAT: dict[Verb, float] = {
    "rob-each": 0.45, "rob-half": 0.8, "smear": 0.8, "mark": 0.7, "erase": 0.5, "peek": 0.2,
    "read": 0.25, "foresee": 0.05, "gamble": 0.3, "draw": 0.2, "switch": 0.1, "testify": 0.6,
    "jail": 0.25, "dilemma": 0.45, "free": 0.35, "brainwash": 0.25, "accuse": 0.2, "recall": 0.1,
    "burn": 0.3, "office": 0.25, "evict": 0.45, "sell": 0.1, "swap-jobs": 0.3, "swap-own-job": 0.2,
    "swap-traits": 0.3, "hire-saloon": 0.3, "hire-discard": 0.2, "use-saloon": 0.5,
    "use-discard": 0.3, "flip": 0.35, "rebrand": 0.4, "assay": 0.35, "foretell": 0.25,
    "judge": 0.45, "lure": 0.25, "pardon": 0.25, "upstage": 0.45, "use-rival": 0.3,
    "hire-rival": 0.2,
}  # fmt: skip


class Appraisal:
    def __init__(
        self, view: View, content: Content, deduced: Mapping[str, Chances] | None = None
    ) -> None:
        """Without `deduced` chances, marks are ignored and every unseen value is as likely."""
        self.view, self.content, self._deduced = view, content, deduced or {}
        self.turns_left = view.turns_left
        # A rival may steal what scouting finds. Beginners rate it lower still.
        self._patience = 0.7 if deduced else 0.5
        # Money is worth only what there is still time to buy with it.
        self.dollar = _DOLLAR * min(1.0, 0.1 + self.turns_left / 6)
        self._safes: dict[str, float] = {}
        self._kept: dict[tuple[Card, bool], float] = {}

    def safe(self, key: str) -> float:
        # Unseen safes with no marks are all alike within a zone.
        safe = self.view.safes[key]
        like = key if safe.marks or safe.value else zone_of(key)
        if like not in self._safes:
            self._safes[like] = sum([odds * worth for worth, odds in self._outcomes(key)])
        return self._safes[like]

    def _outcomes(self, key: str) -> list[tuple[int, float]]:
        """What the safe may score with its marks, and the odds of that."""
        numbers = [number for _, number in self.view.safes[key].marks]
        if key in self._deduced:
            return [(n + numbers.count(n), odds) for n, odds in self._deduced[key].items()]
        values = self.view.possible_values(key, self.content)
        return [(value + numbers.count(value), 1 / len(values)) for value in values]

    @cached_property
    def town(self) -> list[str]:
        """The safes that can be stolen, the best first."""
        return sorted(self.view.held(None), key=self.safe, reverse=True)

    @cached_property
    def held(self) -> list[str]:
        return self.view.held(self.view.seat)

    @cached_property
    def sure_steals(self) -> int:
        """How many more times slot 5 will steal for the seat."""
        view, me = self.view, self.view.me
        if view.phase == "played" and view.active == view.seat and me.played[-1].slot == "5":
            today = not me.played[-1].stole
        else:
            today = len(me.played) < TURNS_A_DAY and not me.play("5")
        return view.days - view.day + today

    def theft(self, keys: list[str]) -> float:
        """What stealing the best of these would add, besides the steals of slot 5."""
        if not keys:
            return 0
        best = max(map(self.safe, keys))
        if len(self.held) + self.sure_steals < self.view.days and len(self.held) < self.view.day:
            return best
        # It is as good as a look at one more safe, and a chance to trade up.
        worst = min(map(self.safe, self.held), default=best)
        return max(0, best - worst) * 0.7 + 0.45

    def scouting(self, key: str) -> float:
        """What a look and a true mark would add to the safes that the seat will end up with."""
        if not self.sure_steals:
            return (
                0.7
                * self._can_trade_up
                * self._gain_over(key, min(map(self.safe, self.held), default=0))
            )
        gain = self._gain_over(key, self.safe(self.town[: self.sure_steals][-1]))
        return 0.3 * gain if self.is_contested(key) else gain

    def is_contested(self, key: str) -> bool:
        """Whether a rival who has seen the safe can take it first. Beginners do not ask."""
        view = self.view
        return bool(self._deduced) and any(
            owner != view.seat and len(view.held(owner)) < view.day
            for owner, _ in view.safes[key].marks
        )

    @cached_property
    def _can_trade_up(self) -> float:
        """Roughly the odds of another steal, by a scoundrel or a bribe."""
        me, jobs = self.view.me, self.content.jobs
        if any("steal" in effect.do for card in me.scoundrels() for effect in jobs[card.job].does):
            return 0.8
        return min(0.7, 0.15 * self.turns_left + 0.03 * me.money)

    def _gain_over(self, key: str, bar: float) -> float:
        if value := self.view.safes[key].value:
            markable = bool(self.view.me.marks[value // 2 - 1])
            return max(0, min(1, self.safe(key) + 1 - bar)) * 0.9 * markable
        return sum([odds * max(0, worth + 1 - bar) for worth, odds in self._outcomes(key)])

    @cached_property
    def best_scouting(self) -> float:
        unlike = {(zone_of(key), self.safe(key)): key for key in self.town}
        return max(map(self.scouting, unlike.values()), default=0)

    def ability(self, ability: Ability) -> float:
        worth = sum(
            [self._effect(e) * (_INCOME if e.do == "gain" else 1) for e in ability.does], 0.0
        )
        if ability.has_price:
            worth -= ability.pay * self.dollar * _INCOME + ability.jail_henchman * _HENCHMAN
            worth -= ability.lose_reputation * _REPUTATION + (
                self._cheapest_mark if ability.spend_mark else 0
            )
            worth -= ability.show_hand * _SHOWN_HAND
        return worth * _HOLDS[ability.needs] if ability.needs else worth

    def use(self, card: Card) -> float:
        """One use of a scoundrel, at its own moment."""
        trait, job = self.content.traits[card.trait], self.content.jobs[card.job]
        once = self.ability(trait) + self.ability(job)
        if trait.when in ("dusk", "gained-reputation", "lost-reputation"):
            once -= sum(self._effect(effect) for effect in job.does if effect.do in CARD_VERBS)
        return once * (1.8 if trait.twice else 1) + trait.bonus * self.dollar * _INCOME

    def slot(self, slot: str) -> float:
        content, me = self.content, self.view.me
        worth = 0.0
        for effect in content.board.slots[slot].does if slot != ZERO else ():
            worth += self._daily_steal() if effect.do == "steal" else self._effect(effect)
        for card in self.view.allies(slot, content):
            worth += max(0, self.use(card))
        if me.strategy and slot in content.strategies[me.strategy].slots:
            worth += self.ability(content.strategies[me.strategy])
        return worth

    def keep(self, card: Card, *, hiring: bool = False) -> float:
        """Having a scoundrel for the rest of the game."""
        if (card, hiring) not in self._kept:
            self._kept[card, hiring] = self._keep(card, hiring)
        return self._kept[card, hiring]

    def _keep(self, card: Card, hiring: bool) -> float:
        trait, job = self.content.traits[card.trait], self.content.jobs[card.job]
        uses, tech = self.uses(trait) + (hiring and trait.eager), self.content.tech(*card)
        if trait.when == "hired":
            return self.use(card)
        if self.content.never_acts_alone(*card):
            return tech
        if trait.discard or job.discard:
            return max(tech, min(uses, 1) * self.use(card))
        # Each further use is worth less: money piles up, and the best safes go.
        return tech + min(uses, uses**0.8) * max(0, self.use(card))

    def hiring(self, card: Card, fee: int = 0) -> float:
        gang = self.view.me.gang
        worth = self.keep(card, hiring=True) - (self.content.cost(*card) + fee) * self.dollar
        trait = self.content.traits[card.trait]
        if trait.when != "hired" and self.uses(trait) + trait.eager < 1:
            worth -= _IDLE
        if all(gang) and trait.when != "hired":
            worth -= min(self.keep(each) for each in gang if each)
        return worth

    def uses(self, card: Timed) -> float:
        """How many more times its moment will come."""
        view, me, turns = self.view, self.view.me, self.turns_left
        if card.when == "dusk":
            return view.days - view.day + 1
        if card.slots == (ZERO,):
            uses = 0.14 * turns  # It is drawn on four days in seven.
        elif card.slots:
            # Four of the six slots are played each day.
            unplayed = [slot for slot in card.slots if not me.play(slot)]
            today = len(unplayed) * (TURNS_A_DAY - len(me.played)) / (len(SLOTS) - len(me.played))
            uses = today + min(TURNS_A_DAY, 0.7 * len(card.slots)) * (view.days - view.day)
        elif card.arrows:
            uses = self._following(card)
        else:
            uses = _RATES.get(card.when, 0) * (turns + (card.when == "end"))
        if card.spend_mark:
            uses *= 0.8
        return uses * _HOLDS[card.only_if] if card.only_if else uses

    @cached_property
    def _cheapest_mark(self) -> float:
        """What the seat loses by taking back the mark that it needs least."""
        view, wanted = self.view, self.held + self.town[: self.sure_steals]
        losses = [
            float(key in wanted and number == safe.value)
            for key, safe in view.safes.items()
            for owner, number in safe.marks
            if owner == view.seat and safe.holder in (None, view.seat)
        ]
        return _MARK + min(losses, default=0.3)

    def _following(self, card: Timed) -> float:
        """How often arrows would be set off, once the gang is arranged for them."""
        timings = [self.content.traits[each.trait] for each in self.view.me.scoundrels()]
        return 0.9 * max((self.uses(each) for each in timings if not each.arrows), default=0)

    def _daily_steal(self) -> float:
        if len(self.held) < self.view.day and self.town:
            return self.safe(self.town[0])
        return self.theft(self.town[:1])

    def _effect(self, effect: Effect) -> float:
        match effect.do:
            case "gain":
                typical = {"safes": 1.4, "suspicions": 0.8, "free": 1.2}.get(effect.per or "", 2.5)
                return effect.amount * self.dollar * (typical if effect.per else 1)
            case "rob":
                return min(effect.amount, 5) * self.dollar * 0.9
            case "repute":
                return effect.amount * _REPUTATION
            case "scout":
                return self._patience * self.best_scouting
            case "look":
                seen = 0.5 if effect.safes == "town" else 0.15
                return self._patience * self.best_scouting * seen * min(effect.amount, 2)
            case "steal" | "mark-steal" | "flaunt":
                keys = [key for key in self.town if effect.zone in (None, zone_of(key))]
                worth = self.theft(keys[:1]) + 0.3 * (effect.do == "mark-steal")
                return worth * (
                    0.4 if effect.do == "flaunt" else 1 if effect.safes == "town" else 0.7
                )
            case "use-gang":
                return 0.25 if self.view.me.scoundrels() else 0
        return _FLAT[effect.do]
