"""The agreement and contractions that Deadwood's French and Italian need."""

import pytest

from games import CATALOG
from games.deadwood import events
from games.deadwood.terms import STRANGER, Spot

DEADWOOD = CATALOG["deadwood"]


def speaking(language):
    return DEADWOOD.words(["Ann", "Bob"], language=language)


def told(event, language):
    return DEADWOOD.narrate(event, speaking(language)).replace("\u2019", "'")


@pytest.mark.parametrize(
    ("language", "card", "expected"),
    [
        ("fr", "colt-horse", "Ann se défend avec un Colt."),
        ("fr", "winchester-horse", "Ann se défend avec une Winchester."),
        ("it", "colt-horse", "Ann si difende con una Colt."),
        ("it", "winchester-horse", "Ann si difende con un Winchester."),
    ],
)
def test_a_gun_has_its_own_gender_in_each_language(language, card, expected):
    assert told(events.Defended(0, 0, card), language) == expected


@pytest.mark.parametrize(
    ("language", "owner", "expected"),
    [
        ("fr", STRANGER, "Ann fait sauter le coffre 2 chez l'Étranger."),
        ("it", STRANGER, "Ann fa saltare la cassaforte 2 dello Straniero."),
        ("it", 1, "Ann fa saltare la cassaforte 2 di Bob."),
    ],
)
def test_the_strangers_article_bends_inside_a_sentence(language, owner, expected):
    assert told(events.Blasted(0, Spot(owner, 2)), language) == expected


@pytest.mark.parametrize(("language", "name"), [("fr", "L'Étranger"), ("it", "Lo Straniero")])
def test_the_stranger_opens_a_sentence_with_a_capital(language, name):
    assert told(events.Repelled(STRANGER, True), language).startswith(name)
