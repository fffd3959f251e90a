"""The goal-seeking player, the estimate, and standing orders."""

from itertools import cycle, islice

import pytest
from msgspec.structs import replace

from games import Match
from games.bantam.content.schema import SKILLS
from games.bantam.strategy import objectives
from games.bantam.strategy.easy import easy
from games.bantam.strategy.outlook import Outlook
from games.bantam.terms.board import Today
from games.core import Chance
from games.core.habits import Habits
from games.core.players import easy_player, random_player
from games.core.simulation import play_out
from harness.rig import pending, rigged, table_of
from tests.games.bantam.scene import CONTENT, FRONTIER, GAME, Scene, cabin, duel, fire, who


def idler(match, decision, chance):
    return ["end"] if decision.kind == "day" else random_player(match, decision, chance)


def diligent(match, decision, chance):
    """An idler's bank note would keep it from its tasks."""
    return easy(match.view(decision.seat), decision, CONTENT, chance, peaceful=True)


def finishes_its_tasks(match):
    me = table_of(match).state.board.players[0]
    return any(len(me.tasks) == 4 for _ in play_out(match, [diligent, idler], Chance.seeded(1)))


@pytest.mark.parametrize("character", CONTENT.characters)
@pytest.mark.parametrize("side", "ab")
def test_each_character_can_complete_each_side_of_welcome(character, side):
    assert finishes_its_tasks(Match.start("bantam", 2, 1, {"side": side}, {0: character}))


@pytest.mark.parametrize(
    ("listed", "character"), list(zip(CONTENT.lists, cycle(CONTENT.characters)))
)
def test_each_list_of_the_frontier_can_be_completed(monkeypatch, listed, character):
    # It would be won on other points before its last task.
    endless = CONTENT.scenarios["frontier"].model_copy(update={"goal": 99})
    monkeypatch.setitem(CONTENT.scenarios, "frontier", endless)

    def arrange(table):
        table.state.board.task_list = listed

    assert finishes_its_tasks(
        rigged("bantam", 2, arrange, options=FRONTIER, characters={0: character})
    )


@pytest.mark.parametrize("malice", [0, 2])
def test_it_does_not_run_in_and_out_of_its_burning_cabin(malice):
    skills = {**CONTENT.characters["levi"].skills, "agility": 9, "malice": malice}
    blaze = fire("reeds.in", "reeds.in", base=7)
    scene = Scene(who("levi", "reeds", skills=skills), cabins={"reeds": cabin(0)}, fires=[blaze])
    moves = play_out(scene.match, [easy_player] * 2, Chance.seeded(1))
    assert any(scene.board.active == 1 for _ in islice(moves, 40))


def test_it_ends_a_day_that_goes_on_too_long():
    match = Scene(who("levi"), today=Today(actions=60)).match
    assert easy_player(match, pending(match), Chance.seeded(1)) == ["end"]


def chance(at="gallows", **fields):
    rival = who("hannah", skills=dict(CONTENT.characters["levi"].skills))
    return GAME.estimate(table_of(Scene(who("levi", at, **fields), rival).match))[0]


def test_the_estimate_follows_the_tasks():
    assert chance() == pytest.approx(0.5)
    assert chance() < chance(deeds={"beat": 1}) < chance(tasks=["hunter"])


def test_the_estimate_counts_money_wounds_and_the_road():
    assert chance(vigor=2) < chance() < chance(cash=20)
    to_sell = {"tasks": ["prospector", "outfitted", "hunter"]}
    assert chance("peak", **to_sell) < chance("gallows", **to_sell)


def test_computer_players_do_not_all_set_out_for_the_same_place():
    board = Scene(*map(who, CONTENT.characters)).board
    twins = [replace(board.players[0], seat=seat) for seat in range(4)]
    assert len({objectives.ranked(Outlook(board, CONTENT, me))[0].plot for me in twins}) > 1


def answer_of(order_id, scene, seat, seed=1):
    [order] = [order for order in GAME.orders if order.id == order_id]
    decision = pending(scene.match, seat)
    return list(order.answer(scene.match.view(seat), decision, CONTENT, Chance.seeded(seed)))


@pytest.mark.parametrize(
    ("order", "will", "picks"),
    [("never-reroll", 3, ["keep"]), ("reroll", 2, ["reroll"]), ("reroll", 1, ["keep"])],
)
def test_willpower_orders(dice, order, will, picks):
    scene = Scene(who("levi", "falls", will=will))
    assert answer_of(order, scene, 0) == []
    dice += [1]
    assert answer_of(order, scene.walk("ledge", "cut"), 0) == picks


def test_the_order_to_defend_fights_only_for_whoever_was_attacked():
    scene = duel(["bowie"], ["sabre"])
    assert [answer_of("defend", scene, seat) for seat in (0, 1)] == [[], ["sabre+all"]]
    assert answer_of("every-fight", scene, 0) == ["bowie+all"]


def test_handing_over_this_fight_lapses_when_it_ends():
    [order] = [order for order in GAME.orders if order.id == "this-fight"]
    scene = duel(["bowie"], ["bowie"])
    term = order.term(scene.match.view(1))
    assert order.term(scene.do("bowie", "bowie", "all", "all").match.view(1)) == term
    assert order.term(scene.do("truce", "truce").match.view(1)) != term


def test_the_order_to_spread_fires():
    scene = Scene(who("levi"), fires=[fire("reeds", colours=["red"])]).end_day()
    assert answer_of("spread", scene, 1)[0] in scene.offered


@pytest.mark.usefixtures("unshuffled")
@pytest.mark.parametrize(("hard_hits", "card"), [(20, "skinner"), (0, "bowie")])
def test_hard_counters_what_a_rival_has_been_seen_to_play(hard_hits, card):
    """Their hardest card is a companion, which only the skinner cancels. The bowie knife cancels
    their tackles."""
    scene = duel(
        ["bowie", "skinner"], ["posse", "gore", "snare"], rival={"skills": dict.fromkeys(SKILLS, 3)}
    )
    habits = Habits({(1, "hits-hard"): (hard_hits, 20)})
    view, asked = scene.match.view(0), pending(scene.match, 0)
    assert GAME.hard(view, asked, CONTENT, Chance.seeded(1), habits) == [(f"{card}+all",)]


@pytest.mark.usefixtures("unshuffled")
def test_a_rivals_hardest_card_is_noted_when_it_is_shown():
    scene = duel(["claw"], ["sabre", "claw"]).do("claw+all", "sabre+all")
    assert table_of(scene.match).habits(0).count(1, "hits-hard") == (1, 1)


@pytest.mark.usefixtures("unshuffled")
def test_a_clash_with_a_rival_is_a_choice_between_striking_and_countering():
    """The sabre hits harder, but only the skinner cancels the rival's companion."""
    scene = duel(["sabre", "skinner"], ["posse"])
    spot = GAME.bluffing.spot(scene.match.view(0), pending(scene.match, 0), CONTENT)
    assert (spot.moves["strike"], spot.moves["counter"]) == (("sabre+all",), ("skinner+all",))
    played = {answer_of("every-fight", scene, 0, seed)[0] for seed in range(60)}
    assert played == {"sabre+all", "skinner+all"}


def test_hard_searches_actions_and_not_menus_or_riddance():
    scene = Scene(who("levi", "foothill", goods=["wood"]))
    view, asked = scene.match.view(0), pending(scene.match)
    listed = [pick for [pick] in GAME.hard(view, asked, CONTENT, Chance.seeded(1), Habits({}))]
    assert {"move", "pack", "reflect"} <= set(scene.offered)
    assert listed[0] == "toil" and {"work", "end"} < set(listed)
    assert not {"move", "pack", "reflect"} & set(listed)


def test_every_clash_with_a_rival_has_a_stored_mix():
    met = set()

    def noting(match, asked, chance):
        if spot := GAME.bluffing.spot(match.view(asked.seat), asked, CONTENT):
            assert GAME.bluffing.mixes[spot.summary].keys() == spot.moves.keys()
            met.add(spot.summary)
        return easy_player(match, asked, chance)

    list(play_out(Match.start("bantam", 4, 1, FRONTIER), [noting] * 4, Chance.seeded(1)))
    assert len(met) > 3
