"""The Goat's public table as a picture."""

from PIL import Image

from games.art import (
    BOLD,
    MOMENT_HEIGHT,
    Box,
    Canvas,
    Style,
    draw_moment,
    faded,
    icons,
    seat_mark,
    text_width,
)
from games.art.colours import CREAM, FADED_INK, INK, RED, darker
from games.goat.content import SALOON, SALOON_ORDER
from games.goat.picture import parts, scores, sprites
from games.goat.picture.parts import FIGURE, NAME
from games.goat.view import GoatView, Verdict, haul
from games.goat.voice.names import GoatWords, card_name

_SIGN, _TOWN, _SALOON = 56, 336, 220


def draw(view: GoatView, verdict: Verdict | None, words: GoatWords) -> Image.Image:
    if view.ending:
        return scores.draw(view, view.ending, words)
    canvas, (top, sign, town, saloon, players) = parts.wall(
        MOMENT_HEIGHT, _SIGN, _TOWN, _SALOON, parts.PLAYERS_HEIGHT
    )
    if view.hidden and view.dealing:
        hand = [parts.face(card, 72, words) for card in view.dealing.hand]
        aside = parts.face(view.hidden.face_down, 72, words)
        draw_moment(canvas, top, words("picture-face-up"), hand, [aside])
    else:
        parts.moment(canvas, top, view, verdict, None, words)
    canvas.signboard(sign, words("title-round", round=view.round, rounds=view.rounds), stars=True)
    sites = [site for site in view.sites if site != SALOON]
    # A name in town has a portrait beside it.
    needs = [max([110, *_name_widths(_cards_at(site, words), words)]) + 86 for site in sites]
    for site, box in zip(sites, _share_out(town, needs, 6), strict=True):
        _site(canvas, box, site, view, words)
    _saloon(canvas, saloon, view, words)
    parts.players(canvas, players, view, words)
    return canvas.image


def _share_out(box: Box, needs: list[int], gap: int) -> list[Box]:
    """Columns in proportion to their needs, since equal ones would cut the longest names short."""
    room, columns = box.width - gap * (len(needs) - 1), []
    for index, need in enumerate(needs):
        width = room * need // sum(needs[index:])
        column, box = box.cut_left(width, gap)
        columns.append(column)
        room -= width
    return columns


def _site(canvas: Canvas, box: Box, site: str, view: GoatView, words: GoatWords) -> None:
    location, goods = words.content.locations[site], view.sites[site]
    canvas.panel(box.cut_top(24)[1], nails=False)
    sign, rest = box.cut_top(50)
    street, rest = Box(rest.x + 6, rest.y - 2, rest.width - 15, rest.height - 10).cut_top(92)
    canvas.paste(parts.street(site, street.width, street.height), street.centre)
    canvas.signboard(sign, words.name(location), sprites.paint(site))
    stock, rest = rest.cut_top(46)
    tokens, coins = stock.centred(min(stock.width, 260), stock.height).columns(2)
    _stock(canvas, tokens, sprites.token_icon(location.token, 40), goods.tokens)
    _stock(canvas, coins, icons.coin(36), goods.coins)
    cards = _cards_at(site, words)
    for card, row in zip(cards, rest.rows(len(cards)), strict=True):
        face, beside = row.inset(3, 2).cut_left(60, 5)
        _character(canvas, face.centred(60, 60), card, view, words)
        name, status = beside.rows(2)
        canvas.text(card_name(card, words), name, _name_style(card, view))
        if card in view.unseen:
            worth = words("picture-money", money=haul(view, card, words.content) or 0)
            canvas.text(worth, status, BOLD.sized(30).inked(RED))


def _stock(canvas: Canvas, box: Box, icon: Image.Image, count: int) -> None:
    if count:
        canvas.counter(icon, str(count), box, FIGURE, "centre")
    else:
        canvas.counter(faded(icon), "0", box, FIGURE.inked(FADED_INK), "centre")


def _saloon(canvas: Canvas, box: Box, view: GoatView, words: GoatWords) -> None:
    canvas.panel(box, nails=False)
    front, rest = box.cut_top(66)
    _saloon_front(canvas, front, view, words)
    cards = _cards_at(SALOON, words)
    order = [card for card in SALOON_ORDER if card in cards]
    cards = order + [card for card in cards if card not in order]
    bar = Box(rest.x + 10, rest.y + 4, rest.width - 23, rest.height - 16)
    needs = [max(106, width) + 10 for width in _name_widths(cards, words)]
    for card, stool in zip(cards, _share_out(bar, needs, 0), strict=True):
        name, top = stool.cut_bottom(32)
        face = top.centred(96, 96)
        _character(canvas, face, card, view, words)
        if card in order:
            turn = icons.disc(38, str(SALOON_ORDER.index(card) + 1))
            canvas.paste(turn, (face.x + 7, face.y + 11))
        canvas.text(card_name(card, words), name, _name_style(card, view), "centre")
        _loot(canvas, Box(face.x - 8, face.bottom - 36, 68, 38), card, view, words)


def _saloon_front(canvas: Canvas, box: Box, view: GoatView, words: GoatWords) -> None:
    location, goods = words.content.locations[SALOON], view.sites[SALOON]
    canvas.fill(box, INK)
    for board in box.inset(2).rows(4, 2):
        canvas.fill(board, darker(RED, 0.4))
    sign = box.centred(280, box.height)
    canvas.signboard(sign, words.name(location), sprites.paint(SALOON))
    left, right = box.cut_left(sign.x - box.x)[0], box.cut_right(box.right - sign.right)[0]
    window = sprites.lit_window(60)
    canvas.row([window, sprites.swing_doors(66), window], left, "centre", gap=20)
    # Our figures put no coins on the Saloon, but a content pack may.
    stock = [(sprites.token_icon(location.token, 48), goods.tokens)]
    stock += [(icons.coin(42), goods.coins)] if goods.coins else []
    shelf = right.centred(120 * len(stock), 60)
    if not goods.coins:
        canvas.row([window, window], right, "centre", gap=140)
    canvas.plate(shelf, CREAM, INK)
    for (icon, count), place in zip(stock, shelf.columns(len(stock)), strict=True):
        _stock(canvas, place, icon, count)


def _loot(canvas: Canvas, box: Box, card: str, view: GoatView, words: GoatWords) -> None:
    """What the Thief or the Charlatan holds until the Saloon opens."""
    if card == "thief" and view.robbed_site:
        token = words.content.locations[view.robbed_site].token
        money = words.content.worth([token] * view.robbed_tokens)
    elif card == "charlatan" and view.swindled:
        money = len(view.swindled)
    else:
        return
    canvas.plate(box, CREAM, INK)
    canvas.text(words("picture-money", money=money), box.inset(3, 0), NAME.inked(RED), "centre")


def _character(canvas: Canvas, box: Box, card: str, view: GoatView, words: GoatWords) -> None:
    face = parts.face(card, box.height, words)
    if _is_out(card, view):
        canvas.paste(faded(face), box.centre)
        canvas.paste(icons.cross(box.height * 2 // 3), box.centre)
        return
    canvas.paste(face, box.centre)
    if card in view.played:
        canvas.paste(seat_mark(44, view.played[card]), (box.right - 12, box.bottom - 16))


def _cards_at(site: str, words: GoatWords) -> list[str]:
    return [key for key, card in words.content.characters.items() if card.location == site]


def _name_widths(cards: list[str], words: GoatWords) -> list[int]:
    return [text_width(card_name(card, words), NAME) for card in cards]


def _is_out(card: str, view: GoatView) -> bool:
    return card == view.face_up or card in view.discards


def _name_style(card: str, view: GoatView) -> Style:
    return NAME.inked(FADED_INK) if _is_out(card, view) else NAME
