"""How a computer player fights."""

from collections.abc import Iterable

from games.bantam.formulas import fighters, prices, queries
from games.bantam.strategy.outlook import Outlook
from games.bantam.terms import ids
from games.core import Chance

_POINT = 20
"""In dollars: a point of notoriety that is taken from a rival."""


class Tactics:
    """Scores the choices of one moment in a fight."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        board, content, me = outlook.board, outlook.content, outlook.me
        self.mine, self.theirs = fighters.pair(board, fighters.side_of(board, me.seat))
        self.gap = fighters.distance(board, content)
        self.their_vigor = fighters.vigor(board, content, self.theirs)
        self.losing = me.vigor <= 2 < self.their_vigor and not fighters.current(board).brawl
        self.wants_peace = me.vigor <= self.their_vigor or board.active != me.seat

    def before_a_card(self, choices: list[str]) -> str | None:
        """The item to use, or the truce to offer, if any."""
        outlook, specials = self.outlook, self.outlook.content.specials
        for choice in choices:
            if choice.startswith("item:"):
                special = specials.get(choice.removeprefix("item:"))
                kind = special.kind if special else "heal"  # Herbs have no special.
                if kind != "fire" and (
                    self.their_vigor > 3 if kind == "boost" else not outlook.fit
                ):
                    return choice
        clashes = fighters.current(outlook.board).clashes
        if ids.TRUCE in choices and self.losing and outlook.whim(f"truce{clashes}", 40):
            return ids.TRUCE
        return None

    def card(self, keys: Iterable[str], choices: list[str], chance: Chance) -> str:
        """The best of these cards against any that the opponent has left, with its use."""
        # A little noise, or a rival could read the next card.
        best = max(keys, key=lambda key: self._promise(key) + chance.below(50) / 100)
        return self.with_use(best, choices)

    def _promise(self, key: str) -> float:
        outlook, content = self.outlook, self.outlook.content
        card = content.combat_cards.get(key)
        if card is None or not fighters.in_range(card, self.gap):
            return 0.15
        theirs = [
            content.combat_cards[key]
            for key in fighters.unplayed(outlook.board, content, self.theirs)
        ]
        count = len(theirs) or 1
        survives = 1 - sum(other.cancels == card.icon for other in theirs) / count
        cancels = sum(card.cancels == other.icon for other in theirs) / count
        shield = any(action.kind == "block" for action in card.primary)
        return survives * (outlook.punch(card) + 0.3 * shield) + cancels

    def with_use(self, key: str, choices: list[str]) -> str:
        """The card with its use, unless it may be wiser to run."""
        ahead = [choice for choice in choices if choice.startswith(f"{key}+")]
        if self.losing or not ahead:
            return key
        return max(ahead, key=lambda choice: self._worth(*fighters.played(choice)))

    def use(self, choice: str) -> float:
        if choice == ids.STAND:
            return 0
        if choice.startswith("step:"):
            return self.step(choice.removeprefix("step:"))
        return self._worth(self.mine.card, choice)

    def _worth(self, key: str, use: str) -> float:
        outlook, card = self.outlook, self.outlook.content.combat_cards[key]
        if fighters.moves_first(card, use):
            return 1.0 if self.gap == (card.range or 0) + 1 and not self.losing else -1.0
        actions, special = fighters.parts(card, use)
        hurt, threatened = outlook.me.max_vigor - outlook.me.vigor, self._threatened()
        total = 0.0
        for action in actions:
            total += {
                "damage": 1 + action.amount * outlook.odds(action.test),
                "heal": min(action.amount, hurt),
                "block": 0.8 * threatened,
                "move": 2 * self.losing,
            }[action.kind]
        if special:
            total += {
                "damage": 1,
                "heal": hurt - 1.5,
                "move": 3 * self.losing - 1,
                "key": 3 * self.losing - 1,
                "push": 0.5 if self.losing else -0.5,
                "fire": 0.5 if self.gap and outlook.whim("firebomb", 30) else -1,
                "renew": 0.2 if len(self.mine.discards) >= 3 else -0.2,
            }.get(special.kind, -1)
        return total

    def step(self, place: str) -> float:
        outlook = self.outlook
        if place not in outlook.atlas.ranges:
            return 0
        gap = outlook.atlas.ranges[place].get(fighters.place(outlook.board, self.theirs))
        if queries.fire_at(outlook.board, place):
            return -1
        if self.losing:
            return 5 if gap is None else -0.5
        return 0.7 if gap is not None and self.gap is not None and gap < self.gap else -1

    def _threatened(self) -> bool:
        if not self.theirs.card:
            return True
        card = self.outlook.content.combat_cards.get(self.theirs.card)
        if card is None or self.theirs.cancelled or not fighters.in_range(card, self.gap):
            return False
        return any(action.kind == "damage" for action in card.primary)

    def loot(self, choice: str) -> float:
        outlook, content = self.outlook, self.outlook.content
        assert self.theirs.seat is not None
        loser = outlook.board.players[self.theirs.seat]
        kind, _, thing = choice.partition(":")
        lure = outlook.odds(content.figures.lure)
        match kind:
            case "cash":
                return min(loser.cash, content.manual.loot_cash)
            case "goods":
                return sum(
                    sorted(queries.sale_value(content, g) for g in loser.goods)[-outlook.room :]
                )
            case "thing" | "card":
                famous = thing in content.legendaries and outlook.racing
                return queries.sale_value(content, thing) * 1.5 + _POINT * famous
            case "mount":
                return lure * content.prices[thing] * (1 if outlook.me.mount else 1.5)
            case "hand":
                return lure * 10
            case "jail":
                broke = not prices.can_pay_bail(outlook.board, content, loser)
                return _POINT if broke and outlook.racing else content.manual.bail + 0.5
        return 0
