"""The grammar that Bantam West's French and Italian get from code and content."""

import pytest

from games.art import lettering
from games.bantam import events
from games.bantam.content.atlas import inside
from games.bantam.picture import terrain
from games.bantam.picture.scenery import LANDS
from games.bantam.voice import names
from games.core.content import ByLanguage
from tests.games.bantam.scene import CONTENT, FRONTIER, GAME, Scene, who

NAMES = ["Ann", "Bob"]


def told(event, language):
    return GAME.narrate(event, GAME.words(NAMES, language=language)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("place", "french", "italian"),
    [
        ("ford", "au Gué", "al Guado"),
        ("den", "à la Tanière", "alla Tana"),
        ("altar", "à l’Autel", "all’Altare"),
        ("falls", "aux Chutes", "alle Cascate"),
        ("mesquite", "au Maquis", "agli Sterpi"),
        ("doctor", "chez le Docteur", "dal Dottore"),
        (inside("reeds"), "dans la cabane aux Roseaux", "nella capanna al Canneto"),
    ],
)
def test_a_place_takes_its_own_preposition_and_article(place, french, italian):
    event = events.Went(0, "moved", place)
    assert told(event, "fr") == f"Ann va {french}."
    assert told(event, "it") == f"Ann va {italian}."


@pytest.mark.parametrize("language", ["fr", "it"])
def test_every_place_is_located_by_its_own_name(language):
    for entry in (*CONTENT.plots.values(), *CONTENT.tiles.values(), *CONTENT.shops.values()):
        assert entry.name.say(language) in getattr(entry.located, language)


def test_a_place_with_no_located_form_takes_a_plain_preposition():
    ford = CONTENT.plots["ford"].model_copy(update={"located": ByLanguage()})
    assert names.located(ford, GAME.words(language="fr")) == "à Gué"
    assert names.located(ford, GAME.words(language="it")) == "a Guado"


def test_an_enemy_keeps_its_elided_article_at_either_end_of_a_sentence():
    attack = events.FightBegan("attack", "alligator", 0, "bayou")
    assert told(attack, "fr") == "L’alligator attaque Ann au Bayou !"
    assert told(events.FightEnded("escaped", 0, "alligator"), "it").startswith(
        "Ann semina l’alligatore,"
    )


def test_goods_agree_with_their_number():
    sale = events.Handled(0, "sold", ("hides", "hides", "herbs"), 6)
    assert told(sale, "fr") == "Ann vend 2 peaux et 1 plante pour 6 $."
    assert told(sale, "it") == "Ann vende 2 pelli e 1 erba per 6 $."


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_no_name_on_the_map_is_cut_short(language, monkeypatch):
    cut = []
    monkeypatch.setattr(lettering, "cut_short", lambda text, *_: cut.append(text) or text)
    terrain.terrain.cache_clear()
    view = Scene(who("levi"), options=FRONTIER).match.view(None)
    GAME.pictures.table(view, None, GAME.words(NAMES, language=language))
    assert cut == []


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_each_terrain_keeps_its_own_colour_whatever_the_lettering(language):
    view = Scene(who("levi"), options=FRONTIER).match.view(None)
    picture = GAME.pictures.table(view, None, GAME.words(NAMES, language=language)).convert("RGB")
    shown = {colour for _, colour in picture.getcolors(2**24)}
    assert {land.ground for land in LANDS.values()} <= shown
