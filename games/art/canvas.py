"""The canvas that a table picture is put together on."""

from collections.abc import Sequence
from typing import Literal

from PIL import Image

from games.art import frames, icons, surfaces
from games.art.box import Box, Point
from games.art.colours import CREAM, DARK_WOOD, PARCHMENT, TAN, Colour
from games.art.lettering import BOLD, HEADING, TEXT, Style, fit, stencil, text_width, wrap
from games.art.marks import seat_mark
from games.art.phone import MIN_TEXT

Align = Literal["left", "centre", "right"]

_ICON_GAP = 8
_LARGEST_MARK = 52


class Canvas:
    """A wall of planks to draw on. Whatever is put in a box is centred in it from top to bottom."""

    def __init__(self, width: int, height: int, ground: Image.Image | None = None) -> None:
        """A `ground` of that size is drawn on in place of the wall."""
        self.box = Box(0, 0, width, height)
        self.image = ground or _wall(width, height)
        # A picture is some 250 small pastes, and `Image.paste`'s checks take longer than most.
        self._paste = self.image.im.paste

    def panel(
        self, box: Box, title: str = "", paper: Colour = PARCHMENT, nails: bool = True
    ) -> Box:
        """A poster, with a heading if it has a title. Returns the room left inside."""
        self._lay(frames.parchment(box.width, box.height, paper, nails), box)
        inside = box.inset(24, 16)
        if not title:
            return inside
        heading, inside = inside.cut_top(48, gap=4)
        written = self.text(title, heading, HEADING.sized(34), "centre")
        reach = written.x - heading.x - 20
        if reach > 20:
            self.rule(heading.cut_left(reach)[0])
            self.rule(heading.cut_right(reach)[0])
        return inside

    def signboard(
        self, box: Box, title: str = "", paint: Colour = DARK_WOOD, stars: bool = False
    ) -> Box:
        """A painted sign, with a tin star at each end if asked. Returns the room inside."""
        self.paste(surfaces.signboard(box.width, box.height, paint), box.centre)
        inside = box.inset(16, 8)
        if stars:
            star = icons.tin_star(inside.height - 12)
            for end, _ in (inside.cut_left(inside.height), inside.cut_right(inside.height)):
                self.paste(star, end.centre)
            inside = inside.inset(inside.height, 0)
        size = max(MIN_TEXT, min(52, box.height * 3 // 5))
        self.text(title, inside, HEADING.sized(size).inked(CREAM), "centre")
        return inside

    def plate(self, box: Box, fill: Colour | None = CREAM, outline: Colour | None = None) -> None:
        """A rounded rectangle, to highlight a row or to back a label."""
        self._lay(frames.plate(box.width, box.height, fill, outline), box)

    def fill(self, box: Box, colour: Colour) -> None:
        self._paste(colour, (box.x, box.y, box.right, box.bottom))

    def rule(self, box: Box, colour: Colour = TAN) -> None:
        """A line across the middle of the box."""
        self.fill(box.centred(box.width, 3), colour)

    def rope(self, box: Box) -> None:
        """A rope border along the box's edges, with a stud at each corner."""
        x, y = box.centre
        for edge in (box.y, box.bottom):
            self.paste(surfaces.rope(box.width, False), (x, edge))
        for edge in (box.x, box.right):
            self.paste(surfaces.rope(box.height, True), (edge, y))
            for end in (box.y, box.bottom):
                self.paste(icons.nail(22), (edge, end))

    def paste(self, sprite: Image.Image, centre: Point) -> None:
        width, height = sprite.size
        x, y = round(centre[0]) - width // 2, round(centre[1]) - height // 2
        if sprite.mode == "RGBA":
            self._paste(sprite.im, (x, y, x + width, y + height), sprite.im)
        else:
            self.image.paste(sprite, (x, y))

    def row(
        self, sprites: Sequence[Image.Image], box: Box, align: Align = "left", gap: int = 4
    ) -> None:
        """Sprites side by side. They overlap if that is what it takes to stay in the box."""
        total, gaps = sum(sprite.width for sprite in sprites), max(1, len(sprites) - 1)
        gap = min(gap, (box.width - total) // gaps)
        x = _left_edge(box, total + gap * (len(sprites) - 1), align)
        for sprite in sprites:
            self.paste(sprite, (x + sprite.width // 2, box.centre[1]))
            x += sprite.width + gap

    def text(self, text: str, box: Box, style: Style = TEXT, align: Align = "left") -> Box:
        """One line, fitted to the box's width. Returns the part of the box that it took."""
        text, style = fit(text, style, box.width)
        width = text_width(text, style)
        x = _left_edge(box, width, align)
        if text:
            mask, across, down = stencil(text, style)
            left, top = x + across, box.centre[1] + down
            ink = Image.new("RGB", mask.size, style.colour)  # Blends quicker than a bare colour.
            self._paste(ink.im, (left, top, left + mask.width, top + mask.height), mask.im)
        return Box(x, box.y, width, box.height)

    def paragraph(self, text: str, box: Box, style: Style = TEXT, align: Align = "left") -> Box:
        """Wrapped text, fitted to the box. Returns the rows of the box that it took."""
        lines, style = wrap(text, style, box.width, box.height)
        block = box.centred(box.width, len(lines) * style.line_height)
        for line, row in zip(lines, block.rows(len(lines)), strict=True):
            self.text(line, row, style, align)
        return block

    def counter(
        self, icon: Image.Image, text: str, box: Box, style: Style = BOLD, align: Align = "left"
    ) -> Box:
        """An icon and the number or words that go with it. Returns the part that they took."""
        lead = icon.width + _ICON_GAP
        text, style = fit(text, style, box.width - lead)
        width = lead + text_width(text, style)
        taken = Box(_left_edge(box, width, align), box.y, width, box.height)
        picture, words = taken.cut_left(icon.width, _ICON_GAP)
        self.paste(icon, picture.centre)
        self.text(text, words, style)
        return taken

    def nameplate(
        self, seat: int, name: str, box: Box, style: Style = BOLD, align: Align = "left"
    ) -> Box:
        """A player's mark and name. Returns the part of the box that they took."""
        mark = seat_mark(min(box.height, _LARGEST_MARK), seat)
        return self.counter(mark, name, box, style, align)

    def _lay(self, frame: frames.Frame, box: Box) -> None:
        x, y = box.x, box.y
        for colour, (left, top, right, bottom) in frame.fills:
            if left < right and top < bottom:
                self._paste(colour, (x + left, y + top, x + right, y + bottom))
        for piece, (left, top, right, bottom) in frame.pieces:
            self._paste(piece.im, (x + left, y + top, x + right, y + bottom), piece.im)


def _wall(width: int, height: int) -> Image.Image:
    image, planks = Image.new("RGB", (width, height), None), surfaces.planks()
    for top in range(0, height, planks.height):
        image.paste(planks, (0, top))
    return image


def _left_edge(box: Box, width: int, align: Align) -> int:
    spare = box.width - width
    return box.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
