import json
from collections import Counter
from hashlib import sha256, shake_256

import pytest

from games import BadSave, BadSetup, IllegalMove, Match, RulesError
from games.core import Chance, Window
from games.core.content import read_folder
from games.core.errors import BadContent
from games.core.events import TookBack
from games.core.players import random_player
from games.core.simulation import play_out
from games.goat.content import Content
from harness import contract
from harness.rig import answer, pending, state_of
from tests.games import toy as toy_game

pytestmark = pytest.mark.usefixtures("toy")


def at_the_bids(seats=3):
    match = Match.start("toy", seats, seed=1)
    answer(match, 0, "pick", "n0")
    answer(match, 0, "pair", "a")
    for seat in range(1, seats):
        answer(match, seat, "block", "pass")
    return match


def test_chance_is_the_documented_hash_and_owes_nothing_to_pythons_generator():
    stream = shake_256(f"{sha256(b'7').hexdigest()}:1".encode()).digest(16)
    assert Chance.seeded(7).below(1000) == int.from_bytes(stream, "big") % 1000


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance.seeded(1)
    counts = Counter(tuple(chance.shuffled("abcd")) for _ in range(12_000))
    assert len(counts) == 24 and all(400 < count < 600 for count in counts.values())


def test_the_toy_honours_the_contract():
    assert contract.check_game("toy", 3, {}, seed=1, every=1)


def test_sealed_answers_stay_hidden_until_the_last_is_in():
    match = at_the_bids()
    assert answer(match, 2, "bid", 3) == [] and answer(match, 0, "bid", 1) == []
    assert match.view(1)["scores"] == [0, 0, 0]
    guesses = set()
    for seed in range(30):
        imagined = match.imagine(0, seed)
        answer(imagined, 1, "bid", 2)
        guesses.add(tuple(imagined.view(0)["scores"]))
    assert guesses == {(1, 2, 1), (1, 2, 2), (1, 2, 3)}
    assert answer(match, 1, "bid", 2)[0].text == "bids [1, 2, 3]"


def test_answering_a_window_leaves_other_decisions_and_their_ids_alone():
    match = Match.start("toy", 3, seed=1)
    heckle = pending(match, 1, "heckle")
    others = [decision for decision in match.decisions() if decision != heckle]
    assert not heckle.blocking
    match.choose(heckle.id, "boo")
    assert match.decisions() == others and state_of(match).heckles == [1]
    with pytest.raises(IllegalMove):
        match.choose(heckle.id, "boo")


def test_an_answer_is_an_unordered_set():
    saves = []
    for picks in (("a", "c"), ("c", "a")):
        match = Match.start("toy", 2, seed=1)
        answer(match, 0, "pick", "n0")
        answer(match, 0, "pair", *picks)
        saves.append(match.save())
    assert saves[0] == saves[1]


def test_undo_goes_back_step_by_step_with_fresh_ids_and_survives_a_save():
    match = Match.start("toy", 2, seed=1)
    used = [pending(match, 0).id]
    answer(match, 0, "pick", "n0")
    used.append(pending(match, 0).id)
    answer(match, 0, "pair", "a")
    used.append(pending(match, 1, "block").id)
    match = Match.load(match.save())
    match.undo(0)
    assert match.events == [] and pending(match, 0).kind == "pair"
    used.append(pending(match, 0).id)
    match.undo(0)
    assert match.events == [TookBack(0)] and not match.can_undo(0)
    used.append(pending(match, 0, "pick").id)
    answer(match, 0, "pick", "n0")
    used.append(pending(match, 0).id)
    assert len(set(used)) == len(used)


def test_undo_stops_at_a_draw_at_another_seats_answer_and_at_unsealing():
    drawn = Match.start("toy", 2, seed=1)
    answer(drawn, 0, "pick", "n1")
    heckled = Match.start("toy", 2, seed=1)
    answer(heckled, 0, "pick", "n0")
    answer(heckled, 1, "heckle", "boo")
    unsealed = at_the_bids()
    for match in (drawn, heckled, unsealed):
        assert not any(match.can_undo(seat) for seat in range(match.seats))
        with pytest.raises(IllegalMove):
            Match.load(match.save()).undo(0)


def test_a_turn_ends_under_the_revision_it_began_with(toy):
    match = at_the_bids(2)
    answer(match, 0, "bid", 1)
    save = match.save()
    toy(revision=2)
    match = Match.load(Match.load(save).save())
    answer(match, 1, "bid", 2)
    assert match.view(None)["scores"] == [1, 2]
    for _ in play_out(match, [random_player] * 2, Chance.seeded(1)):
        pass
    assert [score % 10 for score in match.view(None)["scores"]] == [1, 2]
    assert min(match.view(None)["scores"]) > 30
    newer = match.save()
    toy(revision=1)
    with pytest.raises(BadSave, match="newer release"):
        Match.load(newer)


def test_a_match_keeps_the_content_it_began_with(toy, tmp_path):
    match = Match.start("toy", 2, seed=1)
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "figures.toml").write_text("turns = 9")
    toy(folder=tmp_path)
    assert Match.start("toy", 2, seed=1).edition.content.figures.turns == 9
    assert Match.load(match.save()).edition.content.figures.turns == 4
    bare = match.save(with_content=False)
    assert Match.load(bare, match.edition.text).edition.content.figures.turns == 4
    with pytest.raises(BadSave):
        Match.load(bare)


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save.update(format=99),
        lambda save: save.update(steps=save["steps"][:-3]),
        lambda save: save.update(game="chess"),
        lambda save: save["checkpoint"].update(chance_draws=99),
        lambda save: save["steps"][0].update(picks=["n9"]),
        lambda save: save.pop("checkpoint"),
    ],
)
def test_a_damaged_save_is_refused_without_being_quoted(damage):
    save = json.loads(at_the_bids().save())
    key = save["checkpoint"]["chance_key"]
    damage(save)
    with pytest.raises(BadSave) as refusal:
        Match.load(json.dumps(save))
    assert key not in str(refusal.value)


def test_a_save_that_lacks_one_sealed_answer_is_damaged():
    match = at_the_bids()
    answer(match, 0, "bid", 3)
    save = json.loads(match.save())
    save["steps"].pop()
    with pytest.raises(BadSave):
        Match.load(json.dumps(save))


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("chess", 2, 0), "Choose from: goat"),
        (("goat", 6, 0), "2 to 5 players"),
        (("goat", 2, 0, {"days": 3}), "has no options"),
        (("toy", 2, 0, {"menu": 3}), "Choose from: 2, 21"),
        (("toy", 2, 0, {"menu": "60"}), "need three players"),
        (("goat", 2, 0, None, {0: "nobody"}), "character"),
    ],
)
def test_a_bad_set_up_names_the_remedy(arguments, advice):
    with pytest.raises(BadSetup, match=advice):
        Match.start(*arguments)


def test_rules_that_never_ask_are_stopped(toy):
    async def idle(table):
        pass

    toy(turn=idle)
    with pytest.raises(RulesError):
        Match.start("toy", 2, seed=1)


def test_the_contract_catches_a_planted_leak(toy):
    toy(view=lambda table, seat: {**toy_game.view(table, seat), "next": table.state.deck[0]})
    with pytest.raises(AssertionError, match="the view leaks"):
        contract.check_game("toy", 3, {}, seed=1, every=1)


def test_the_contract_catches_a_peek_that_bypasses_the_table(toy):
    async def peek(table):
        await table.ask(0, "pick", lambda *_: "ab")
        table.tell(toy_game.Said(str(table.state.deck)), to=[0])
        await table.ask(0, "pair", lambda *_: "ab")
        table.finish([0])

    toy(turn=peek, orders=())
    with pytest.raises(AssertionError, match="undo is open"):
        contract.check_game("toy", 2, {}, seed=1, every=1)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("tokens", "value = 3", "value = -3", "tokens.toml: supplies.value"),
        ("tokens", "value = 3", "valeu = 3", "supplies.valeu"),
        ("locations", '"gold"', '"silver"', "locations.toml: mine: silver"),
        ("figures", "hand = 4", "hand 4", "figures.toml: .*line"),
    ],
)
def test_broken_content_names_the_file_and_the_entry(tmp_path, name, old, new, message):
    for path in (contract.CATALOG["goat"].folder / "content").glob("*.toml"):
        text = path.read_text()
        (tmp_path / path.name).write_text(text.replace(old, new) if path.stem == name else text)
    with pytest.raises(BadContent, match=message):
        read_folder(Content, tmp_path)


def test_a_window_is_given_its_pick_and_a_reaction_keeps_its_default(toy):
    picked = []
    heckle = Window(
        lambda *_: ["boo", "hiss"], lambda table, seat, about, pick: picked.append(pick)
    )
    toy(windows={"heckle": heckle})
    match = Match.start("toy", 2, seed=1)
    match.choose(match.decisions()[-1].id, "hiss")
    for pick in ("n0", "a"):
        match.choose(match.decisions()[0].id, pick)
    assert picked == ["hiss"] and match.decisions()[0].default == "pass"
