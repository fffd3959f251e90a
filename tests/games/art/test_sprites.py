import random
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from games.art import SEAT_COLOURS, colours, faded, icons, kept, seat_mark, sprite
from games.art.cache import PACKED_BYTES

ARGUMENTS = {"die": (3,), "disc": ("12",)}
ICONS = [name for name, icon in vars(icons).items() if hasattr(icon, "__wrapped__")]


def noise(size):
    return Image.frombytes("L", (size, 1), random.randbytes(size))


def test_a_sprite_is_drawn_once_until_other_drawings_need_its_room():
    drawn = []

    @sprite(width=200)
    def dot(pen, number):
        drawn.append(number)

    @kept
    def megabyte(number):
        return noise(2**20)

    assert dot(200, 0).size == (400, 200)
    for number in range(PACKED_BYTES // 2**20 - 1):
        megabyte(number)
    dot(200, 0)
    assert drawn == [0]
    for number in range(PACKED_BYTES // 2**20):
        megabyte(-1 - number)
    dot(200, 0)
    assert drawn == [0, 0]


def test_drawings_with_the_same_arguments_are_not_mixed_up():
    def blank(colour):
        return lambda size: Image.new("RGBA", (size, size), colour)

    red, blue = kept(blank("red")), kept(blank("blue"))
    assert red(3).getpixel((2, 2)) == (255, 0, 0, 255)
    assert blue(3).getpixel((2, 2)) == (0, 0, 255, 255)


def test_a_drawing_too_large_to_keep_is_still_drawn():
    assert kept(noise)(PACKED_BYTES + 1).width == PACKED_BYTES + 1


def test_edges_are_smooth_and_not_darkened():
    @sprite()
    def dot(pen):
        pen.circle(50, 50, 40, (255, 255, 255), edge=0)

    soft = [colour for _, colour in dot(40).getcolors() if 0 < colour[3] < 255]
    assert len(soft) > 5
    assert all(colour[0] > 240 for colour in soft)


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_fills_its_height_or_its_width(name):
    image = getattr(icons, name)(50, *ARGUMENTS.get(name, ()))
    left, top, right, bottom = image.getbbox()
    assert max((right - left) / image.width, (bottom - top) / image.height) > 0.8


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(face):
    image = icons.die(100, face)
    spots = [image.getpixel((x, y))[:3] for x in (29, 50, 71) for y in (29, 50, 71)]
    assert spots.count(colours.INK) == face


def test_fading_leaves_the_shared_sprite_alone():
    assert faded(icons.coin(40)).getchannel("A").getextrema()[1] < 128
    assert icons.coin(40).getchannel("A").getextrema()[1] == 255


def test_the_nine_seats_differ_in_greyscale():
    greys = sorted(Image.new("RGB", (1, 1), c).convert("L").getpixel((0, 0)) for c in SEAT_COLOURS)
    assert len(greys) == 9
    assert all(lighter - darker >= 20 for darker, lighter in pairwise(greys))


def test_the_nine_seats_differ_in_shape_at_phone_size():
    shapes = [seat_mark(18, seat).getchannel("A") for seat in range(9)]
    for one, other in combinations(shapes, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 20
