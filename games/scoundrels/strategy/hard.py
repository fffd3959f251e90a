"""What the hard player searches among, and how what it has seen of its rivals shifts its mixes."""

from games.core import Chance, Decision, Habits, Picks
from games.scoundrels.content import Content
from games.scoundrels.strategy import spots
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.strategy.day import weigh_plays
from games.scoundrels.strategy.easy import easy, weigh
from games.scoundrels.strategy.spots import BELIEVE, BLUFFING, DOUBT
from games.scoundrels.terms import BLUFFS, CLAIM_KINDS, MARKS_TRULY, SUSPECTS
from games.scoundrels.view import View

# How often most players do each, when they are seen to have the chance.
_USUAL = {BLUFFS: 0.35, SUSPECTS: 0.35, MARKS_TRULY: 0.5}
_SHORTLIST, _WITHIN = 3, 0.7
"""The search tries this many choices at most, of those that look within this much of the best."""


def hard(
    view: View, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> list[Picks] | None:
    def unusual(seat: int, habit: str) -> float:
        return habits.rate(seat, habit, _USUAL[habit], weight=3) / _USUAL[habit]

    rivals = [seat for seat in range(len(view.players)) if seat != view.seat]
    appraisal = Appraisal(view, content)
    if decision.kind in (*CLAIM_KINDS, "last-call"):
        spot = spots.calling(view, decision, {seat: unusual(seat, BLUFFS) for seat in rivals})
        return [
            BLUFFING.play(spot, chance) if spot else tuple(easy(view, decision, content, chance))
        ]
    if decision.kind == "play":
        wariness = max(unusual(seat, SUSPECTS) for seat in rivals)
        plays = weigh_plays(appraisal, decision, wariness)
        if spot := spots.playing(view, plays):
            [first] = BLUFFING.play(spot, chance)
            alike = {p: w for p, w in plays.items() if (p[0] == p[-1]) == (first[0] == first[-1])}
            return _best(alike)
        return _best(plays)
    if decision.kind == "steal" and (spot := spots.stealing(view, decision, content)):
        marked = [
            safe for safe in view.safes.values() if safe.value is None and safe.holder is None
        ]
        markers = {owner for safe in marked for owner, _ in safe.marks} or rivals
        honesty = sum(unusual(seat, MARKS_TRULY) for seat in markers) / len(markers)
        odds = BLUFFING.odds(spot)
        odds[BELIEVE] = (odds[BELIEVE] + 0.05) * honesty**6
        odds[DOUBT] = (odds[DOUBT] + 0.05) * (2 - honesty) ** 6
        return [spot.moves[chance.weighted(odds)]]
    if decision.kind == "number" and (spot := spots.spot(view, decision, content)):
        return [BLUFFING.play(spot, chance)]
    if decision.picks[-1] > 1:
        return None
    # Playouts deal the safes again, and so can tell little about which to pick.
    best = _best(weigh(appraisal, decision))
    return best[:1] if decision.kind in ("scout", "steal", "number", "abandon") else best


def _best(worth: dict[str, float]) -> list[Picks]:
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)[:_SHORTLIST]
    return [(key,) for key in ranked if worth[key] >= worth[ranked[0]] - _WITHIN]
