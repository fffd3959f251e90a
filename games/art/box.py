"""Rectangles, and the ways to cut them up into a layout."""

from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, across: int, down: int | None = None) -> "Box":
        """Smaller by `across` at each side, and by `down` (or the same) at top and bottom."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: int, height: int) -> "Box":
        """A box of that size with the same centre."""
        x, y = self.centre
        return Box(x - width // 2, y - height // 2, width, height)

    def cut_top(self, height: int, gap: int = 0) -> tuple["Box", "Box"]:
        """The strip cut off, then what is left. The other three cuts answer in the same order."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: int, gap: int = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: int, gap: int = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: int, gap: int = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        spans = _spans(self.x, self.width, count, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, count: int, gap: int = 0) -> list["Box"]:
        spans = _spans(self.y, self.height, count, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def grid(self, columns: int, rows: int, gap: int = 0) -> list["Box"]:
        """Cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _spans(start: int, length: int, count: int, gap: int) -> list[tuple[int, int]]:
    if not count:
        return []
    edges = [start + (length + gap) * index // count for index in range(count + 1)]
    return [(near, far - near - gap) for near, far in pairwise(edges)]
