"""What the pictures show: the moment, and each safe as far as the viewer knows it."""

import shutil
from dataclasses import replace

import pytest

from games import Match
from games.art import DECISION_HEIGHT, TABLE_HEIGHT
from games.core.content import read_folder
from games.deadwood import GAME
from games.deadwood.content import Content
from games.deadwood.view import Clash, Volley
from harness.rig import answer, pending, state_of
from tests.games.deadwood.town import COLT, fight, play, settle, town, words_for

SAFES = {0: ["gold-1"], 1: ["gold-3", "tin-badge"], 2: ["gold-2"]}


def drawn(match, seat, latest=None):
    return GAME.pictures.decision(match.view(seat), None, latest, words_for(match)).tobytes()


def test_the_moment_of_a_fight_is_the_throw_that_settled_it(dice):
    match = town("TSH", SAFES)
    told = [*play(match, 0, "rob", COLT, "1:2"), *answer(match, 1, "defend", COLT)]
    dice.load(2, 2, 3, 1)
    clash = GAME.pictures.moment(match.view(None), told + settle(match, "holster"))
    assert isinstance(clash, Clash)
    assert (clash.attack.total, clash.defence.total, clash.place) == (3, 1, 2)
    assert drawn(match, 2, clash) != drawn(match, 2, replace(clash, place=None))


def test_the_moment_of_a_heist_keeps_everyones_roll_and_the_tie_break(dice):
    hands = {seat: [f"colt-{item}"] for seat, item in enumerate(("horse", "duster", "stetson"))}
    match = town("TSH", SAFES, hands, pile=["gold-3"], stage="heist", round=1)
    dice.load(3, 1, 3, 0, 2)
    for seat, [card] in hands.items():
        told = answer(match, seat, "heist", card)
    totals = (0, 3), (1, 1), (2, 3)
    assert GAME.pictures.moment(match.view(None), told) == Volley(totals, True, 2, "gold-3")


def test_a_safe_is_drawn_open_only_for_whoever_has_looked():
    def peeked(face):
        match = town("TSH", {1: [face, "tin-badge"]})
        state_of(match).vault.show(state_of(match).players[1].safes[0], 0)
        return match

    rich, poor = peeked("gold-3"), peeked("gold-1")
    assert drawn(rich, 0) != drawn(poor, 0) and drawn(rich, 2) == drawn(poor, 2)


def test_a_lost_safe_is_still_hinted_at_after_the_robber_shuffles(dice):
    def robbed_of(face):
        match = town("TSH", {0: ["gold-1"], 1: [face]})
        fight(match, dice, "rob", "1:1")
        return match

    gold, gun = robbed_of("gold-3"), robbed_of("showdown-colt")
    assert drawn(gold, 1) != drawn(gun, 1) and drawn(gold, 2) == drawn(gun, 2)


@pytest.fixture
def odd_pack(tmp_path):
    """Twenty-sided dice with two-digit faces, and the largest hands that a pack may have."""
    folder = shutil.copytree(GAME.folder / "content", tmp_path / "content")
    for file, old, new in [
        ("guns.toml", "[0, 1, 1, 2, 2, 3]", str(list(range(20)))),
        ("formats.toml", "hand = 4", "hand = 12"),
        ("cards.toml", "count = 2", "count = 20"),
    ]:
        (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
    return read_folder(Content, folder)


def test_a_pack_with_big_dice_and_hands_can_be_drawn(odd_pack):
    match = Match.start("deadwood", 4, 1, edition=odd_pack)
    words, pictures = GAME.words(["Ann", "Bob", "Cy", "Di"], odd_pack.content), GAME.pictures
    settle(match, "pass")
    for _ in range(2):
        asked = pending(match)
        picture = pictures.decision(match.view(asked.seat), asked, None, words)
        assert picture.height <= DECISION_HEIGHT
        if asked.kind == "play":
            match.choose(asked.id, next(c.id for c in asked.choices if c.value.use == "duster"))
    assert asked.kind == "discard"
    assert pictures.table(match.view(None), None, words).height <= TABLE_HEIGHT
    assert len({pictures.card(card, words).tobytes() for card in GAME.guide.cards(words)}) == 38
