"""A fight: the two sides, the range between them, and the cards last turned over."""

from PIL.Image import Image

from games.art import BOLD, HEADING, TEXT, WIDTH, Box, Canvas, Pen, icons, packed
from games.art.colours import CREAM, FADED_INK, GOLD, INK, RED, SKY, TAN
from games.bantam.content.schema import Scenery
from games.bantam.formulas import fighters, queries
from games.bantam.picture import props
from games.bantam.picture.faces import face
from games.bantam.picture.scenery import LANDS
from games.bantam.terms.board import Board, Fight, Fighter
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords

_HEIGHT, _STAGE = 900, 270
_FARTHEST = 3
"""Any longer range is drawn as this one."""


def draw(board: Board, fight: Fight, words: BantamWords) -> Image:
    canvas = Canvas(WIDTH, _HEIGHT)
    header, rest = canvas.box.inset(6, 4).cut_top(70, gap=4)
    stage, rest = rest.cut_top(_STAGE, gap=6)
    title = words("picture-brawl" if fight.brawl else "picture-fight")
    canvas.signboard(header, title, RED, stars=True)
    _stage(canvas, board, fight, stage, words)
    for side, column in enumerate(rest.columns(2, gap=6)):
        facts, card = canvas.panel(column).cut_top(190, gap=4)
        _side(canvas, board, side, facts, words)
        _card(canvas, fight, side, card, words)
    return canvas.image


@packed
def _backdrop(width: int, scenery: Scenery) -> Image:
    pen, land, horizon = Pen(width, _STAGE, oversample=2), LANDS[scenery], _STAGE * 0.55
    pen.rect(0, 0, width, horizon, SKY, 0)
    pen.circle(width * 0.93, 44, 28, GOLD, 0)
    pen.rect(0, horizon, width, _STAGE, land.ground, 0)
    for index, x in enumerate(range(40, width, 116)):
        land.growth[index % len(land.growth)](pen, x, horizon, 44 + index * 13 % 24)
    pen.rect(1, 1, width - 1, _STAGE - 1, None)
    return pen.finish()


def _stage(canvas: Canvas, board: Board, fight: Fight, box: Box, words: BantamWords) -> None:
    content = words.content
    tile = content.tiles[queries.plot_at(content, fighters.place(board, fight.sides[1])).tile]
    canvas.paste(_backdrop(box.width, tile.scenery), box.centre)
    gap = fighters.distance(board, content)
    reach = 110 + 75 * (_FARTHEST if gap is None else min(gap, _FARTHEST))
    for fighter, direction in zip(fight.sides, (-1, 1), strict=True):
        who = fighters.who(board, fighter)
        if isinstance(who, int):
            look = content.characters[board.players[who].character].look
        else:
            look = content.enemies[who].look
        canvas.paste(face(190, look), (box.centre[0] + direction * reach, box.bottom - 96))
    sign = box.cut_top(72)[0].centred(280, 52)
    canvas.plate(sign, CREAM, INK)
    text = words("picture-out-of-sight") if gap is None else words("picture-range", range=gap)
    canvas.text(text, sign.inset(10, 0), HEADING.sized(34), "centre")


def _side(canvas: Canvas, board: Board, side: int, box: Box, words: BantamWords) -> None:
    content = words.content
    fighter, _ = fighters.pair(board, side)
    role, name, health = box.rows(3)
    place = names.place(fighters.place(board, fighter), words)
    stance = words("picture-defender" if side else "picture-attacker", place=place)
    canvas.text(stance, role, TEXT.inked(FADED_INK), "centre")
    _name(canvas, board, fighter, name, words)
    left, most = (
        figure(board, content, fighter) for figure in (fighters.vigor, fighters.full_vigor)
    )
    number, hearts = health.centred(min(health.width, 42 * most + 94), 44).cut_right(86, gap=8)
    canvas.row([props.heart(40, index < left) for index in range(most)], hearts, "centre", gap=2)
    canvas.text(words("picture-vigor", vigor=left, most=most), number, BOLD.sized(36), "centre")


def _name(canvas: Canvas, board: Board, fighter: Fighter, box: Box, words: BantamWords) -> None:
    who = fighters.who(board, fighter)
    if isinstance(who, int):
        canvas.nameplate(who, words.seat(who), box, HEADING, "centre")
    else:
        canvas.text(names.who(who, words, opening=True), box, HEADING, "centre")


def _card(canvas: Canvas, fight: Fight, side: int, box: Box, words: BantamWords) -> None:
    """The card that is face up, or while both are choosing, the one played last."""
    fighter = fight.sides[side]
    key = fighter.card or (fight.last_cards[side] if fight.last_cards else "")
    caption, box = box.cut_top(44, gap=2)
    if key not in words.content.combat_cards:
        canvas.text(words("picture-choosing"), caption, TEXT.inked(FADED_INK), "centre")
        canvas.row([icons.card_back(150)] * 3, box.inset(70, 0), "centre")
        return
    if fighter.card:
        state = "picture-cancelled" if fighter.cancelled else "picture-played"
    else:
        state = "picture-last-clash"
    struck = state == "picture-cancelled"
    canvas.text(words(state), caption, BOLD.inked(RED if struck else FADED_INK), "centre")
    canvas.plate(box, TAN if struck else CREAM, INK)
    title, text = box.inset(14, 10).cut_top(52)
    canvas.text(names.thing(key, words), title, HEADING.sized(34), "centre")
    canvas.paragraph(names.card(key, words), text, TEXT, "centre")
