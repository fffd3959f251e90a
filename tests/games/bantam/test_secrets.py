"""Each secret varies between deals, and what a seat has seen does not."""

import pytest

from games import Match
from harness.rig import state_of
from tests.games.bantam.scene import FRONTIER, Scene, duel, who

SEEDS = range(12)


def deals(match, seat, secret):
    return {repr(secret(state_of(match.imagine(seat, seed)).hidden)) for seed in SEEDS}


@pytest.mark.parametrize(
    "secret",
    [
        lambda hidden: hidden.backs,
        lambda hidden: hidden.chests,
        lambda hidden: hidden.boxed,
        lambda hidden: hidden.events["town"],
        lambda hidden: hidden.stacks["rack"].cards[0],
        lambda hidden: hidden.stacks["mounts"].cards[0],
        lambda hidden: hidden.stacks["hands"].cards[0],
    ],
    ids=["backs", "chests", "legendaries", "events", "rack", "mounts", "hands"],
)
def test_nobody_knows_what_lies_face_down(secret):
    assert len(deals(Match.start("bantam", 2, 1, FRONTIER), 0, secret)) > 1


def test_only_the_browser_knows_the_two_cards_even_once_they_are_at_the_bottom():
    scene = Scene(who("levi", "stable", cash=0)).do("shop", "browse")
    assert scene.offered == ["none"], "asked all the same, so that prices do not leak"
    assert [event.audience for event in scene.events if "saw" in repr(event)] == [{0}]
    scene.do("none")

    def bottom(hidden):
        return hidden.stacks["mounts"].cards[-2:]

    assert len(deals(scene.match, 0, bottom)) == 1 < len(deals(scene.match, 1, bottom))


def test_you_know_your_hand_but_not_your_deck_or_their_hand():
    match = Scene(who("levi"), who("mika")).do("fight", "attack:1").match
    assert len(deals(match, 0, lambda hidden: hidden.grips[0].hand)) == 1
    assert len(deals(match, 0, lambda hidden: hidden.grips[0].deck)) > 1
    assert len(deals(match, 0, lambda hidden: hidden.grips[1].hand)) > 1
    assert match.view(None).hand == ()


def test_a_chosen_card_stays_face_down_while_the_other_side_dithers():
    scene = Scene(who("levi"), who("mika")).do("fight", "attack:1")
    card, before = scene.match.view(0).hand[0], scene.match.view(1)
    assert scene.do(card).match.view(1) == before
    scene.do("truce", "refuse")
    assert (scene.match.view(0).chosen, scene.match.view(1).chosen) == (card, "")
    assert len(deals(scene.match, 1, lambda hidden: hidden.grips[0].chosen)) > 1


def test_a_step_cannot_be_taken_back_once_it_has_shown_how_the_rival_uses_their_card():
    scene = duel(["smoke"], ["roll"]).do("smoke+all", "roll+all", "stay")
    assert scene.asked == (1, "step") and not scene.match.can_undo(0)
