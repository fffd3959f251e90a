"""The articles, contractions and plurals that the Goat's French and Italian need."""

import pytest

from games import CATALOG
from games.goat import events

GOAT = CATALOG["goat"]


def speaking(language):
    return GOAT.words(["Ann", "Bob"], language=language)


@pytest.mark.parametrize(
    ("language", "card", "expected"),
    [
        ("fr", "outlaw", "le **Hors-la-loi**"),
        ("fr", "widow", "la **Veuve**"),
        ("it", "thief", "il **Ladro**"),
        ("it", "sheriff", "lo **Sceriffo**"),
        ("it", "goat", "la **Capra**"),
    ],
)
def test_a_character_takes_its_own_article(language, card, expected):
    assert expected in GOAT.narrate(events.Forced(0, 1, card), speaking(language))


@pytest.mark.parametrize(
    ("language", "site", "count", "expected"),
    [
        ("fr", "store", 1, "Ann prend 1 pièce au Magasin."),
        ("fr", "bank", 2, "Ann prend 2 pièces à la Banque."),
        ("it", "store", 1, "Ann prende 1 moneta nell\u2019Emporio."),
        ("it", "ranch", 2, "Ann prende 2 monete nel Ranch."),
        ("it", "mine", 0, "Ann non trova monete nella Miniera."),
    ],
)
def test_a_preposition_joins_a_locations_article(language, site, count, expected):
    assert GOAT.narrate(events.TookCoins(0, site, count), speaking(language)) == expected


@pytest.mark.parametrize(
    ("language", "expected"), [("fr", "0 pièce, 0 jeton"), ("it", "0 monete, 0 gettoni")]
)
def test_zero_is_singular_only_in_french(language, expected):
    assert speaking(language)("choice-player", coins=0, tokens=0) == expected
