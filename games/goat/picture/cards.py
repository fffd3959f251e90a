"""One card of the look-up: a character, a location or a token."""

from PIL.Image import Image

from games.art import CARD_ART, card_picture
from games.art.colours import SAND
from games.core import Card
from games.core.words import capitalised
from games.goat.content import SALOON
from games.goat.picture import parts, sprites
from games.goat.voice.names import GoatWords


def draw(card: Card, words: GoatWords) -> Image:
    kind, _, key = card.id.rpartition(".")
    if kind == "token":
        art, paint = sprites.token_icon(key, CARD_ART - 60), SAND
    elif kind == "location":
        paint = parts.backdrop(key)
        art = sprites.swing_doors(220) if key == SALOON else parts.street(key, CARD_ART, 230)
    else:
        art = parts.face(key, CARD_ART, words)
        paint = parts.backdrop(words.content.characters[key].location)
    return card_picture(capitalised(card.name), card.kind, art, card.text, paint)
