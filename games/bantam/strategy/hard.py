"""What the hard player searches among, and its card in a clash with a rival."""

from collections.abc import Sequence

from games.bantam.content import Content
from games.bantam.formulas import fighters
from games.bantam.strategy.bluffing import BLUFFING, spot
from games.bantam.strategy.easy import easy
from games.bantam.strategy.matchup import Matchup
from games.bantam.strategy.outlook import Outlook
from games.bantam.strategy.tactics import Tactics
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.core import Chance, Decision, Habits, Picks, Spot

_USUAL = 0.5
"""How often the easy player's card is one of its hardest."""
_DOUBT = 2
"""After seeing this many of a rival's cards, it goes by their habit half the time."""
_MENUS = (ids.MOVE, *ids.MENUS)
"""Opened for no reason of the easy player's, a menu is only closed again."""
_IDLE = ("drop:", "discard:", "store:", "reflect")


def hard(
    view: BantamView, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> Sequence[Picks] | None:
    if guess := spot(view, decision, content):
        return [_against_a_rival(view, decision, content, chance, habits, guess)]
    usual = tuple(easy(view, decision, content, chance))
    others = _worth_a_look(view, decision, usual[0])
    return None if others is None else [usual, *[(it,) for it in others if it != usual[0]]]


def _worth_a_look(view: BantamView, decision: Decision, usual: str) -> list[str] | None:
    """The answers that a short playout can tell from the usual one, or None for all of them."""
    choices = [choice.id for choice in decision.choices]
    match decision.kind:
        case "day":
            return [it for it in choices if it not in _MENUS and not it.startswith(_IDLE)]
        case "shop" if usual.startswith(("buy", "browse")):
            return [it for it in choices if it.startswith("buy") and it[4:] in view.board.stock]
        case "browse" | "enemy" | "reroll" | "fire" | "event" | "loot" | "use":
            return None
    return []


def _against_a_rival(
    view: BantamView,
    decision: Decision,
    content: Content,
    chance: Chance,
    habits: Habits,
    guess: Spot,
) -> Picks:
    """A search could be read and countered, so it plays the mix, or answers the rival's habit."""
    tactics = Tactics(Outlook(view.board, content, view.me))
    rival = tactics.theirs.seat
    assert rival is not None
    _, seen = habits.count(rival, ids.HITS_HARD)
    if chance.below(seen + _DOUBT) < _DOUBT:
        return BLUFFING.play(guess, chance)
    matchup, rate = Matchup(view, content), habits.rate(rival, ids.HITS_HARD, _USUAL)
    left, hardest = matchup.their_cards, fighters.hardest(view.board, content, tactics.theirs)
    odds = {
        key: rate / len(hardest) if key in hardest else (1 - rate) / (len(left) - len(hardest))
        for key in left
    }
    card = matchup.best_against(odds, view.hand)
    return (tactics.with_use(card, [choice.id for choice in decision.choices]),)
