import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.art import drawable_name
from games.art.fonts import can_draw


@pytest.mark.parametrize(
    "name", ["Ann", "Zoé", "Nguyễn Thị", "Жанна", "Ελένη", "`a_b` ||c|| @everyone", ":-)", "^_^"]
)
def test_a_name_the_fonts_can_draw_is_left_alone(name):
    assert drawable_name(name, "fallback") == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("𝓑𝓲𝓵𝓵𝔂 Ｋｉｄ", "Billy Kid"),
        ("Zoe\u0301", "Zoé"),
        ("\u202eAnn\u202c\u2066", "Ann"),
        ("A\u200bn\u200dn\ufeff\x00", "Ann"),
        ("  Ann\n\tLee ", "Ann Lee"),
        ("🤠Ann🐐Lee❤\ufe0f", "Ann Lee"),
        ("Ann 👩🏽\u200d🌾🇫🇷", "Ann"),
        ("7\ufe0f\u20e3up", "7up"),
        ("x" + "\u0301" * 40 + "y", "x\u0301\u0301y"),
        ("\u0301Ann", "Ann"),
    ],
)
def test_what_cannot_be_drawn_is_dropped(name, drawn):
    assert drawable_name(name, "fallback") == drawn


@pytest.mark.parametrize(
    "name",
    ["", "  ", "\u3164", "\u2800", "🤠🐐", "🤠_🐐", "山羊", "Ann 山", "مرحبا", "שלום", "किशन"],
)
def test_an_illegible_name_gives_way_to_the_fallback(name):
    assert drawable_name(name, "ann_1876") == "ann_1876"


def test_the_fallback_is_cleaned_too():
    assert drawable_name("山羊", "\u202eＡnn🤠") == "Ann"
    assert drawable_name("山羊", "🤠") == "?"


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.text(max_size=32), st.text(max_size=32))
def test_any_name_comes_out_drawable(name, fallback):
    drawn = drawable_name(name, fallback)
    assert drawn.strip()
    assert drawn.isprintable()
    assert can_draw(drawn)
