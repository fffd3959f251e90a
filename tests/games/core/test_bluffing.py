"""Mixed strategies, what is noted of habits, and the public computer players."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from games import CATALOG, IllegalMove, Match, computer_player
from games.core import Bluffing, Chance, Spot
from games.core.selfplay import self_play
from harness.rig import pending, table_of
from tests.games.toy import TOY


async def bet_or_fold(table):
    """Seat 0 holds the shield half the time, and may bet on it. The stakes are chances of winning:
    10 points for the pot, and 10 more for a bet that is called."""
    state = table.state
    if state.turn:
        await table.ask(0, "end", lambda *_: "a")
        table.finish([])
        return
    state.turn, won = 1, 10 if state.shields[0] else -10
    if await table.ask(0, "bet", lambda *_: ("bet", "fold")) == "fold":
        won = -10
    elif await table.ask(1, "call", lambda *_: ("call", "fold")) == "fold":
        won = 10
    else:
        won *= 2
    state.scores = [50 + won, 50 - won]


def spot(view, decision, content):
    moves = {choice.id: (choice.id,) for choice in decision.choices}
    return Spot(f"bet {view['shield']}" if decision.kind == "bet" else decision.kind, moves)


@pytest.fixture
def play(monkeypatch, tmp_path):
    def play(mixes=None, **parts):
        file = tmp_path / "mixes.json"
        file.write_text(json.dumps(mixes or {}))
        parts = {"turn": bet_or_fold, "bluffing": Bluffing(spot, file, 1, horizon=1), **parts}
        game = replace(TOY, estimate=lambda table: [s / 100 for s in table.state.scores], **parts)
        monkeypatch.setitem(CATALOG, "toy", game)
        return Match.start("toy", 2, seed=1)

    return play


@pytest.mark.parametrize(("games", "passes"), [(1500, 0), (200, 15)])
def test_self_play_finds_the_known_equilibrium_of_a_one_card_poker(play, games, passes):
    """A bet of half the pot is a bluff with one bad hand in three, and two in three are called."""
    bluffing = replace(play().game.bluffing, passes=passes)
    mixes = self_play(play(bluffing=bluffing).game, range(games))
    assert mixes["bet True"]["bet"] >= 99
    assert mixes["bet False"]["bet"] == pytest.approx(33, abs=8)
    assert mixes["call"]["call"] == pytest.approx(67, abs=8)


def moves(match, level, seeds=200):
    player, decision = computer_player(level, think=20), pending(match)
    return Counter(player(match, decision, seed)[0] for seed in range(seeds))


def test_easy_makes_each_move_as_often_as_its_mix_says(play):
    mix = {"bet": 20, "fold": 60, "a move that is not on offer": 20}
    assert 35 < moves(play({"bet True": mix, "bet False": mix}), "easy")["bet"] < 65


def test_easy_follows_its_rules_of_thumb_at_a_spot_as_often_as_its_game_says(play):
    folds = {"bet True": {"fold": 100}, "bet False": {"fold": 100}}
    bluffing = replace(play(folds).game.bluffing, by_thumb=25)
    match = play(folds, bluffing=bluffing, easy=lambda *_: ["bet"])
    assert 35 < moves(match, "easy")["bet"] < 65


def test_a_spot_that_self_play_never_met_is_played_evenly(play):
    assert 80 < moves(play(), "easy")["bet"] < 120


def test_a_move_with_no_weight_is_never_made():
    chance = Chance.seeded(1)
    assert {chance.weighted({"a": 0, "b": 0.1, "c": 0}) for _ in range(200)} == {"b"}


async def take(table):
    table.state.scores[0] += await table.ask(0, "take", lambda *_: (1, 2, 3))


@pytest.mark.parametrize(("shortlist", "move"), [(None, "3"), ("1", "1"), ("12", "2")])
def test_hard_searches_only_the_answers_that_its_game_leaves_it(play, shortlist, move):
    match = play(turn=take, bluffing=None, hard=lambda *_: shortlist and [(c,) for c in shortlist])
    assert set(moves(match, "hard", seeds=3)) == {move}


async def noted_turn(table):
    table.note(0, "bold", await table.ask(0, "first", lambda *_: "ab") == "a")
    table.note(0, "sly", await table.ask(0, "second", lambda *_: "ab") == "a", to=[0])


def answer(match, picks):
    for pick in picks:
        match.choose(pending(match).id, pick)


def test_hard_is_given_what_its_seat_has_seen_also_after_a_load(play):
    given = []
    match = play(turn=noted_turn, hard=lambda *all: given.append(all[-1]))
    answer(match, "aa" + "ba" + "a")
    loaded = Match.load(match.save())
    computer_player("hard", think=0)(loaded, pending(loaded), 1)
    assert given[0].count(0, "bold") == (2, 3) and given[0].count(0, "sly") == (2, 2)
    assert given[0].rate(0, "sly", usual=0.25, weight=4) == 0.5
    rivals = table_of(loaded).habits(1)
    assert rivals.count(0, "bold") == (2, 3) and rivals.count(0, "sly") == (0, 0)


def test_a_move_that_is_taken_back_is_not_a_habit(play):
    match = play(turn=noted_turn)
    answer(match, "aa" + "a")
    match.undo(0)
    assert table_of(match).habits(1).count(0, "bold") == (1, 1)


@pytest.mark.parametrize(
    ("habit", "low", "high"),
    [
        pytest.param([], 0.29, 0.31, id="never seen"),
        pytest.param([(True, True), (False, False)] * 4, 0.85, 1, id="goes by the cue"),
        pytest.param([(True, False), (False, True)] * 4, 0, 0.15, id="goes against it"),
        pytest.param([(True, True), (True, False)] * 8, 0.29, 0.31, id="does not heed it"),
    ],
)
def test_the_odds_of_a_habit_follow_the_cue_that_a_seat_goes_by(play, habit, low, high):
    table = table_of(play())
    for cue, did in habit:
        table.note(0, "bold", did, cues=(cue,))
    priors = [(0.01, 0.01) if not habit else (0.2, 0.2)]
    assert low < table.habits(1).odds(0, "bold", (True,), 0.3, priors) < high
    assert table.habits(1).count(0, "bold") == (len(habit) // 2, len(habit))


@pytest.mark.parametrize("level", ["random", "easy", "hard", " Hard "])
def test_a_public_player_plays_a_game_and_repeats_itself(level):
    player, match = computer_player(level, think=2), Match.start("goat", 2, seed=3)
    while decisions := match.decisions():
        picks = player(match, decisions[0], 7)
        assert player(Match.load(match.save()), decisions[0], 7) == picks
        match.choose(decisions[0].id, *picks)
    assert match.result.winners


@pytest.mark.parametrize(
    ("given", "cause"),
    [(("expert",), "random, easy, hard"), (("hard", -1), "think"), (("hard", "9"), "think")],
)
def test_a_player_that_does_not_exist_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        computer_player(*given)


def test_a_public_player_refuses_a_decision_that_is_over():
    match = Match.start("goat", 4, seed=3)
    decision = pending(match)
    match.choose(decision.id, decision.choices[0].id)
    with pytest.raises(IllegalMove):
        computer_player("easy")(match, decision, 1)
