"""A page of the rules, and a card."""

from bot.screens.actions import action
from bot.screens.lookup import Reference
from bot.screens.reading import pager
from bot.screens.screen import Item, Menu, Picture, Screen, blocks, digest, section_lines
from bot.text import Refusal, say
from bot.text.names import literal
from games.art import to_png
from games.core import Source


def rules_screen(reference: Reference, topic: str | int = 0) -> Screen:
    """`topic` is a section's key or its number."""
    game, words = reference.game, reference.words
    sections = game.voice.rules(words)
    if isinstance(topic, str):
        topic = next((n for n, section in enumerate(sections) if section.key == topic), 0)
    page = topic % len(sections)
    ours = game.guide is not None and sections[page].key in game.guide.ours
    source = _source(reference, "original" if ours else "rulebook")
    items = [Item(str(n), section.title, chosen=n == page) for n, section in enumerate(sections)]
    contents = Menu(action("rule", reference.table_id, game.id), say("menu-topic"), items)
    return Screen(
        say("rules-title", game=words("title"), page=page + 1, pages=len(sections)),
        blocks([*section_lines([sections[page]]), "", source]),
        [contents, *pager(page, len(sections), "rule", game.id, table_id=reference.table_id)],
    )


def card_screen(reference: Reference, card_id: str, *, text_only: bool = False) -> Screen:
    pictures, words, card = reference.game.pictures, reference.words, reference.card(card_id)
    if card is None:
        raise Refusal("no-such-cards")
    title = say("card-title", name=literal(card.name), kind=card.kind, game=words("title"))
    screen = Screen(title, blocks([*card.text.split("\n"), "", _source(reference, card.source)]))
    if not text_only:
        screen.picture = Picture(
            digest(card), lambda: to_png(pictures.card(card, words)), card.name
        )
    return screen


def _source(reference: Reference, source: Source) -> str:
    origin = say(f"source-{source}")
    if reference.pack:
        return say("source-in-pack", source=origin, pack=literal(reference.pack))
    return say("source", source=origin)
