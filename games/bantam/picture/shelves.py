"""Things and choices laid out side by side, each with what it does: shops, loot, events."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from games.art import DECISION_HEIGHT, HEADING, MIN_TEXT, TEXT, WIDTH, Box, Canvas, Style
from games.art.colours import CREAM, FADED_INK, GOLD, INK, TAN
from games.bantam.content import HIDES
from games.bantam.formulas import prices
from games.bantam.formulas.fighters import Aim
from games.bantam.picture import combat_card, props, status, things
from games.bantam.view import BantamView
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords
from games.core.words import capitalised

_SIGN, _TILE, _CARD, _MOST = 64, 132, 330, 15
_ROOM = DECISION_HEIGHT - status.BAR - 8


class Tile(NamedTuple):
    art: Image
    title: str
    text: str = ""
    price: str = ""
    dim: bool = False
    hides: int = 0
    """A price in hides."""


ART = 72
"""The size of a tile's sprite."""


def of_thing(view: BantamView, key: str, words: BantamWords, count: int = 1) -> Tile:
    art, text = things.thing(ART, key, words.content), names.description(key, words, view.me)
    return Tile(art, names.thing(key, words, count), text)


def wares(view: BantamView, title: str, keys: Sequence[str], words: BantamWords) -> Image:
    """With their prices. What the player cannot pay for is dim."""
    board, content, me = view.board, words.content, view.me

    def dear(key: str) -> bool:
        return key in content.prices and not prices.affordable(board, content, me, key)

    if not keys or any(key not in content.weapons for key in keys):
        found = [
            of_thing(view, key, words)._replace(
                title=words.name(content.things[key]),
                price=names.price(board, me, key, words) if key in content.prices else "",
                hides=prices.in_hides(content, key),
                text=names.on_sale(board, me, key, words),
                dim=dear(key),
            )
            for key in keys
        ]
        return draw(view, title, found, words)
    keys = keys[:6]
    rows = 1 if len(keys) <= 3 else 2
    canvas, box = _frame(view, title if rows == 1 else "", min(rows * _CARD, _ROOM), words)
    cells = box.inset(6 if len(keys) > 2 else 120, 0).grid(math.ceil(len(keys) / rows), rows, gap=8)
    for key, cell in zip(keys, cells, strict=False):
        price = names.price(board, me, key, words)
        famous = key in content.legendaries and bool(content.frontiers[board.scenario])
        combat_card.draw(
            canvas, cell, key, words, Aim(me), price=price, famous=famous, dim=dear(key)
        )
    return canvas.image


def draw(view: BantamView, title: str, tiles: Sequence[Tile], words: BantamWords) -> Image:
    tiles = tiles[:_MOST]
    columns = 1 if len(tiles) <= 4 else 2 if len(tiles) <= 8 else 3
    rows = math.ceil(len(tiles) / columns)
    height = min(rows * (_TILE if columns > 1 else _TILE - 16), _ROOM - _SIGN)
    canvas, box = _frame(view, title, height, words)
    for tile, cell in zip(tiles, box.grid(columns, rows, gap=2), strict=False):
        _tile(canvas, cell, tile, roomy=columns < 3)
    return canvas.image


def _frame(view: BantamView, title: str, height: int, words: BantamWords) -> tuple[Canvas, Box]:
    canvas = Canvas(WIDTH, status.BAR + _SIGN * bool(title) + height + 8)
    top, rest = canvas.box.cut_top(status.BAR)
    status.bar(canvas, top, view.board, view.me, words)
    if title:
        sign, rest = rest.cut_top(_SIGN)
        canvas.signboard(sign, capitalised(title), stars=True)
    return canvas, rest.inset(4)


def _tile(canvas: Canvas, box: Box, tile: Tile, *, roomy: bool) -> None:
    ink = FADED_INK if tile.dim else INK
    canvas.plate(box, TAN if tile.dim else CREAM, INK)
    left, rest = box.inset(6, 5).cut_left(ART + (20 if roomy else 4), gap=6)
    if tile.hides:
        tag, left = left.cut_bottom(38)
        canvas.plate(tag, GOLD, ink)
        canvas.counter(props.resource(32, HIDES), str(tile.hides), tag, HEADING.sized(28), "centre")
    elif tile.price:
        tag, left = left.cut_bottom(38)
        canvas.plate(tag, TAN if tile.dim else GOLD, ink)
        canvas.text(tile.price, tag.inset(3, 0), HEADING.sized(28).inked(ink), "centre")
    canvas.paste(tile.art, left.centre)
    heading, body = rest.cut_top(38) if tile.text else (rest, rest)
    title = Style("bold", 32 if roomy else 28, ink)
    if tile.text:
        canvas.text(capitalised(tile.title), heading, title)
        style = TEXT.sized(32 if roomy else MIN_TEXT).inked(ink)
        canvas.paragraph(capitalised(tile.text), body, style)
    else:
        canvas.paragraph(capitalised(tile.title), heading, title)
