"""One test for each note that the rulebook's glossary has about a job."""

import pytest

from games.scoundrels import events
from harness.rig import offered, state_of
from harness.scoundrels.positions import (
    DEAR,
    asked,
    at_dusk,
    do,
    give,
    lay,
    mark,
    names,
    on_six,
    player,
    scene,
    unusable,
)

pytestmark = pytest.mark.usefixtures("every_question")

NO_HENCHMEN = {"free": 0, "jailed": 3}


def test_abomination_puts_the_card_back_before_deciding_to_shuffle():
    match = on_six("lazy abomination")
    do(match, "use abomination", "foresee 1")
    assert asked(match) == (0, "shuffle") and player(match, 1).deck == list("A20")
    assert events.Shuffled(0, 1) in do(match, "shuffle shuffle")
    assert sorted(player(match, 1).deck) == list("02A")


def test_marshal_does_not_use_up_step_3():
    match = on_six("lazy marshal", money=2)
    do(match, "use marshal", "office sell", "office sell")
    assert player(match).money == 2 + 2 + 2


def test_con_artist_cannot_be_used_at_minus_2():
    assert unusable(on_six("lazy con-artist", reputation=-2))
    assert not unusable(on_six("lazy con-artist", reputation=-1))


def test_automaton_has_no_hand_limit():
    match = scene("selfless automaton", money=0)
    do(match, "use automaton")
    assert player(match).hand == list("A3456")


def test_automaton_draws_nothing_from_an_empty_deck():
    def empty(state):
        me = state.players[0]
        me.hand, me.deck = me.hand + me.deck, []

    match = on_six("lazy automaton", then=empty)
    do(match, "use automaton")
    assert len(player(match).hand) == 6


def test_automaton_leaves_fewer_to_draw_at_the_days_end():
    match = scene("nocturnal automaton", then=at_dusk())
    do(match, "use automaton")
    assert len(player(match).hand) == 4


def test_investor_counts_the_card_just_played():
    match = on_six("lazy investor", then=lambda state: lay(state, 0, "3", "3"))
    do(match, "use investor")
    assert player(match).money == 4 + 2


def test_investor_gains_4_at_the_days_end():
    match = scene("nocturnal investor", then=at_dusk())
    do(match, "use investor")
    assert player(match).money == 4 + 4


def test_horse_is_not_the_one_discarded():
    match = on_six("lazy horse", "rowdy cow")
    do(match, "use horse")
    assert names(player(match).scoundrels()) == ["lazy horse"]


def test_horse_used_twice_uses_two_different_scoundrels():
    match = on_six("attractive horse", "rowdy banker", "cybernetic prospector", "bold cow")
    do(match, "use horse", "use-gang banker", "again again")
    assert offered(match) == ["prospector", "cow"]


def test_horse_can_use_an_innkeeper_to_use_the_saloon():
    match = on_six("lazy horse", "rowdy innkeeper", saloon=("selfish banker", *DEAR))
    do(match, "use horse", "use-saloon banker")
    assert player(match).money == 4 + 4


def test_horse_ignores_timing_and_icons_but_not_the_price():
    match = on_six("lazy horse", "lucky banker")
    do(match, "use horse")
    assert player(match).money == 4 + 4
    match = scene("sneaky horse", "venerable banker")
    do(match, "use done", "play 5:5", "use horse")
    assert names(state_of(match).discards) == ["venerable banker"]
    match = scene("cybernetic horse", "cruel banker")
    do(match, "play 3:A", "use horse")
    assert player(match).jailed == 2


def test_test_subject_looks_at_the_safes_on_neither_the_board_nor_a_leader():
    match = on_six("lazy test-subject", then=lambda state: give(state, 1, "lab-a"))
    do(match, "use test-subject")
    seen = {key: safe.value for key, safe in match.view(0).safes.items() if safe.value}
    assert seen == {"depot-f": 5, "estate-f": 6, "lab-f": 7}


def test_chef_cannot_be_used_without_money():
    assert unusable(on_six("lazy chef", money=0)) and not unusable(on_six("lazy chef", money=1))


@pytest.mark.parametrize(("job", "kind"), [("doctor", "hire-discard"), ("courier", "hire-saloon")])
def test_doctor_and_courier_pay_the_full_cost(job, kind):
    place = {"discards": ["rowdy cow"]} if job == "doctor" else {"saloon": ["rowdy cow", *DEAR]}
    match = on_six(f"lazy {job}", money=3, **place)
    told = do(match, f"use {job}", f"{kind} cow")
    assert (
        events.Hired(0, "cow", "rowdy", 4) in told and names(player(match).gang)[1] == "rowdy cow"
    )


def test_doctor_sets_off_an_arrow_that_he_hires():
    match = on_six("lazy doctor", discards=["helpful banker"])
    do(match, "use doctor", "hire-discard banker", "place 1")
    assert offered(match) == ["banker", "done"]


def test_doctor_does_not_set_off_an_insatiable_that_he_hires():
    match = on_six("lazy doctor", discards=["insatiable banker"])
    do(match, "use doctor", "hire-discard banker")
    assert unusable(match)


def test_doctor_can_be_replaced_by_his_hire_and_then_sets_off_no_arrow():
    gang = ("lazy doctor", "helpful banker", "bold dog", "cybernetic maid", "rowdy chef")
    match = on_six(*gang, discards=["fibbing cow"])
    do(match, "use doctor", "hire-discard cow", "place 0")
    assert names(player(match).gang)[0] == "fibbing cow" and unusable(match)


def test_doctor_can_hire_himself_out_of_the_discard_pile():
    match = on_six("lazy gravedigger", discards=["bold doctor"])
    do(match, "use gravedigger", "hire-discard doctor")
    assert names(player(match).scoundrels()) == ["lazy gravedigger", "bold doctor"]


def test_doctor_uses_a_when_hired_scoundrel_which_stays_on_top():
    match = on_six("lazy doctor", discards=["charming banker", "bold cow"])
    do(match, "use doctor", "hire-discard banker", "use banker")
    assert player(match).money == 4 + 2 - 3 + 4
    assert names(state_of(match).discards) == ["charming banker", "bold cow"]


def test_doctor_used_twice_cannot_use_the_same_card_twice():
    match = on_six("attractive doctor", discards=["charming banker"])
    do(match, "use doctor", "hire-discard banker", "use banker", "again again")
    assert asked(match) == (0, "hire")


def test_mastermind_marks_without_scouting():
    match = on_six("lazy mastermind", "curious banker")
    do(match, "use mastermind", "mark-steal lab-e")
    assert asked(match) == (0, "number") and match.view(0).safes["lab-e"].value is None
    do(match, "number 6")
    assert unusable(match)


def test_mastermind_may_mark_again_a_safe_that_he_knows():
    match = on_six("lazy mastermind", then=lambda state: mark(state, 0, "lab-e", 6))
    assert match.view(0).safes["lab-e"].value == 6
    do(match, "use mastermind", "mark-steal lab-e", "number 6")
    assert state_of(match).safes["lab-e"].marks == ((0, 6), (0, 6))


def test_reporter_may_look_at_your_own_card():
    match = on_six("lazy reporter", then=lambda state: lay(state, 1, "3", "4"))
    do(match, "use reporter")
    assert offered(match) == ["0:6", "1:4"]


def test_reporter_gains_3_but_sees_nothing_at_the_days_end():
    match = scene("nocturnal reporter", then=at_dusk())
    told = do(match, "use reporter")
    assert player(match).money == 4 + 3
    assert not any(isinstance(event, events.SawCards) for event in told)


def test_inventor_picks_an_unused_safe_by_colour_and_sees_it_only_once_stolen():
    match = on_six("lazy inventor")
    do(match, "use inventor")
    assert offered(match) == ["depot-f", "estate-f", "lab-f"]
    assert match.view(0).safes["lab-f"].value is None
    do(match, "steal lab-f")
    assert match.view(0).safes["lab-f"].value == 7


def test_inventor_abandons_a_safe_to_its_zone():
    match = on_six("lazy inventor", then=lambda state: give(state, 0, "lab-a"))
    do(match, "use inventor", "steal lab-f", "abandon lab-f")
    assert "lab-f" in match.view(None).held(None)


def test_inventor_abandons_a_safe_to_the_unused_ones_if_its_zone_is_full():
    match = on_six("lazy inventor", then=lambda state: give(state, 0, "depot-a"))
    do(match, "use inventor", "steal lab-f", "abandon lab-f")
    assert state_of(match).safes["lab-f"].unused


def test_innkeeper_discards_what_discards_itself_and_the_saloon_refills():
    match = on_six("lazy innkeeper", saloon=("selfish cow", *DEAR))
    do(match, "use innkeeper", "use-saloon cow")
    assert names(state_of(match).discards) == ["selfish cow"] and len(state_of(match).saloon) == 3


def test_arsonist_removes_every_henchman_on_the_card_for_good():
    match = on_six("lazy arsonist", seats=3, then=lambda state: lay(state, 0, "3", "4", 1, 2))
    do(match, "use arsonist")
    assert player(match).played[0].henchmen == []
    assert [(each.free, each.jailed) for each in state_of(match).players[1:]] == [(1, 1), (1, 1)]


def test_prisoner_asks_each_opponent_clockwise():
    match = on_six("lazy prisoner", seats=3)
    do(match, "use prisoner", "warning pass")
    assert asked(match) == (1, "dilemma")
    do(match, "dilemma henchman", "warning pass", "dilemma reputation")
    assert [(each.jailed, each.reputation) for each in state_of(match).players[1:]] == [
        (2, 0),
        (1, -1),
    ]


def test_prisoner_costs_reputation_to_an_opponent_with_no_free_henchman():
    match = on_six("lazy prisoner", then=lambda state: lay(state, 0, "3", "3", 1))
    do(match, "use prisoner", "warning suspect")
    assert (player(match, 1).reputation, player(match, 1).jailed) == (-1, 1)


def test_bank_robber_needs_a_free_henchman():
    assert unusable(on_six("lazy bank-robber", **NO_HENCHMEN))
    assert not unusable(on_six("lazy bank-robber"))


def test_renegade_needs_an_opponent_with_more_safes():
    assert unusable(on_six("lazy renegade"))
    assert not unusable(on_six("lazy renegade", then=lambda state: give(state, 1, "lab-a")))


def tailoring(*gang):
    return on_six("lazy tailor", *gang, saloon=("selfish banker", *DEAR))


def test_tailor_exchanges_the_two_jobs_and_allows_no_rearranging():
    match = tailoring("rowdy cow")
    do(match, "use tailor", "swap-jobs cow+banker")
    assert names(player(match).gang)[1] == "rowdy banker" and asked(match) == (0, "office")
    assert "selfish cow" in names(state_of(match).saloon)


def test_tailor_gives_no_second_use_to_a_scoundrel_half_of_which_was_used():
    match = tailoring("dusty prospector")
    do(match, "use prospector", "use tailor", "swap-jobs prospector+banker")
    assert unusable(match)


def test_tailor_makes_a_scoundrel_that_can_be_used_at_once():
    match = tailoring("dusty prospector")
    do(match, "use tailor", "swap-jobs prospector+banker")
    assert offered(match) == ["banker", "done"]


def test_tailor_sets_off_an_arrow_with_its_new_job():
    match = tailoring("helpful cow")
    do(match, "use tailor", "swap-jobs cow+banker")
    assert offered(match) == ["banker", "done"]


def test_tailor_cannot_swap_his_own_job():
    match = tailoring("rowdy cow")
    do(match, "use tailor")
    assert offered(match) == ["cow+banker", "cow+martyr", "cow+fence"]


@pytest.mark.parametrize("top", ["bold cow", "charming banker"])
def test_gravedigger_uses_what_discards_itself_and_puts_it_at_the_bottom(top):
    match = on_six("lazy gravedigger", discards=[top, "rowdy dog"])
    do(match, "use gravedigger")
    assert player(match).money > 4 and names(state_of(match).discards) == ["rowdy dog", top]


def test_gravedigger_cannot_use_a_card_that_was_used_this_turn():
    match = on_six("lazy gravedigger", "dusty cow", discards=["rowdy banker"])
    do(match, "use cow")
    assert unusable(match)


def test_gravedigger_on_top_of_the_discard_pile_has_no_effect():
    match = on_six("lazy doctor", discards=["charming gravedigger", "rowdy banker"])
    told = do(match, "use doctor", "hire-discard gravedigger")
    assert [event.card for event in told if isinstance(event, events.Used)] == ["doctor"]
    assert unusable(match)


@pytest.mark.parametrize(("cards", "won"), [("3A26504", 6), ("3A26405", 0)])
def test_gambler_shuffles_the_card_in_whatever_it_is(cards, won):
    match = on_six("lazy gambler", cards=cards)
    assert events.Gambled(0, cards[4], won) in do(match, "use gambler")
    assert player(match).trail[-1].kind == "shuffle" and player(match).money == 4 + 1 + won


def test_impostor_does_not_use_the_new_job():
    match = on_six("lazy impostor", saloon=("selfish banker", *DEAR))
    do(match, "use impostor", "swap-own-job banker")
    assert names(player(match).gang)[0] == "lazy banker" and unusable(match)


def brainwashing(state):
    lay(state, 1, "3", "3")
    lay(state, 2, "3", "3")
    lay(state, 2, "4", "4", 1)


@pytest.mark.parametrize(("owner", "cards"), [(0, ["1:3", "2:3", "2:4"]), (1, ["2:3"])])
def test_brainwasher_picks_an_opponents_card_not_the_henchmans_own_nor_one_he_watches(owner, cards):
    match = on_six("lazy brainwasher", seats=3, then=brainwashing)
    do(match, "use brainwasher", f"brainwash {owner}")
    assert offered(match) == [*cards, "none"]
    do(match, "plant 2:3")
    assert (player(match, 2).played[0].henchmen, player(match, owner).jailed) == ([owner], 0)


def test_brainwasher_does_nothing_without_freeing_a_henchman():
    def empty_jail(state):
        for each in state.players:
            each.free, each.jailed = 3, 0
        brainwashing(state)

    assert unusable(on_six("lazy brainwasher", seats=3, then=empty_jail))


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("job", ["deputy", "bounty-hunter"])
def test_deputy_and_bounty_hunter_let_the_victim_suspect_first(job, late):
    match = on_six(f"lazy {job}", late_suspicion=late, then=lambda s: lay(s, 0, "3", "3", 1))
    do(match, f"use {job}")
    assert asked(match) == (1, "warning")
    do(match, "warning suspect")
    assert (player(match).played[-1].henchmen, player(match, 1).jailed) == ([1], 1)
