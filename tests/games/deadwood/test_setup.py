"""Components, the deal, and the length of a game."""

import shutil
from collections import Counter

import pytest

from games import BadSetup, Match
from games.core import Chance
from games.core.content import read_folder
from games.core.errors import BadContent
from games.core.players import random_player
from games.core.simulation import play_out
from games.deadwood import GAME, events
from games.deadwood.content import Content
from games.deadwood.formulas.odds import odds
from games.deadwood.terms import STRANGER
from harness.rig import answer, state_of
from tests.games.deadwood.town import homes_of, of_kind, row, settle, waiting

CONTENT = GAME.edition.content
GUNS = ["pepperbox", "deringer", "colt", "winchester", "messenger"]


def test_the_dice_give_the_published_odds():
    table = [
        [round(100 * odds(CONTENT, [gun], [better])) for better in GUNS[at + 1 :]]
        for at, gun in enumerate(GUNS[:-1])
    ]
    assert table == [[33, 19, 7, 3], [31, 14, 7], [31, 18], [31]]


def test_the_box_holds_fifty_cards_and_twenty_safes():
    cards = [CONTENT.cards[card] for card in CONTENT.deck]
    assert Counter(card.gun for card in cards) == dict.fromkeys(GUNS, 10)
    items = Counter(card.item for card in cards)
    assert items == {"horse": 10, "duster": 12, "stetson": 13, "holster": 15}
    safes = [CONTENT.safes[face] for face in CONTENT.supply(mystery=False)]
    assert Counter(safe.kind for safe in safes) == {"badge": 5, "gold": 8, "gun": 7}
    assert [safe.gold for safe in safes if safe.gold] == [1, 1, 1, 2, 2, 2, 3, 3]
    assert Counter(s.gun for s in safes if s.gun) == {"deringer": 2, "colt": 3, "winchester": 2}
    assert len(CONTENT.supply(mystery=True)) == 25


@pytest.mark.parametrize(
    ("seats", "edition", "guests", "capacity", "hand", "course"),
    [
        (2, "rulebook", [1, 1, 1], 2, 4, "RHRHRHR"),
        (3, "rulebook", [1, 1, 1], 2, 4, "RHRHRHR"),
        (4, "rulebook", [2, 2, 0], 2, 4, "RHRHRHR"),
        (5, "rulebook", [2, 2, 1], 2, 4, "RHRHRHR"),
        (6, "rulebook", [2, 2, 2], 3, 4, "RHRHRHR"),
        (7, "rulebook", [3, 2, 2], 3, 4, "RHRHRHR"),
        (8, "rulebook", [3, 3, 2], 3, 3, "RHRHR"),
        (9, "rulebook", [3, 3, 3], 4, 3, "RHRHR"),
        (3, "published", [2, 1], 2, 4, "RRHRRHRRHRR"),
        (4, "published", [2, 2, 0], 2, 4, "RHRHRHR"),
    ],
)
def test_each_player_count_has_its_layout_and_course(
    seats, edition, guests, capacity, hand, course
):
    match = Match.start("deadwood", seats, seats, {"edition": edition})
    settle(match, "pass", "stock")
    view = match.view(0)
    assert [len(team) for team in view.homes.values()] == guests
    assert CONTENT.formats[view.format].capacity == capacity
    assert {len(player.safes) for player in view.players.values()} == {2}
    assert view.heists_left == course.count("H")
    happened = ""
    for decision, _ in play_out(match, [random_player] * seats, Chance.seeded(1)):
        if decision.kind == "play":
            assert {len(match.view(s).hand) for s in range(seats) if s != decision.seat} == {hand}
            happened += str((decision.seat - view.first) % seats)
        happened += "H" * len(of_kind(match.events, events.HeistBegan))
        if of_kind(match.events, events.CallsBegan):
            break
    assert happened == course.replace("R", "012345678"[:seats])


def test_each_passes_the_safe_they_pick_to_the_left():
    match = Match.start("deadwood", 5, seed=4)
    dealt = [row(match, seat) for seat in range(5)]
    assert waiting(match) == [(seat, "pass") for seat in range(5)]
    for seat in range(5):
        answer(match, seat, "pass", f"{seat}:2")
    for seat in range(5):
        assert sorted(row(match, seat)) == sorted([dealt[seat][0], dealt[seat - 1][1]])


def test_with_two_players_each_draws_a_third_safe_and_gives_one_to_the_stranger():
    match = Match.start("deadwood", 2, seed=4)
    settle(match, "pass")
    held = [row(match, seat) for seat in (0, 1)]
    assert [len(safes) for safes in held] == [3, 3]
    answer(match, 0, "stock", "0:1")
    answer(match, 1, "stock", "1:3")
    assert sorted(row(match, STRANGER)) == sorted([held[0][0], held[1][2]])
    assert homes_of(match)[2] == "H"
    assert [safe.face for safe in match.view(0).players[STRANGER].safes] == [None, None]


@pytest.mark.parametrize("seed", range(4))
def test_the_published_stranger_joins_the_first_player_with_unseen_safes(seed):
    match = Match.start("deadwood", 2, seed, {"edition": "published"})
    settle(match, "pass")
    state = state_of(match)
    assert waiting(match) == [(state.first, "play")]
    players = state.players
    assert players[state.first].home == players[STRANGER].home != players[1 - state.first].home
    assert [state.vault.seen[tag] for tag in players[STRANGER].safes] == [0, 0]


def test_anyone_may_go_first_and_start_anywhere():
    matches = [Match.start("deadwood", 3, seed) for seed in range(40)]
    assert {state_of(match).first for match in matches} == {0, 1, 2}
    assert len({homes_of(match) for match in matches}) == 6


def test_a_picked_character_is_kept():
    match = Match.start("deadwood", 9, 1, characters={4: "hickok"})
    cast = [player.character for player in match.view(None).players.values()]
    assert cast[4] == "hickok" and len(set(cast)) == 9


def test_fair_share_is_refused_below_six_players_with_the_reason():
    with pytest.raises(BadSetup, match="Fair Share is for 6 to 9 players"):
        Match.start("deadwood", 5, 1, {"fair_share": True})
    assert Match.start("deadwood", 6, 1, {"fair_share": True}).decisions()


@pytest.mark.parametrize(
    ("file", "good", "bad", "message"),
    [
        ("guns", "[0, 0, 0, 1, 1, 2]", "[1, 1]", "guns.toml: pepperbox: a die needs two"),
        ("cards", 'gun = "colt"', 'gun = "bow"', "cards.toml: colt-horse: bow is not in guns"),
        ("safes", "call = 1\n", "", "safes.toml: tin-badge: only badge"),
        ("safes", "call = 1\n", "call = 1\ncount = 2\n", "safes.toml: tin-badge: only gold"),
        ("safes", "gold = 3\n", "", "safes.toml: gold-3: only gold and the dagger"),
        ("safes", '"sarsaparilla"\ns', '"cash"\ncall = 9\ns', "safes.toml: cash: keep only one"),
        ("safes", "[gold-1]", '["gold 1"]', "safes.toml: gold 1: use up to 32 letters"),
        ("safes", "count = 3", "count = 1", "six-or-seven: with 6 players, .* needs 15"),
        ("formats", "capacity = 4", "capacity = 2", "formats.toml: nine: .* raise `capacity`"),
        ("formats", "capacity = 4", "capacity = 9", "formats.toml: nine: .* lower `capacity`"),
        ("formats", "seats = [8]", "seats = [9]", "formats.toml: nothing is for 8 players"),
        ("formats", "seats = [8]", "seats = [8, 9]", "formats.toml: nine: .* eight applies too"),
        ("formats", "seats = [9]", "seats = [9, 10]", "formats.toml: nine: .* only 2 to 9"),
        ("formats", "hand = 3", "hand = 9", "formats.toml: eight: .* too few cards"),
        ("formats", "hand = 3", "hand = 30", "formats.toml: eight: `hand` may be 12 at most"),
        ("formats", "= [1, 2]", "= [1, 4]", "formats.toml: eight: `heists` must be"),
        ("formats", '= "on-safes"', '= "offered"', "formats.toml: two: .* nobody stands by"),
        ("formats", "occupied = 2", "occupied = 3", "formats.toml: published: `occupied` may"),
    ],
)
def test_content_that_could_not_be_played_is_refused(tmp_path, file, good, bad, message):
    path = shutil.copytree(GAME.folder / "content", tmp_path / "pack") / f"{file}.toml"
    path.write_text(path.read_text().replace(good, bad))
    with pytest.raises(BadContent, match=message):
        read_folder(Content, path.parent)


@pytest.mark.parametrize("seats", GAME.seats)
def test_who_has_which_character_changes_nothing_in_a_game(seats):
    def story(cast):
        match = Match.start(
            "deadwood", seats, 1, characters=dict(zip(range(seats), cast, strict=False))
        )
        moves = play_out(match, [random_player] * seats, Chance.seeded(1))
        return [(picks, match.events) for _, picks in moves], match.result

    everyone = list(CONTENT.characters)
    assert story(everyone) == story(everyone[1:] + everyone[:1])
