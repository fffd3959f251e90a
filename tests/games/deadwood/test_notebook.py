"""The notebook goes exactly as far as a player at a real table could."""

from collections import Counter
from itertools import permutations

import pytest

from games import Match
from games.core import Chance
from games.core.players import random_player
from games.core.simulation import play_out
from games.deadwood import redeal
from games.deadwood.formulas import notebook
from games.deadwood.formulas.memory import Memory
from games.deadwood.formulas.notebook import notes
from games.deadwood.redeal import deal_faces
from games.deadwood.terms import STRANGER, Miss
from games.deadwood.voice import hand
from harness import contract
from harness.rig import answer, pending, state_of
from tests.games.deadwood.town import fight, play, reckoning, row, settle, town, words_for

STETSON = "deringer-stetson"
SAFES = {1: ["gold-3", "tin-badge"], 2: ["iron-badge", "gold-1"], 3: ["showdown-colt", "gold-2"]}
NINE = [f"{metal}-badge" for metal in ("tin", "iron", "copper", "silver", "gold")]
NINE += ["gold-1", "gold-2", "gold-3", "showdown-colt"]


def written(match, seat=0):
    return [line.replace("**", "") for line in hand.notebook(match.view(seat), words_for(match))]


def peek(match, first, second, seat=0):
    play(match, seat, "stetson", STETSON, first)
    answer(match, seat, "peek", second)


def peeked(first, second, safes=SAFES):
    match = town("TTSS", safes, {0: [STETSON]})
    peek(match, first, second)
    return match


def test_a_peeked_safe_is_placed_until_a_shuffle_and_followed_through_a_robbery(dice):
    match = peeked("1:1", "3:1")
    assert written(match) == ["3 Gold: Bob's safe 1", "Showdown Colt: Dee's safe 1"]
    fight(match, dice, "rob", "3:2", seat=1)
    assert written(match) == ["Showdown Colt: Dee's safe 1", "3 Gold: one of Bob's safes"]
    fight(match, dice, "rob", "1:3", seat=2)
    assert written(match)[1] == "3 Gold: one of Bob's safes, or one of Cy's safes"


def test_a_safe_that_is_not_shuffled_is_followed_as_its_row_closes_up(dice):
    match = peeked("3:1", "3:2")
    fight(match, dice, "rob", "3:1", seat=1)
    assert written(match) == ["2 Gold: Dee's safe 1", "Showdown Colt: one of Bob's safes"]


def test_a_passed_safe_is_one_of_the_neighbours():
    match = Match.start("deadwood", 4, seed=2)
    passed = words_for(match).content.safes[row(match, 0)[0]].name.en
    settle(match, "pass")
    assert written(match)[0] == f"{passed}: one of Bob's safes"


def test_a_lost_safe_is_the_robbers_and_a_gift_lies_where_it_was_put(dice):
    match = town("TSH", {0: ["gold-1", "gold-2", "gold-3"], 1: ["tin-badge"], 2: ["iron-badge"]})
    fight(match, dice, "rob", "1:1")
    answer(match, 0, "give", f"0:{row(match, 0).index('gold-3') + 1}")
    assert written(match) == ["3 Gold: Bob's safe 1"]
    assert written(match, 1) == ["Tin Badge: one of Ann's safes"]
    assert written(match, 2) == []


def test_everyone_notes_a_heists_prize(dice):
    match = town("TSH", {1: ["gold-1"]}, pile=["gold-3"], stage="heist", round=1)
    dice.load(min, max, min)
    settle(match, "heist")
    assert written(match, 0) == written(match, 2) == ["3 Gold: one of Bob's safes"]


def test_ruling_places_out_pins_a_safe_down(dice):
    safes = {0: ["tin-badge"], 1: ["gold-1", "gold-2"]}
    match = town("TS/H", safes, {0: ["pepperbox-horse", STETSON]}, actor=1, first=1)
    fight(match, dice, "rob", "0:1", seat=1)
    place = row(match, 1).index("tin-badge") + 1
    peek(match, *[f"1:{other}" for other in (1, 2, 3) if other != place])
    assert f"Tin Badge: Bob's safe {place}" in written(match)


def test_of_two_alike_in_a_row_of_two_a_robber_must_get_one():
    # Tags 4 and 5 are seen, shuffled into 6 and 7, and 6 is shuffled with tag 0 into 8 and 9.
    supply = ("a", "b", "gold", "gold")
    memory = Memory(supply, ((2, 3), (4, 5), (6, 0)), (), ((4, "gold"), (5, "gold")))
    assert {(note.tags, note.sure) for note in notes(memory)} == {
        (frozenset({7}), True),
        (frozenset({8, 9}), True),
    }


@pytest.mark.parametrize(("copies", "doubts"), [(1, 0), (2, 1)])
def test_a_face_seen_again_is_the_same_safe_only_if_it_has_no_twin(copies, doubts):
    supply = ("x",) * copies + ("a", "b", "c")[: 4 - copies]
    memory = Memory(supply, ((0, 1),), (), ((0, "x"), (4, "x")))
    assert notes(memory) == (("x", {4}, True), *[("x", {5}, False)] * doubts)


def test_a_call_that_nobody_answers_shows_that_the_stranger_has_the_badge(dice):
    safes = {0: ["tin-badge", "gold-badge"], 1: ["gold-1", "gold-2", "gold-3"]}
    match = town("TS/H", safes, actor=1, round=4)
    fight(match, dice, "rob", "0:1", seat=1)
    gift = f"1:{row(match, 1).index('tin-badge') + 1}"
    assert written(match) == ["Tin Badge: one of Bob's safes"]
    answer(match, 1, "give", gift)
    assert written(match) == ["Tin Badge: the Stranger's safe 1"]
    assert row(match.imagine(0, 1), STRANGER) == ["tin-badge"]


def test_no_new_deal_gives_a_player_a_badge_that_nobody_answered_for():
    match = reckoning("TS/H", {0: ["gold-badge"], 1: ["gold-1"] * 3, STRANGER: ["gold-2"] * 3})
    deals = [match.imagine(0, seed) for seed in range(30)]
    assert not [face for deal in deals for face in row(deal, 1) if "badge" in face]
    assert [face for deal in deals for face in row(deal, STRANGER) if "badge" in face]


def test_a_label_says_what_the_notebook_knows_of_a_safe():
    match = town("TSH", {1: ["gold-3", "gold-1"]}, pile=["gold-2"])
    vault = state_of(match).vault
    vault.show(vault.shuffles[1][0], 0)
    answer(match, 0, "play", "rob:colt-horse")

    def details():
        asked, label = pending(match), match.game.voice.label
        return [label(match.view(0), asked, c, words_for(match)).detail for c in asked.choices]

    assert details() == ["Saloon · maybe 3 Gold"] * 2
    vault.show(state_of(match).players[1].safes[1], 0)
    assert details() == ["Saloon · holds 3 Gold", "Saloon · holds 1 Gold"]


def small_history(seed):
    """Five safes in three rows, robbed and peeked at. Returns a memory and the live tags."""
    chance = Chance.seeded(seed)
    supply = ("badge", "gold", "gold", "gun", "gun")
    faces, rows, shuffles, seen, misses = chance.shuffled(supply), [[0], [1, 2], [3]], [], {}, []

    def shuffle(tags):
        shuffles.append(tuple(tags))
        faces.extend(chance.shuffled([faces[tag] for tag in tags]))
        tags[:] = range(len(faces) - len(tags), len(faces))

    for tags in rows:
        shuffle(tags)
    for _ in range(4):
        robber, victim = chance.shuffled(rows)[:2]
        if victim and len(robber) < 3:
            robber.append(victim.pop(chance.below(len(victim))))
            shuffle(robber)
        tag = chance.pick([tag for tags in rows for tag in tags])
        if chance.percent(70):
            seen[tag] = faces[tag]
        if not misses and all(faces[tag] != "badge" for tag in rows[0] + rows[1]):
            misses += [Miss("badge", tuple(rows[2]), len(shuffles))] * chance.below(2)
    memory = Memory(supply, tuple(shuffles), tuple(misses), tuple(sorted(seen.items())))
    return memory, [tag for tags in rows for tag in tags]


def every_deal(memory):
    """By brute force: the safe under each tag, in every history that fits the memory."""
    supply, deals = memory.supply, list(permutations(range(len(memory.supply))))
    for retired in memory.shuffles:
        deals = [deal + mix for deal in deals for mix in permutations(deal[tag] for tag in retired)]
        known = [(tag, face) for tag, face in memory.seen if tag < len(deals[0])]
        deals = [deal for deal in deals if all(supply[deal[tag]] == face for tag, face in known)]
    for face, silent, _ in memory.misses:
        deals = [deal for deal in deals if face in [supply[deal[tag]] for tag in (4, *silent)]]
    return deals


@pytest.mark.parametrize("seed", range(40))
def test_notes_and_new_deals_agree_with_trying_every_shuffle(seed):
    memory, live = small_history(seed)
    deals, found = every_deal(memory), notes(memory)
    for face in {face for _, face in memory.seen}:
        looks = [tag for tag, seen in memory.seen if seen == face]
        places = [{t for t in live if deal[t] in [deal[look] for look in looks]} for deal in deals]
        about = [note for note in found if note.face == face]
        sure = [note.tags for note in about if note.sure]
        assert set().union(*(note.tags for note in about)) == set().union(*places)
        assert len(sure) == min(map(len, places))
        for tags in set(map(frozenset, places)):
            assert any(all(map(frozenset.__contains__, sure, way)) for way in permutations(tags))
    possible = {tuple(memory.supply[safe] for safe in deal) for deal in deals}
    assert {tuple(deal_faces(memory, Chance.seeded(n))) for n in range(20)} <= possible


@pytest.fixture
def short_of_room(monkeypatch):
    monkeypatch.setattr(notebook, "MOST_WORLDS", 1)
    monkeypatch.setattr(redeal, "MOST_WORLDS", 1)
    yield
    notes.cache_clear()


def check_notes_hold(match, seat):
    state = state_of(match)
    found = notes(match.view(seat).memory)
    for (face, tags, _), count in Counter(note for note in found if note.sure).items():
        assert [state.vault.faces[tag] for tag in tags].count(face) >= count


@pytest.mark.parametrize("seats", [2, 5, 9])
def test_notes_stay_true_and_deals_fit_when_there_are_too_many_worlds(short_of_room, seats):
    match = Match.start("deadwood", seats, 11, {"mystery_safes": True})
    for decision, _ in play_out(match, [random_player] * seats, Chance.seeded(5)):
        if decision.kind == "play" and match.result is None:
            check_notes_hold(match, decision.seat)
            check_notes_hold(match.imagine(0, 1), decision.seat)
            contract.check_no_leak(match, decision.seat, seed=1)


def test_a_sprawling_notebook_still_fits_and_keeps_every_safe(monkeypatch):
    match = town("TTTSSSHHH", {seat: [face] for seat, face in enumerate(NINE)})
    view, marked = match.view(0), match.game.words(contract.MARKED_NAMES)
    anywhere = frozenset(player.safes[0].tag for seat, player in view.players.items() if seat)
    vague = [notebook.Note(face, anywhere, True) for face in NINE]
    monkeypatch.setattr(hand, "notes", lambda memory: vague)
    sections = hand.hand(view, marked)
    assert contract.size(sections) <= 3000 and len(sections[-1].lines) == 9
