"""One test for each note that the rulebook's glossary has about a trait or a strategy card."""

import pytest

from games.scoundrels import events
from harness.rig import offered, state_of
from harness.scoundrels.positions import (
    DEAR,
    asked,
    at_dusk,
    coast,
    do,
    lay,
    names,
    on_six,
    player,
    scene,
    unusable,
)

pytestmark = pytest.mark.usefixtures("every_question")

TWO_BLUFFS = (0, "3", "A", 1), (0, "4", "2", 1)


def uses(told):
    return [event.card for event in told if isinstance(event, events.Used)]


@pytest.mark.parametrize("trait", ["charming", "light-fingered", "tenacious"])
def test_when_hired_needs_no_room_in_the_gang(trait):
    gang = ["bold cow", "rowdy dog", "fibbing chef", "cybernetic maid", "talkative barber"]
    match = on_six(*gang, saloon=(f"{trait} banker", *DEAR))
    do(match, "hire banker", "use banker", *["again again"] * (trait == "tenacious"))
    assert names(player(match).gang) == gang and asked(match) == (1, "suspect")


def test_selfless_needs_no_money_and_a_gain_cannot_be_left_out():
    assert unusable(scene("selfless banker", money=1))
    match = scene("selfless reporter", money=0)
    do(match, "use reporter")
    assert player(match).money == 3


def test_attractive_is_used_twice_before_it_is_discarded():
    match = on_six("attractive cow")
    do(match, "use cow")
    assert state_of(match).discards == []
    do(match, "again again")
    assert (player(match).money, names(state_of(match).discards)) == (14, ["attractive cow"])


def test_attractive_may_be_used_only_once():
    match = on_six("attractive banker")
    do(match, "use banker", "again done")
    assert player(match).money == 8 and unusable(match)


def test_attractive_faces_the_new_state_of_things_the_second_time():
    match = on_six("attractive outlaw", money=3)
    do(match, "use outlaw", "steal lab-a")
    assert asked(match)[1] != "again"


def test_attractive_impostor_uses_the_new_job_the_second_time():
    match = on_six("attractive impostor", saloon=("selfish banker", *DEAR))
    told = do(match, "use impostor", "swap-own-job banker", "again again")
    assert uses(told) == ["impostor", "banker"]


@pytest.mark.parametrize("job", ["horse", "innkeeper", "gravedigger"])
def test_attractive_cannot_use_the_same_other_scoundrel_twice(job):
    match = on_six(
        f"attractive {job}",
        "rowdy banker",
        saloon=["bold prospector"],
        discards=["cybernetic chef"],
    )
    used = uses(do(match, f"use {job}", "again again"))
    assert used.count(job) == 2 and len(used) == 3


def test_attractive_goes_twice_before_its_arrow_which_goes_once():
    match = on_six("attractive banker", "helpful prospector")
    told = do(match, "use banker", "again again", "use prospector")
    assert uses(told) == ["banker", "banker", "prospector"] and unusable(match)


def test_bold_works_once_at_the_days_end_however_often_reputation_is_lost():
    match = scene("bold banker", then=at_dusk(*TWO_BLUFFS))
    do(match, "use banker")
    assert player(match).reputation == -2 and unusable(match)


def test_talkative_works_once_at_the_days_end_however_often_reputation_is_gained():
    match = scene(rival=["talkative banker"], then=at_dusk(*TWO_BLUFFS))
    do(match, "use banker")
    assert player(match, 1).reputation == 2 and unusable(match)


def test_talkative_does_not_work_at_6_reputation():
    assert unusable(scene("talkative banker", reputation=6, then=at_dusk((1, "3", "A", 0))))
    assert not unusable(scene("talkative banker", reputation=5, then=at_dusk((1, "3", "A", 0))))


@pytest.mark.parametrize(("number", "usable"), [(7, True), (6, False)])
def test_fibbing_needs_a_number_that_is_not_listed_for_the_zone(number, usable):
    match = scene("fibbing banker")
    do(match, "play 3:A", "scout estate-a", f"number {number}")
    assert unusable(match) != usable


def test_cruel_needs_a_free_henchman():
    match = on_six("cruel banker", free=1, jailed=2, then=lambda state: lay(state, 1, "3", "3", 0))
    assert unusable(match)


def test_selfish_comes_after_step_3_and_before_the_last_chance():
    match = on_six("selfish banker")
    do(match, "office sell", "use banker")
    assert asked(match) == (1, "suspect")


def test_an_arrow_needs_its_neighbour_to_be_used():
    match = on_six("impatient banker", "lazy prospector")
    do(match, "use done")
    assert unusable(match)


def test_an_arrow_is_not_set_off_by_a_neighbour_that_cannot_be_paid_for():
    assert unusable(on_six("impatient banker", "lazy outlaw", money=1))


def test_an_arrow_is_set_off_even_if_an_optional_part_is_left_out():
    match = on_six("impatient banker", "lazy courier", money=9)
    do(match, "use courier", "hire-saloon none")
    assert offered(match) == ["banker", "done"]


def test_an_arrow_hired_next_to_its_hirer_is_used_at_once():
    match = on_six(None, "lazy courier", saloon=("impatient banker", *DEAR))
    do(match, "use courier", "hire-saloon banker", "place 0")
    assert offered(match) == ["banker", "done"]


def test_the_rulebooks_helpful_prospector_follows_the_smelly_dog_that_discards_itself():
    match = scene("smelly dog", "helpful prospector")
    do(match, "play 5:5", "use dog", "scout lab-a", "number 2")
    assert offered(match) == ["prospector", "done"]


def innocent(*gang):
    return scene("innocent investor", *gang, cards="0345A26")


def test_innocent_puts_the_0_face_up_in_no_slot_and_it_counts_as_played():
    match = innocent()
    do(match, "play 0:0")
    assert match.view(1).players[0].played[0].card == "0" and player(match).money == 4 + 1
    coast(match)
    coast(match)
    assert {play[-1] for play in offered(match)} == set("A23456")


def test_innocents_0_goes_under_the_deck_with_the_rest():
    match = innocent()
    do(match, "play 0:0")
    while match.view(None).day == 1:
        coast(match)
    assert sorted(player(match).hand + player(match).deck) == sorted("0A23456")
    assert set("A26") <= set(player(match).hand)


def test_innocents_0_cannot_be_suspected():
    match = innocent()
    do(match, "play 0:0")
    assert [decision.seat for decision in match.decisions()] == [0]
    do(match, "office sell")
    assert asked(match) == (1, "play")


def test_innocent_may_bluff_with_the_0_instead():
    assert {"0:0", "0:5"} <= set(offered(innocent()))
    assert "0:0" not in offered(scene(cards="0345A26"))


@pytest.mark.parametrize(
    ("job", "steps", "usable"),
    [
        ("prospector", ["play 6:6", "use prospector"], True),
        ("con-artist", ["play 6:6", "use con-artist"], True),
        ("prospector", ["play 3:3", "use leader"], False),
        ("marshal", ["play 6:6", "use marshal", "office sell"], False),
        ("prospector", ["play 6:6", "use done", "office sell"], False),
    ],
)
def test_insatiable_follows_only_money_from_a_scoundrel(job, steps, usable):
    match = scene("insatiable banker", f"lazy {job}")
    do(match, *steps)
    assert unusable(match) != usable


def test_irritating_sets_off_an_arrow_that_was_just_hired():
    match = on_six("irritating prospector", saloon=("helpful banker", *DEAR))
    do(match, "hire banker", "place 1", "use prospector")
    assert offered(match) == ["banker", "done"]


def test_transform_allies_makes_a_when_hired_scoundrel_useless():
    match = scene("lazy banker", saloon=("charming cow", *DEAR), strategy="transform-allies")
    do(match, "use transform-allies", "swap-traits banker+cow", "play 6:6")
    assert names(player(match).gang)[0] == "charming banker" and unusable(match)


def test_venerable_is_used_in_full_before_it_is_discarded():
    match = scene("venerable dog")
    do(match, "use dog", "scout lab-a")
    assert state_of(match).discards == []
    do(match, "number 2")
    assert names(state_of(match).discards) == ["venerable dog"]


@pytest.mark.parametrize(("first", "then"), [("banker", "play"), ("prospector", "use")])
def test_venerable_and_selfless_go_in_the_players_order_and_must_still_qualify(first, then):
    match = scene("venerable banker", "selfless prospector", money=0)
    do(match, f"use {first}")
    assert asked(match) == (0, then)


def test_cruel_jails_the_henchman_before_the_chef_counts_those_who_are_free():
    match = on_six("cruel chef")
    do(match, "use chef")
    assert (player(match).free, player(match).money) == (1, 4 - 1 + 2)


@pytest.mark.parametrize("trait", ["charming", "light-fingered", "tenacious"])
def test_when_hired_discards_itself_from_the_saloon_if_an_innkeeper_uses_it(trait):
    match = on_six("lazy innkeeper", saloon=(f"{trait} banker", *DEAR))
    do(match, "use innkeeper", "use-saloon banker")
    assert names(state_of(match).discards) == [f"{trait} banker"]


def test_when_hired_is_a_hire_and_so_allows_rearranging():
    match = on_six("helpful cow", "rowdy dog", saloon=("charming banker", *DEAR))
    do(match, "hire banker", "rearrange 0+1", "rearrange none", "use banker")
    assert names(player(match).scoundrels()) == ["rowdy dog", "helpful cow"]
