"""What a card is worth at a glance, and the cues that a player might go by at an offer."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from games.core import Cues
from games.goat.content import SALOON, Content

HAT = 3
"""What a character is worth on average, and so what it costs to spend a hat."""
TOKEN = 3.5
"""What a face-down token is worth on average."""

Outcome = tuple[bool, bool]
"""Of an offer: whether the card was a good one, and whether it was accepted."""


class Goods(Protocol):
    coins: int
    tokens: int


class Town(Protocol):
    """The public facts that the state and every view share."""

    @property
    def sites(self) -> Mapping[str, Goods]: ...
    @property
    def played(self) -> Mapping[str, int]: ...
    @property
    def discards(self) -> Sequence[str]: ...
    @property
    def face_up(self) -> str: ...


def token_worth(town: Town, site: str, content: Content) -> int:
    return content.tokens[content.locations[site].token].value * town.sites[site].tokens


def worth(town: Town, card: str, content: Content) -> float:
    """In dollars. What is taken from a rival counts for half as much again."""
    character, played = content.characters[card], town.played
    role = character.role
    if role == "tokens":
        return token_worth(town, character.location, content)
    if role == "coins":
        return town.sites[character.location].coins
    figures, lawless = content.figures, "sheriff" not in played or "outlaw" in played
    match role:
        case "outlaw" if town.face_up != "sheriff" and "sheriff" not in town.discards:
            return figures.outlaw_bounty * (1 if "sheriff" in played else 0.6)
        case "sheriff" if "outlaw" not in played:
            return figures.sheriff_wage + figures.thief_reward * ("thief" in played)
        case "thief" if lawless:
            return 0.7 * max([token_worth(town, s, content) for s in town.sites if s != SALOON])
        case "charlatan" if lawless:
            return 1.5 * figures.swindle
        case "gambler" if "waitress" not in played:
            return TOKEN
        case "waitress":
            return 1.5 * TOKEN * ("gambler" in played) - town.sites[SALOON].tokens
    return 0


def is_rich(town: Town, cards: Sequence[str], content: Content) -> bool:
    return sum([worth(town, card, content) for card in cards]) >= HAT * len(cards)


def cues(claim_is_good: bool, last_active: bool, before: Outcome) -> Cues:
    """The first always holds, for a habit that heeds nothing. Many players turn their habit
    round once a refused card is discarded, or react to their last offer."""
    was_good, was_accepted = before
    return True, last_active, claim_is_good, claim_is_good != last_active, was_good, was_accepted
