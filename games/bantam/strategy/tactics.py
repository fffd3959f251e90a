"""How a computer player fights."""

from games.bantam.formulas import fighters, queries
from games.bantam.strategy.outlook import Outlook
from games.bantam.terms import ids
from games.core import Chance


class Tactics:
    """Scores the choices of one moment in a fight."""

    def __init__(self, mind: Outlook, chance: Chance) -> None:
        self.mind, self.chance = mind, chance
        board, content, me = mind.board, mind.content, mind.me
        self.mine, self.theirs = fighters.pair(board, fighters.side_of(board, me.seat))
        self.gap = fighters.distance(board, content)
        self.their_vigor = fighters.vigor(board, content, self.theirs)
        self.losing = me.vigor <= 2 < self.their_vigor and not fighters.current(board).brawl
        self.wants_peace = me.vigor <= self.their_vigor or board.active != me.seat

    def card(self, choice: str) -> float:
        mind, content = self.mind, self.mind.content
        if choice == ids.TRUCE:
            return 9 * (self.losing and self.chance.percent(40)) - 1
        if choice.startswith("item:"):
            special = content.specials.get(choice.removeprefix("item:"))
            if special and special.kind == "fire":
                return -1
            boosts = special and special.kind == "boost"
            return 9 if (self.their_vigor > 3 if boosts else not mind.fit) else -1
        card = content.combat_cards.get(choice)
        if card is None or not fighters.in_range(card, self.gap):
            return 0.4
        theirs = [
            content.combat_cards[key] for key in fighters.unplayed(mind.board, content, self.theirs)
        ]
        count = len(theirs) or 1
        survives = 1 - sum(other.cancels == card.icon for other in theirs) / count
        cancels = sum(card.cancels == other.icon for other in theirs) / count
        shield = any(action.kind == "block" for action in card.primary)
        # A little noise, or a rival could read the next card.
        return survives * (mind.punch(card) + 0.3 * shield) + cancels + self.chance.below(50) / 100

    def use(self, choice: str) -> float:
        if choice == ids.STAND:
            return 0
        if choice.startswith("step:"):
            return self.step(choice.removeprefix("step:"))
        mind = self.mind
        actions, special = fighters.parts(mind.content.combat_cards[self.mine.card], choice)
        hurt, threatened = mind.me.max_vigor - mind.me.vigor, self._threatened()
        total = 0.0
        for action in actions:
            total += {
                "damage": 1 + action.amount * mind.odds(action.test),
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
                "fire": 0.5 if self.gap and mind.whim("firebomb", 30) else -1,
                "renew": 0.2 if len(self.mine.discards) >= 3 else -0.2,
            }.get(special.kind, -1)
        return total

    def step(self, place: str) -> float:
        mind = self.mind
        if place not in mind.atlas.ranges:
            return 0
        gap = mind.atlas.ranges[place].get(fighters.place(mind.board, self.theirs))
        if queries.fire_at(mind.board, place):
            return -1
        if self.losing:
            return 5 if gap is None else -0.5
        return 0.7 if gap is not None and self.gap is not None and gap < self.gap else -1

    def _threatened(self) -> bool:
        card = self.mind.content.combat_cards.get(self.theirs.card)
        if card is None or self.theirs.cancelled or not fighters.in_range(card, self.gap):
            return False
        return any(action.kind == "damage" for action in card.primary)

    def loot(self, choice: str) -> float:
        mind, content = self.mind, self.mind.content
        assert self.theirs.seat is not None
        loser = mind.board.players[self.theirs.seat]
        kind, _, thing = choice.partition(":")
        lure = mind.odds(content.figures.lure)
        match kind:
            case "cash":
                return min(loser.cash, content.manual.loot_cash)
            case "goods":
                return sum(
                    sorted(queries.sale_value(content, g) for g in loser.goods)[-mind.room :]
                )
            case "thing" | "card":
                return queries.sale_value(content, thing) * 1.5
            case "mount":
                return lure * content.prices[thing] * (1 if mind.me.mount else 1.5)
            case "hand":
                return lure * 10
            case "jail":
                return content.manual.bail + 0.5
        return 0
