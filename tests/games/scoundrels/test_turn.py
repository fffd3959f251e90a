"""Setting up, and the three steps of a turn."""

from collections import Counter

import pytest

from games import Match
from games.core import Chance
from games.core.players import random_player
from games.scoundrels import events
from harness.rig import offered, pending, state_of
from harness.scoundrels.census import CONTENT
from harness.scoundrels.positions import asked, coast, do, give, lay, mark, names, player, scene

FULL_GANG = ("lazy cow", "rowdy dog", "lucky chef", "cybernetic maid", "dusty barber")


@pytest.mark.parametrize(
    ("days", "seats", "level_one", "green", "purple"),
    [
        (2, 2, 14, 4, 6),
        (2, 3, 20, 6, 8),
        (2, 4, 26, 8, 10),
        (3, 2, 20, 6, 10),
        (3, 3, 30, 8, 14),
        (3, 4, 40, 12, 18),
    ],
)
def test_the_decks_are_stacked_as_in_the_rulebooks_tables(days, seats, level_one, green, purple):
    state = state_of(Match.start("scoundrels", seats, 1, {"days": days}))
    assert len(state.saloon) == 3
    jobs = [each.job for each in reversed(state.saloon)] + state.jobs
    traits = [each.trait for each in reversed(state.saloon)] + state.traits
    colours = ["green"] * green + ["purple"] * purple + ["black"] * 22
    assert [CONTENT.jobs[job].colour for job in jobs] == colours
    assert [CONTENT.traits[trait].level for trait in traits] == [1] * level_one + [2] * 10


def test_what_everyone_starts_with():
    view = Match.start("scoundrels", 4, 1).view(2)
    for each in view.players:
        assert (each.money, each.reputation, each.free, each.jailed) == (4, 0, 2, 1)
        assert (each.hand_size, each.deck_size, sum(each.marks)) == (4, 3, 7)
    assert Counter(key[:-2] for key in view.held(None)) == {"depot": 5, "estate": 5, "lab": 5}
    assert [key for key, safe in view.safes.items() if safe.unused] == [
        "depot-f",
        "estate-f",
        "lab-f",
    ]


def test_the_first_player_is_drawn_at_random():
    assert {pending(Match.start("scoundrels", 3, seed)).seat for seed in range(20)} == {0, 1, 2}


def test_any_card_goes_on_any_empty_slot_and_the_0_matches_none():
    match = scene(cards="0345A26", then=lambda state: lay(state, 0, "4", "3"))
    assert sorted(offered(match)) == sorted(f"{card}:{slot}" for card in "035" for slot in "A2456")


@pytest.mark.parametrize(("play", "money"), [("3:3", 7), ("6:3", 7), ("4:4", 8), ("3:4", 8)])
def test_the_slot_pays_whatever_the_card(play, money):
    match = scene()
    do(match, f"play {play}")
    assert player(match).money == money


@pytest.mark.parametrize(
    ("slot", "kind"), [("A", "scout"), ("2", "scout"), ("5", "steal"), ("6", "office")]
)
def test_the_other_slots(slot, kind):
    match = scene()
    do(match, f"play 3:{slot}")
    assert asked(match) == (0, kind)


@pytest.mark.parametrize(
    "steps", [("play 3:3", "use done"), ("play 5:5", "steal none"), ("play 3:A", "scout none")]
)
def test_the_leaders_ability_may_be_declined(steps, every_question):
    match = scene()
    do(match, *steps)
    assert asked(match) == (0, "office") and player(match).money == 4
    assert all(safe.value is None for safe in match.view(0).safes.values())


def test_abilities_are_used_in_the_players_order(every_question):
    match = scene("rowdy outlaw", money=0)
    do(match, "play 3:3")
    assert offered(match) == ["leader", "done"]
    do(match, "use leader", "use outlaw")
    assert player(match).money == 3 - 2 and asked(match) == (0, "steal")


def test_use_all_is_offered_only_when_order_cannot_matter(every_question):
    match = scene("rowdy prospector")
    do(match, "play 3:3", "use all")
    assert player(match).money == 4 + 3 + 3
    for other in ("rowdy dog", "helpful outlaw", "insatiable outlaw"):
        match = scene("dusty prospector", other)
        do(match, "play 3:3")
        assert "all" not in offered(match)


def test_scouting_shows_the_safe_and_must_be_followed_by_a_mark():
    match = scene()
    told = do(match, "play 3:A", "scout lab-e")
    assert events.SawSafe("lab-e", 6, audience=frozenset({0})) in told
    assert offered(match) == list("234567")
    do(match, "number 2")
    assert match.view(1).safes["lab-e"].marks == ((0, 2),)


def test_a_number_that_has_run_out_cannot_be_marked():
    match = scene(then=lambda state: mark(state, 0, "lab-a", 6, 7))
    do(match, "play 3:A", "scout lab-a")
    assert offered(match) == list("2345")


def all_marks_out(state):
    mark(state, 0, "lab-a", 2, 2, 3, 4)
    mark(state, 0, "lab-b", 5)
    mark(state, 0, "lab-c", 6)
    mark(state, 0, "lab-d", 7)
    give(state, 1, "lab-a")
    give(state, 0, "lab-b")


def test_with_no_marks_left_one_may_be_moved_but_not_off_an_opponents_safe():
    match = scene(then=all_marks_out)
    do(match, "play 3:A", "scout lab-d")
    assert offered(match) == ["lab-b:0:5", "lab-c:0:6", "none"]
    do(match, "move-mark lab-b:0:5")
    assert offered(match) == ["4", "5"]
    do(match, "number 4")
    safes = state_of(match).safes
    assert (safes["lab-b"].marks, safes["lab-d"].marks) == ((), ((0, 7), (0, 4)))


def test_with_no_marks_left_the_safe_may_stay_unmarked():
    match = scene(then=all_marks_out)
    do(match, "play 3:A", "scout lab-e", "move-mark none")
    assert (match.view(0).safes["lab-e"].value, match.view(0).safes["lab-e"].marks) == (6, ())


def test_hiring_pays_the_uncovered_cost_and_the_saloon_slides_right():
    match = scene(saloon=("lazy cow", "rowdy dog", "lucky chef"))
    newcomer = f"{state_of(match).traits[0]} {state_of(match).jobs[0]}"
    do(match, "play 6:6", "hire dog")
    assert player(match).money == 4 - (4 - 2)
    assert names(player(match).gang) == ["rowdy dog", None, None, None, None]
    assert names(state_of(match).saloon) == [newcomer, "lazy cow", "lucky chef"]


def test_only_those_within_the_players_means_are_for_hire():
    match = scene(saloon=("lazy dog", "rowdy cow", "selfish chef"), money=0)
    do(match, "play 6:6")
    assert offered(match) == ["dog", "sheriff"]


@pytest.mark.parametrize(("place", "gone"), [("1", "rowdy dog"), ("none", "bold deputy")])
def test_a_full_gang_discards_a_member_or_the_newcomer(place, gone):
    match = scene(*FULL_GANG, saloon=("bold deputy", "atomic martyr", "electric fence"))
    do(match, "play 3:3", "use done", "hire deputy", f"place {place}")
    assert names(state_of(match).discards) == [gone]
    assert set(names(player(match).gang)) == {*FULL_GANG, "bold deputy"} - {gone}


def test_hiring_allows_any_rearrangement_but_no_discard_while_there_is_room():
    match = scene(
        "lazy cow", "rowdy dog", saloon=("helpful chef", "atomic martyr", "electric fence")
    )
    do(match, "play 5:5", "steal none", "hire chef")
    assert offered(match) == ["2", "3", "4", "rearrange"]
    do(match, "place rearrange", "rearrange 0+1", "place rearrange", "rearrange 1+3", "place 4")
    assert names(player(match).gang) == ["rowdy dog", None, None, "lazy cow", "helpful chef"]


@pytest.mark.parametrize(
    ("option", "money", "free"),
    [("sell", 6, [1, 2]), ("bail:0", 2, [2, 2]), ("bail:0+0", 0, [3, 2])],
)
def test_the_sheriffs_office(option, money, free):
    match = scene(free=1, jailed=2)
    do(match, "play 6:6", f"office {option}")
    assert (player(match).money, [each.free for each in state_of(match).players]) == (money, free)


def test_bail_can_free_anyones_henchmen():
    match = scene()
    do(match, "play 6:6", "office bail-others")
    assert offered(match) == ["bail:1", "bail:0+1"]
    do(match, "bail bail:0+1")
    assert (player(match).money, player(match).free, player(match, 1).free) == (0, 3, 3)


@pytest.mark.parametrize(
    ("days", "day", "money", "allowed"),
    [(2, 1, 12, False), (2, 2, 11, False), (2, 2, 12, True), (3, 2, 12, False), (3, 3, 12, True)],
)
def test_a_bribe_takes_12_dollars_and_the_last_day(days, day, money, allowed):
    match = scene(days=days, day=day, money=money)
    do(match, "play 6:6", "hire sheriff")
    assert ("bribe:lab-e" in offered(match)) == allowed
    if allowed:
        do(match, "office bribe:lab-e")
        assert (player(match).money, match.view(None).held(0)) == (0, ["lab-e"])


def test_the_saloon_shrinks_when_a_deck_runs_out_and_the_office_stays_open():
    match = scene(saloon=("atomic martyr",), then=lambda state: state.traits.clear())
    coast(match)
    assert state_of(match).saloon == []
    do(match, "play 6:6")
    assert offered(match) == ["sell", "bail:1", "bail-others"]


def test_turns_go_clockwise_four_each():
    match, turns = scene(seats=3), []
    while match.view(None).day == 1:
        turns.append(pending(match).seat)
        coast(match)
    assert turns == [0, 1, 2] * 4


def test_the_longest_plain_turn_takes_six_taps():
    match = scene(day=2, money=12, then=lambda state: give(state, 0, "depot-a", "depot-b"))
    taps = (
        "play 3:A",
        "scout lab-e",
        "number 6",
        "hire sheriff",
        "office bribe:lab-e",
        "abandon depot-a",
    )
    do(match, *taps)
    assert asked(match) == (1, "suspect")


@pytest.mark.parametrize("seed", range(12))
def test_no_turn_without_a_special_ability_takes_more_than_six_taps(seed):
    match, chance = Match.start("scoundrels", 2 + seed % 3, seed, {"days": 3}), Chance.seeded(seed)
    taps, special = Counter(), set()
    while match.result is None:
        decision, turn = pending(match), match.turn
        ids = {choice.id for choice in decision.choices}
        picks = random_player(match, decision, chance)
        if (ids & CONTENT.jobs.keys() and decision.kind == "use") or "rearrange" in picks:
            special.add(turn)
        taps[turn] += decision.seat == match.view(None).active
        match.choose(decision.id, *picks)
        if any(isinstance(event, events.Used) for event in match.events):
            special.add(turn)
    assert 2 < max(count for turn, count in taps.items() if turn not in special) <= 6
