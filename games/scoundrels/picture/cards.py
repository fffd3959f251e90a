"""One card on its own, for the look-up."""

from PIL.Image import Image

from games.art import CARD_ART, card_picture, colours
from games.core import Card
from games.scoundrels.content import (
    Content,
)
from games.scoundrels.picture import pieces
from games.scoundrels.picture.figures.portrait import leader_portrait, portrait
from games.scoundrels.voice.names import GameWords


def draw_card(card: Card, words: GameWords) -> Image:
    gist = card.text.partition("\n")[0] if "\n" in card.text else ""
    return card_picture(card.name, card.kind, _art(card.id, words.content), gist, colours.CREAM)


def _art(key: str, content: Content) -> Image:
    """The key is an id of the guide's: a card's own, `trait+job`, or `kind.id`."""
    kind, _, name = key.partition(".")
    if kind == "slot" and name:
        return pieces.poker(CARD_ART, name)
    if kind == "zone" and name:
        return pieces.zone_safe(CARD_ART, list(content.zones).index(name), "?", None)
    if name or key in content.strategies:
        return leader_portrait(CARD_ART, name or content.strategies[key].leader)
    halves = key.split("+")
    job = next((half for half in halves if half in content.jobs), None)
    trait = next((half for half in halves if half in content.traits), None)
    return portrait(CARD_ART, job, trait, content)
