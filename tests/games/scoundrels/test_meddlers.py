"""Our cards that play on bluffs, marks, henchmen, reputation and each other."""

import pytest

from games.scoundrels import events
from harness.rig import answer, offered, pending, state_of
from harness.scoundrels.census import GAME
from harness.scoundrels.positions import (
    DEAR,
    asked,
    coast,
    do,
    give,
    lay,
    mark,
    names,
    on_six,
    player,
    scene,
)

pytestmark = pytest.mark.usefixtures("every_question")

MEDDLERS = (
    "assayer", "fortune-teller", "nun", "forger", "rodeo-clown", "ventriloquist", "headhunter",
    "judge", "magician", "politician", "rustler",
)  # fmt: skip


def using(job, then=None, **given):
    match = on_six(f"lazy {job}", then=then, **given)
    do(match, f"use {job}")
    return match


def reputations(match):
    return [each.reputation for each in state_of(match).players]


def test_the_assayer_shows_everyone_a_safe_and_each_opponent_who_lied_loses_1():
    def marks(state):
        mark(state, 0, "lab-a", 4)
        mark(state, 1, "lab-a", 6, 7)
        mark(state, 2, "lab-a", 2)
        mark(state, 0, "lab-b", 2)

    match = using("assayer", marks, seats=3)
    assert offered(match) == ["lab-a", "none"]
    do(match, "assay lab-a")
    assert reputations(match) == [0, -1, 0] and match.view(None).safes["lab-a"].value == 2
    assert {state_of(match.imagine(2, n)).safes["lab-a"].value for n in range(9)} == {2}


@pytest.mark.parametrize(
    ("card", "call", "money", "reputation"),
    [("4", "true", 7, 0), ("4", "bluff", 5, 0), ("3", "bluff", 5, 1), ("3", "true", 5, 0)],
)
def test_the_fortune_teller_is_paid_for_a_right_guess(card, call, money, reputation):
    match = using("fortune-teller", lambda s: (lay(s, 1, card, "4"), lay(s, 1, "5", "5", 0)))
    do(match, f"call {call}")
    assert (player(match).money, reputations(match)) == (money, [reputation, 0])
    assert [play.card for play in match.view(None).players[1].played] == [card, None]


@pytest.mark.parametrize("job", ["fortune-teller", "judge", "magician"])
def test_nobody_turns_up_a_card_that_someone_may_still_suspect(job):
    def open_cards(state):
        lay(state, 1, "3", "4")
        lay(state, 1, "4", "3", 0)
        for play in state.players[1].played:
            play.open_to = [2]

    match = on_six(f"lucky {job}", seats=3, late_suspicion=True, then=open_cards)
    do(match, f"use {job}")
    assert asked(match) == (0, "office")
    assert not any(play.face_up for each in match.view(0).players for play in each.played)


@pytest.mark.parametrize(("whose", "reputation"), [(0, 0), (1, 1)])
def test_the_nun_earns_reputation_only_for_an_opponents_henchman(whose, reputation):
    match = using("nun")
    do(match, f"pardon {whose}")
    assert (player(match, whose).free, reputations(match)) == (3, [reputation, 0])


def test_the_forger_turns_a_mark_over_even_on_a_stolen_safe():
    match = using("forger", lambda s: (mark(s, 1, "lab-e", 6), give(s, 1, "lab-e")))
    do(match, "flip lab-e:1:6")
    assert state_of(match).safes["lab-e"].marks == ((1, 7),)
    assert GAME.guide.scores(match.run.table) == [0, 6]


def test_the_rustler_moves_a_mark_onto_his_own_safe_which_its_owner_may_then_look_at():
    def marks(state):
        mark(state, 1, "lab-a", 6)
        mark(state, 1, "depot-a", 3)
        give(state, 1, "depot-a")
        give(state, 0, "lab-e")

    match = using("rustler", marks, seats=3)
    assert offered(match) == ["lab-a:1:6", "none"]
    do(match, "rebrand lab-a:1:6")
    assert GAME.guide.scores(match.run.table)[0] == 6 + 1
    assert [match.view(seat).safes["lab-e"].value for seat in (1, 2)] == [6, None]


def test_the_rodeo_clown_lures_henchmen_from_a_bluff_onto_a_true_card():
    match = using("rodeo-clown", lambda state: lay(state, 0, "3", "4", 1, 2), seats=3)
    do(match, "lure 0:4")
    assert [play.henchmen for play in player(match).played] == [[], [1, 2]]


def test_a_suspicion_in_the_middle_of_a_lure_never_puts_two_of_one_player_on_a_card():
    match = using("rodeo-clown", lambda s: (lay(s, 0, "3", "4", 1), lay(s, 0, "5", "5")))
    do(match, "lure 0:4")
    answer(match, 1, "suspect", "suspect")
    do(match, "decoy 0:6")
    assert [play.henchmen for play in player(match).played] == [[1], [], [1]]


def test_the_ventriloquist_uses_an_opponents_scoundrel_but_none_that_would_be_discarded():
    match = using("ventriloquist", rival=["rowdy banker", "bold cow", "venerable prospector"])
    assert (player(match).money, player(match, 1).money) == (4 + 1 + 4, 4)
    assert len(player(match, 1).scoundrels()) == 3


@pytest.mark.parametrize(("money", "hired"), [(5, False), (6, True)])
def test_the_headhunter_pays_an_opponent_the_cost_and_3(money, hired):
    match = using("headhunter", rival=["smelly banker"], money=money)
    assert (pending(match).kind == "hire-rival") == hired
    if hired:
        do(match, "hire-rival banker")
        assert names(player(match).scoundrels()) == ["lazy headhunter", "smelly banker"]
        assert (player(match, 1).money, player(match, 1).scoundrels()) == (4 + 4 + 3, [])


@pytest.mark.parametrize(
    ("play", "after", "jailed"),
    [
        ((1, "3", "4", 0), [2, -1], [1, 1]),
        ((1, "4", "4", 0), [0, 0], [2, 1]),
        ((0, "4", "4", 1), [1, 0], [1, 2]),
        ((0, "3", "4", 1), [-1, 1], [1, 1]),
    ],
)
def test_the_judge_gives_the_days_verdict_early_with_1_more_if_he_wins_it(play, after, jailed):
    match = using("judge", lambda state: lay(state, *play))
    told = do(match, f"judge {play[0]}:4")
    assert reputations(match) == after
    assert [each.jailed for each in state_of(match).players] == jailed
    assert GAME.news(match.view(1), told, GAME.words(["Ann", "Bob"]))


@pytest.mark.parametrize(("card", "steals"), [("3", True), ("4", False)])
def test_the_magician_steals_only_by_showing_a_bluff_which_costs_nothing(card, steals):
    match = using("magician", lambda state: lay(state, 0, card, "4"))
    assert offered(match) == ["0:4", "none"]
    do(match, "flaunt 0:4")
    assert (pending(match).kind == "steal") == steals and reputations(match) == [0, 0]


def test_a_bluff_that_was_shown_is_not_one_that_got_away():
    def last_turn(state):
        state.first = 1
        for seat, card, slot in ["034", "043", "055", "133", "144", "155", "166"]:
            lay(state, int(seat), card, slot)

    match = using("magician", last_turn)
    told = do(match, "flaunt 0:4", "steal lab-a", "office sell", "suspect pass")
    assert [event.slot for event in told if isinstance(event, events.GotAway)] == ["3"]


@pytest.mark.parametrize(("own", "after"), [(-1, [0, -1]), (0, [0, 0])])
def test_the_politician_takes_reputation_only_from_someone_with_more(own, after):
    assert reputations(using("politician", reputation=own)) == after


def rival_has(**fields):
    return lambda state: [setattr(state.players[1], name, n) for name, n in fields.items()]


def own(**fields):
    return lambda state: [setattr(state.players[0], name, n) for name, n in fields.items()]


def played(*play):
    return lambda state: lay(state, *play)


END = ["play 6:6", "office sell"]
# The moves that lead to its moment, a position in which it acts, and one in which it does not.
CONDITIONAL = {
    "ambitious": (["play 4:4"], played(0, "3", "3"), played(0, "5", "5")),
    "fashionable": (["play 4:4"], played(1, "3", "4"), played(1, "4", "3")),
    "forgetful": (["play 6:6"], lambda s: mark(s, 0, "lab-a", 7), lambda s: mark(s, 1, "lab-a", 7)),
    "pious": ([], None, rival_has(reputation=1)),
    "loyal": ([], None, own(free=3, jailed=0)),
    "jealous": (END, rival_has(money=7), rival_has(money=6)),
    "smug": (END, played(1, "3", "3", 0), played(0, "3", "3", 1)),
    "vengeful": (END, played(0, "3", "3", 1), played(1, "3", "3", 0)),
    "paranoid": (END, played(1, "3", "3", 0), played(0, "3", "3", 1)),
    "solitary": (END, None, None),
}


@pytest.mark.parametrize("trait", CONDITIONAL)
def test_a_trait_acts_only_while_its_condition_holds(trait):
    steps, holds, fails = CONDITIONAL[trait]
    match = scene(f"{trait} banker", then=holds)
    do(match, *steps)
    assert "banker" in offered(match)
    if trait == "solitary":
        match, steps = on_six("solitary banker", "lazy test-subject"), END[1:]
        do(match, "use test-subject")
    else:
        match = scene(f"{trait} banker", then=fails)
    do(match, *steps)
    assert "banker" not in offered(match)


def test_forgetful_takes_its_mark_back_before_the_mapmaker_counts_them():
    match = on_six("forgetful mapmaker", then=lambda state: mark(state, 0, "lab-a", 2, 7))
    do(match, "use mapmaker", "spend-mark lab-a:0:7")
    assert (player(match).money, player(match).marks) == (4 + 1, [2, 2, 2])


def test_bossy_uses_another_scoundrel_and_then_its_own_job():
    match = on_six("bossy prospector", "rowdy banker")
    told = do(match, "use prospector")
    assert [e.card for e in told if isinstance(e, events.Used)] == ["prospector", "banker"]
    assert player(match).money == 4 + 4 + 3


def test_a_hand_that_was_shown_gives_away_a_later_bluff_but_not_the_card_before_it():
    match = on_six("transparent banker")
    do(match, "use banker")
    assert not match.view(1).hand_shows_bluff(0, "6")
    coast(match)
    coast(match)
    do(match, "play 3:A")
    assert match.view(1).hand_shows_bluff(0, "A")


@pytest.mark.parametrize(("trait", "acts"), [("clockwork", True), ("lazy", False)])
def test_a_gadget_also_acts_as_it_is_hired_and_stays(trait, acts):
    match = on_six(saloon=(f"{trait} banker", *DEAR), money=7)
    do(match, "hire banker")
    assert (asked(match) == (0, "use")) == acts
    assert names(player(match).scoundrels()) == [f"{trait} banker"]
