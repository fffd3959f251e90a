"""What each of Deadwood's plans does, and when its player is asked after all."""

import pytest

from games.core import Chance
from harness.planning import planner_of
from harness.rig import answer, pending, state_of
from tests.games.deadwood.town import COLT, fight, play, reckoning, town

MIXED = ["pepperbox-holster", "deringer-horse", "winchester-duster", "messenger-holster"]
SAFES = {1: ["gold-3", "tin-badge"], 2: ["gold-1"]}
EARLY = {"early_holsters": True}


def planning(match, seat, plan, cases):
    held = {}
    planner = planner_of(match, seat, held)
    [draft] = [draft for draft in planner.drafts("seed") if draft.plan.id == plan]
    for case, picks in cases.items():
        draft.change(case, picks.split())
    planner.keep(draft, [])
    return held


def planned(match, seat, held):
    found = planner_of(match, seat, held).answer(pending(match, seat), Chance.seeded(0))
    return found and found.picks[0]


def offered_plans(match, seat):
    return [draft.plan.id for draft in planner_of(match, seat, {}).offer("seed")]


DEFENCE = {"gold-3": "strongest", "tin-badge": "weakest", "+other": "second", "+duel": "third"}


@pytest.mark.parametrize(
    ("use", "target", "card"),
    [("rob", "1:1", MIXED[3]), ("rob", "1:2", MIXED[0]), ("duel", 1, MIXED[1])],
)
def test_each_safe_and_its_owner_have_their_own_defence(use, target, card):
    match = town("TSH", SAFES, {1: MIXED})
    held = planning(match, 1, "defence", DEFENCE)
    play(match, 0, use, COLT, target)
    assert planned(match, 1, held) == card


def test_a_safe_that_came_later_is_defended_too_so_that_no_wait_points_to_it():
    held = planning(town("TSH", SAFES, {1: MIXED}), 1, "defence", DEFENCE)
    later = town("TSH", {1: ["showdown-colt", "gold-3"]}, {1: MIXED})
    play(later, 0, "rob", COLT, "1:1")
    assert planned(later, 1, held) == MIXED[2]


def test_one_may_be_asked_about_duels_but_not_about_one_safe():
    match = town("TSH", SAFES, {1: MIXED})
    with pytest.raises(ValueError):
        planning(match, 1, "defence", {"gold-3": ""})
    held = planning(match, 1, "defence", {"+duel": ""})
    play(match, 0, "duel", COLT, 1)
    assert planned(match, 1, held) is None


def test_a_plan_outlives_the_card_that_it_first_meant():
    match = town("TSH", SAFES, {1: MIXED})
    held = planning(match, 1, "defence", DEFENCE)
    without = town("TSH", SAFES, {1: ["pepperbox-horse", "pepperbox-duster", *MIXED[1:3]]})
    play(without, 0, "rob", COLT, "1:1")
    assert planned(without, 1, held) == "winchester-duster"


@pytest.mark.parametrize(
    ("prize", "card"), [("gold-2", MIXED[3]), ("iron-badge", MIXED[0]), ("showdown-colt", None)]
)
def test_the_heist_gun_goes_by_the_prize(prize, card):
    cases = {"gold": "strongest", "badge": "weakest", "gun": ""}
    held = planning(town("TSH", hands={1: MIXED}), 1, "heist", cases)
    assert planned(town("TSH", {}, {1: MIXED}, pile=[prize], stage="heist"), 1, held) == card


def test_the_showdown_is_fired_in_the_planned_order(dice):
    match = reckoning("TTTSSS", {0: ["gold-1"]}, {1: MIXED})
    held, fired = planning(match, 1, "showdown", {"1": "second", "2": "weakest", "3": ""}), []
    for rolls in ((min, max, max), (max, max, min)):
        fired.append(planned(match, 1, held))
        dice.load(*rolls)
        answer(match, 1, "shoot", fired[-1])
        for seat in (0, 2):
            answer(match, seat, "shoot", pending(match, seat).choices[0].id)
    assert fired == ["winchester", "pepperbox"] and planned(match, 1, held) is None


def lending(cases, options=EARLY, hand=MIXED):
    """Ann robs Bob, whose teammate Cy has left a plan."""
    held = planning(town("TSSH", SAFES, {2: MIXED}, options=options), 2, "holster", cases)
    match = town("TSSH", SAFES, {2: hand}, options=options)
    play(match, 0, "rob", COLT, "1:1")
    if not options:
        answer(match, 1, "defend", COLT)
    return planned(match, 2, held)


@pytest.mark.parametrize(
    ("which", "friends", "foes", "offer"),
    [
        ("weakest", "1", "0 3", "2:1:pepperbox-holster"),
        ("strongest", "0", "1", "2:0:messenger-holster"),
        ("strongest", "1", "3", None),
        ("none", "1", "0", None),
        ("strongest", "0 1", "0 1", None),
    ],
)
def test_a_holster_goes_to_those_named_against_those_named(which, friends, foes, offer):
    assert lending({"which": which, "for": friends, "against": foes}) == offer


def test_by_the_rulebook_the_plan_answers_whether_or_not_a_holster_is_held():
    cases = {"which": "weakest", "for": "1", "against": "0"}
    assert lending(cases, None) == "2:1:pepperbox-holster"
    assert lending(cases, None, hand=[]) == "pass"
    assert "holster" in offered_plans(town("TSSH"), 2)


def test_by_the_rulebook_a_plan_that_backs_both_sides_asks():
    assert lending({"which": "weakest", "for": "0 1", "against": "0 1"}, None) is None


def test_the_holster_plan_lapses_when_the_team_changes(dice):
    match = town("TSSH", SAFES, {2: MIXED}, options=EARLY)
    held = planning(match, 2, "holster", {"which": "weakest", "for": "1", "against": "0 3"})
    fight(match, dice, "duel", 1)
    play(match, 1, "duel", state_of(match).players[1].hand[0], 3)
    assert planned(match, 2, held) is None
    assert "holster" in [draft.plan.id for draft in planner_of(match, 2, held).offer("seed")]


@pytest.mark.parametrize(
    ("holster", "picks"),
    [("colt-holster", [("weakest",), ("1",), ("0", "3")]), (MIXED[3], [("none",), (), ()])],
)
def test_a_suggestion_to_keep_ones_holster_names_nobody(holster, picks):
    match = town("TSSH", SAFES, {2: [holster]}, options=EARLY)
    [draft] = [d for d in planner_of(match, 2, {}).drafts("seed") if d.plan.id == "holster"]
    assert list(draft.picks.values()) == picks


def test_only_the_plans_that_can_matter_are_offered():
    hands = {1: MIXED}
    assert offered_plans(town("TSH", SAFES, hands, options=EARLY), 2) == ["defence", "heist"]
    assert "holster" in offered_plans(town("TSH", SAFES, hands, options=EARLY), 1)
    assert "showdown" in offered_plans(town("TSH", SAFES, round=3), 1)
    final = reckoning("TTS", {0: ["gold-1"]})
    assert [offered_plans(final, seat) for seat in (1, 2)] == [["showdown"], []]
