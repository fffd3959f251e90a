"""What the Goat says: its news, the labels of its steps, and the deeds that it counts."""

import pytest

from games import CATALOG, Match
from games.core import Rank
from games.core.steps import steps_of
from games.core.words import LANGUAGES
from games.goat import events
from harness.rig import pending, rigged, table_of

GOAT = CATALOG["goat"]
WORDS = GOAT.words(["Ann", "Bob", "Cy", "Di"])
MATCH = Match.start("goat", 4, seed=1)
BLUFF = [events.Answered(0, 1, "goat", "banker", False, 0), events.TookTokens(0, "bank", 2)]


def news(seat, told):
    return [(item.rank, item.line) for item in GOAT.news(MATCH.view(seat), told, WORDS)]


@pytest.mark.parametrize(
    ("seat", "rank", "line"),
    [
        (0, Rank.OUTCOME, "Bob refused your bluff. You got the **Banker** ($8)."),
        (1, Rank.OUTCOME, "You refused Ann's “Goat”: a bluff! Ann got the **Banker** ($8)."),
        (2, Rank.TURN, "Bob refused Ann's “Goat”: a bluff! Ann got the **Banker** ($8)."),
    ],
)
def test_an_offer_is_one_line_told_from_where_its_reader_sits(seat, rank, line):
    assert news(seat, [events.Offered(0, 1, "goat"), *BLUFF]) == [(rank, line)]


def test_a_true_claim_names_its_card_once():
    told = [events.Answered(0, 1, "kid", "kid", True, 1), events.TookCoins(1, "store", 4)]
    assert news(1, told) == [(Rank.OUTCOME, "You accepted Ann's “Kid”: true. +$4.")]


def test_the_saloon_is_one_line_that_ranks_higher_for_those_in_it():
    told = [events.SaloonOpened(), events.SheriffPaid(0, 2), events.Arrested(0, 1, "thief", 2)]
    line = "**Saloon:** {} Sheriff earned $2, arrested {} Thief ($2)."
    assert news(0, told) == [(Rank.TO_YOU, line.format("your", "Bob's"))]
    assert news(1, told) == [(Rank.TO_YOU, line.format("Ann's", "your"))]
    assert news(2, told) == [(Rank.TURN, line.format("Ann's", "Bob's"))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_news_never_calls_its_reader_by_name(language):
    told = [
        *BLUFF,
        events.Swindled(0, (1, 1, 2)),
        events.SheriffShot(0, 1, 4),
        events.SheriffShot(1, 1, 4),
        events.Arrested(0, 0, "charlatan", 1),
        events.KeptTokens(0, "bank", 1),
        events.KeptCoins(1, 3),
        events.Served(0, (1, 2)),
    ]
    words = GOAT.words(["Ann", "Bob", "Cy", "Di"], language=language)
    for seat, (own, other) in enumerate([("Ann", "Bob"), ("Bob", "Ann")]):
        said = " ".join(item.line for item in GOAT.news(MATCH.view(seat), told, words))
        assert own not in said and other in said


def test_only_the_two_at_a_draw_read_which_token_it_was():
    told = [events.Gambled(0, 1, "gambler"), events.TokenDrawn("gold")]
    assert news(0, told) == [(Rank.OUTCOME, "You drew 1 gold nugget ($5) from Bob.")]
    assert news(1, told) == [(Rank.TO_YOU, "Ann drew 1 gold nugget ($5) from you.")]
    assert news(2, told[:1]) == [(Rank.TURN, "**Saloon:** Ann drew a token from Bob.")]


def swindle(coins):
    def arrange(table):
        state = table.state
        state.round, state.dealer, state.last_active = 1, 1, 0
        state.hand, state.face_up, state.face_down = ["charlatan", "kid"], "goat", "sheriff"
        state.players[0].hats = 2
        for player, held in zip(state.players, coins, strict=True):
            player.coins = held

    match = rigged("goat", 4, arrange)
    match.choose(pending(match).id, "charlatan")
    return match


def test_one_tap_takes_every_coin_and_splitting_is_a_second_step():
    match = swindle([0, 5, 2, 0])
    steps = steps_of(GOAT.voice, match.view(0), pending(match), WORDS)
    assert [option.label.text for option in steps.first] == ["Bob, $3", "Cy, $2", "Split…"]
    assert [option.label.text for option in steps.second["split"]] == ["Bob, $1", "Cy, $1"]
    match.choose(pending(match).id, steps.first[0].id)
    assert events.Swindled(0, (1, 1, 1)) in match.events


def test_what_one_victim_cannot_pay_is_asked_of_the_others():
    match = swindle([0, 5, 2, 4])
    match.choose(pending(match).id, "2:all")
    assert [choice.id for choice in pending(match).choices] == ["1", "3"]


def test_the_replay_shows_every_secret():
    table = table_of(MATCH)
    [section] = GOAT.guide.secrets(GOAT.guide.face_up(table), WORDS)
    cards = [*table.state.hand, *table.state.deck, table.state.face_down]
    said = " ".join(section.lines)
    assert all(WORDS.name(GOAT.edition.content.characters[card]) in said for card in cards)
    assert said.count("1 bottle ($2)") == 4


def test_the_finishing_order_breaks_a_tie_by_coins():
    def arrange(table):
        table.state.players[0].coins = 4
        table.state.players[1].tokens.append("bottle")

    first, second, third = GOAT.guide.merits(table_of(rigged("goat", 3, arrange)))
    assert first[0] == second[0] == 6 and first > second > third
