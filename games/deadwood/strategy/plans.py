"""The plans that a player can leave, and the answers that the easy player suggests for them.

A plan names a gun by its rank in the hand. The size of a hand is public, so such a plan can always
be carried out, and its answering at once says nothing of the cards.
"""

from collections.abc import Callable, Sequence

from games.core import Answers, Case, Chance, Decision, Plan
from games.deadwood.content import Content
from games.deadwood.formulas.odds import strongest
from games.deadwood.strategy.guesses import Worth, total, worth
from games.deadwood.strategy.scorer import Scorer
from games.deadwood.terms import (
    AGAINST,
    DUEL,
    FOR,
    FOR_THE_STRANGER,
    LIVES,
    NO_HOLSTER,
    OTHER_SAFE,
    PASS,
    PRIZES,
    STRANGER,
    STRONGEST,
    WEAKEST,
    WHICH_HOLSTER,
    Spot,
    at_rank,
    ranks_for,
)
from games.deadwood.view import DeadwoodView

_AN_AVERAGE_SAFE = Worth(gold=0.75, pips=0.7)
_SHOTS_PLANNED = 3


def _best(view: DeadwoodView, score: Callable[[str], float]) -> tuple[str]:
    return (max(ranks_for(len(view.hand)), key=lambda rank: score(at_rank(view.hand, rank))),)


def _card(view: DeadwoodView, answers: Answers, *cases: str) -> list[str]:
    """The card named by the first of these cases that has an answer."""
    ranks = [rank for case in cases for rank in answers.get(case, ())]
    return [at_rank(view.hand, rank) for rank in ranks[:1]]


def _defence_cases(view: DeadwoodView, content: Content, chance: Chance) -> list[Case]:
    if view.stage == "showdown":
        return []
    assert view.seat is not None
    scorer, ranks = Scorer(view, content), ranks_for(len(view.hand))

    def case(name: str, stake: float, may_ask: bool) -> Case:
        suggested = _best(view, lambda card: scorer.guarding(card, stake))
        return Case(name, ranks, suggested, may_ask=may_ask)

    # To be asked about one safe and not another would tell the robber which is which.
    held = dict.fromkeys(safe.face for safe in view.players[view.seat].safes if safe.face)
    cases = [case(face, scorer.loss(worth(face, content)), may_ask=False) for face in held]
    cases.append(case(OTHER_SAFE, scorer.loss(_AN_AVERAGE_SAFE), may_ask=False))
    cases.append(case(DUEL, scorer.duel_stake(), may_ask=True))
    if STRANGER in view.players:
        cases.append(case(FOR_THE_STRANGER, scorer.loss(_AN_AVERAGE_SAFE) / 2, may_ask=True))
    return cases


def _defend(
    view: DeadwoodView, decision: Decision, content: Content, answers: Answers
) -> list[str]:
    fight = view.fight
    if decision.kind != "defend" or not fight:
        return []
    if fight.defender == STRANGER:
        return _card(view, answers, FOR_THE_STRANGER)
    if fight.place is None:
        return _card(view, answers, DUEL)
    face = view.safe_at(Spot(fight.defender, fight.place)).face
    return _card(view, answers, face or OTHER_SAFE, OTHER_SAFE) if OTHER_SAFE in answers else []


def _prize_case(face: str, content: Content) -> str:
    safe = content.safes[face]
    return "mystery" if safe.mystery else safe.kind


def _heist_cases(view: DeadwoodView, content: Content, chance: Chance) -> list[Case]:
    if not view.heists_left or view.stage in ("calls", "showdown"):
        return []
    prizes: dict[str, list[str]] = {}
    for face in content.supply(view.options.mystery_safes):
        prizes.setdefault(_prize_case(face, content), []).append(face)
    scorer = Scorer(view, content)

    def case(name: str, faces: Sequence[str]) -> Case:
        gold, pips = total(worth(face, content) for face in faces)
        usual = Worth(gold / len(faces), pips / len(faces))
        return Case(
            name, ranks_for(len(view.hand)), _best(view, lambda c: scorer.heisting(c, usual))
        )

    return [case(name, prizes[name]) for name in PRIZES if name in prizes]


def _heist(view: DeadwoodView, decision: Decision, content: Content, answers: Answers) -> list[str]:
    if decision.kind != "heist" or not view.prize:
        return []
    return _card(view, answers, _prize_case(view.prize, content))


def _showdown_cases(view: DeadwoodView, content: Content, chance: Chance) -> list[Case]:
    rules = content.formats[view.format]
    if view.stage == "showdown":
        standing = [figure for figure in view.finalists if view.players[figure].wounds < LIVES]
        if view.ending or not (view.seat in standing or STRANGER in standing):
            return []
    elif view.round < rules.rounds:
        return []
    shots = range(min(_SHOTS_PLANNED, rules.hand - 1))
    return [Case(str(shot + 1), ranks_for(rules.hand - shot), (STRONGEST,)) for shot in shots]


def _shoot(view: DeadwoodView, decision: Decision, content: Content, answers: Answers) -> list[str]:
    if decision.kind != "shoot":
        return []
    shot = min(_SHOTS_PLANNED, len(view.players[decision.seat].spent) + 1)
    return [content.cards[card].gun for card in _card(view, answers, str(shot))]


def _holster_cases(view: DeadwoodView, content: Content, chance: Chance) -> list[Case]:
    if view.stage == "showdown" or content.formats[view.format].holsters != "offered":
        return []
    held = [card for card in view.hand if card in content.holsters]
    # Where fights wait for bystanders, everyone needs the plan, or having it would betray the card.
    if view.options.early_holsters and not held:
        return []
    assert view.seat is not None
    others = tuple(str(seat) for seat in view.players if seat != view.seat)
    team = tuple(map(str, _teammates(view)))
    rivals = tuple(seat for seat in others if seat not in team)
    dear = held and content.card_power[held[0]] > 1.4 * content.average_power
    which, friends, foes = (WEAKEST, team, rivals) if team and not dear else (NO_HOLSTER, (), ())
    return [
        Case(WHICH_HOLSTER, (WEAKEST, STRONGEST, NO_HOLSTER), (which,)),
        Case(FOR, others, friends, several=True),
        Case(AGAINST, others, foes, several=True),
    ]


def _lend(view: DeadwoodView, decision: Decision, content: Content, answers: Answers) -> list[str]:
    fight = view.fight
    if decision.kind not in ("holster", "lend") or not fight or WHICH_HOLSTER not in answers:
        return []
    [which] = answers[WHICH_HOLSTER]
    favoured = [
        fighter
        for fighter in (fight.attacker, fight.defender)
        if str(fighter) in answers.get(FOR, ())
        and str(fight.rival_of(fighter)) in answers.get(AGAINST, ())
        and which != NO_HOLSTER
    ]
    if len(favoured) > 1:  # The plan backs both sides.
        return []
    offers = [c.value for c in decision.choices if c.value != PASS and c.value.fighter in favoured]
    if offers:
        offer = at_rank(offers, which)
        # An offer that is sure to come back would only show the card.
        if strongest(content, [*fight.offered_to(offer.fighter), offer]) is offer:
            return [str(offer)]
    return [PASS] if decision.blocking else []


def _teammates(view: DeadwoodView) -> list[int]:
    assert view.seat is not None
    return [seat for seat in view.homes[view.players[view.seat].home] if seat != view.seat]


def _team(view: DeadwoodView, content: Content, case: str, answer: str) -> str:
    return ",".join(map(str, _teammates(view)))


PLANS: tuple[Plan[DeadwoodView, Content], ...] = (
    Plan("defence", _defence_cases, _defend, replaces=("defend",)),
    Plan("holster", _holster_cases, _lend, basis=_team, replaces=("holster",)),
    Plan("heist", _heist_cases, _heist, replaces=("heist",)),
    Plan("showdown", _showdown_cases, _shoot),
)
