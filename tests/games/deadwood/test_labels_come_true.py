"""Odds, labels and hints against what the rules then do, over the positions of random games."""

import random
import re
from functools import cache
from itertools import product
from statistics import mean

import pytest

from games import Match
from games.deadwood import GAME, events
from games.deadwood.formulas.holdings import showdown_bonus
from games.deadwood.terms import STRANGER, Spot
from harness.rig import state_of
from tests.games.deadwood.town import NAMES, of_kind

DICE = {
    "pepperbox": (0, 0, 0, 1, 1, 2),
    "deringer": (0, 0, 1, 1, 2, 2),
    "colt": (0, 1, 1, 2, 2, 3),
    "winchester": (1, 1, 2, 2, 3, 3),
    "messenger": (1, 2, 2, 3, 3, 4),
}
TABLES = [
    (2, {}),
    (2, {"edition": "published"}),
    (3, {"edition": "published"}),
    (4, {}),
    (5, {"early_holsters": True}),
    (6, {}),
    (8, {"early_holsters": True}),
]
WORDS = GAME.words(NAMES)
CONTENT = WORDS.content
MOVED = events.Swapped, events.Banished


def copy_of(match):
    return Match(match.run.copy(), match.edition)


@cache
def all_positions():
    """Each question as it is first put, before any answer to it is sealed."""
    found = []
    for seed, (seats, options) in enumerate(TABLES * 2):
        match = Match.start("deadwood", seats, seed, options | {"mystery_safes": True})
        source, met = random.Random(seed), set()
        while decisions := match.decisions():
            asked = source.choice(decisions)
            if asked.group not in met or asked.kind == "defend":
                met.add(asked.group)
                found.append((copy_of(match), asked))
            picks = source.sample(asked.choices, asked.picks[0])
            match.choose(asked.id, *[choice.id for choice in picks])
    return found


def positions(*kinds):
    found = [(match, asked) for match, asked in all_positions() if asked.kind in kinds]
    assert {asked.kind for _, asked in found} == set(kinds)
    return found


def label(match, asked, choice):
    return GAME.voice.label(match.view(asked.seat), asked, choice, WORDS)


def outcome(match, asked, choice, until):
    """All that is told up to an event, if nobody else helps and fighters take the best Holster."""
    match = copy_of(match)
    match.choose(asked.id, choice.id)
    told = list(match.events)
    while not of_kind(told, until) and not match.result:
        due = next(decision for decision in match.decisions() if decision.blocking)
        picks = due.choices[: due.picks[0]]
        if due.kind == "accept":
            picks = [max(due.choices, key=lambda c: sum(DICE[c.value.card.split("-")[0]]))]
        match.choose(due.id, *[pick.id for pick in picks])
        told += match.events
    return told, match


@cache
def chance(mine, theirs):
    rolls = [[sum(faces) for faces in product(*map(DICE.get, guns))] for guns in (mine, theirs)]
    return 100 * mean(ours > others for ours, others in product(*rolls) if ours != others)


def true_odds(match, asked, choice, fighter):
    [fought] = of_kind(outcome(match, asked, choice, events.Fought)[0], events.Fought)
    guns = {throw.figure: tuple(die.gun for die in throw.dice) for throw in fought.rounds[0]}
    return chance(guns.pop(fighter), *guns.values())


def assert_reads(figure, exact):
    assert abs(int(figure) - exact) < 1 and (int(figure) in (0, 100)) == (exact in (0, 100))


@pytest.mark.parametrize("kind", ["defend", "accept"])
def test_a_fighters_odds_are_those_of_the_dice_that_are_then_rolled(kind):
    for match, asked in positions(kind):
        fighter = state_of(match).fight.defender if kind == "defend" else asked.seat
        for choice in asked.choices:
            [figure] = re.findall(r"(\d+)%", label(match, asked, choice).text)
            assert_reads(figure, true_odds(match, asked, choice, fighter))


def test_a_lenders_odds_are_those_without_the_holster_and_with_it():
    for match, asked in positions("holster"):
        passing, *offers = asked.choices
        for choice in offers:
            figures = re.search(r"(\d+)→(\d+)%", label(match, asked, choice).text).groups()
            for figure, made in zip(figures, (passing, choice), strict=True):
                assert_reads(figure, true_odds(match, asked, made, choice.value.fighter))


def test_a_defender_who_loses_loses_what_the_question_named():
    met = set()
    for match, asked in positions("defend"):
        prompt = GAME.voice.prompt(match.view(asked.seat), asked, WORDS)
        told, _ = outcome(match, asked, asked.choices[0], (events.Robbed, events.Repelled, *MOVED))
        for event in told if state_of(match).fight.defender != STRANGER else ():
            match event:
                case events.Saw(face, "lost"):
                    stake = f"you lose your **{WORDS.name(CONTENT.safes[face])}**"
                case events.Swapped(_, _, _, there):
                    stake = f"swapped into the {home_named(there)}"
                case events.Banished():
                    stake = f"out of the {home_named(state_of(match).players[asked.seat].home)}"
                case _:
                    continue
            assert stake in prompt
            met.add(type(event))
    assert met == {events.Saw, *MOVED}


def home_named(home):
    return WORDS.name(CONTENT.establishments[home])


def test_what_a_label_says_is_in_a_safe_is_in_it_and_a_teammate_is_one():
    named = 0
    for match, asked in positions("pass", "target", "peek", "give", "blast"):
        players, faces = state_of(match).players, state_of(match).vault.faces
        for choice in [choice for choice in asked.choices if isinstance(choice.value, Spot)]:
            (owner, place), found = choice.value, label(match, asked, choice)
            said = {face for face, safe in CONTENT.safes.items() if WORDS.name(safe) in found.text}
            assert said <= {faces[players[owner].safes[place - 1]]}
            if owner != asked.seat:
                named += len(said)
                together = players[owner].home == players[asked.seat].home
                assert ("teammate" in found.detail) == together
    assert named > 20


def test_an_item_does_what_its_label_says():
    met = set()
    for match, asked in positions("play")[::2]:
        for choice in asked.choices:
            use, found = choice.value.use, label(match, asked, choice)
            if use == "horse":
                [rode] = of_kind(outcome(match, asked, choice, events.Rode)[0], events.Rode)
                assert home_named(rode.home) in found.detail
            elif use == "stetson":
                _, after = outcome(match, asked, choice, events.Peeked)
                others = [p for f, p in state_of(match).players.items() if f != asked.seat]
                if sum(len(player.safes) for player in others) > 2:
                    assert ("two safes" in found.detail) == (after.decisions()[0].kind == "peek")
            elif use == "duster":
                [discard] = outcome(match, asked, choice, events.Dusted)[1].decisions()
                drawn = len(discard.choices) - len(match.view(asked.seat).hand) + 1
                assert f"draw {drawn} cards, then discard {discard.picks[0]}" in found.detail
            met.add(use)
    assert met >= {"horse", "stetson", "duster"}


def test_what_the_table_says_comes_next_does():
    met = set()
    for match, asked in positions("play"):
        line = "".join(GAME.voice.summary(match.view(None), WORDS)).replace("**", "")
        if state_of(match).stage != "turns" or not line:
            continue
        starts = events.HeistBegan, events.CallsBegan, events.RoundBegan
        after, told = copy_of(match), []
        while after.turn == match.turn:
            due = next(decision for decision in after.decisions() if decision.blocking)
            after.choose(due.id, *[choice.id for choice in due.choices[: due.picks[0]]])
            told += of_kind(after.events, starts)
        if not told:
            expected = f"Up next: {NAMES[after.decisions()[0].seat]}"
        else:
            expected = {events.HeistBegan: "A heist", events.CallsBegan: "The badges"}[
                type(told[0])
            ]
        assert line.startswith(expected), asked
        met.add(expected[:5])
    assert len(met) == 3


def test_the_bonus_beside_a_finalist_is_the_mean_of_the_dice_that_their_safes_add():
    armed = 0
    for match, asked in positions("shoot"):
        rolled, *_ = of_kind(
            outcome(match, asked, asked.choices[0], events.Rolled)[0], events.Rolled
        )
        for throw in rolled.throws:
            held = match.view(None).players[throw.figure].holdings
            # The Poker Deck's last two dice add as often as they subtract.
            extra = throw.dice[1:-2] if held.poker else throw.dice[1:]
            added = sum(die.sign * mean(DICE[die.gun]) for die in extra)
            assert showdown_bonus(CONTENT, held) == pytest.approx(added)
            armed += bool(extra)
    assert armed
