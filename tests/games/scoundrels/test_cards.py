"""Every job, trait and strategy card does what its text says."""

from functools import partial

import pytest

from games.core.players import random_player
from harness.rig import answer, offered, pending
from harness.scoundrels import positions
from harness.scoundrels.census import CARDS, CONTENT, take_census
from harness.scoundrels.positions import (
    DEAR,
    at_dusk,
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
from tests.games.scoundrels.released import RELEASED
from tests.games.scoundrels.test_meddlers import CONDITIONAL, MEDDLERS

pytestmark = pytest.mark.usefixtures("every_question")


def busy_town(state):
    mark(state, 0, "estate-d", 4, 5)
    mark(state, 1, "lab-e", 6)
    mark(state, 1, "depot-e", 4)
    give(state, 0, "depot-a")
    give(state, 1, "depot-d", "depot-e")
    state.players[0].free, state.players[0].jailed = 2, 1
    state.players[1].money = 7
    lay(state, 0, "3", "4", 1)
    lay(state, 1, "5", "2", 0)


def facts(match):
    view, me, rival = match.view(0), player(match), player(match, 1)
    return {
        "money": me.money,
        "reputation": me.reputation,
        "free": me.free,
        "hand": "".join(me.hand),
        "gang": " ".join(each.job for each in me.scoundrels()[1:]),
        "stays": me.gang[0] is not None,
        "safes": " ".join(view.held(0)),
        "seen": sum(safe.value is not None for safe in view.safes.values()),
        "marks": sum(len(safe.marks) for safe in view.safes.values()),
        "watchers": sum(len(play.henchmen) for each in (me, rival) for play in each.played),
        "cards_seen": sum(m.cards is not None for m in view.players[1].memories)
        + sum(play.card is not None for play in view.players[1].played),
        "rival_money": rival.money,
        "rival_reputation": rival.reputation,
        "rival_jailed": rival.jailed,
    }


def steals(key, **more):
    return {"safes": " ".join(sorted(["depot-a", key])), "seen": 3} | more


# The answers that each job asks for, and all that it changes from `busy_town`, with $10.
JOBS = {
    "automaton": ([], {"money": 12, "hand": "A45"}),
    "barber": ([], {"money": 11, "cards_seen": 1}),
    "chef": ([], {"money": 11}),
    "cow": ([], {"money": 15, "stays": False, "gang": ""}),
    "deputy": (["warning pass"], {"rival_jailed": 2}),
    "dog": (["scout lab-a", "number 2"], {"seen": 3, "marks": 5, "stays": False, "gang": ""}),
    "gambler": ([], {"money": 11}),
    "horse": ([], {"money": 12, "gang": "automaton", "hand": "A45"}),
    "investor": ([], {"money": 12}),
    "lawyer": ([], {"free": 2}),
    "maid": (["look estate-a estate-b"], {"seen": 4}),
    "pickpocket": ([], {"money": 12, "rival_money": 5}),
    "porter": (["scout depot-b", "number 3"], {"seen": 3, "marks": 5}),
    "prospector": ([], {"money": 13}),
    "reporter": (["peek 1:2"], {"money": 13, "cards_seen": 1}),
    "test-subject": ([], {"money": 11, "seen": 5}),
    "abomination": (
        ["foresee 1", "shuffle leave"],
        {"money": 12, "rival_money": 5, "cards_seen": 1},
    ),
    "banker": ([], {"money": 14}),
    "bouncer": (["evict martyr"], {"money": 20}),
    "bounty-hunter": (["warning pass"], {"rival_jailed": 2, "money": 12}),
    "brainwasher": (["brainwash 1"], {"rival_jailed": 0}),
    "cardsharp": (["switch 0:4", "replace 4"], {"money": 11, "hand": "35"}),
    "chemist": (["scout lab-a", "number 2"], {"seen": 3, "marks": 5, "hand": "A45"}),
    "con-artist": ([], {"money": 15, "rival_money": 2, "reputation": -1}),
    "courier": (["hire-saloon martyr"], {"money": 2, "gang": "automaton martyr"}),
    "doctor": (["hire-discard banker"], {"money": 8, "gang": "automaton banker"}),
    "gravedigger": ([], {"money": 14}),
    "impostor": (["swap-own-job automaton"], {"money": 11, "gang": "impostor"}),
    "innkeeper": (["use-saloon fence"], {"money": 13}),
    "lookout": (["recall 1:2"], {"money": 12, "free": 2, "watchers": 1}),
    "mapmaker": ([], {"money": 12}),
    "marshal": (["office bail:0"], {"money": 8, "free": 2}),
    "preacher": ([], {"money": 8, "reputation": 1}),
    "prisoner": (["warning pass", "dilemma reputation"], {"rival_reputation": -1}),
    "surveyor": (["scout estate-a", "number 2"], {"seen": 3, "marks": 5}),
    "tailor": (["swap-jobs automaton+fence"], {"money": 11, "gang": "fence"}),
    "tax-collector": ([], {"money": 12, "rival_money": 6}),
    "train-robber": (["steal depot-b"], steals("depot-b")),
    "appraiser": (["number 3"], {"money": 9, "marks": 5}),
    "arsonist": (["burn 0:4"], {"money": 12, "watchers": 1}),
    "bank-robber": (["steal lab-a"], steals("lab-a", money=12, free=0)),
    "butcher": ([], {"money": 17, "gang": ""}),
    "cat-burglar": (["steal lab-a"], steals("lab-a")),
    "claim-jumper": ([], steals("lab-e")),
    "detective": (["look lab-a"], {"seen": 3}),
    "dynamiter": (
        ["scout lab-a", "number 2", "steal lab-a"],
        steals("lab-a", marks=5, stays=False, gang=""),
    ),
    "fence": ([], {"money": 13}),
    "gossip": ([], {"rival_reputation": -1}),
    "highwayman": ([], {"money": 14, "rival_money": 3}),
    "inventor": (["steal lab-f"], steals("lab-f")),
    "martyr": ([], {"reputation": 2, "stays": False, "gang": ""}),
    "mastermind": (["mark-steal lab-a", "number 2"], steals("lab-a", marks=5)),
    "outlaw": (["steal lab-a"], steals("lab-a", money=8)),
    "renegade": (["steal lab-a"], steals("lab-a")),
    "saboteur": (["look depot-e", "erase depot-e:1:4"], {"seen": 3, "marks": 3}),
    "safecracker": ([], steals("estate-d", seen=2)),
    "schoolmarm": ([], {"reputation": 1}),
    "showman": ([], {"money": 14}),
    "time-traveler": (["look lab-a depot-b"], {"seen": 4}),
    "witness": (["testify 0:6", "showing pass"], {"money": 11, "reputation": 1}),
}


@pytest.mark.parametrize("job", sorted({*CONTENT.jobs, *RELEASED.content.jobs} - {*MEDDLERS}))
def test_a_job(job):
    steps, changes = JOBS[job]
    on_six = partial(positions.on_six, edition=None if job in CONTENT.jobs else RELEASED)
    ally = "fibbing cow" if job == "automaton" else "fibbing automaton"
    buried = "rowdy cow" if job == "banker" else "rowdy banker"
    match = on_six(f"lazy {job}", ally, discards=[buried], money=10, day=2, then=busy_town)
    if job == "schoolmarm":
        assert pending(match).kind != "use"
        match = on_six("lazy schoolmarm", money=10, free=3, jailed=0)
    before = facts(match)
    do(match, f"use {job}", *steps)
    assert facts(match) == before | changes


def test_the_jobs_that_steal_are_choosy():
    def choices(job):
        match = on_six(f"lazy {job}", day=2, then=busy_town, edition=RELEASED)
        do(match, f"use {job}")
        return set(offered(match))

    assert choices("train-robber") == {"depot-b", "depot-c"}
    assert choices("outlaw") - choices("cat-burglar") == {"estate-d", "lab-e"}


def test_the_detective_suspects_an_earlier_card():
    match = on_six("lazy detective", then=lambda state: lay(state, 1, "3", "4"))
    do(match, "use detective", "look lab-a", "accuse 1:4")
    assert player(match, 1).played[0].henchmen == [0]


def test_the_witness_earns_nothing_for_a_bluff_and_its_card_cannot_be_suspected():
    match = scene("lazy witness")
    do(match, "play 3:6", "use witness", "showing pass")
    assert player(match).reputation == 0 and [d.seat for d in match.decisions()] == [0]


SLOTS_OF = {
    "attractive": "6", "clockwork": "6", "cruel": "3456", "dusty": "246", "lazy": "6",
    "lucky": "A56", "rowdy": "34", "smelly": "25", "sneaky": "256", "atomic": "6", "bossy": "A36",
    "cybernetic": "A2", "electric": "36", "legendary": "A23456", "two-headed": "45",
    "transparent": "A23456",
}  # fmt: skip
# What a trait adds to the Banker's $4, where it is not nothing.
EXTRAS = {
    "lucky": 1, "electric": 1, "steam-powered": -1, "mercenary": -2, "magnetic": 1,
    "light-fingered": 1,
}  # fmt: skip
# The space, from 0 to 4, that sets off an arrow in the top middle or bottom middle.
ARROWS = {
    "helpful": (1, {0}),
    "impatient": (1, {2}),
    "lively": (1, {4}),
    "compassionate": (4, {1}),
    "tireless": (1, {0, 2, 4}),
}
STEAL = ["play 5:5", "steal lab-e"]
MOMENTS = {
    "magnetic": STEAL,
    "curious": ["play 3:A", "scout lab-a", "number 2"],
    "fibbing": ["play 3:A", "scout lab-a", "number 3"],
    "obedient": ["play 6:6", "hire sheriff", "office sell"],
    "selfish": ["play 6:6", "hire sheriff", "office sell"],
    "irritating": ["play 6:6", "hire dog"],
    "steam-powered": ["play 6:6", "hire dog"],
    "venerable": [],
    "mercenary": [],
}
MOMENTS_OF_THE_FIRST_RELEASE = {
    "boastful": STEAL,
    "fickle": [*STEAL, "abandon lab-e"],
    "vengeful": ["play 6:6", "hire dog", "suspect suspect"],
    "paranoid": ["play 6:6", "hire dog", "suspect pass", "play 6:6", "hire cow", "suspect suspect"],
    "jealous": ["play 6:6", "hire dog", "suspect pass", *STEAL],
    "desperate": [],
}
AT_DUSK = {
    "nocturnal": (),
    "holographic": (),
    "bold": [(0, "3", "A", 1)],
    "talkative": [(1, "3", "A", 0)],
}
IN_THE_GLOSSARY_TESTS = {
    "charming",
    "light-fingered",
    "tenacious",
    "selfless",
    "innocent",
    "insatiable",
}


def test_no_trait_goes_untested():
    here = {*SLOTS_OF, *ARROWS, *MOMENTS, *AT_DUSK}
    assert {*here, *CONDITIONAL, *IN_THE_GLOSSARY_TESTS} == set(CONTENT.traits)


def assert_banker_pays(match, trait):
    before = player(match).money
    answer(match, 0, "use", "banker")
    assert player(match).money - before == 4 + EXTRAS.get(trait, 0)


@pytest.mark.parametrize("trait", SLOTS_OF)
def test_a_trait_with_poker_icons(trait):
    for slot in "A23456":
        match = scene(f"{trait} banker")
        do(match, f"play 3:{slot}")
        assert ("banker" in offered(match)) == (slot in SLOTS_OF[trait])
        if slot in SLOTS_OF[trait]:
            assert_banker_pays(match, trait)
            me = player(match)
            assert (len(me.hand), me.jailed) == (3 + (trait == "sneaky"), 1 + (trait == "cruel"))
            shown = [memory.cards for memory in match.view(None).players[0].memories]
            assert shown == (["456"] if trait in ("atomic", "transparent") else [])
            assert (pending(match).kind == "again") == (trait in ("attractive", "two-headed"))


@pytest.mark.parametrize("trait", ARROWS)
def test_a_trait_with_arrows(trait):
    own, leaders = ARROWS[trait]
    for space in set(range(5)) - {own}:
        gang = [None] * 5
        gang[own], gang[space] = f"{trait} banker", "lazy prospector"
        match = on_six(*gang)
        do(match, "use prospector")
        assert ("banker" in offered(match)) == (space in leaders)


@pytest.mark.parametrize("trait", MOMENTS | MOMENTS_OF_THE_FIRST_RELEASE)
def test_a_trait_with_a_moment(trait):
    def loot(state):
        give(
            state,
            1 if trait == "desperate" else 0,
            *["depot-a"] * (trait in ("desperate", "fickle")),
        )

    saloon, edition = (
        ("lazy dog", "bold cow", "atomic martyr"),
        None if trait in MOMENTS else RELEASED,
    )
    match = scene(f"{trait} banker", saloon=saloon, then=loot, edition=edition)
    do(match, *(MOMENTS | MOMENTS_OF_THE_FIRST_RELEASE)[trait])
    assert_banker_pays(match, trait)


@pytest.mark.parametrize("trait", AT_DUSK)
def test_a_trait_at_the_days_end(trait):
    assert_banker_pays(scene(f"{trait} banker", then=at_dusk(*AT_DUSK[trait])), trait)


def test_light_fingered_robs_before_its_job():
    match = on_six(saloon=("light-fingered banker", *DEAR))
    do(match, "hire banker")
    assert_banker_pays(match, "light-fingered")


STRATEGIES = {
    "strong-arm": (STEAL, [], {"money": 7, "rival_money": 1}),
    "inside-man": (["play 6:6", "office sell"], [], {"money": 9, "free": 3}),
    "transform-allies": ([], ["swap-traits cow+martyr"], {"money": 3}),
    "field-research": (["play 6:6"], ["scout lab-a", "number 2"], {"seen": 1, "marks": 1}),
    "protection-racket": (["play 6:6"], [], {"money": 5}),
    "buy-goodwill": (["play 6:6", "office sell"], [], {"money": 3, "reputation": 1}),
    "sleight-of-hand": (["play 3:A"], [], {"money": 6, "hand": "A456"}),
    "eyes-everywhere": (None, ["look lab-a"], {"seen": 1}),
}


@pytest.mark.parametrize("card", CONTENT.strategies)
def test_a_strategy_card(card):
    lead, steps, changes = STRATEGIES[card]
    match = scene("bold cow", strategy=card)
    if lead is None:
        coast(match)
        do(match, "play 3:3")
        answer(match, 0, "suspect", "suspect")
        lead = ["use leader"]
    do(match, *lead)
    before = facts(match)
    do(match, f"use {card}", *steps)
    assert facts(match) == before | changes
    assert (names(player(match).gang)[0] == "atomic cow") == (card == "transform-allies")


def test_random_games_use_every_card():
    unused = set(CARDS)
    for first_seed in range(0, 600, 24):
        if unused:
            unused -= set(take_census(24, random_player, first_seed).used)
    assert unused == set()
