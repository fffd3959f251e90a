"""One card: a gun over an item, an open safe, or anything that can be looked up."""

from math import ceil, sqrt

from PIL.Image import Image

from games.art import (
    CARD_ART,
    SMALL,
    SMALL_BOLD,
    Box,
    Canvas,
    Colour,
    card_picture,
    colours,
    draw_card,
    faded,
)
from games.core import Card
from games.core.words import capitalised
from games.deadwood.picture import buildings, guns, items, portraits, safes
from games.deadwood.voice.names import DeadwoodWords, gun_name, item_name, safe_gist, safe_name

WIDE_CARD = 270
"""From this width the gun lies beside its name, so the card can be lower."""
_NAME, _FACES, _ITEM, _FACE = 34, 36, 46, 31
_DICE = Box(450, 200, 360, 240)


def draw_gun_card(
    canvas: Canvas,
    box: Box,
    card: str,
    words: DeadwoodWords,
    *,
    lit: bool = False,
    gun_usable: bool = True,
    item_usable: bool = True,
) -> None:
    """The half that cannot be played now is greyed."""
    content = words.content
    gun, item = content.cards[card].gun, content.cards[card].item
    if lit:
        canvas.plate(box.inset(-8), colours.GOLD)
    canvas.plate(box, colours.CREAM if item_usable else colours.TAN, colours.INK)
    bottom, top = box.inset(5).cut_bottom(_ITEM)
    canvas.plate(top, guns.paint(gun, content) if gun_usable else colours.TAN)
    faces, rest = top.inset(4, 2).cut_bottom(_FACES)
    if box.width >= WIDE_CARD:
        name, window = rest.cut_right(160)
    else:
        name, window = rest.cut_top(_NAME)
    ink = colours.INK if gun_usable else colours.FADED_INK
    canvas.text(gun_name(gun, words), name, SMALL_BOLD.sized(30).inked(ink), "centre")
    image = guns.firearm(window.width, window.height, guns.grade(gun, content))
    _paste(canvas, image, window, gun_usable)
    _faces(canvas, faces, content.guns[gun].faces, ink)
    icon, label = bottom.inset(6, 0).cut_left(_ITEM - 4, gap=2)
    _paste(canvas, items.item(_ITEM - 6, item), icon, item_usable)
    ink = colours.INK if item_usable else colours.FADED_INK
    canvas.text(item_name(item, words), label, SMALL_BOLD.sized(28).inked(ink), "centre")


def draw_safe_card(
    canvas: Canvas, box: Box, face: str, words: DeadwoodWords, badge: str = ""
) -> None:
    inside = safes.contents(face, words.content)
    paint = _ground(inside)
    name, gist = safe_name(face, words), safe_gist(face, words)
    window = draw_card(canvas, box, name, foot=gist, paint=paint, badge=badge)
    canvas.paste(safes.art(window.width - 12, window.height - 12, inside), window.centre)


def draw(card: Card, words: DeadwoodWords) -> Image:
    """A card of the look-up."""
    content = words.content
    kind, _, key = card.id.partition(".")
    paint, gist = colours.SAND, ""
    match kind:
        case "gun":
            art = guns.firearm(CARD_ART, CARD_ART, guns.grade(key, content))
            paint = guns.paint(key, content)
        case "item":
            art, gist = items.item(260, key), words(f"gist-{key}")
        case "safe":
            inside = safes.contents(key, content)
            art, paint = safes.art(280, 260, inside), _ground(inside)
            gist = capitalised(safe_gist(key, words))
        case "home":
            art, paint = (
                buildings.building(280, list(content.establishments).index(key)),
                colours.SKY,
            )
            gist = words("gist-home")
        case "character":
            art = portraits.portrait(280, list(content.characters).index(key))
        case _:
            art, gist = portraits.portrait(280, None), words("gist-stranger")
    if kind != "gun":
        return card_picture(card.name, card.kind, art, gist, paint)
    picture = card_picture(card.name, card.kind, art, " ", paint)
    faces = content.guns[key].faces
    across = ceil(sqrt(len(faces)))
    for face, cell in zip(faces, _DICE.grid(across, ceil(len(faces) / across)), strict=False):
        die = guns.numbered_die(max(1, min(cell.width, cell.height) * 9 // 10), str(face), paint)
        picture.paste(die, (cell.centre[0] - die.width // 2, cell.y), die)
    return picture


def _ground(inside: safes.Contents) -> Colour:
    return {"gun": inside.paint, "gold": colours.WOOD}.get(inside.kind, colours.SAND)


def _paste(canvas: Canvas, image: Image, box: Box, usable: bool) -> None:
    canvas.paste(image if usable else faded(image, 0.55), box.centre)


def _faces(canvas: Canvas, box: Box, faces: tuple[int, ...], ink: Colour) -> None:
    if len(faces) * _FACE > box.width or max(faces) > 9:  # A pack's die, or a crowded hand.
        canvas.text(f"{min(faces)}–{max(faces)}", box, SMALL.inked(ink), "centre")
        return
    row = box.centred(len(faces) * _FACE, _FACE + 3)
    for face, cell in zip(faces, row.columns(len(faces)), strict=True):
        canvas.plate(cell, colours.CREAM)
        canvas.text(str(face), cell, SMALL_BOLD.inked(ink), "centre")
