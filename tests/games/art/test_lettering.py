import pytest
from PIL import Image, ImageChops, ImageDraw

from games.art import BOLD, HEADING, MIN_TEXT, TEXT, Style, text_width
from games.art.fonts import font_for, opened
from games.art.lettering import fit, stencil, wrap

NAME = "Calamity Jane"
SENTENCE = "The stranger rides into town and asks for a glass of milk"


def test_text_with_room_is_unchanged():
    assert fit(NAME, HEADING, text_width(NAME, HEADING)) == (NAME, HEADING)


def test_text_shrinks_then_narrows_then_is_cut():
    text, style = fit(NAME, BOLD, text_width(NAME, BOLD) - 1)
    assert (text, style.narrow) == (NAME, False)
    assert MIN_TEXT <= style.size < BOLD.size

    text, style = fit(NAME, BOLD, text_width(NAME, BOLD.sized(MIN_TEXT)) - 1)
    assert (text, style.size, style.narrow) == (NAME, MIN_TEXT, True)

    text, style = fit(NAME, BOLD, text_width(NAME, style) - 1)
    assert style.size == MIN_TEXT
    assert text.startswith("Calamity")
    assert text.endswith("…")


@pytest.mark.parametrize("width", [0, 5, 40, 200])
def test_fitted_text_is_never_too_wide(width):
    assert text_width(*fit("W" * 32, HEADING, width)) <= width


def test_wrapping_keeps_every_word_and_line_break():
    lines, style = wrap(f"Wanted\n{SENTENCE}", TEXT, 300, 400)
    assert style == TEXT
    assert lines[0] == "Wanted"
    assert " ".join(lines[1:]) == SENTENCE
    assert all(text_width(line, style) <= 300 for line in lines)


def test_wrapping_ends_in_an_ellipsis_when_the_lines_run_out():
    lines, _ = wrap(SENTENCE, TEXT, 200, 70)
    assert [line.endswith("…") for line in lines] == [False, True]


def test_wrapping_cuts_a_word_wider_than_the_box():
    lines, style = wrap("a " + "W" * 32 + " b", TEXT, 150, 400)
    assert [line[0] for line in lines] == ["a", "W", "b"]
    assert text_width(lines[1], style) <= 150


def test_a_heading_borrows_the_text_font_for_letters_it_lacks():
    assert font_for("Jeanne", "heading", 40).family == "Alfa Slab One"
    assert font_for("Жанна", "heading", 40).family == "Noto Sans"


def test_a_line_is_not_broken_at_a_no_break_space():
    lines, _ = wrap("Gagne 2\u00a0$", TEXT, text_width("Gagne 2", TEXT) + 4, 200)
    assert lines == ["Gagne", "2\u00a0$"]


@pytest.mark.parametrize("face", ["text", "bold", "heading"])
@pytest.mark.parametrize("text", ["AVA To Wa, office", "L’été “Y.” 7.1", "Жанна Ελένη"])
def test_a_text_is_as_wide_as_pillow_lays_it_out(text, face):
    assert text_width(text, Style(face, 31)) == round(
        opened(font_for(text, face, 31)).getlength(text)
    )


@pytest.mark.parametrize("face", ["text", "bold", "heading"])
@pytest.mark.parametrize("text", ["AVA To jWa, office", "L’été “Y.” 7.1", "Жанна q\u0323"])
def test_a_line_put_together_from_letters_is_the_line_that_pillow_writes(text, face):
    font = opened(font_for(text, face, 31))
    ours, whole = Image.new("L", (500, 80)), Image.new("L", (500, 80))
    mask, across, down = stencil(text, Style(face, 31))
    ours.paste(mask, (20 + across, 40 + down))
    baseline = 40 + round(-font.getbbox("H", anchor="ls")[1] / 2)
    ImageDraw.Draw(whole).text((20, baseline), text, 255, font, "ls")
    assert ImageChops.difference(ours, whole).getextrema()[1] <= 2
