"""What a player can look up."""

import pytest

from games import Match
from games.core import Chance
from games.core.players import random_player
from games.core.simulation import play_out
from games.deadwood import GAME
from harness.rig import pending
from tests.games.deadwood.town import COLT, town, words_for

CARDS = {card.id: card for card in GAME.guide.cards(GAME.words())}


@pytest.mark.parametrize(
    ("card", "facts"),
    [
        ("gun.deringer", ["0 0 1 1 2 2", "31% against a Colt", "10 cards", "3 with a Duster"]),
        ("item.holster", ["15 cards"]),
        ("item.horse", ["10 cards"]),
        ("safe.gold-3", ["3 gold", "There are 2"]),
        ("safe.copper-badge", ["number 3"]),
        ("safe.showdown-colt", ["Colt die (0 1 1 2 2 3)", "There are 3"]),
        ("safe.dagger", ["−1 gold, and add a Pepperbox die"]),
        ("stranger", ["you both lose"]),
    ],
)
def test_a_card_gives_its_figures(card, facts):
    assert [fact for fact in facts if fact not in CARDS[card].text] == []


def test_the_topics_are_exactly_the_questions_that_get_asked():
    asked = set()
    for seed in range(60):
        seats = 2 + seed % 8
        match = Match.start(
            "deadwood", seats, seed, {"mystery_safes": True, "early_holsters": seed == 1}
        )
        moves = play_out(match, [random_player] * seats, Chance.seeded(seed))
        asked |= {decision.kind for decision, _ in moves}
    assert asked == set(GAME.guide.topics)


@pytest.mark.parametrize(
    ("homes", "card", "reason"),
    [("TSH", "colt-holster", "A Holster is for lending"), ("TSSHH", COLT, "nowhere to go")],
)
def test_the_text_says_why_an_item_in_hand_is_not_among_the_choices(homes, card, reason):
    match = town(homes, hands={0: [card]})
    assert reason in " ".join(GAME.voice.facts(match.view(0), pending(match), words_for(match)))


def test_no_message_puts_a_name_in_bold_since_names_are_bold_already():
    for path in (GAME.folder / "locales").glob("*/*.ftl"):
        bold = path.read_text(encoding="utf-8").split("**")[1::2]
        assert [words for words in bold if "$player" in words] == []
