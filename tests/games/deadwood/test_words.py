"""The news from each seat, the two steps of a move, and the look back on a game."""

import pytest

from games import Match
from games.core import Chance, Rank
from games.core.players import random_player
from games.core.simulation import play_out
from games.core.steps import steps_of, suit_buttons
from games.deadwood import GAME, events
from games.deadwood.terms import Offer, Spot, Throw
from harness.rig import answer, pending, table_of
from tests.games.deadwood.town import COLT, fight, play, reckoning, settle, town, words_for

SAFES = {0: ["gold-1"], 1: ["gold-3", "tin-badge"], 2: ["gold-2"]}


def news(match, seat, told):
    heard = [event for event in told if event.reaches(seat)]
    found = GAME.voice.news(match.view(seat), heard, words_for(match))
    return [(item.rank, item.line.replace("**", "")) for item in found]


@pytest.mark.parametrize(
    ("seat", "rank", "line"),
    [
        (0, Rank.OUTCOME, "You rob Bob, 5–1. Cy lent you a Holster. You get 3 Gold."),
        (1, Rank.TO_YOU, "Ann robs you, 5–1. Cy lent Ann a Holster. You lose 3 Gold."),
        (2, Rank.TO_YOU, "Ann steals a safe from Bob, 5–1. Your Holster helped Ann."),
        (3, Rank.TURN, "Ann steals a safe from Bob, 5–1."),
        (None, Rank.OUTCOME, "Ann steals a safe from Bob, 5–1. Cy lent Ann a Holster."),
    ],
)
def test_a_whole_robbery_is_one_line_from_where_its_reader_sits(dice, seat, rank, line):
    match = town("TSTS", SAFES, {2: ["colt-holster"]})
    told = [*play(match, 0, "rob", COLT, "1:1"), *answer(match, 1, "defend", COLT)]
    answer(match, 2, "holster", "2:0:colt-holster")
    dice.load(3, 2, 1)
    assert news(match, seat, told + settle(match, "holster")) == [(rank, line)]


def test_the_verdict_on_ones_own_defence_is_never_cut_and_later_turns_are(dice):
    match = town("TSH", SAFES, {1: [COLT, "colt-duster"]})
    told = fight(match, dice, "duel", 2, win=False)
    told += play(match, 1, "duster", "colt-duster")
    [verdict, later] = news(match, 2, told)
    assert verdict[0] == Rank.OUTCOME and verdict[1].startswith("Ann duels you and loses")
    assert later == (Rank.TURN, "Bob draws new cards.")


def test_a_stetson_tells_its_player_what_they_saw_and_an_owner_that_they_looked():
    match = town("TSH", SAFES, {0: ["colt-stetson"]})
    told = [*play(match, 0, "stetson", "colt-stetson", "1:1"), *answer(match, 0, "peek", "2:1")]
    seen = "Bob's safe 1 holds 3 Gold. Cy's safe 1 holds 2 Gold."
    assert news(match, 0, told) == [(Rank.OUTCOME, seen)]
    assert news(match, 2, told) == [(Rank.TO_YOU, "Ann peeks at Bob's safe 1 and your safe 1.")]


def test_a_lender_hears_of_their_own_holster_and_a_fighter_of_both(dice):
    match = town("TSTS", SAFES, {2: ["colt-holster"], 3: ["colt-holster"]})
    told = [*play(match, 0, "rob", COLT, "1:1"), *answer(match, 1, "defend", COLT)]
    answer(match, 2, "holster", "2:0:colt-holster")
    dice.load(0, 0, 1, 1)
    told += answer(match, 3, "holster", "3:1:colt-holster")
    assert news(match, 2, told)[0][1].endswith("2–0. Your Holster helped Ann.")
    assert news(match, 1, told)[0][1].endswith("Cy lent Ann a Holster. Dee lent you a Holster.")


def test_a_fight_is_no_outcome_for_a_bystander_who_passed(dice):
    match = town("TSH", SAFES)
    play(match, 0, "rob", COLT, "1:1")
    answer(match, 1, "defend", COLT)
    dice.load(0, 2)
    told = settle(match, "holster")
    assert [news(match, seat, told)[0][0] for seat in (1, 2)] == [Rank.OUTCOME, Rank.TURN]


def test_the_badge_round_is_explained_only_while_it_lasts():
    calling, over = reckoning("TTS", SAFES), reckoning("TTS", {0: ["gold-1"]})
    assert [len(news(match, 0, [events.CallsBegan()])) for match in (calling, over)] == [1, 0]


def test_a_new_teammate_is_news_that_is_not_cut():
    match = town("TSH")
    told = play(match, 0, "horse", COLT, "saloon")
    assert [news(match, seat, told)[0][0] for seat in (1, 2)] == [Rank.TO_YOU, Rank.TURN]
    swap = [events.Fought(((Throw(2, ()), Throw(0, ())),)), events.Swapped(2, 0, "saloon", "hotel")]
    assert news(match, 1, [events.Dusted(2, COLT), *swap])[-1][0] == Rank.TO_YOU


def test_a_death_takes_the_place_of_the_wound_before_it():
    told = [events.Wounded(1, False), events.Wounded(2, False), events.Wounded(1, True)]
    assert [line for _, line in news(town("TSH"), 0, told)] == [
        "Cy rolls lowest, and loses a life.",
        "Bob rolls lowest, and is shot dead.",
    ]


def test_whoever_loses_a_safe_to_explosives_is_told_that_it_was_theirs():
    told = [events.Blasted(0, Spot(1, 2))]
    assert news(town("TSH"), 1, told) == [(Rank.TO_YOU, "Ann blows up your safe 2.")]
    assert news(town("TSH"), 2, told) == [(Rank.TURN, "Ann blows up Bob's safe 2.")]


def test_once_a_heist_is_won_the_table_says_what_its_winner_has_left_to_do(dice):
    match = town("TSH", {0: ["gold-1", "gold-2", "gold-3"]}, stage="heist", round=1)
    dice.load(max, min, min)
    settle(match, "heist")
    said = GAME.voice.summary(match.view(None), words_for(match))
    assert said == ["Ann has a safe too many, and gives one away."]


@pytest.mark.parametrize("seats", [2, 5])
def test_the_news_can_begin_at_any_event(seats):
    match = Match.start("deadwood", seats, 4, {"mystery_safes": True, "early_holsters": True})
    told = list(match.events)
    for _ in play_out(match, [random_player] * seats, Chance.seeded(4)):
        told += match.events
    for start in range(len(told)):
        for seat in (0, None):
            lines = [line for _, line in news(match, seat, told[start : start + 12])]
            assert all(lines) and len(lines) <= 12
            GAME.pictures.moment(match.view(seat), told[start : start + 12])


def steps(match):
    asked = pending(match)
    found = steps_of(GAME.voice, match.view(asked.seat), asked, words_for(match))
    assert all(suit_buttons(options, asked) for options in (found.first, *found.second.values()))
    texts = {key: [one.label.text for one in held] for key, held in found.second.items()}
    return [option.label.text for option in found.first], texts


def test_a_turn_is_what_to_do_then_with_which_card():
    hand = ["deringer-stetson", COLT, "colt-stetson", "messenger-holster"]
    first, second = steps(town("TTSS", SAFES, {0: hand}))
    assert first == ["Rob a safe", "Duel for a place", "Stetson: peek", first[-1]]
    assert first[-1] == "Horse: to the Grand Central Hotel"
    assert second["stetson"] == ["Deringer/Stetson", "Colt/Stetson"]
    assert second["rob"] == ["Deringer", "Colt (Horse)", "Colt (Stetson)", "Messenger"]


def test_many_safes_are_whose_then_which_and_a_few_are_one_step():
    few = town("TSH", SAFES)
    answer(few, 0, "play", f"rob:{COLT}")
    assert steps(few) == (["Bob #1", "Bob #2", "Cy #1"], {})
    many = Match.start("deadwood", 9, 1)
    settle(many, "pass")
    asked = pending(many)
    many.choose(asked.id, asked.choices[0].id)
    first, second = steps(many)
    assert len(first) == 8 and [len(held) for held in second.values()] == [2] * 8


def test_the_scores_put_the_winner_first_then_the_finalists_then_the_richest(dice):
    match = reckoning("HSTT", {0: ["gold-1"], 1: ["gold-2"], 2: ["gold-3"]})
    dice.load(min, max, min, max)
    settle(match, "shoot")
    assert GAME.voice.summary(match.view(None), words_for(match)) == [
        "Gem Theatre, 3 gold: Dee, Cy (shot)",
        "Saloon, 2 gold: Bob",
        "Grand Central Hotel, 1 gold: Ann",
    ]
    assert GAME.guide.merits(table_of(match)) == [(0, 1), (0, 2), (1, 3), (1, 3)]


def test_the_scores_say_why_one_of_two_equally_rich_teams_won():
    match = reckoning("TTS", {0: ["gold-2"], 2: ["gold-2"]})
    assert GAME.voice.summary(match.view(None), words_for(match)) == [
        "Saloon, 2 gold: Cy",
        "Gem Theatre, 2 gold: Ann, Bob",
        "On equal gold, the smaller team goes through.",
    ]


TREACHERY = [
    events.CheckedIn("theatre", (0, 1)),
    events.CheckedIn("saloon", (2, 3)),
    events.Attacked(0, 1, 1, COLT),
    events.Robbed(0, 1),
    events.Attacked(1, 2, None, COLT),
    events.HolstersOffered(1, (Offer(3, 1, "colt-holster"), Offer(0, 1, "colt-holster"))),
    events.Swapped(1, 2, "saloon", "theatre"),
    events.Attacked(2, 3, 1, COLT),
    events.Repelled(3, True),
    events.SafesOpened("theatre", 3, ((0, ("gold-3",)), (2, ("showdown-colt",)))),
]


def test_the_recap_tells_who_betrayed_whom_and_who_held_what():
    *betrayals, held = GAME.guide.bluffs(TREACHERY, words_for(town("TTSS")))
    assert betrayals == [
        "Ann tried to rob a teammate, Bob.",
        "Dee offered a Holster against a teammate, Cy.",
    ]
    assert "Ann has 3 Gold; Cy has Showdown Colt" in held


def test_deeds_are_tallied():
    assert sorted(GAME.guide.tallies(TREACHERY)) == [
        (0, "betrayals"),
        (0, "safes-robbed"),
        (1, "duels-won"),
        (3, "betrayals"),
        (3, "safes-defended"),
    ]


def test_the_chart_follows_each_teams_true_gold():
    match = town("TTS", SAFES)
    names = [name for name, _ in GAME.guide.teams(words_for(match))]
    gold = dict(zip(names, GAME.guide.scores(table_of(match)), strict=True))
    assert gold == {"Gem Theatre": 4, "Saloon": 2, "Grand Central Hotel": 0}


def test_a_replay_shows_every_safe_and_hand():
    match = town("TSH", SAFES, pile=["showdown-colt"])
    [secrets] = GAME.guide.secrets(GAME.guide.face_up(table_of(match)), words_for(match))
    assert {"Bob: 3 Gold, Tin Badge", "Prizes to come: Showdown Colt."} <= set(secrets.lines)
    assert match.view(None).secrets is None
