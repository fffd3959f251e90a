"""One seat's picture: the cards, places or players that its decision is between."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PIL.Image import Image

from games.art import (
    BOLD,
    MOMENT_HEIGHT,
    SMALL_BOLD,
    Box,
    Canvas,
    Colour,
    draw_card,
    icons,
    seat_mark,
)
from games.art.colours import CREAM, DARK_WOOD, GOLD, INK, RED, SAND, lighter
from games.core import Decision
from games.core.words import capitalised
from games.goat.content import SALOON
from games.goat.formulas import token_worth
from games.goat.picture import parts, sprites
from games.goat.picture.portraits import portrait
from games.goat.view import GoatView, Verdict
from games.goat.voice.names import GoatWords, card_name, gist, site_name

_STANDING, _CARDS, _FACES = 44, 256, 76
_WIDEST_CARD, _MOST_IN_A_ROW = 212, 6
_ART = 150


@dataclass(frozen=True, slots=True)
class _Card:
    name: str
    foot: str
    art: Image
    paint: Colour = SAND
    badge: str = ""
    lit: bool = False
    dim: bool = False


def draw(
    view: GoatView, decision: Decision | None, verdict: Verdict | None, words: GoatWords
) -> Image:
    cards, caption, faces = _contents(view, decision, words)
    canvas, (top, middle, *below, bottom, standing) = parts.wall(
        MOMENT_HEIGHT, _CARDS, *([_FACES] if faces else []), parts.PLAYERS_HEIGHT, _STANDING
    )
    parts.moment(canvas, top, view, verdict, view.seat, words)
    _lay_out(canvas, middle.inset(0, 6), cards)
    if faces:
        canvas.plate(below[0], CREAM)
        label, row = below[0].inset(12, 4).cut_left(170, 6)
        canvas.paragraph(words(caption), label, SMALL_BOLD)
        size = min(64, row.width // len(faces))
        canvas.row([parts.face(card, size, words) for card in faces], row, "centre")
    parts.players(canvas, bottom, view, words)
    assert view.seat is not None
    money = view.players[view.seat].money or 0
    line = words("picture-standing", round=view.round, rounds=view.rounds, money=money)
    canvas.plate(standing, DARK_WOOD, INK)
    canvas.text(line, standing, BOLD.inked(CREAM), "centre")
    return canvas.image


def _contents(
    view: GoatView, decision: Decision | None, words: GoatWords
) -> tuple[list[_Card | None], str, Sequence[str]]:
    """The cards, with None for one face down, and a caption for the row of faces under them."""
    if view.dealing and view.dealing.hand and not (view.acting or view.ending):
        chosen = view.dealing.card
        hand = [_character(view, card, words, lit=card == chosen) for card in view.dealing.hand]
        return [*hand], "", ()
    if decision is None:
        passed = [card for card in view.passed_on if card in view.known]
        return [*_purse(view, words)], "picture-passed-on", passed
    if view.offer:
        claim, unknown = view.offer.claim, view.hand_size - len(view.known)
        others = [_character(view, card, words) for card in view.known if card != claim]
        cards = [_character(view, claim, words, lit=True, badge="?"), *others, *[None] * unknown]
        pool = [card for card in view.unseen if card not in view.known] if unknown else []
        return cards, "picture-unseen", pool
    assert view.acting
    rest = _places(view, words) if decision.kind == "rob" else _rivals(view, decision, words)
    return [_character(view, view.acting, words, lit=True), *rest], "", ()


def _character(
    view: GoatView, card: str, words: GoatWords, *, lit: bool = False, badge: str = ""
) -> _Card:
    paint = parts.backdrop(words.content.characters[card].location)
    art = portrait(_ART, card, paint)
    return _Card(card_name(card, words), gist(view, card, words), art, paint, badge, lit)


def _places(view: GoatView, words: GoatWords) -> list[_Card]:
    cards = []
    for site, goods in view.sites.items():
        if site != SALOON:
            token = words.content.locations[site].token
            worth = words("picture-money", money=token_worth(view, site, words.content))
            art, paint = sprites.token_icon(token, 120), parts.backdrop(site)
            name = site_name(site, words)
            cards.append(_Card(name, worth, art, paint, str(goods.tokens), dim=not goods.tokens))
    return cards


def _rivals(view: GoatView, decision: Decision, words: GoatWords) -> list[_Card]:
    offered = {choice.id for choice in decision.choices}
    return [
        _Card(
            words.seat(seat),
            words("picture-wealth", coins=player.coins, tokens=player.token_count),
            seat_mark(110, seat),
            dim=str(seat) not in offered,
        )
        for seat, player in enumerate(view.players)
        if seat != view.seat
    ]


def _purse(view: GoatView, words: GoatWords) -> list[_Card]:
    assert view.seat is not None
    player, content = view.players[view.seat], words.content

    def pile(name: str, art: Image, count: int, worth: int) -> _Card:
        foot = words("picture-money", money=worth)
        return _Card(capitalised(name), foot, art, lighter(GOLD, 0.6), str(count))

    return [
        pile(words("picture-coins"), icons.coin(110), player.coins, player.coins),
        *(
            pile(
                words.name(content.tokens[token]),
                sprites.token_icon(token, 110),
                count,
                content.worth([token] * count),
            )
            for token, count in Counter(player.tokens).items()
        ),
    ]


def _lay_out(canvas: Canvas, box: Box, cards: Sequence[_Card | None]) -> None:
    """In one row, unless a content pack deals more cards than our own game does."""
    rows = ceil(len(cards) / _MOST_IN_A_ROW)
    across = ceil(len(cards) / rows)
    gap = 14 if across < 5 else 8
    width = min(box.width, across * (_WIDEST_CARD + gap) - gap)
    cells = box.centred(width, box.height).grid(across, rows, gap)
    for card, cell in zip(cards, cells, strict=False):
        if card is None:
            _face_down(canvas, cell)
            continue
        window = draw_card(
            canvas, cell, card.name, foot=card.foot, paint=card.paint, lit=card.lit, dim=card.dim
        )
        room = min(window.width, window.height)
        if room > 0:
            art = card.art.resize((room, room)) if card.art.height > room else card.art
            canvas.paste(art, window.centre)
        if card.badge:
            canvas.paste(icons.disc(52, card.badge), (cell.x + 24, cell.y + 24))


def _face_down(canvas: Canvas, box: Box) -> None:
    canvas.plate(box, CREAM, INK)
    canvas.plate(box.inset(9), RED)
    canvas.plate(box.inset(19), None, GOLD)
    canvas.paste(icons.tin_star(min(box.width, box.height) // 2, GOLD), box.centre)
