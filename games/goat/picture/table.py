"""The Goat's public table as a picture."""

from PIL import Image

from games.art import (
    BOLD,
    HEADING,
    MIN_TEXT,
    TEXT,
    WIDTH,
    Box,
    Canvas,
    Style,
    faded,
    icons,
    seat_mark,
    text_width,
)
from games.art.colours import CREAM, DARK_WOOD, FADED_INK, GOLD, INK, RED, ROPE, darker, lighter
from games.core import Words
from games.goat.content import SALOON, SALOON_ORDER, Content
from games.goat.picture import sprites
from games.goat.picture.portraits import portrait
from games.goat.view import Ending, GoatView, OfferView, PlayerView
from games.goat.voice.names import the_card

GoatWords = Words[Content]

_MARGIN, _GAP = 12, 8
_SIGN, _OFFER, _TOWN, _SALOON = 72, 176, 376, 274
_PLAYER_ROW, _PLAYER_HEADINGS = 54, 72
_WINNER_ROW, _SCORE_ROW = 64, 108

_LABEL = TEXT.sized(MIN_TEXT).inked(FADED_INK)
# Narrow throughout, or a long name would look unlike its neighbours.
_CARD_NAME = Style("bold", MIN_TEXT, narrow=True)
_FIGURE = HEADING.sized(36)


def draw(view: GoatView, words: GoatWords) -> Image.Image:
    if view.ending:
        return _final_scores(view, view.ending, words)
    players_height = _PLAYER_HEADINGS + _PLAYER_ROW * len(view.players)
    canvas, (sign, top, town, saloon, players) = _wall(
        _SIGN, _OFFER, _TOWN, _SALOON, players_height
    )
    canvas.signboard(sign, words("picture-round", round=view.round, rounds=view.rounds), stars=True)
    aside, offer = top.cut_right(213, _GAP)
    _happening(canvas, canvas.panel(offer, paper=CREAM), view, words)
    _set_aside(canvas, canvas.panel(aside), view, words)
    sites = [site for site in view.sites if site != SALOON]
    # A name in town has a portrait beside it, and may have an owner's name below.
    needs = [max([110, *_name_widths(_cards_at(site, words), words)]) + 86 for site in sites]
    for site, box in zip(sites, _share_out(town, needs, _GAP), strict=True):
        _site(canvas, box, site, view, words)
    _saloon(canvas, saloon, view, words)
    _players(canvas, canvas.panel(players), view, words)
    return canvas.image


def _wall(*heights: int) -> tuple[Canvas, list[Box]]:
    """A canvas just tall enough for bands of these heights, and the bands."""
    canvas = Canvas(WIDTH, sum(heights) + _GAP * (len(heights) - 1) + 2 * _MARGIN)
    bands, rest = [], canvas.box.inset(_MARGIN)
    for height in heights:
        band, rest = rest.cut_top(height, _GAP)
        bands.append(band)
    return canvas, bands


def _share_out(box: Box, needs: list[int], gap: int) -> list[Box]:
    """Columns in proportion to their needs, since equal ones would cut the longest names short."""
    room, columns = box.width - gap * (len(needs) - 1), []
    for index, need in enumerate(needs):
        width = room * need // sum(needs[index:])
        column, box = box.cut_left(width, gap)
        columns.append(column)
        room -= width
    return columns


def _happening(canvas: Canvas, box: Box, view: GoatView, words: GoatWords) -> None:
    if view.offer:
        _offer(canvas, box, view.offer, view, words)
        return
    emblem, rest = box.cut_left(150, 16)
    if view.acting:
        seat = view.played[view.acting]
        deed = words("picture-acting", card=the_card(view.acting, words))
        canvas.paste(_portrait(view.acting, 110, words), emblem.centre)
    else:
        seat, deed = view.dealer, words("picture-dealing", cards=view.hand_size)
        canvas.row([icons.card_back(110)] * view.hand_size, emblem, "centre")
    name, doing = rest.inset(0, 16).rows(2)
    canvas.nameplate(seat, words.seat(seat), name, BOLD.sized(38))
    canvas.text(deed, doing)


def _offer(canvas: Canvas, box: Box, offer: OfferView, view: GoatView, words: GoatWords) -> None:
    card, rest = box.cut_left(96, 14)
    canvas.paste(icons.card_back(128), card.centre)
    claimed, rest = rest.cut_right(104, 8)
    canvas.paste(_portrait(offer.claim, 100, words), claimed.centre)
    canvas.paste(icons.disc(44, "?", RED), (claimed.right - 10, claimed.y + 26))
    dealer, target, claim = rest.rows(3)
    offers = words("picture-offers")
    _, name = dealer.cut_right(text_width(offers, TEXT), 10)
    written = canvas.nameplate(view.dealer, words.seat(view.dealer), name)
    canvas.text(offers, dealer.cut_left(written.width, 10)[1])
    written = canvas.text(words("picture-offers.target"), target.moved(6, 0))
    canvas.nameplate(offer.target, words.seat(offer.target), target.cut_left(written.width, 14)[1])
    said = words("picture-claim", card=the_card(offer.claim, words))
    canvas.text(said, claim, HEADING.sized(36).inked(RED))


def _set_aside(canvas: Canvas, box: Box, view: GoatView, words: GoatWords) -> None:
    title, rest = box.cut_top(32)
    canvas.text(words("picture-set-aside"), title, _LABEL, "centre")
    name, cards = rest.cut_bottom(36)
    canvas.row([_portrait(view.face_up, 72, words), icons.card_back(72)], cards, "centre", gap=8)
    canvas.text(_card_name(view.face_up, words), name, _CARD_NAME, "centre")


def _site(canvas: Canvas, box: Box, site: str, view: GoatView, words: GoatWords) -> None:
    location, goods = words.content.locations[site], view.sites[site]
    canvas.panel(box.cut_top(24)[1], nails=False)
    sign, rest = box.cut_top(54)
    street, rest = Box(rest.x + 6, rest.y - 2, rest.width - 15, rest.height - 12).cut_top(108)
    scene = sprites.scene(street.height, site)
    trim = (scene.width - street.width) // 2
    canvas.paste(scene.crop((trim, 0, trim + street.width, street.height)), street.centre)
    canvas.signboard(sign, words.name(location), sprites.paint(site))
    stock, rest = rest.cut_top(56)
    tokens, coins = stock.centred(min(stock.width, 260), stock.height).columns(2)
    _stock(canvas, tokens, sprites.token_icon(location.token, 46), goods.tokens)
    _stock(canvas, coins, icons.coin(42), goods.coins)
    cards = _cards_at(site, words)
    for card, row in zip(cards, rest.rows(len(cards)), strict=True):
        _townsperson(canvas, row, card, view, words)


def _stock(canvas: Canvas, box: Box, icon: Image.Image, count: int) -> None:
    if count:
        canvas.counter(icon, str(count), box, _FIGURE, "centre")
    else:
        canvas.counter(faded(icon), "0", box, _FIGURE.inked(FADED_INK), "centre")


def _townsperson(canvas: Canvas, box: Box, card: str, view: GoatView, words: GoatWords) -> None:
    owner = view.played.get(card)
    if owner is not None:
        canvas.plate(box.inset(-2, 0), CREAM, ROPE)
    face, rest = box.inset(3, 4).cut_left(62, 4)
    _character(canvas, face.centred(62, 62), card, view, words)
    name, status = rest.rows(2)
    canvas.text(_card_name(card, words), name, _name_style(card, view))
    if owner is not None:
        # The mark sits on the portrait, to leave the name all the room there is.
        canvas.paste(seat_mark(38, owner), (face.right - 17, face.bottom - 16))
        canvas.text(words.seat(owner), status, _CARD_NAME)
    elif _is_out(card, view):
        canvas.text(words("picture-out"), status, _LABEL)
    else:
        icon, worth = _takings(card, view, words)
        canvas.counter(icon, words("picture-money", money=worth), status, _LABEL)


def _takings(card: str, view: GoatView, words: GoatWords) -> tuple[Image.Image, int]:
    """What a townsperson would take if played now, and its worth."""
    character = words.content.characters[card]
    goods = view.sites[character.location]
    if character.role == "coins":
        return icons.coin(28), goods.coins
    token = words.content.locations[character.location].token
    return sprites.token_icon(token, 30), words.content.worth([token] * goods.tokens)


def _saloon(canvas: Canvas, box: Box, view: GoatView, words: GoatWords) -> None:
    canvas.panel(box, nails=False)
    front, rest = box.cut_top(70)
    _saloon_front(canvas, front, view, words)
    cards = _cards_at(SALOON, words)
    order = [card for card in SALOON_ORDER if card in cards]
    cards = order + [card for card in cards if card not in order]
    bar = Box(rest.x + 10, rest.y + 4, rest.width - 23, rest.height - 16)
    needs = [max(106, width) + 10 for width in _name_widths(cards, words)]
    for card, stool in zip(cards, _share_out(bar, needs, 0), strict=True):
        owner = view.played.get(card)
        if owner is not None:
            canvas.plate(stool, CREAM, ROPE)
        top, below = stool.inset(0, 3).cut_top(106)
        face = top.centred(96, 96)
        _character(canvas, face, card, view, words)
        if card in order:
            turn = icons.disc(38, str(SALOON_ORDER.index(card) + 1))
            canvas.paste(turn, (face.x + 7, face.y + 11))
        name, status = below.cut_top(30)
        canvas.text(_card_name(card, words), name, _name_style(card, view), "centre")
        if owner is not None:
            _owner_and_loot(canvas, status, card, owner, view, words)
        elif _is_out(card, view):
            canvas.text(words("picture-out"), status, _LABEL, "centre")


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


def _owner_and_loot(
    canvas: Canvas, box: Box, card: str, owner: int, view: GoatView, words: GoatWords
) -> None:
    if card == "thief" and view.robbed_site:
        token = words.content.locations[view.robbed_site].token
        icon, count = sprites.token_icon(token, 36), view.robbed_tokens
    elif card == "charlatan" and view.swindled:
        icon, count = icons.coin(34), len(view.swindled)
    else:
        canvas.paste(seat_mark(46, owner), box.centre)
        return
    mark, loot = box.inset(3, 0).cut_left(44)
    canvas.paste(seat_mark(46, owner), mark.centre)
    canvas.counter(icon, str(count), loot, _FIGURE.sized(30))


def _character(canvas: Canvas, box: Box, card: str, view: GoatView, words: GoatWords) -> None:
    face = _portrait(card, box.height, words)
    if _is_out(card, view):
        canvas.paste(faded(face), box.centre)
        canvas.paste(icons.cross(box.height * 2 // 3), box.centre)
    else:
        canvas.paste(face, box.centre)


def _players(canvas: Canvas, box: Box, view: GoatView, words: GoatWords) -> None:
    headings, rest = box.cut_top(36)
    name, *others = _player_columns(headings)
    canvas.text(words("picture-players"), name.inset(6, 0), _LABEL)
    for key, column in zip(("coins", "tokens", "hats"), others, strict=True):
        canvas.text(words(f"picture-{key}"), column, _LABEL, "centre")
    dealer, label = words("picture-dealer"), BOLD.sized(MIN_TEXT).inked(CREAM)
    tag_width = max(120, text_width(dealer, label) + 18)
    for seat, row in enumerate(rest.rows(len(view.players))):
        player = view.players[seat]
        name, coins, tokens, hats = _player_columns(row)
        if seat == view.dealer:
            canvas.plate(row.inset(-6, 0), CREAM, ROPE)
            _, name = name.cut_right(tag_width + 4, 8)
        written = canvas.nameplate(seat, words.seat(seat), name)
        if seat == view.dealer:
            tag = Box(written.right + 8, row.y + 6, tag_width, row.height - 12)
            canvas.plate(tag, DARK_WOOD)
            canvas.text(dealer, tag.inset(8, 0), label, "centre")
        canvas.counter(icons.coin(40), str(player.coins), coins.inset(8, 0), _FIGURE)
        back = sprites.hidden_token(40)
        canvas.counter(back, str(player.token_count), tokens.inset(8, 0), _FIGURE)
        if player.hats:
            canvas.row([icons.hat(52)] * player.hats, hats, "centre", gap=0)
        else:
            canvas.text("0", hats, _FIGURE.inked(FADED_INK), "centre")


def _player_columns(row: Box) -> tuple[Box, Box, Box, Box]:
    hats, rest = row.cut_right(140)
    tokens, rest = rest.cut_right(112)
    coins, name = rest.cut_right(112)
    return name, coins, tokens, hats


def _final_scores(view: GoatView, ending: Ending, words: GoatWords) -> Image.Image:
    poster_height = 130 + max(200, _WINNER_ROW * len(ending.winners))
    canvas, (sign, poster, scores) = _wall(
        _SIGN + 12, poster_height, 90 + _SCORE_ROW * len(view.players)
    )
    canvas.signboard(sign, words("title"), stars=True)
    _winners(canvas, poster, ending.winners, words)
    ranked = sorted(enumerate(view.players), key=lambda item: _standing(item[1]), reverse=True)
    rows = canvas.panel(scores, words("picture-scores")).rows(len(ranked))
    for (seat, player), row in zip(ranked, rows, strict=True):
        place = 1 + sum(_standing(other) > _standing(player) for other in view.players)
        if seat in ending.winners:
            canvas.plate(row.inset(-6, 0), CREAM, GOLD)
        rank, row = row.cut_left(56, 10)
        canvas.paste(icons.disc(52, str(place)), rank.centre)
        _score(canvas, row, seat, player, words)
    return canvas.image


def _winners(canvas: Canvas, box: Box, winners: tuple[int, ...], words: GoatWords) -> None:
    inside = canvas.panel(box.inset(6), paper=CREAM, nails=False).inset(14, 16)
    canvas.rope(box.inset(10))
    mascot, rest = inside.cut_left(240, 24)
    canvas.paste(portrait(240, "goat", lighter(GOLD)), mascot.centre)
    block = rest.centred(rest.width, 84 + _WINNER_ROW * len(winners))
    title, names = block.cut_top(84)
    heading = HEADING.sized(72).inked(RED)
    canvas.text(words("picture-winner", count=len(winners)), title, heading, "centre")
    for seat, row in zip(winners, names.rows(len(winners)), strict=True):
        canvas.nameplate(seat, words.seat(seat), row, HEADING.sized(48), "centre")


def _score(canvas: Canvas, box: Box, seat: int, player: PlayerView, words: GoatWords) -> None:
    total, rest = box.cut_right(140, 8)
    money = words("picture-money", money=player.money or 0)
    canvas.text(money, total.inset(6, 0), HEADING.sized(54), "right")
    name, wealth = rest.inset(0, 5).rows(2)
    canvas.nameplate(seat, words.seat(seat), name, BOLD.sized(36))
    held = player.tokens or ()
    piles = [(icons.coin(38), player.coins)] + [
        (sprites.token_icon(token, 42), held.count(token))
        for token in words.content.tokens
        if token in held
    ]
    places = wealth.moved(6, 0).columns(1 + len(words.content.tokens))
    for (icon, count), place in zip(piles, places, strict=False):
        canvas.counter(icon, words("picture-count", count=count), place, BOLD.sized(MIN_TEXT))


def _standing(player: PlayerView) -> tuple[int, int, int]:
    return player.money or 0, player.coins, player.token_count


def _cards_at(site: str, words: GoatWords) -> list[str]:
    return [key for key, card in words.content.characters.items() if card.location == site]


def _name_widths(cards: list[str], words: GoatWords) -> list[int]:
    return [text_width(_card_name(card, words), _CARD_NAME) for card in cards]


def _is_out(card: str, view: GoatView) -> bool:
    return card == view.face_up or card in view.discards


def _name_style(card: str, view: GoatView) -> Style:
    return _CARD_NAME.inked(FADED_INK) if _is_out(card, view) else _CARD_NAME


def _card_name(card: str, words: GoatWords) -> str:
    return words.name(words.content.characters[card])


def _portrait(card: str, size: int, words: GoatWords) -> Image.Image:
    home = words.content.characters[card].location
    return portrait(size, card, lighter(sprites.paint(home), 0.62))
