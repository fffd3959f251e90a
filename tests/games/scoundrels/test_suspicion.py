"""The suspicion window, the last chance, the house rule, refusals and standing orders."""

import pytest

from games import IllegalMove, Match
from games.core import Chance
from harness.rig import answer, offered, pending
from harness.scoundrels.census import CONTENT, GAME
from harness.scoundrels.positions import asked, coast, do, lay, player, scene
from tests.games.scoundrels.released import RELEASED

WORDS = GAME.words(["Ann", "Bob", "Cy"])


def windows(match):
    return [(d.seat, d.about) for d in match.decisions() if not d.blocking]


def refusal(match, seat, group):
    return GAME.voice.refusal(match.view(seat), "suspect", match.window_subject(group), WORDS)


def order(name, match, decision):
    [found] = [each for each in GAME.orders if each.id == name]
    return list(found.answer(match.view(decision.seat), decision, CONTENT, Chance.seeded(0)))


def no_henchmen_for_cy(state):
    state.players[2].free, state.players[2].jailed = 0, 3


def test_the_window_opens_with_the_card_to_opponents_with_a_free_henchman():
    match = scene(seats=3, then=no_henchmen_for_cy)
    assert windows(match) == []
    do(match, "play 3:5")
    assert windows(match) == [(1, "0:5")]


def test_a_suspicion_in_mid_choice_spoils_neither_click():
    match = scene(seats=3)
    do(match, "play 3:5")
    choosing = pending(match, 0)
    answer(match, 1, "suspect", "suspect")
    assert pending(match, 0) == choosing
    match.choose(choosing.id, "lab-e")
    assert (player(match).played[0].henchmen, player(match, 1).free) == ([1], 1)
    assert windows(match) == [(2, "0:5")]


def test_a_suspicion_does_not_take_a_target_from_under_the_active_players_click():
    def one_henchman(state):
        state.players[1].free, state.players[1].jailed = 1, 2

    match = scene("lazy deputy", seats=3, then=one_henchman)
    do(match, "play 6:6", "use deputy")
    answer(match, 1, "suspect", "suspect")
    do(match, "jail 1")
    assert (player(match, 1).free, player(match, 1).jailed) == (0, 2)


def test_the_last_chance_is_a_reaction_on_the_same_button():
    match = scene(seats=3)
    do(match, "play 6:6")
    group = pending(match, 1).group
    do(match, "office sell")
    last = match.decisions()
    assert [(d.seat, d.kind, d.blocking, d.default, d.group) for d in last] == [
        (seat, "suspect", True, "pass", group) for seat in (1, 2)
    ]
    assert all(d.public == ("suspect", "pass") for d in last)
    do(match, "suspect pass", "suspect suspect")
    assert player(match).played[0].henchmen == [2] and asked(match) == (1, "play")


def test_nobody_is_waited_for_who_cannot_suspect():
    match = scene(seats=3, then=no_henchmen_for_cy)
    do(match, "play 6:6")
    answer(match, 1, "suspect", "suspect")
    do(match, "office sell")
    assert asked(match) == (1, "play")


@pytest.mark.parametrize("closing", [False, True])
def test_each_bad_suspicion_is_told_why(closing):
    match = scene(seats=4, then=no_henchmen_for_cy)
    do(match, "play 6:6")
    window = pending(match, 1)
    match.choose(window.id, "suspect")
    if closing:
        do(match, "office sell")
    with pytest.raises(IllegalMove):
        match.choose(window.id, "suspect")
    assert "your own card" in refusal(match, 0, window.group)
    assert "already have a henchman" in refusal(match, 1, window.group)
    assert "no free henchman" in refusal(match, 2, window.group)


def test_a_repeated_suspicion_is_told_why_when_it_was_the_only_one_possible():
    match = scene()
    do(match, "play 6:6")
    window = pending(match, 1)
    match.choose(window.id, "suspect")
    assert "already have a henchman" in refusal(match, 1, window.group)


def test_a_late_suspicion_is_refused():
    match = scene(seats=3)
    do(match, "play 6:6")
    window = pending(match, 2)
    coast(match)
    do(match, "play 6:6")
    with pytest.raises(IllegalMove):
        match.choose(window.id, "suspect")
    assert all("Too late" in refusal(match, seat, window.group) for seat in range(3))


def test_late_suspicion_waits_for_nobody_and_lasts_until_you_next_play():
    match = scene(seats=3, late_suspicion=True)
    do(match, "play 6:6", "office sell")
    assert asked(match) == (1, "play") and windows(match) == [(1, "0:6"), (2, "0:6")]
    group = pending(match, 2).group
    do(match, "play 3:6")
    assert windows(match) == [(2, "0:6"), (2, "1:6"), (0, "1:6")]
    assert "Too late" in refusal(match, 1, group)
    match = Match.load(match.save())
    answer(match, 2, "suspect", "suspect")
    assert player(match).played[0].henchmen == [2]


def test_under_late_suspicion_the_days_last_cards_stay_open_until_you_pass():
    def last_round(state):
        for seat in range(3):
            for card in "345":
                lay(state, seat, card, card)

    match = scene(seats=3, late_suspicion=True, then=last_round)
    coast(match)
    coast(match)
    do(match, "play 6:A", "scout none")
    if asked(match) == (2, "hire"):
        do(match, "hire sheriff")
    do(match, "office sell")
    assert (offered(match, 0), offered(match, 1)) == (["1:A", "2:A", "pass"], ["2:A", "pass"])
    assert pending(match).default is None and windows(match) == []
    do(match, "last-call 2:A", "last-call pass")
    assert [(d.seat, d.kind) for d in match.decisions()] == [(0, "last-call")]
    do(match, "last-call pass")
    assert [player(match, seat).reputation for seat in range(3)] == [1, 0, -1]


def test_dont_suspect_today_passes_and_lapses_with_the_day():
    match = scene()
    do(match, "play 6:6")
    assert order("no-suspicion-today", match, pending(match, 1)) == []
    do(match, "office sell")
    assert order("no-suspicion-today", match, pending(match, 1)) == ["pass"]
    [term] = [each.term for each in GAME.orders if each.id == "no-suspicion-today"]
    assert term(match.view(1)) == term(scene().view(1)) != term(scene(day=2).view(1))


@pytest.mark.parametrize(
    ("steps", "picks"),
    [
        (["play 5:5"], ["suspect"]),
        (["play 3:5", "steal none", "office sell"], ["suspect"]),
        (["play 5:6"], []),
        (["play 5:6", "use outlaw", "steal lab-a"], ["suspect"]),
    ],
)
def test_suspect_the_next_steal(steps, picks):
    match = scene("lazy outlaw")
    do(match, *steps)
    assert order("suspect-next-steal", match, pending(match, 1)) == picks


@pytest.mark.parametrize(
    ("gang", "picks"), [((), ["leader"]), (("rowdy banker",), ["all"]), (("rowdy cow",), [])]
)
def test_take_free_money_never_takes_a_choice_away(gang, picks, every_question):
    match = scene(*gang)
    do(match, "play 3:3")
    assert order("take-free-money", match, pending(match, 0)) == picks


def test_whoever_passed_gets_another_chance_if_the_turn_goes_on():
    match = scene("vengeful outlaw", seats=3, edition=RELEASED)
    do(match, "play 3:6", "office sell", "suspect suspect", "suspect pass")
    do(match, "use outlaw", "steal lab-e")
    assert asked(match) == (2, "suspect")
    do(match, "suspect suspect")
    assert player(match).played[0].henchmen == [1, 2] and asked(match) == (1, "play")


@pytest.mark.parametrize("late", [False, True])
def test_whoever_passed_is_still_warned_before_a_henchman_is_jailed(late):
    def last_turn(state):
        state.first = 1
        for seat, cards in enumerate(["345", "3456", "3456"]):
            for card in cards:
                lay(state, seat, card, card)

    match = scene("vengeful deputy", seats=3, late_suspicion=late, then=last_turn, edition=RELEASED)
    answers = ["last-call 0:6", "last-call pass"] if late else ["suspect suspect", "suspect pass"]
    do(match, "play 6:6", "office sell", *answers, "use deputy", "jail 2")
    assert asked(match) == (2, "warning")


def test_late_suspicion_ends_before_a_start_of_turn_ability_can_look_at_the_card():
    match = scene(rival=["venerable reporter"], late_suspicion=True)
    do(match, "play 3:6", "office sell")
    assert windows(match) == [(1, "0:6")]
    do(match, "use reporter")
    assert match.view(1).players[0].played[0].card == "3" and windows(match) == []
