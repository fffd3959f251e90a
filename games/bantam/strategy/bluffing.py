"""The card in a clash with a rival, which both pick at once. An enemy's is flipped blind."""

from pathlib import Path

from games.bantam.content import Content
from games.bantam.strategy.matchup import Matchup
from games.bantam.strategy.outlook import Outlook
from games.bantam.strategy.tactics import Tactics
from games.bantam.view import BantamView
from games.core import Bluffing, Decision, Spot

_LOW = 2
"""With no more vigor than this, one blow can end the fight."""
_CLEAR = 0.75
"""In damage: the hardest card is well ahead of the one that would counter."""


def spot(view: BantamView, decision: Decision, content: Content) -> Spot | None:
    """Strike with the hardest card, counter the rival's hardest, or outguess their counter."""
    if decision.kind != "clash" or not view.hand:
        return None
    tactics = Tactics(Outlook(view.board, content, view.me))
    choices = [choice.id for choice in decision.choices]
    if tactics.theirs.seat is None or tactics.before_a_card(choices):
        return None
    matchup = Matchup(view, content)
    cards = {
        "strike": max(view.hand, key=matchup.damage),
        "counter": matchup.best_against(matchup.their_strikes(), view.hand),
        "outguess": matchup.best_against(matchup.their_counters(), view.hand),
    }
    if view.me.vigor <= _LOW:
        state = "both low" if tactics.their_vigor <= _LOW else "low"
    else:
        state = "rival low" if tactics.their_vigor <= _LOW else "fresh"
    given_up = matchup.damage(cards["strike"]) - matchup.damage(cards["counter"])
    return Spot(
        f"clash {state}, {'dear' if given_up > _CLEAR else 'cheap'} counter",
        {move: (tactics.with_use(key, choices),) for move, key in cards.items()},
    )


BLUFFING: Bluffing[BantamView, Content] = Bluffing(
    spot,
    Path(__file__).with_name("mixes.json"),
    games=240,
    horizon=1,
    seats=(2, 3, 4),
    least=10,
    options={"mode": "frontier"},  # In Welcome, rivals seldom fight.
)
