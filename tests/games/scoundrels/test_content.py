"""The content, its words, the picture and the computer player."""

import re
import shutil
from collections import Counter
from itertools import permutations
from typing import get_args

import pytest
from fluent.syntax import ast, parse

from games import Match
from games.core import Chance, Noun
from games.core.content import read_folder
from games.core.errors import BadContent
from games.core.players import easy_player, random_player
from games.core.simulation import play_out
from games.scoundrels.content import (
    Colour,
    Condition,
    Content,
    Count,
    Effect,
    Job,
    Moment,
    Safes,
    Trait,
    Verb,
)
from games.scoundrels.rules.abilities import ACTIONS
from games.scoundrels.voice.cardtext import offer_line, timing
from harness import contract
from harness.rig import pending, table_of
from harness.scoundrels.census import CONTENT, GAME
from harness.scoundrels.positions import do, give, lay, scene
from tests.games.scoundrels import cardlist
from tests.games.scoundrels.released import RELEASED

WORDS = GAME.words(["Ann", "Bob"])
PRICES = "pay", "lose_reputation", "jail_henchman", "spend_mark", "show_hand", "discard"


def test_the_box_is_complete():
    assert Counter(job.colour for job in CONTENT.jobs.values()) == {
        "green": 16,
        "purple": 22,
        "black": 22,
    }
    assert Counter(trait.level for trait in CONTENT.traits.values()) == {1: 40, 2: 10}
    assert [len(CONTENT.strategies_of(leader)) for leader in CONTENT.leaders] == [2] * 4


def test_6_is_the_commonest_poker_icon():
    icons = Counter(slot for trait in CONTENT.traits.values() for slot in trait.slots)
    assert all(icons["6"] > count for slot, count in icons.items() if slot != "6")


def test_no_two_cards_are_the_same_but_for_name_and_cost():
    for cards in (CONTENT.jobs, CONTENT.traits, CONTENT.strategies):
        ignored = {"name", "source", "cost", "holes", "colour", "level", "leader"}
        assert len({card.model_dump_json(exclude=ignored) for card in cards.values()}) == len(cards)


def merits(card, other):
    """Each side of a card, as a figure that is greater where it is better for its owner."""
    found = Counter({name: -getattr(card, name) for name in PRICES} | {"tech": card.tech})
    for effect in card.does:
        found[effect.do, effect.per, effect.safes, effect.zone] += effect.amount
        if (effect.safes, effect.zone) == ("town", None):  # Any safe will do for a narrower kind.
            for narrow in other.does:
                if narrow.do == effect.do != "gain" and narrow.safes not in (
                    "unused",
                    "yours",
                    "rivals",
                ):
                    found[narrow.do, narrow.per, narrow.safes, narrow.zone] = effect.amount
    if isinstance(card, Job):
        found.update({"holes": card.holes, card.needs: -1} if card.needs else {"holes": card.holes})
        return found
    found.update((*card.slots, *card.arrows, card.when))
    found.update({"cost": -card.cost, "bonus": card.bonus, "twice": card.twice})
    found.update({"eager": card.eager} | ({card.only_if: -1} if card.only_if else {}))
    return found


def simply_worse(content):
    """The original cards that another of their colour or level matches or beats in every way."""
    groups = [{key: content.jobs[key] for key in content.jobs_of(c)} for c in get_args(Colour)]
    groups += [{key: content.traits[key] for key in content.traits_of(n)} for n in (1, 2)]
    return {
        (key, other)
        for cards in groups
        for (key, card), (other, rival) in permutations(cards.items(), 2)
        if card.source == "original" and merits(card, rival) <= merits(rival, card)
    }


def test_no_card_of_ours_is_simply_worse_than_another_of_its_colour():
    assert simply_worse(CONTENT) == set()
    surveyor = CONTENT.jobs["surveyor"]
    narrow = surveyor.model_copy(update={"does": (Effect(do="scout", zone="depot"),)})
    with_porter = CONTENT.model_copy(update={"jobs": CONTENT.jobs | {"porter": narrow}})
    assert simply_worse(with_porter) == {("porter", "surveyor")}


def test_the_rulebooks_cards_do_what_they_did_in_the_first_release():
    for kind in ("jobs", "traits", "strategies"):
        now, then = (getattr(content, kind) for content in (CONTENT, RELEASED.content))
        for key, card in then.items():
            if card.source != "original":
                ours = {"cost", "level", *Noun.model_fields}
                assert now[key].model_dump(exclude=ours) == card.model_dump(exclude=ours)


def test_every_verb_is_played_worded_and_on_a_card():
    cards = [*CONTENT.jobs.values(), *CONTENT.strategies.values(), *RELEASED.content.jobs.values()]
    assert (
        set(get_args(Verb)) == set(ACTIONS) == {effect.do for card in cards for effect in card.does}
    )
    assert all(WORDS.has(f"do-{verb}") for verb in ACTIONS)


def test_every_message_parses():
    for path in (GAME.folder / "locales").glob("*/*.ftl"):
        entries = parse(path.read_text(encoding="utf-8")).body
        assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []


@pytest.mark.parametrize(
    ("card", "line"),
    [
        (
            ("outlaw", "cybernetic"),
            "**Cybernetic Outlaw** ($5, worth 1 tech). On slot A or 2: Pay $2. Steal a safe.",
        ),
        (
            ("banker", "venerable"),
            "**Venerable Banker** ($2). At the start of your turn: Gain $4. Then discard this.",
        ),
        (
            ("dog", "lazy"),
            "**Lazy Dog** (free). On slot 6: Scout and mark a safe. Then discard this.",
        ),
        (
            ("outlaw", "mercenary"),
            "**Mercenary Outlaw** ($1). At the start of your turn: Pay $4. Steal a safe.",
        ),
    ],
)
def test_a_scoundrel_reads_as_one_card(card, line):
    assert offer_line(card, WORDS) == line


def test_the_card_list_in_the_docs_is_current():
    assert cardlist.PATH.read_text(encoding="utf-8") == cardlist.page()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("jobs", 'zone = "estate"', 'zone = "moon"', "jobs.toml: maid: moon is not in zones.toml"),
        ("jobs", "[cow]", "[lazy]", "traits.toml: lazy: that id is taken"),
        ("jobs", 'safes = "own-mark"', 'safes = "rivals"', "cannot be stolen again"),
        ("traits", 'when = "stole"', 'when = "arrow"', "traits.toml: magnetic: give slots"),
        ("strategies", 'leader = "cain"', 'leader = "abel"', "abel is not in leaders.toml"),
        ("board", "days = 3, players = 4", "days = 4, players = 4", "board.toml: deals"),
        ("board", "green = 12", "green = 17", "3 days with 4 players: lower green to 16"),
        ("board", '"scout" }', '"scout", zone = "moon" }', "slots.A: moon is not in zones.toml"),
        ("board", "6 = { source", "6 = { discard = true, source", "slots.6: .* remove discard"),
        ("jobs", "[cow]", '["c:w"]', "jobs.toml: c:w.*: use up to"),
        ("jobs", '"Cow"', '"Dog"', "jobs.toml: dog: that name is taken"),
        ("jobs", '"Cow"', '" "', "jobs.toml: cow: give it a name of 1 to 22"),
        ("jobs", '"Cow"', f'"{"Moo" * 8}"', "jobs.toml: cow: give it a name of 1 to 22"),
        ("jobs", '[{ do = "jail" }]', "[]", "jobs.toml: deputy: it does nothing"),
        ("jobs", '"jail" }', '"jail", amount = 2 }', "deputy.does.0: jail takes no amount"),
        ("jobs", '"jail" }', '"jail", zone = "lab" }', "deputy.does.0: jail takes no zone"),
        ("traits", '["0"]\n', '["0", "6"]\n', "traits.toml: innocent: .* no other slots"),
        ("traits", '["2", "5"]', '["5", "5"]', "traits.toml: smelly: list each slot"),
        ("traits", 'only_if = "alone"', 'only_if = "alone"\neager = true', "solitary: eager goes"),
    ],
)
def test_broken_content_names_its_fault(tmp_path, file, old, new, message):
    folder = shutil.copytree(GAME.folder / "content", tmp_path / "content")
    path = folder / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadContent, match=message):
        read_folder(Content, folder)


def test_a_condition_is_worded_whatever_the_timing():
    trait = CONTENT.traits["lazy"].model_copy(update={"only_if": "broke"})
    assert timing(trait, WORDS) == "On slot 6, if you have $0"


def test_the_files_explain_every_word_of_the_vocabulary():
    comments = "".join(
        line
        for name in ("jobs", "traits")
        for line in (GAME.folder / "content" / f"{name}.toml").read_text("utf-8").splitlines()
        if line.startswith("#")
    )
    vocabulary = [
        word for kind in (Verb, Moment, Count, Condition, Safes) for word in get_args(kind)
    ]
    words = {*vocabulary, *Job.model_fields, *Trait.model_fields, *Effect.model_fields}
    words -= set(Noun.model_fields)  # The guide to translating has these.
    assert words - set(re.findall(r"[a-z_-]+", comments)) <= {"town", "slot"}  # The defaults.


def test_playing_leaves_the_content_as_it_was_stored():
    do(scene("rowdy banker"), "play 3:3")
    assert CONTENT.model_dump_json() == GAME.edition.text


def test_the_hand_tells_bluffs_from_true_cards():
    match = scene(then=lambda state: (lay(state, 0, "3", "5"), lay(state, 0, "4", "4")))
    assert GAME.voice.hand(match.view(0), WORDS)[0].lines == [
        "In hand: **5, 6**",
        "Slot 5: your 3, a **bluff**",
        "Slot 4: your 4, true",
        "In your deck: 0, A, 2",
    ]


def test_every_prompt_and_label_of_many_random_games_fits():
    marked, plain = GAME.words(contract.MARKED_NAMES), GAME.words(contract.PLAIN_NAMES)
    met = Counter()

    def reader(match, decision, chance):
        met[decision.kind] += 1
        if met[decision.kind] <= 12:
            view = match.view(decision.seat)
            assert len(GAME.voice.prompt(view, decision, marked)) <= 1000
            for choice in decision.choices:
                label = GAME.voice.label(view, decision, choice, plain)
                assert len(label.text) <= 80 and len(label.detail) <= 100, label
            assert set(easy_player(match, decision, chance)) <= {c.id for c in decision.choices}
        return random_player(match, decision, chance)

    for seed in range(50):
        options = {"days": 3, "strategy_cards": True, "late_suspicion": seed % 2 == 0}
        match = Match.start("scoundrels", 4, seed, options)
        for _ in play_out(match, [reader] * 4, Chance.seeded(seed)):
            pass
    assert set(met) == set(GAME.guide.topics) - {"rob-half"}  # Only packs have that.


def test_easy_beats_random():
    wins = 0
    for seed in range(20):
        match = Match.start("scoundrels", 2, seed)
        for _ in play_out(match, [easy_player, random_player], Chance.seeded(seed)):
            pass
        wins += match.result.winners == (0,)
    assert wins >= 16


@pytest.mark.parametrize(("play", "pick"), [("3:6", "suspect"), ("6:6", "pass")])
def test_easy_acts_on_a_card_that_it_has_seen(play, pick):
    match = scene("lazy outlaw", rival=["jealous reporter"], edition=RELEASED)
    do(match, f"play {play}", "use outlaw", "steal lab-a", "office sell")
    assert all(easy_player(match, pending(match), Chance.seeded(n)) == [pick] for n in range(10))


def test_the_estimate_favours_the_better_safe_and_counts_a_bluff_that_will_be_caught():
    def chance_of_first(arrange):
        return GAME.estimate(table_of(scene(then=arrange)))[0]

    assert chance_of_first(lambda s: (give(s, 0, "lab-e"), give(s, 1, "lab-a"))) > 0.7
    caught = chance_of_first(lambda state: lay(state, 0, "3", "4", 1))
    assert caught < chance_of_first(lambda state: lay(state, 0, "4", "4", 1))
