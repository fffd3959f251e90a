"""Corners of the rules, each with the result that the rulebook or the card's text calls for."""

from games.scoundrels import events
from games.scoundrels.voice.cardtext import offer_line
from harness.rig import answer, offered
from harness.scoundrels.census import GAME
from harness.scoundrels.positions import (
    DEAR,
    asked,
    at_dusk,
    do,
    give,
    mark,
    on_six,
    player,
    scene,
)

WORDS = GAME.words(["Ann", "Bob"])


def test_an_end_of_day_scoundrel_acts_before_the_last_reveal_and_nothing_after_it():
    match = scene("nocturnal outlaw", day=2, then=at_dusk((1, "3", "A", 0)))
    assert not any(play.face_up for play in match.view(0).players[1].played)
    told = do(match, "use outlaw", "steal lab-e")
    kinds = [type(event) for event in told]
    assert kinds.index(events.Stole) < kinds.index(events.Judged) and match.result


def test_a_nocturnal_showman_counts_the_henchmen_before_they_go():
    match = scene("nocturnal showman", then=at_dusk((0, "3", "3", 1), (0, "4", "4", 1)))
    assert player(match).money == 4 + 6


def test_opponents_are_warned_before_the_witness_turns_up_a_bluff():
    match = scene("smelly witness", cards="0346A25")
    do(match, "play 0:5", "use leader", "steal lab-e", "use witness")
    assert asked(match) == (1, "showing")
    do(match, "showing suspect")
    assert player(match).played[0].henchmen == [1]


def test_a_charming_card_that_got_a_used_impostor_is_hired_without_its_ability():
    match = on_six("lazy impostor", saloon=("charming banker", *DEAR))
    do(match, "use impostor", "swap-own-job banker")
    told = do(match, "hire impostor")
    assert events.Hired(0, "impostor", "charming", 1) in told
    assert not any(isinstance(event, events.Used) for event in told)


def test_a_safecracker_with_no_marked_safe_cannot_be_used_and_sets_off_no_arrow():
    assert player(on_six("lazy safecracker", "helpful banker")).money == 4
    with_bonus = on_six("lucky safecracker", "helpful banker")
    answer(with_bonus, 0, "use", "safecracker")
    assert player(with_bonus).money == 4 + 1
    able = on_six("lazy safecracker", "helpful banker", then=lambda s: mark(s, 0, "lab-a", 2))
    do(able, "use safecracker")
    assert player(able).money == 4 + 4


def test_the_saloon_says_which_selfless_scoundrels_can_never_act_on_their_own():
    lines = {job: offer_line((job, "selfless"), WORDS) for job in WORDS.content.jobs}
    never = {job for job, line in lines.items() if "Never on its own" in line}
    assert never == {"chef", "outlaw", "preacher", "appraiser"}


def test_the_mapmaker_says_that_it_counts_all_the_safes():
    def marks(state):
        mark(state, 0, "lab-a", 2)
        mark(state, 0, "depot-a", 3, 4)
        give(state, 1, "lab-a")

    assert player(on_six("lazy mapmaker", then=marks)).money == 4 + 3
    assert "on all the safes" in offer_line(("mapmaker", "lazy"), WORDS)


def test_a_job_that_the_days_end_would_thwart_says_so():
    note = "At the day's end, played cards are out of reach."
    assert offer_line(("witness", "nocturnal"), WORDS).endswith(note)
    assert note not in offer_line(("witness", "lazy"), WORDS) + offer_line(("cow", "bold"), WORDS)


def test_a_scoundrel_that_nobody_would_decline_is_not_asked_about_but_a_hostile_one_is():
    assert asked(on_six("lazy surveyor")) == (0, "scout")
    assert offered(on_six("lazy gossip")) == ["gossip", "done"]


def test_information_is_sold_in_one_tap_and_the_oldest_scoundrel_still_leaves():
    match = on_six(saloon=("lazy dog", *DEAR))
    do(match, "hire sheriff:sell")
    assert player(match).money == 4 + 2 and asked(match) == (1, "suspect")
    assert [card.job for card in match.view(0).discards] == ["fence"]


def test_suspicions_of_one_card_are_one_line_and_none_once_it_has_been_judged():
    match = scene(seats=3)
    told = do(match, "play 6:6", "office sell", "suspect suspect", "suspect suspect")
    words = GAME.words(["Ann", "Bob", "Cy"])

    def lines(told):
        return [each.line for each in GAME.news(match.view(0), told, words) if "susp" in each.line]

    assert lines(told) == ["Bob and Cy suspect your 6."]
    assert lines([*told, events.DayEnded(1, 1)]) == []
