"""Deadwood's public table as a picture: the latest moment, over the street and its guests."""

from PIL import Image

from games.art import HEADING, TABLE_HEIGHT, WIDTH, Box, Canvas, colours
from games.deadwood.picture import buildings, moment, safes, town
from games.deadwood.view import DeadwoodView, Moment
from games.deadwood.voice.names import DeadwoodWords, safe_name, stage_title

_MARGIN, _GAP = 14, 8
_SIGN, _STRIP, _STREET, _ROW = 72, 132, 150, 142
_ABOVE_THE_TOWN = _MARGIN + _SIGN + _STRIP + _STREET + 2 * _GAP


def draw(view: DeadwoodView, latest: Moment, words: DeadwoodWords) -> Image.Image:
    tall = town.height(view, words.content, _ROW, TABLE_HEIGHT - _ABOVE_THE_TOWN - _MARGIN - 80)
    canvas = Canvas(WIDTH, _ABOVE_THE_TOWN + tall + _MARGIN)
    sign, rest = canvas.box.inset(_MARGIN).cut_top(_SIGN, _GAP)
    strip, rest = rest.cut_top(_STRIP, _GAP)
    street, rest = rest.cut_top(_STREET)
    _title(canvas, sign, view, words)
    moment.draw(canvas, strip, view, latest, words)
    _street(canvas, street, view)
    town.draw(canvas, rest, view, words)
    return canvas.image


def _title(canvas: Canvas, box: Box, view: DeadwoodView, words: DeadwoodWords) -> None:
    if view.ending:
        winners = view.ending.winners
        winner = words.seat(winners[0]) if winners else ""
        title = words("picture-won", count=len(winners), player=winner)
        canvas.signboard(box, title, stars=True)
    elif view.prize:
        inside = canvas.signboard(box)
        tile = safes.open_tile(84, 54, safes.contents(view.prize, words.content))
        title = words("picture-heist", safe=safe_name(view.prize, words))
        canvas.counter(tile, title, inside, HEADING.inked(colours.CREAM), "centre")
    else:
        canvas.signboard(box, stage_title(view, words), stars=True)


def _street(canvas: Canvas, box: Box, view: DeadwoodView) -> None:
    canvas.paste(buildings.hills(box.width, box.height, view.stage == "showdown"), box.centre)
    for which, column in enumerate(town.columns(box, view)):
        canvas.paste(buildings.building(box.height - 6, which), column.moved(0, 5).centre)
