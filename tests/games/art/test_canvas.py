import pytest
from PIL import Image, ImageChops

from games.art import HEADING, Box, Canvas, colours, frames, icons
from games.art.lettering import text_width

BOX = Box(60, 60, 240, 100)
LONG = "Wild Bill Hickok of the Dakota Territory"


def touched(paint):
    canvas = Canvas(400, 240)
    paint(canvas)
    return ImageChops.difference(canvas.image, Canvas(400, 240).image).getbbox()


@pytest.mark.parametrize(
    "paint",
    [
        lambda canvas: canvas.text(LONG, BOX, HEADING, "centre"),
        lambda canvas: canvas.paragraph(LONG * 5, BOX),
        lambda canvas: canvas.nameplate(8, LONG, BOX, align="right"),
        lambda canvas: canvas.counter(icons.coin(40), LONG, BOX),
        lambda canvas: canvas.row([icons.hat(50)] * 12, BOX),
        lambda canvas: canvas.panel(BOX, LONG),
        lambda canvas: canvas.signboard(BOX, LONG, stars=True),
        lambda canvas: canvas.plate(BOX, outline=colours.INK),
    ],
)
def test_nothing_leaves_its_box(paint):
    left, top, right, bottom = touched(paint)
    overhang = 2  # Some letters lean a little past their own width.
    assert BOX.x - overhang <= left < right <= BOX.right + overhang
    assert BOX.y <= top < bottom <= BOX.bottom


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("centre", 0.5), ("right", 1)])
def test_text_is_aligned_across_and_centred_down(align, share):
    left, top, right, bottom = touched(lambda canvas: canvas.text("HH", BOX, HEADING, align))
    assert left + share * (right - left) == pytest.approx(BOX.x + share * BOX.width, abs=3)
    assert (top + bottom) / 2 == pytest.approx(BOX.centre[1], abs=1)


def test_nothing_to_show_draws_nothing():
    assert touched(lambda canvas: canvas.text(" ", BOX)) is None
    assert touched(lambda canvas: canvas.paragraph("", BOX)) is None
    assert touched(lambda canvas: canvas.row([], BOX)) is None
    assert touched(lambda canvas: canvas.plate(BOX, None)) is None


def test_a_rope_runs_round_the_box_and_leaves_the_middle():
    canvas, bare = Canvas(400, 240), Canvas(400, 240)
    canvas.rope(BOX)
    changed = ImageChops.difference(canvas.image, bare.image)
    x, y = BOX.centre
    for edge in ((x, BOX.y), (x, BOX.bottom), (BOX.x, y), (BOX.right, y)):
        assert changed.getpixel(edge) != (0, 0, 0)
    assert changed.getpixel((x, y)) == (0, 0, 0)


def test_drawing_does_not_mark_the_next_canvas():
    before = Canvas(400, 240).image.tobytes()
    Canvas(400, 240).fill(BOX, colours.RED)
    assert Canvas(400, 240).image.tobytes() == before


def test_the_cache_that_sees_names_is_bounded():
    assert text_width.cache_info().maxsize


@pytest.mark.parametrize("size", [(301, 200), (300, 57), (56, 120), (860, 411)])
def test_no_wall_shows_through_a_panel(size):
    box, ground = Box(7, 9, *size), (0, 0, 255)
    canvas = Canvas(900, 440, Image.new("RGB", (900, 440), ground))
    canvas.panel(box, paper=(255, 200, 0), nails=False)
    inside = canvas.image.crop((box.x + 6, box.y + 6, box.right - 9, box.bottom - 10))
    assert inside.getchannel("B").getextrema()[1] < 200
    assert canvas.image.getpixel(box.centre) == (255, 200, 0)
    assert canvas.image.getpixel((box.right, box.centre[1])) == ground


@pytest.mark.parametrize("size", [(301, 200), (600, 29), (40, 30), (20, 20)])
@pytest.mark.parametrize(
    "look", [(colours.CREAM, None), (None, colours.RED), (colours.TAN, colours.INK)]
)
def test_a_plate_shows_whole(size, look):
    box, laid, pasted = Box(7, 9, *size), Canvas(900, 440), Canvas(900, 440)
    laid.plate(box, *look)
    pasted.paste(frames.whole_plate(*size, *look), box.centre)
    assert laid.image.tobytes() == pasted.image.tobytes()
