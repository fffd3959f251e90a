"""What the computer players work out, and that their marks give little away."""

from collections import Counter

import pytest

from games import Match
from games.core import Chance
from games.core.players import easy_player, hard_player
from games.core.simulation import play_out
from games.scoundrels import events
from games.scoundrels.formulas import NEIGHBOURS
from games.scoundrels.strategy.deduction import deduce
from games.scoundrels.terms import BLUFFS, MARKS_TRULY
from harness.rig import pending, state_of, table_of
from harness.scoundrels.census import CONTENT, GAME, careers
from harness.scoundrels.positions import DEAR, at_dusk, do, give, lay, mark, names, scene


def answers(match, player, times=60):
    return Counter(tuple(player(match, pending(match), Chance.seeded(n))) for n in range(times))


def test_a_safe_that_a_rival_marked_7_and_then_took_is_probably_the_7():
    match = scene(then=lambda state: (mark(state, 1, "lab-a", 7), give(state, 1, "lab-a")))
    chances = deduce(match.view(0), CONTENT, {0: 1, 1: 1})
    assert chances["lab-a"][7] > 0.6 and chances["lab-b"][7] < 0.08
    assert chances["depot-a"] == pytest.approx({3: 2 / 6, 4: 3 / 6, 5: 1 / 6})


def test_a_low_mark_does_not_hide_a_good_safe_from_hard():
    match = scene(then=lambda state: (mark(state, 1, "lab-a", 2), give(state, 1, "lab-a")))
    chances = deduce(match.view(0), CONTENT, {0: 1, 1: 1})["lab-a"]
    assert chances[6] + chances[7] > 2 / 3  # Twice the share of the Lab's safes.


def test_a_safe_that_a_rival_saw_and_left_is_probably_poor():
    def leave(state):
        give(state, 1, "depot-a")
        state.safes["lab-a"].seen |= 1 << 1

    chances = deduce(scene(then=leave).view(0), CONTENT, {0: 1, 1: 1})
    assert chances["lab-a"][2] > 0.7 and chances["lab-b"][2] < 1 / 2


@pytest.mark.parametrize("truly", [True, False])
def test_hard_believes_a_high_mark_only_from_a_rival_seen_to_mark_truly(truly):
    match = scene(then=lambda state: mark(state, 1, "lab-a", 7))
    for _ in range(30):
        table_of(match).note(1, MARKS_TRULY, truly, to=[0])
    do(match, "play 5:5")
    assert (("lab-a",) in answers(match, hard_player(0), 5)) == truly


def test_hard_suspects_a_known_bluffer_more_often_than_someone_known_to_be_honest():
    def calls(bluffs):
        match = scene(then=lambda state: lay(state, 0, "3", "3"))
        for _ in range(8):
            table_of(match).note(0, BLUFFS, bluffs)
        do(match, "play 6:6", "office sell")
        return answers(match, hard_player(0))["suspect",]

    assert calls(True) > calls(False) + 10


def test_only_the_cards_that_are_turned_up_are_noted():
    match = scene(then=at_dusk((1, "3", "A", 0), (1, "4", "2")))
    assert table_of(match).habits(0).count(1, BLUFFS) == (1, 1)


def test_no_mark_of_easys_is_nearly_always_a_lie():
    placed, true = Counter(), Counter()
    for seed in range(30):
        match = Match.start(GAME.id, 2, seed)
        for _ in play_out(match, [easy_player] * 2, Chance.seeded(seed)):
            for event in match.events:
                if isinstance(event, events.Marked) and not event.safe.startswith("depot"):
                    height = (event.number > 3) + (event.number > 4)
                    placed[height] += 1
                    true[height] += event.number == state_of(match).safes[event.safe].value
    assert len(placed) == 3 and all(true[height] > 0.25 * placed[height] for height in placed)


@pytest.mark.parametrize(("trait", "side"), [("lively", "below"), ("impatient", "right")])
def test_easy_moves_its_gang_so_that_a_recruits_arrow_points_at_someone(trait, side):
    match = scene("selfish prospector", saloon=[f"{trait} banker", *DEAR], money=5)
    do(match, "play 6:6", "hire banker")
    while (asked := pending(match)).kind in ("place", "rearrange"):
        match.choose(asked.id, *easy_player(match, asked, Chance.seeded(0)))
    gang = names(state_of(match).players[0].gang)
    assert gang[NEIGHBOURS[gang.index(f"{trait} banker")][side]] == "selfish prospector"


def test_most_lasting_hires_act():
    acts = [career.acts for career in careers(20, easy_player)]
    assert sum(acts) > 1.8 * len(acts) and acts.count(0) < 0.2 * len(acts)
