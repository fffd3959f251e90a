"""What has just happened, as a row of sprites that needs no words."""

from PIL.Image import Image

from games.art import Box, Canvas, icons, seat_mark
from games.art.colours import CREAM, INK, LEATHER
from games.bantam.content import Content
from games.bantam.picture import props, symbols, things
from games.bantam.picture.faces import face
from games.bantam.view import Moment

HEIGHT = 64
_SIZE, _GAP, _MOST_THINGS = 48, 6, 4


def draw(canvas: Canvas, box: Box, moment: Moment, content: Content) -> None:
    """On a plate as wide as it needs, in the middle of the box."""
    row = _sprites(moment, content)
    plate = box.centred(sum(sprite.width + _GAP for sprite in row) + 24, HEIGHT)
    canvas.plate(plate, CREAM, INK)
    canvas.row(row, plate, "centre", _GAP)


def _sprites(moment: Moment, content: Content) -> list[Image]:
    who, then = moment.who, icons.arrow(_SIZE * 2 // 3, LEATHER)
    row = [
        seat_mark(_SIZE, who) if isinstance(who, int) else face(_SIZE, content.enemies[who].look)
    ]
    row += [icons.die(_SIZE, die) for die in moment.dice]
    if moment.what == "task":
        deeds = [things.deed(_SIZE, deed) for deed in content.tasks[moment.things[0]].goals]
        return [*row, *deeds, then, props.star(_SIZE)]
    if moment.what == "win":
        return [*row, face(_SIZE, content.enemies[moment.things[0]].look), icons.skull(_SIZE)]
    held = [things.thing(_SIZE, thing, content) for thing in moment.things[:_MOST_THINGS]]
    if moment.what == "sale":
        return [*row, *held, then, icons.coin(_SIZE)]
    if moment.what == "purchase":
        return [*row, icons.coin(_SIZE), then, *held]
    return [*row, then, *(held or [symbols.tick(_SIZE) if moment.passed else icons.cross(_SIZE)])]
