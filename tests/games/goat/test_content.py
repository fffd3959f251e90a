"""The content files, and what the guide says of them."""

import shutil

import pytest

from games.core.content import read_folder
from games.core.errors import BadContent
from games.goat import GAME, events
from games.goat.content import Content

WORDS = GAME.words(["Ann", "Bo"])
CARDS = {card.id: card.text for card in GAME.guide.cards(WORDS)}


@pytest.mark.parametrize(
    ("file", "good", "bad", "message"),
    [
        ("locations", "[saloon]", "[bar]", "locations.toml: saloon is missing"),
        ("locations", '"gold"', '"ore"', "locations.toml: mine: ore is not in tokens.toml"),
        ("locations", '"gold"', '"cattle"', "locations.toml: ranch: .* a token of its own"),
        ("locations", "0\nseats = [2, ", "0\nseats = [", "saloon: add 2 to its `seats`"),
        ("locations", "2\nseats = [2, ", "2\nseats = [", "locations.toml: add 2 to `seats`"),
        ("characters", 'location = "saloon"', 'location = "mine"', "2 players need 8 cards"),
        ("characters", '"mine"', '"pit"', "characters.toml: miner: pit is not in locations"),
        ("characters", "[thief]", "[robber]", "characters.toml: robber: its id must be thief"),
        ("characters", "[kid]", '["the kid"]', "characters.toml: the kid: use up to 32"),
        ("figures", "hand = 4", "hand = 0", "figures.toml: hand: .* greater than or equal to 1"),
    ],
)
def test_content_that_could_not_be_played_is_refused(tmp_path, file, good, bad, message):
    path = shutil.copytree(GAME.folder / "content", tmp_path / "pack") / f"{file}.toml"
    path.write_text(path.read_text().replace(good, bad))
    with pytest.raises(BadContent, match=message):
        read_folder(Content, path.parent)


@pytest.mark.parametrize(
    ("card", "facts"),
    [
        ("farmer", ["tokens at the Ranch"]),
        ("widow", ["coins at the Bank"]),
        ("outlaw", ["earns $4"]),
        ("sheriff", ["earns $2", "Thief (+$2)", "Charlatan (+$1)"]),
        ("charlatan", ["$3 in coins"]),
        ("location.ranch", ["1 steer ($5) and $2.", "3 and 5 players"]),
        ("location.saloon", ["1 bottle ($2)."]),
        ("token.banknotes", ["$4"]),
    ],
)
def test_a_card_gives_its_figures(card, facts):
    assert [fact for fact in facts if fact not in CARDS[card]] == []


def test_the_recap_lists_the_lies_and_not_the_truths():
    told = [
        events.RoundBegan(2, 4, "kid", 0, False),
        events.Answered(0, 1, "widow", "widow", True, 1),
        events.Answered(1, 0, "goat", "banker", True, 0),
        events.Answered(0, 1, "thief", "goat", False, 0),
    ]
    assert GAME.guide.bluffs(told, WORDS) == [
        "Round 2: Bo called the Banker the Goat, and Ann took it.",
        "Round 2: Ann called the Goat the Thief, and Bo refused it.",
    ]
