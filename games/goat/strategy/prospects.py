"""Each seat's likely money at the round's end, if the cards left go to the hats left at random."""

from dataclasses import dataclass, replace
from typing import Self

from games.goat.content import SALOON, Content
from games.goat.formulas import token_worth
from games.goat.view import GoatView, haul

# How much of the best loot a Thief who is yet to come will find.
_STILL_THERE = 0.7
# The Gambler's average draw, since everyone starts with a cheap bottle.
_DRAWN = 2.8


@dataclass(slots=True)
class Prospects:
    content: Content
    money: list[float]
    hats: list[int]
    owners: dict[str, int]
    unseen: list[str]
    hauls: dict[str, float]
    """What each townsperson would take."""
    tokens: dict[str, float]
    """The worth of the tokens at each location."""
    stolen: float
    swindled: list[float]
    """What each seat has lost to the Charlatan."""

    @classmethod
    def of(cls, view: GoatView, money: list[float], content: Content) -> Self:
        hauls = {card: haul(view, card, content) for card in view.unseen}
        loot = [content.locations[view.robbed_site].token] if view.robbed_site else []
        return cls(
            content,
            money,
            [player.hats for player in view.players],
            view.played,
            list(view.unseen),
            {card: dollars for card, dollars in hauls.items() if dollars is not None},
            {site: token_worth(view, site, content) for site in view.sites},
            content.worth(loot * view.robbed_tokens),
            [view.swindled.count(seat) for seat in range(len(money))],
        )

    def after(self, card: str, owner: int | None) -> Self:
        """Once a card has gone to a seat, or been discarded."""
        then = replace(
            self,
            money=self.money.copy(),
            hats=self.hats.copy(),
            unseen=[other for other in self.unseen if other != card],
            hauls=self.hauls.copy(),
            tokens=self.tokens.copy(),
        )
        dollars = then.hauls.pop(card, 0)
        if owner is None:
            return then
        character = self.content.characters[card]
        then.owners = {**self.owners, card: owner}
        then.hats[owner] -= 1
        then.money[owner] += dollars
        if character.role == "tokens":
            then.tokens[character.location] = 0
        elif character.role == "thief":
            then.rob()
        elif character.role == "charlatan":
            then.swindle(owner)
        return then

    def rob(self) -> None:
        site = self._richest_site()
        self.stolen, self.tokens[site] = self.tokens[site], 0
        for card in self.hauls:
            character = self.content.characters[card]
            if (character.role, character.location) == ("tokens", site):
                self.hauls[card] = 0

    def swindle(self, owner: int) -> None:
        each = self.content.figures.swindle / (len(self.money) - 1)
        self.swindled = [each * (seat != owner) for seat in range(len(self.money))]
        self.money = [money - lost for money, lost in zip(self.money, self.swindled, strict=True)]

    def scores(self) -> list[float]:
        figures, seats = self.content.figures, range(len(self.money))
        shares = [hats / (len(self.unseen) or 1) for hats in self.hats]
        in_town = sum(self.hauls.values())
        scores = [self.money[seat] + shares[seat] * in_town for seat in seats]

        def in_play(card: str) -> float:
            return 1 if card in self.owners else sum(shares) * (card in self.unseen)

        def pay(card: str, gain: float, rivals_lose: float = 0) -> None:
            odds, owner = in_play(card), self.owners.get(card)
            for seat in seats if odds else ():
                mine = shares[seat] if owner is None else seat == owner
                scores[seat] += mine * gain - (odds - mine) * rivals_lose / (len(seats) - 1)

        alive = 1 - in_play("outlaw")
        free = 1 - alive * in_play("sheriff")
        pay("outlaw", figures.outlaw_bounty * in_play("sheriff"))
        rewards = figures.thief_reward * in_play("thief")
        rewards += figures.charlatan_reward * in_play("charlatan")
        pay("sheriff", alive * (figures.sheriff_wage + rewards))
        if "thief" in self.owners:
            pay("thief", free * self.stolen)
        else:
            pay("thief", free * _STILL_THERE * self.tokens[self._richest_site()])
        if "charlatan" in self.owners:
            pay("charlatan", free * sum(self.swindled))
            for seat in seats:
                scores[seat] += (1 - free) * self.swindled[seat]
        else:
            pay("charlatan", free * figures.swindle, free * figures.swindle)
        drawn = _DRAWN * in_play("gambler")
        pay("waitress", drawn, drawn - self.tokens[SALOON])
        drawn = _DRAWN * (1 - in_play("waitress"))
        pay("gambler", drawn, drawn)
        return scores

    def _richest_site(self) -> str:
        return max([site for site in self.tokens if site != SALOON], key=self.tokens.__getitem__)
