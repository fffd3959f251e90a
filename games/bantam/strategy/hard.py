"""The hard player's card in a clash with a rival, where a search could be read and countered."""

from collections.abc import Sequence

from games.bantam.content import Content
from games.bantam.formulas import fighters
from games.bantam.strategy.bluffing import BLUFFING, spot
from games.bantam.strategy.matchup import Matchup
from games.bantam.strategy.outlook import Outlook
from games.bantam.strategy.tactics import Tactics
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.core import Chance, Decision, Habits, Picks

_USUAL = 0.5
"""How often the easy player's card is one of its hardest."""
_DOUBT = 2
"""After seeing this many of a rival's cards, it goes by their habit half the time."""


def hard(
    view: BantamView, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> Sequence[Picks] | None:
    guess = spot(view, decision, content)
    if guess is None:
        return None
    tactics = Tactics(Outlook(view.board, content, view.me))
    rival = tactics.theirs.seat
    assert rival is not None
    _, seen = habits.count(rival, ids.HITS_HARD)
    if chance.below(seen + _DOUBT) < _DOUBT:
        return [BLUFFING.play(guess, chance)]
    matchup, rate = Matchup(view, content), habits.rate(rival, ids.HITS_HARD, _USUAL)
    left, hardest = matchup.their_cards, fighters.hardest(view.board, content, tactics.theirs)
    odds = {
        key: rate / len(hardest) if key in hardest else (1 - rate) / (len(left) - len(hardest))
        for key in left
    }
    card = matchup.best_against(odds, view.hand)
    return [(tactics.with_use(card, [choice.id for choice in decision.choices]),)]
