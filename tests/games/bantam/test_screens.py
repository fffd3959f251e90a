"""What a player reads and sees."""

import pytest
from PIL import ImageChops

from games import Match
from games.art import MIN_TEXT, Style, text_width, to_png
from games.bantam.content.schema import SKILLS
from games.bantam.picture.terrain import Layout
from games.bantam.terms.board import Foe
from tests.games.bantam.scene import CONTENT, FRONTIER, GAME, WORDS, Scene, cabin, duel, fire, who


def picture(scene):
    return GAME.pictures.table(scene.match.view(None), None, WORDS)


def hand(scene):
    sections = GAME.voice.hand(scene.match.view(0), WORDS)
    return "\n".join(line for section in sections for line in section.lines)


def test_a_destination_shows_its_grit_its_tests_and_what_is_there():
    scene = Scene(who("jericho", "camp", skills=dict.fromkeys(SKILLS, 2)), lairs=["den"]).do("move")
    assert scene.label("cut:peak").text == "Peak, hard way (1 grit, 42%)"
    assert scene.label("cut:peak").detail == (
        "The cliff: 50% (strength), else a wound; the rope bridge: 83% (agility), else you faint; "
        "a chest"
    )
    assert scene.label("go:old_mine").detail == "Within range of the wolf; silver to gather"


def test_the_hand_shows_each_tasks_progress_and_where_to_go_next():
    text = hand(Scene(who("levi", deeds={"gather-silver": 3, "gather-herbs": 1})))
    assert "gather 3 herbs (1/3). *Work a herb plot, in the Wetland.*" in text


def test_in_a_fight_the_hand_shows_your_cards_with_your_own_odds():
    text = hand(duel(["colt"], []))
    assert "**Old Colt**: Gun, cancels tackle. Range 2: 2 damage (67%)" in text


def prompt(scene):
    return GAME.voice.prompt(scene.match.view(0), scene.match.decisions()[0], WORDS)


def test_you_are_warned_once_a_rival_has_reached_the_goal():
    assert "last day" not in prompt(Scene(who("levi")))
    assert "Bob has reached the goal" in prompt(Scene(who("levi"), reached=[1]))


def test_text_only_mode_names_the_prices_that_you_cannot_pay():
    scene = Scene(who("levi", "gunsmith", cash=4), stock=["torch", "sabre"]).do("shop")
    facts = GAME.voice.facts(scene.match.view(0), scene.match.decisions()[0], WORDS)
    assert "buy:sabre" not in scene.offered and facts[1].startswith("**Cavalry Sabre** ($9)")


def test_the_news_speaks_to_its_reader():
    scene = duel(["sabre"], []).do("sabre+all", "nothing")
    names = GAME.words(["**Ann**", "**Bob**"])
    mine, theirs = (GAME.news(scene.match.view(seat), scene.events, names) for seat in (0, 1))
    assert "You hit **Bob** for 3, leaving 4." in [it.line for it in mine]
    assert "**Ann** hits you for 3, leaving 4." in [it.line for it in theirs]


def test_a_move_that_spends_the_last_grit_under_an_enemys_eye_says_danger():
    def label(grit):
        return Scene(who("levi", "camp", grit=grit), lairs=["den"]).do("move").label("go:old_mine")

    assert (label(1).text, label(2).text) == ("Old Mine (1 grit, danger)", "Old Mine (1 grit)")


def test_a_lookup_tells_what_is_printed():
    cards = {card.id: card.text for card in GAME.guide.cards(WORDS)}
    assert "To Ledge, by the waterfall: agility 7, else a wound." in cards["plot.falls"]
    assert "It cannot be looted." in cards["weapon.white_wolf"]


@pytest.mark.parametrize("scenario", CONTENT.atlases)
def test_every_plots_name_fits_on_the_map_uncut(scenario):
    layout = Layout(CONTENT.atlases[scenario], CONTENT.tiles)
    for key in layout.points:
        width = text_width(CONTENT.plots[key].name.en, Style("bold", MIN_TEXT, narrow=True))
        assert width <= layout.room(key), key


@pytest.mark.parametrize(
    "change",
    [
        {"cabins": {"reeds": cabin(0)}},
        {"fires": [fire("reeds")]},
        {"piles": {"reeds": ["gem"]}},
        {"lairs": ["den"], "foes": {"den": Foe("wolf", "reeds")}},
        {"chests": ["bank", "peak", "cave", "reeds"]},
    ],
    ids=["cabin", "fire", "pile", "enemy", "chest"],
)
def test_each_thing_is_drawn_on_its_own_plot(change):
    bare, changed = picture(Scene(who("levi"))), picture(Scene(who("levi"), **change))
    left, top, right, bottom = ImageChops.difference(bare, changed).getbbox()
    x, y = Layout(CONTENT.atlases["welcome_a"], CONTENT.tiles).points["reeds"]
    assert x - 70 < left < right < x + 70 and y < top < bottom < y + 140


def test_a_fight_has_its_own_picture_which_shows_no_sealed_card():
    scene = duel(["bowie", "sabre"], ["cane"])
    choosing = picture(scene)
    assert choosing.size != picture(Scene(who("levi"))).size
    assert picture(scene.do("bowie")) == choosing != picture(scene.do("cane"))


def test_the_whole_frontier_fits_in_two_hundred_kilobytes():
    view = Match.start("bantam", 4, 1, FRONTIER).view(None)
    workable = [key for key, plot in CONTENT.plots.items() if plot.resource]
    view.board.cabins = {plot: cabin(index % 4) for index, plot in enumerate(workable[:12])}
    assert len(to_png(GAME.pictures.table(view, None, WORDS))) < 200_000
