"""The computer players know only what their seat knows, and the hard one looks ahead."""

from dataclasses import replace
from functools import cache

import pytest

from games import CATALOG, Match
from games.core import Chance
from games.core.content import Edition
from games.core.players import easy_player, hard_player
from games.core.run import Run
from games.core.search import search
from games.core.simulation import play_out
from games.core.table import Table
from games.goat.state import gain
from harness.rig import pending, rigged, state_of
from harness.scoundrels.positions import lay, scene
from tests.games.toy import TOY, Content, Options, State

SEEDS = range(5)


@cache
def positions(game):
    """From one game, a decision of each kind that leaves something to choose."""
    match, found = Match.start(game, 3, seed=5), {}
    for _ in play_out(match, [easy_player] * 3, Chance.seeded(5)):
        for decision in match.decisions():
            if len(decision.choices) > 1 or not decision.blocking:
                found.setdefault(decision.kind, []).append((match.save(), decision))
    commonest = sorted(found.values(), key=len, reverse=True)[:6]
    return [each[len(each) // 2] for each in commonest]


def moves_that_betray_a_secret(game, player, first_seed=0):
    """The generator is compared too: a peek that did not change the move may still show there."""
    betrayed = []
    for seed, (save, decision) in enumerate(positions(game), first_seed):
        true = Match.load(save)
        dealt_again = true.imagine(decision.seat, seed)
        moves = []
        for match in (true, dealt_again):
            chance = Chance.seeded(seed)
            moves.append((list(player(match, decision, chance)), chance.draws))
        assert true.save() == save, "thinking changed the match"
        if moves[0] != moves[1]:
            betrayed.append(decision.kind)
        if picks := moves[0][0]:
            true.choose(decision.id, *picks)
    return betrayed


@pytest.mark.parametrize("player", [easy_player, hard_player(12)], ids=["easy", "hard"])
@pytest.mark.parametrize("game", CATALOG)
def test_the_same_seed_gives_the_same_move_when_the_secrets_are_dealt_again(game, player):
    assert moves_that_betray_a_secret(game, player) == []


def test_a_search_of_the_true_deal_is_caught(monkeypatch):
    def cheat(match, decision, chance):
        with monkeypatch.context() as patch:
            patch.setattr(Match, "imagine", lambda match, *_: Match.load(match.save()))
            return hard_player(12)(match, decision, chance)

    monkeypatch.setitem(CATALOG, "goat", replace(CATALOG["goat"], hard=None))  # All is searched.
    assert any(moves_that_betray_a_secret("goat", cheat, seed) for seed in SEEDS)


def last_swindle():
    """The Goat's last card gives seat 0 three coins, and $15. Seat 1 looks the richest, but its
    five bottles make only $14. Seat 2 has $16, and wins unless it is the one swindled."""

    def arrange(table):
        state = table.state
        state.round, state.dealer, state.last_active = 3, 1, 0
        state.hand, state.face_up, state.face_down = ["charlatan"], "goat", "sheriff"
        state.players[0].hats = 1
        for player, coins in zip(state.players, (10, 4, 14), strict=True):
            player.coins = coins
        for _ in range(4):
            gain(state, 1, "bottle")

    return rigged("goat", 3, arrange)


def winners(match, player, seed):
    players = [player] + [easy_player] * (match.seats - 1)
    for _ in play_out(match, players, Chance.seeded(seed)):
        pass
    return match.result.winners


@pytest.mark.parametrize("seed", SEEDS)
def test_hard_finds_the_win_that_easy_misses(seed):
    assert winners(last_swindle(), easy_player, seed) == (2,)
    assert winners(last_swindle(), hard_player(30), seed) == (0,)


def puzzle(turn, *, easy=TOY.easy, estimate=TOY.estimate):
    """A match of two seats with these rules. `easy` takes the first choice, and no window."""
    game = replace(TOY, turn=turn, easy=easy, estimate=estimate)
    state, content = State([True, False], [0, 0], list(range(9))), Content(figures={"turns": 1})
    table = Table(state, content, Options(), 2, Chance.seeded(0))
    return Match(Run(game, table), Edition(content, "", ""))


def hard_move(match, playouts=200, seed=0, kind=None):
    return tuple(hard_player(playouts)(match, pending(match, 0, kind), Chance.seeded(seed)))


@pytest.mark.parametrize("seed", SEEDS)
def test_hard_takes_the_better_odds(seed):
    async def turn(table):
        odds = await table.ask(0, "bet", lambda *_: (4, 2, 7, 1))
        table.finish([0 if table.roll(range(10)) < odds else 1])

    assert hard_move(puzzle(turn), seed=seed) == ("7",)


def test_hard_plans_two_moves_where_easy_would_fumble_the_second():
    async def turn(table):
        road = await table.ask(0, "road", lambda *_: ("low", "high"))
        door = await table.ask(0, "door", lambda *_: ("left", "right"))
        odds = {("low", "left"): 5, ("high", "left"): 4, ("high", "right"): 10}.get((road, door), 0)
        table.finish([0 if table.roll(range(10)) < odds else 1])

    assert hard_move(puzzle(turn), playouts=300) == ("high",)


def test_hard_trusts_the_estimate_in_a_game_too_long_to_play_out():
    async def turn(table):
        table.state.scores[0] += await table.ask(0, "take", lambda *_: (1, 3, 2))

    def estimate(table):
        return [table.state.scores[0] / 100, 0]

    assert hard_move(puzzle(turn, estimate=estimate)) == ("3",)


@pytest.mark.parametrize("heckling_wins", [True, False])
def test_hard_answers_a_window_only_if_that_pays(heckling_wins):
    async def turn(table):
        table.open_window("heckle", [0])
        await table.ask(1, "speak", lambda *_: "ab")
        table.finish([0 if bool(table.state.heckles) == heckling_wins else 1])

    def contrary(view, decision, *_):
        return [decision.choices[0].id] if decision.blocking or not heckling_wins else []

    assert hard_move(puzzle(turn, easy=contrary)) == (("boo",) if heckling_wins else ())


def test_hard_varies_an_answer_of_several_picks():
    async def turn(table):
        picked = await table.ask_many(0, "pair", lambda *_: "abcd", range(1, 3))
        table.finish([0 if picked == ["a", "c"] else 1])

    assert hard_move(puzzle(turn)) == ("a", "c")


def test_easys_whims_stand_where_the_search_cannot_tell_and_it_stops_by_itself():
    async def turn(table):
        await table.ask(0, "call", lambda *_: ("heads", "tails"))
        table.finish([table.roll((0, 1))])

    match = puzzle(turn, easy=lambda _, decision, __, chance: [chance.pick(decision.choices).id])
    decision, seeds = pending(match), range(10)
    whims = [list(easy_player(match, decision, Chance.seeded(seed))) for seed in seeds]
    moves = [list(search(match, decision, Chance.seeded(seed), lambda _: False)) for seed in seeds]
    assert moves == whims and ["heads"] in moves and ["tails"] in moves


@pytest.mark.parametrize("limit", [0, 1, 7])
def test_enough_is_asked_before_each_playout(limit, monkeypatch):
    match, deals, asked = Match.start("goat", 4, seed=1), [], []
    imagine = match.imagine
    monkeypatch.setattr(match, "imagine", lambda *deal: deals.append(deal) or imagine(*deal))
    decision = pending(match)
    picks = search(match, decision, Chance.seeded(0), lambda n: asked.append(n) or n >= limit)
    assert asked == list(range(limit + 1)) and len(deals) == limit
    match.choose(decision.id, *picks)


def test_imagined_deals_lean_towards_the_goats_claim():
    match = Match.start("goat", 4, seed=1)
    while (decision := pending(match)).kind != "accept":
        match.choose(decision.id, decision.choices[0].id)
    deals = [state_of(match.imagine(decision.seat, seed)) for seed in range(200)]
    # A blind pick from a hand of four would make the claim true about 50 times.
    assert 80 < sum(deal.offered == deal.claim for deal in deals) < 140


def test_imagined_deals_lean_towards_the_slot_that_a_scoundrels_card_lies_in():
    match = scene(then=lambda state: lay(state, 1, "3", "4"))
    rivals = [state_of(match.imagine(0, seed)).players[1] for seed in range(100)]
    # A blind deal of seven cards would make the claim true about 14 times.
    assert 60 < sum(each.trail[each.played[0].step].cards == "4" for each in rivals) < 95
