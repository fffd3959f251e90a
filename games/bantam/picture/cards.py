"""The picture of one card of the look-up."""

from PIL.Image import Image

from games.art import WIDTH, Canvas, card_picture, icons
from games.art.colours import INK, SAND
from games.bantam.formulas import queries
from games.bantam.picture import combat_card, props, scenery, symbols, things
from games.bantam.picture.faces import face
from games.bantam.picture.map_window import MapWindow
from games.bantam.terms.board import Board, Foe
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords
from games.core import Card
from games.core.words import capitalised

_ART = 240


def draw(card: Card, words: BantamWords) -> Image:
    content, (kind, _, key) = words.content, card.id.partition(".")
    match kind:
        case "card" | "weapon":
            return _combat_card(key, words)
        case "plot":
            return _plot(card, key, words)
        case "character":
            character = content.characters[key]
            art, text = face(_ART, character.look), words.name(character.pitch)
        case "enemy":
            enemy = content.enemies[key]
            art, text = face(_ART, enemy.look), words("picture-enemy", vigor=enemy.vigor)
        case "trade":
            art, text = props.resource(_ART, key), capitalised(names.goods_kind(key, words))
        case "task":
            goals = content.tasks[key].goals
            art = things.deed(_ART, next(iter(goals)))
            text = capitalised(words.join(names.deed(it, n, words) for it, n in goals.items()))
        case "list":
            tasks = [content.tasks[task] for task in content.lists[key].tasks]
            art, text = symbols.book(_ART), words.join(map(words.name, tasks))
        case "mission":
            art = things.mission(_ART, key, content)
            text = capitalised(names.mission_terms(key, words))
        case "event":
            event = content.events[key]
            gains = [effect for it in event.responses.values() for effect in it.all_effects]
            art = things.effect(_ART, gains[0], content) if gains else icons.skull(_ART)
            text = words.name(event.text)
        case _:
            art, text = things.thing(_ART, key, content), capitalised(names.description(key, words))
    return card_picture(capitalised(card.name), card.kind, art, text)


def _combat_card(key: str, words: BantamWords) -> Image:
    canvas = Canvas(WIDTH, 480)
    canvas.paste(scenery.backdrop(WIDTH, 480, "dryland"), canvas.box.centre)
    weapon = words.content.weapons.get(key)
    price = words("dollars", dollars=weapon.price) if weapon else ""
    combat_card.draw(canvas, canvas.box.centred(380, 440), key, words, price=price)
    return canvas.image


def _plot(card: Card, key: str, words: BantamWords) -> Image:
    """On the largest map that has it, as that is set up, with the range to each plot in sight."""
    content = words.content
    maps = [name for name, atlas in content.atlases.items() if key in atlas.plots]
    if not maps:
        return card_picture(card.name, card.kind, props.rocks(_ART), paint=SAND)
    board = Board(max(maps, key=lambda name: len(content.atlases[name].plots)), False, [], 0, None)
    atlas = queries.atlas(board, content)
    board.foes = {it: Foe(plot.lair, it) for it, plot in atlas.plots.items() if plot.lair}
    board.chests = [it for it, plot in atlas.plots.items() if plot.chest]
    canvas = Canvas(WIDTH, 560)
    sign, middle = canvas.box.cut_top(70)
    canvas.signboard(sign, card.name, stars=True)
    seen = {plot: gap for plot, gap in atlas.ranges[key].items() if gap and plot in atlas.plots}
    ground = MapWindow(board, words, middle.width, middle.height, [key, *seen])
    ground.light(key)
    ground.pieces()
    for plot, gap in seen.items():
        ground.badge(icons.disc(40, str(gap), INK), plot)
    ground.show(canvas, middle)
    return canvas.image
