"""The hard player's card in a clash with a rival, where a search could be read and countered."""

from collections.abc import Sequence

from games.bantam.content import Content
from games.bantam.formulas import fighters
from games.bantam.strategy.outlook import Outlook
from games.bantam.strategy.tactics import Tactics
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.core import Chance, Decision
from games.core.decisions import Picks
from games.core.habits import Habits

_USUAL = 0.6
"""How often the easy player's card is one of its hardest."""
_NOISE = 40
"""In hundredths of a point of damage: cards that are this close are mixed."""


def hard(
    view: BantamView, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> Sequence[Picks] | None:
    if decision.kind != "clash" or not view.hand:
        return None
    board, me, cards = view.board, view.me, content.combat_cards
    tactics = Tactics(Outlook(board, content, me), chance)
    choices = [choice.id for choice in decision.choices]
    rival = fighters.player_of(board, tactics.theirs)
    if rival is None:
        return None
    if (usual := max(choices, key=tactics.card)) not in view.hand:
        return [(usual,)]  # An item or a truce.
    left = fighters.unplayed(board, content, tactics.theirs)
    hardest = fighters.hardest(board, content, tactics.theirs)
    rate = habits.rate(rival.seat, ids.HITS_HARD, _USUAL)
    odds = {
        key: rate / len(hardest) if key in hardest else (1 - rate) / (len(left) - len(hardest))
        for key in left
    }

    def blow(key: str, by: fighters.Aim, against: str) -> float:
        card, other = cards[key], cards.get(against)
        if not fighters.in_range(card, tactics.gap) or (other and other.cancels == card.icon):
            return 0
        blocks = other.primary if other and card.cancels != other.icon else ()
        return max(
            by.damage(content, key) - sum(it.amount for it in blocks if it.kind == "block"), 0
        )

    mine, theirs = (fighters.aim_in_fight(board, content, player) for player in (me, rival))

    def worth(key: str) -> float:
        gain = sum(
            share * (blow(key, mine, other) - blow(other, theirs, key))
            for other, share in odds.items()
        )
        return (gain if odds else blow(key, mine, "")) + chance.below(_NOISE) / 100

    return [(tactics.with_use(max(view.hand, key=worth), choices),)]
