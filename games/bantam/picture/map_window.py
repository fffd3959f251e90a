"""A part of the map, or all of it, with what stands on it now."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from PIL import ImageDraw
from PIL.Image import Image

from games.art import SEAT_COLOURS, WIDTH, Box, Canvas, Point, icons
from games.art.colours import GOLD, INK
from games.bantam.content.atlas import indoors, outside
from games.bantam.formulas import queries
from games.bantam.picture import props, things
from games.bantam.picture.faces import face
from games.bantam.picture.terrain import terrain, write
from games.bantam.terms.board import Board, Player
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords

_ABOVE, _BELOW, _BESIDE = 50, 56, 60
"""The room that a plot takes round its centre, with its figures and its name."""


class MapWindow:
    """It shows the first place of `focus`, and as many of the others as fit, in their order.

    With no focus it is the whole map, squeezed to `height` if need be. Draw marks on the ground
    first, then `pieces`, and then badges.
    """

    def __init__(
        self, board: Board, words: BantamWords, width: int, height: int, focus: Sequence[str] = ()
    ) -> None:
        self._board, self._words = board, words
        self._atlas, tiles = queries.atlas(board, words.content), words.content.tiles
        land, self._layout = terrain(
            self._atlas, tuple(tiles.items()), words.language, None if focus else height
        )
        height = min(height, land.height)
        spots = [self._layout.points[outside(place)] for place in focus]
        self._left = _start([x for x, _ in spots], width, WIDTH, _BESIDE, _BESIDE)
        self._top = _start([y for _, y in spots], height, land.height, _ABOVE, _BELOW)
        shown = land.crop((self._left, self._top, self._left + width, self._top + height))
        self.canvas = Canvas(width, height, shown.convert("RGB"))

    def point(self, place: str) -> Point:
        x, y = self._layout.points[outside(place)]
        return x - self._left, y - self._top

    def put(self, sprite: Image, place: str, across: float = 0, down: float = 0) -> None:
        x, y = self.point(place)
        self.canvas.paste(sprite, (x + across, y + down))

    def badge(self, sprite: Image, place: str) -> None:
        self.put(sprite, place, 32, -20)

    def light(self, place: str) -> None:
        self.put(props.halo(round(self._layout.radius * 3.1)), place, 0, -2)

    def route(self, plots: Sequence[str], seat: int) -> None:
        """Dots in the seat's colour. A leap, as through a tunnel, leaves none."""
        draw = ImageDraw.Draw(self.canvas.image)
        for one, other in pairwise(plots):
            if other in self._atlas.links[one]:
                (x0, y0), (x1, y1) = self.point(one), self.point(other)
                length = math.dist((x0, y0), (x1, y1))
                clear = self._layout.radius + 4
                # On an upright trail the dots leave the name alone.
                for far in range(round(clear), round(length - clear) + 1, 15):
                    x, y = x0 + (x1 - x0) * far / length, y0 + (y1 - y0) * far / length
                    if not self._on_a_name((x, y), (x0, y0) if y0 < y1 else (x1, y1)):
                        draw.circle((x, y), 8, SEAT_COLOURS[seat], INK, 2)

    def _on_a_name(self, dot: Point, plot: Point) -> bool:
        return self._layout.named and 24 < dot[1] - plot[1] < 56 and abs(dot[0] - plot[0]) < 52

    def pieces(self, viewer: int | None = None, chests: dict[str, str] | None = None) -> None:
        """The viewer's own mark is larger, and in front. With `chests`, they lie open."""
        self._fixtures(chests or {})
        self._enemies()
        if viewer is not None and (note := self._board.players[viewer].note):
            self.put(props.bank_note(30, note), self._atlas.buildings["bank"], -22, -30)
        self._players(viewer)

    def show(self, canvas: Canvas, box: Box) -> None:
        canvas.paste(self.canvas.image, box.centre)

    def _fixtures(self, chests: dict[str, str]) -> None:
        board, content = self._board, self._words.content
        for plot in board.abandoned:
            self.put(props.ruin(50), plot, -32, 0)
        for plot in board.chests:
            aside = -36 if content.plots[plot].building else 0
            self.put(props.chest(38), plot, aside, -aside / 4)
            for effect in content.chests[chests[plot]].loot[:1] if plot in chests else ():
                self.put(things.effect(40, effect, content), plot, aside + 16, -18)
        for plot, cabin in board.cabins.items():
            self.put(props.cabin(50, cabin.owner, cabin.locked), plot, 32, 2)
        for key in board.missions:
            self.put(things.mission(52, key, content), content.missions[key].plot, -24, -8)
        for place in board.piles:
            self.put(icons.sack(32, ""), place, -32, 10)
        for fire in board.fires:
            for place in dict.fromkeys(fire.tokens):
                self.put(icons.flame(38 if indoors(place) else 58), place, 34 * indoors(place), -4)
            self.put(
                icons.disc(50 if fire.intensity > 9 else 40, str(fire.intensity), INK, GOLD),
                fire.tokens[0],
                2,
                10,
            )

    def _enemies(self) -> None:
        for foe in self._board.foes.values():
            enemy = self._words.content.enemies[foe.kind]
            self.put(
                face(54, enemy.look),
                foe.at,
                -16 if self._atlas.plots[outside(foe.at)].resource else 0,
                -8,
            )
            self.put(props.heart(44, label=str(enemy.vigor - foe.wounds)), foe.at, -42, 4)
            if enemy.haunt:
                self.put(props.star(34), foe.at, -30, -28)

    def _players(self, viewer: int | None) -> None:
        crowds: dict[str, list[Player]] = defaultdict(list)
        for me in self._board.players:
            crowds[me.at].append(me)
        lairs = {foe.at for foe in self._board.foes.values()}
        for place, crowd in crowds.items():
            plot = self._atlas.plots[outside(place)]
            size, gap = (52, 24) if indoors(place) else (68, 38)
            across = (
                32
                if indoors(place) or place in lairs
                else -26 * bool(plot.resource or plot.building)
            )
            x, y = self.point(place)
            half = (len(crowd) - 1) * gap / 2
            # Nobody is pushed off the side of the map.
            middle = min(max(x + self._left + across, half + 28), WIDTH - half - 28) - self._left
            for index, me in sorted(enumerate(crowd), key=lambda pair: pair[1].seat == viewer):
                extra = 20 * (me.seat == viewer)
                figure = props.figure(size + extra, me.seat)
                self.canvas.paste(figure, (middle - half + index * gap, y - 9 - extra / 2))
                if me.seat == self._board.wanted:
                    self.canvas.paste(
                        props.poster(34), (middle - half + index * gap, y - 38 - extra)
                    )
        if not self._layout.named:
            self._name_plots(list(dict.fromkeys(map(outside, crowds))))

    def _name_plots(self, plots: list[str]) -> None:
        for plot in plots:
            x, y = self.point(plot)
            centre = x, min(y + 36, self.canvas.box.height - 14)
            write(self.canvas, names.place(plot, self._words), centre, self._layout.room(plot))


def _start(spots: list[float], size: int, whole: int, before: int, after: int) -> int:
    """Where a window of this size begins, along one axis."""
    if not spots:
        return 0
    low = high = spots[0]
    for spot in spots:
        if max(high, spot) - min(low, spot) + before + after <= size:
            low, high = min(low, spot), max(high, spot)
    return min(max(round((low - before + high + after - size) / 2), 0), whole - size)
