"""A player in the open, facing one thing: a die that fell short, or an enemy."""

from PIL.Image import Image

from games.art import BOLD, HEADING, WIDTH, Box, Canvas, icons
from games.art.colours import CREAM, INK, RED
from games.bantam.formulas import queries
from games.bantam.picture import props, scenery, status, symbols
from games.bantam.picture.faces import face
from games.bantam.terms.rolls import Reroll
from games.bantam.view import BantamView
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords
from games.core.words import capitalised

_HEIGHT, _FACE = 300, 220


def reroll(view: BantamView, offer: Reroll, words: BantamWords) -> Image:
    """The die as it fell, and the faces that would do."""
    canvas, box = _setting(view, words)
    roll = offer.failed
    top, bottom = canvas.panel(box.inset(14), paper=CREAM).rows(2)
    die, sum_ = top.cut_left(124, gap=20)
    canvas.paste(icons.die(108, roll.dice[-1]), die.centre)
    canvas.paste(icons.cross(52), (die.right - 24, die.bottom - 20))
    skill, verdict = sum_.rows(2)
    name = names.skill(roll.skill, words)
    text = words("picture-bonus", bonus=roll.bonus, skill=name) if roll.skill else capitalised(name)
    canvas.counter(symbols.skill(44, roll.skill), text, skill, BOLD)
    short = words("picture-short", total=roll.dice[-1] + roll.bonus, target=roll.target)
    canvas.text(short, verdict, HEADING.sized(34).inked(RED))
    caption, faces = bottom.cut_top(44)
    canvas.text(words("picture-would-do"), caption, BOLD, "centre")
    dice = [icons.die(64, number) for number in queries.DIE if number >= offer.needed]
    canvas.row(dice, faces, "centre", gap=8)
    return canvas.image


def enemy(view: BantamView, lair: str, words: BantamWords) -> Image:
    canvas, box = _setting(view, words)
    foe = view.board.foes[lair]
    entry = words.content.enemies[foe.kind]
    _, spot = box.cut_left(box.width // 3)
    canvas.paste(face(_FACE, entry.look), (spot.centre[0], spot.bottom - _FACE // 2 + 6))
    hearts = spot.cut_top(74)[0].centred(min(46 * entry.vigor + 24, spot.width), 56)
    canvas.plate(hearts, CREAM, INK)
    row = [props.heart(42, n < entry.vigor - foe.wounds) for n in range(entry.vigor)]
    canvas.row(row, hearts.inset(8, 0), "centre")
    return canvas.image


def _setting(view: BantamView, words: BantamWords) -> tuple[Canvas, Box]:
    """The player before their terrain. Returns the room beside them."""
    content, me = words.content, view.me
    canvas = Canvas(WIDTH, status.BAR + _HEIGHT)
    top, box = canvas.box.cut_top(status.BAR)
    status.bar(canvas, top, view.board, me, words)
    land = content.tiles[queries.plot_at(content, me.at).tile].scenery
    night = view.board.active is None
    canvas.paste(scenery.backdrop(box.width, box.height, land, night), box.centre)
    left, rest = box.cut_left(_FACE + 50)
    portrait = face(_FACE, content.characters[me.character].look)
    canvas.paste(portrait, (left.centre[0], left.bottom - _FACE // 2 + 8))
    return canvas, rest
