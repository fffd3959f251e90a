"""The decisions that a rival could learn to read, cut down for self-play to mix."""

from bisect import bisect
from pathlib import Path

from games.core import Bluffing, Decision, Spot
from games.scoundrels.content import TURNS_A_DAY, Content
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.strategy.day import weigh_plays
from games.scoundrels.strategy.odds import bluff_odds, safe_worth
from games.scoundrels.terms import CLAIM_KINDS, PASS, SUSPECT, read_spot, zone_of
from games.scoundrels.view import View

CALL = "call"
_TRUST = {"believe": 6, "ignore": 1, "doubt": 0.1}
_EVEN = 0.33
_MIDDLE = 4
"""What a safe that nobody has seen is worth, near enough."""


def spot(view: View, decision: Decision, content: Content) -> Spot | None:
    if decision.kind in (*CLAIM_KINDS, "last-call"):
        return calling(view, decision)
    if decision.kind == "play":
        plays = weigh_plays(Appraisal(view, content), decision)
        return _rushing(view, plays) or playing(view, plays)
    if decision.kind == "number":
        return marking(Appraisal(view, content), decision)
    return _stealing(view, decision, content) if decision.kind == "steal" else None


def _rushing(view: View, plays: dict[str, float]) -> Spot | None:
    """Whether to steal at once, before a rival who has marked a safe. A low mark counts too, or
    it would be a sure way to hide a good one."""
    steal = next((play for play in plays if play[-1] == "5"), None)
    others = [play for play in plays if play != steal]
    if not (steal and others) or len(view.me.played) == TURNS_A_DAY - 1:
        return None
    if plays[steal] >= max(plays.values()):
        return None
    unseen = [view.safes[key] for key in view.held(None) if view.safes[key].value is None]
    marks = [mark for safe in unseen for mark in safe.marks]
    numbers = [number for owner, number in marks if not view.players[owner].play("5")]
    if not numbers:
        return None
    moves = {"steal": (steal,), "wait": (max(others, key=plays.__getitem__),)}
    return Spot(f"play: a {_height(max(numbers))} mark", moves)


def playing(view: View, plays: dict[str, float]) -> Spot | None:
    ranked = sorted(plays, key=plays.__getitem__, reverse=True)
    honest = next((play for play in ranked if play[0] == play[-1]), None)
    bluff = next((play for play in ranked if play[0] != play[-1]), None)
    if not (honest and bluff) or abs(lead := plays[bluff] - plays[honest]) > 0.6:
        return None
    looks = ("worse", "a little worse", "a little better", "better")[bisect((-0.25, 0, 0.25), lead)]
    watched = any(other.free for other in view.players if other is not view.me)
    summary = f"play: a bluff looks {looks}, {'watched' if watched else 'unwatched'}"
    return Spot(summary, {"honest": (honest,), "bluff": (bluff,)})


def calling(view: View, decision: Decision, daring: dict[int, float] | None = None) -> Spot | None:
    """`daring` has each rival's, for `bluff_odds`."""
    if not decision.blocking and not view.late_suspicion:
        return None
    claims = {decision.about: SUSPECT}
    if decision.kind == "last-call":
        claims = {choice.id: choice.id for choice in decision.choices if choice.id != PASS}
    odds = {}
    for name in claims:
        owner, slot = read_spot(name)
        odds[name] = bluff_odds(view, owner, slot, daring[owner] if daring else 1)
    if not odds or (likeliest := max(odds.values())) in (0, 1):
        return None
    name = max(odds, key=odds.__getitem__)
    played = len(view.players[read_spot(name)[0]].played)
    summary = call_summary(view, likeliest, played, losing_one=decision.kind == "warning")
    return Spot(summary, {CALL: (claims[name],), PASS: (PASS,) if decision.blocking else ()})


def call_summary(
    view: View, odds: float, played: int, *, losing_one: bool = False, ahead: bool = False
) -> str:
    """`played` is how many cards the claim's owner has played today, that one included.

    A plan made `ahead` will not be thought over again, so it saves no henchman from a good bet.
    """
    rivals = [player for player in view.players if player is not view.me]
    to_come = sum(TURNS_A_DAY - len(rival.played) for rival in rivals)
    free = view.me.free
    spare = free > to_come or (losing_one and free == 1)
    supply = "enough" if 2 * free >= to_come or (ahead and odds > _EVEN) else "few"
    looks = ("unlikely", "possible", "even", "likely")[bisect((0.17, _EVEN, 0.55), odds)]
    if spare:
        day = "last" if view.day == view.days else "early"
        return f"suspect: a bluff is {looks}, spare henchmen, {day} day"
    card = "late" if 2 * played > TURNS_A_DAY else "early"
    return f"suspect: a bluff is {looks}, {supply} henchmen, {card} card"


def marking(appraisal: Appraisal, decision: Decision) -> Spot | None:
    """Only while a rival could be misled, and with the lies that could be true."""
    view, key = appraisal.view, decision.about.subject
    safe, content = view.safes[key], appraisal.content
    job = content.jobs.get(decision.about.card)
    taken = job is not None and any("steal" in effect.do for effect in job.does)
    fibs = any(each.trait in content.timed["fibbed"] for each in view.me.scoundrels())
    if safe.value is None or safe.holder is not None or taken:
        return None
    bar = appraisal.town[: appraisal.sure_steals][-1:]
    wanted = any(appraisal.safe(key) + 1 >= appraisal.safe(other) for other in bar)
    wanted &= not appraisal.is_contested(key)
    if (fibs and not wanted) or any(number == safe.value for _, number in safe.marks):
        return None
    values = content.zones[zone_of(key)].safes
    numbers = [choice.value for choice in decision.choices if choice.value in values]
    lies = [number for number in numbers if number != safe.value]
    # Always the same lie would vouch for the others, so the hidden hand picks among them.
    lies.sort(reverse=sum(map(ord, view.hand)) % 2 == 0)
    moves = {
        "true": [number for number in numbers if number == safe.value],
        "high lie": [number for number in lies if number > _MIDDLE],
        "low lie": [number for number in lies if number < _MIDDLE <= safe.value],
    }
    summary = f"mark: a {_height(safe.value)} safe, {'wanted' if wanted else 'unwanted'}"
    offered = {move: (str(numbers[0]),) for move, numbers in moves.items() if numbers}
    return Spot(summary, offered) if len(offered) > 1 else None


def _stealing(view: View, decision: Decision, content: Content) -> Spot | None:
    keys = [choice.id for choice in decision.choices if choice.id in view.safes]
    marks = [
        mark for key in keys if view.safes[key].value is None for mark in view.safes[key].marks
    ]
    if not marks:
        return None
    moves = {
        move: (max(keys, key=lambda key: safe_worth(view, key, content, trust)),)
        for move, trust in _TRUST.items()
    }
    marker, number = max(marks, key=lambda mark: mark[1])
    since = "has stolen today" if view.players[marker].play("5") else "has yet to steal"
    return Spot(f"steal: a {_height(number)} mark, whose owner {since}", moves)


def _height(number: int) -> str:
    return "high" if number > _MIDDLE else "low" if number < _MIDDLE else "middling"


BLUFFING: Bluffing[View, Content] = Bluffing(
    spot, Path(__file__).with_name("mixes.json"), games=400, horizon=3, seats=(2, 2, 2, 3)
)
