"""Each leak that must not happen, and each secret that a new deal must change."""

import pytest

from games import Match
from games.art import to_png
from games.deadwood import events
from harness.contract import public_face
from harness.rig import answer, offered, state_of
from tests.games.deadwood.town import (
    COLT,
    fight,
    idle,
    of_kind,
    play,
    reckoning,
    row,
    settle,
    town,
    waiting,
    words_for,
)

SAFES = {0: ["gold-1", "gold-2"], 1: ["gold-3", "tin-badge"], 2: ["showdown-colt", "iron-badge"]}


def screens(match, seat):
    """Everything that is sent to a seat, or to the thread, after a step."""
    voice, words, view = match.game.voice, words_for(match), match.view(seat)
    own = [decision for decision in match.decisions() if decision.seat == seat]
    pictures, told = match.game.pictures, [event for event in match.events if event.reaches(None)]
    return (
        public_face(match),
        view,
        [event for event in match.events if event.reaches(seat)],
        own,
        [voice.prompt(view, decision, words) for decision in own],
        [voice.label(view, asked, choice, words) for asked in own for choice in asked.choices],
        voice.table(match.view(None), words),
        to_png(pictures.table(match.view(None), pictures.moment(match.view(None), told), words)),
        seat is None or to_png(pictures.decision(view, next(iter(own), None), None, words)),
        voice.news(view, [event for event in match.events if event.reaches(seat)], words),
        seat is None or voice.hand(view, words),
    )


def test_who_is_waited_for_does_not_show_who_holds_a_holster():
    def steps(card):
        match = town("TTSS", SAFES, {2: [card]})
        play(match, 0, "rob", COLT, "1:1")
        answer(match, 1, "defend", COLT)
        assert [(d.seat, d.default, d.public) for d in match.decisions()] == [
            (2, "pass", ("pass",)),
            (3, "pass", ("pass",)),
        ]
        assert len(offered(match, 2)) == (3 if "holster" in card else 1)
        asked = screens(match, None)
        answer(match, 2, "holster", offered(match, 2)[-1])
        return asked, screens(match, None)

    assert steps("colt-holster") == steps("colt-stetson")


def test_who_is_waited_for_does_not_show_who_holds_a_badge():
    def steps(holder):
        safes = {0: ["tin-badge"], 1: ["gold-1"], 2: ["gold-1"], holder: ["iron-badge"]}
        match = town("TSH", safes, actor=2, round=4)
        seen = [screens(match, None)]
        idle(match, 2)
        assert waiting(match) == [(0, "play")]
        seen.append(screens(match, None))
        idle(match, 0)
        assert waiting(match) == [(holder, "play")]
        return seen

    assert steps(1) == steps(2)


def test_no_position_id_or_note_follows_a_safe_through_a_shuffle(dice):
    def after_robbery(order):
        match = town("TSH", SAFES)
        vault = state_of(match).vault
        fight(match, dice, "rob", "1:1")
        for tag, face in zip(state_of(match).players[0].safes, order, strict=True):
            vault.faces[tag] = face
        answer(match, 1, "play", f"rob:{match.view(1).hand[0]}")
        return screens(match, 1)

    orders = ["gold-3", "gold-1", "gold-2"], ["gold-1", "gold-2", "gold-3"]
    assert after_robbery(orders[0]) == after_robbery(orders[1])


def test_a_won_safe_can_land_in_any_place(dice):
    places = set()
    for seed in range(20):
        match = town("TSH", SAFES, seed=seed)
        fight(match, dice, "rob", "1:1")
        places.add(row(match, 0).index("gold-3"))
    assert places == {0, 1, 2}


def heist():
    return town("TSH", SAFES, {1: ["pepperbox-horse", "messenger-horse"]}, stage="heist", round=1)


def showdown():
    return reckoning("TSH", {}, {1: ["pepperbox-horse", "messenger-horse"]})


@pytest.mark.parametrize("begin", [heist, showdown])
@pytest.mark.parametrize("watcher", [0, 2, None])
def test_nothing_sent_before_the_last_gun_is_in_shows_a_sealed_one(begin, watcher):
    def sent(pick):
        match = begin()
        kind = match.decisions()[0].kind
        answer(match, 1, kind, offered(match, 1)[pick])
        first = screens(match, watcher)
        answer(match, 2, kind, offered(match, 2)[0])
        assert waiting(match) == [(0, kind)]
        return first, screens(match, watcher)

    assert sent(0) == sent(-1)


def test_a_card_picked_but_not_yet_aimed_is_secret_and_can_be_taken_back():
    def picked(choice):
        match = town("TSH", SAFES)
        answer(match, 0, "play", choice)
        assert match.can_undo(0)
        return screens(match, 1), [decision.kind for decision in match.decisions()]

    assert picked(f"rob:{COLT}") == picked(f"horse:{COLT}")


def test_a_peek_cannot_be_taken_back():
    match = town("TSH", SAFES, {0: ["colt-stetson"]})
    play(match, 0, "stetson", "colt-stetson", "1:1")
    assert waiting(match) == [(0, "peek")] and not match.can_undo(0)


def varies(match, secret, seat=0):
    return len({str(secret(match.imagine(seat, seed))) for seed in range(12)}) > 1


def faces(match, tags):
    return [state_of(match).vault.faces[tag] for tag in tags]


@pytest.mark.parametrize(
    "secret",
    [
        lambda match: state_of(match).players[1].hand,
        lambda match: any("holster" in card for card in state_of(match).players[1].hand),
        lambda match: state_of(match).deck,
        lambda match: row(match, 1),
        lambda match: [seat for seat in (1, 2) if any("badge" in f for f in row(match, seat))],
        lambda match: faces(match, state_of(match).vault.pile),
        lambda match: sorted(faces(match, state_of(match).vault.box)),
    ],
    ids=["hand", "holster", "deck", "safes", "badge", "heist pile", "box"],
)
def test_what_lies_face_down_varies_between_deals(secret):
    assert varies(town("TSH", SAFES), secret)


def test_the_safe_passed_left_varies_for_all_but_the_two_who_saw_it():
    match = Match.start("deadwood", 4, seed=3)
    settle(match, "pass")

    def passed_to_seat_2(deal):
        return faces(deal, state_of(deal).vault.shuffles[1][1:])

    assert [varies(match, passed_to_seat_2, seat) for seat in range(4)] == [
        True,
        False,
        False,
        True,
    ]


@pytest.mark.parametrize("begin", [heist, showdown])
def test_a_sealed_gun_varies_between_deals(begin):
    match = begin()
    kind = match.decisions()[0].kind
    answer(match, 1, kind, offered(match, 1)[0])

    def gun(deal):
        return of_kind(settle(deal, kind), events.Rolled)[0].throws[1].dice[0].gun

    assert varies(match, gun)


def test_a_dusters_discards_and_an_unplayed_plan_vary_for_others():
    match = town("TSH", SAFES, {0: ["colt-duster"]})
    play(match, 0, "duster", "colt-duster")
    settle(match, "discard")
    answer(match, 1, "play", f"duel:{COLT}")
    assert varies(match, lambda deal: state_of(deal).players[0].dumped, seat=1)
    assert not varies(match, lambda deal: state_of(deal).players[0].dumped, seat=0)
    assert varies(match, lambda deal: state_of(deal).plan.use, seat=0)


def test_a_returned_holster_stays_in_its_owners_hand_in_every_deal():
    match = town("TTSS", SAFES, {2: ["pepperbox-holster"], 3: ["colt-holster"]})
    play(match, 0, "rob", COLT, "1:1")
    answer(match, 1, "defend", COLT)
    answer(match, 2, "holster", "2:0:pepperbox-holster")
    answer(match, 3, "holster", "3:0:colt-holster")
    answer(match, 0, "accept", "3:0:colt-holster")
    assert all("pepperbox-holster" in match.imagine(1, seed).view(2).hand for seed in range(12))
