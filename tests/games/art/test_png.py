from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from games.art import SEAT_COLOURS, Canvas, icons, to_png


def decoded(image):
    return Image.open(BytesIO(to_png(image)))


@pytest.fixture
def too_large(monkeypatch):
    monkeypatch.setattr("games.art.png.MOST_BYTES", 0)


def test_a_picture_is_kept_exactly():
    image = Image.merge("RGB", [Image.effect_noise((31, 17), 90) for _ in "RGB"])
    decoded(image).verify()
    assert decoded(image).tobytes() == image.tobytes()


def test_one_pixel_of_a_seat_colour_survives_among_near_misses(too_large):
    image = Image.new("RGB", (600, 540))
    for seat, (red, green, blue) in enumerate(SEAT_COLOURS):
        near_miss = (red & ~3, green & ~3, (blue & ~3) - 1)
        image.paste(near_miss, (0, 60 * seat, 600, 60 * seat + 60))
        image.putpixel((1, 60 * seat + 1), SEAT_COLOURS[seat])
    result = decoded(image).convert("RGB")
    assert tuple(result.getpixel((1, 60 * seat + 1)) for seat in range(9)) == SEAT_COLOURS


def test_a_large_picture_becomes_a_palette_png_that_looks_the_same(too_large):
    canvas = Canvas(900, 600)
    inside = canvas.panel(canvas.box.inset(60), "Wanted")
    canvas.row([icons.coin(120), icons.bottle(120), icons.card_back(120)], inside)
    decoded(canvas.image).verify()
    result = decoded(canvas.image)
    assert (result.format, result.mode, result.size) == ("PNG", "P", (900, 600))
    error = ImageChops.difference(result.convert("RGB"), canvas.image)
    assert max(ImageStat.Stat(error).rms) < 3


@pytest.mark.parametrize("mode", ["RGBA", "L", "P"])
def test_any_mode_and_the_smallest_size_can_be_encoded(mode):
    assert decoded(Image.new(mode, (1, 1))).size == (1, 1)
