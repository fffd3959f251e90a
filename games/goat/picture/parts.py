"""What the Goat's pictures share: the wall, the faces, the latest moment and the players."""

from PIL.Image import Image

from games.art import (
    BOLD,
    HEADING,
    MIN_TEXT,
    WIDTH,
    Box,
    Canvas,
    Colour,
    Style,
    draw_moment,
    icons,
    seat_mark,
)
from games.art.colours import CREAM, DARK_WOOD, GOLD, INK, PARCHMENT, RED, lighter
from games.goat.picture import sprites
from games.goat.picture.portraits import portrait
from games.goat.view import GoatView, OfferView, Verdict
from games.goat.voice.names import GoatWords, part_in_offer, the_card

GAP = 10
PLAYERS_HEIGHT = 156
# Narrow throughout, or a long name would look unlike its neighbours.
NAME = Style("bold", MIN_TEXT, narrow=True)
FIGURE = HEADING.sized(34)
_MARGIN = 14
_FACE = 88


def wall(*heights: int) -> tuple[Canvas, list[Box]]:
    """A canvas just tall enough for bands of these heights, and the bands."""
    canvas = Canvas(WIDTH, sum(heights) + GAP * (len(heights) - 1) + 2 * _MARGIN)
    bands, rest = [], canvas.box.inset(_MARGIN)
    for height in heights:
        band, rest = rest.cut_top(height, GAP)
        bands.append(band)
    return canvas, bands


def backdrop(site: str) -> Colour:
    return lighter(sprites.paint(site), 0.62)


def face(card: str, size: int, words: GoatWords) -> Image:
    return portrait(size, card, backdrop(words.content.characters[card].location))


def street(site: str, width: int, height: int) -> Image:
    """A location's building, with as much scenery as the width allows."""
    scene = sprites.scene(height, site)
    trim = max(0, scene.width - width) // 2
    return scene.crop((trim, 0, min(scene.width, trim + width), height))


def moment(
    canvas: Canvas,
    box: Box,
    view: GoatView,
    verdict: Verdict | None,
    reader: int | None,
    words: GoatWords,
) -> None:
    if view.offer:
        _offer(canvas, box, view.offer, view.dealer, reader, words)
    elif verdict:
        _verdict(canvas, box, verdict, reader, words)
    else:
        part = part_in_offer(reader, view.dealer)
        text = words("picture-dealing", reader=part, dealer=words.seat(view.dealer))
        backs = [icons.card_back(_FACE)] * view.hand_size
        draw_moment(canvas, box, text, backs, [seat_mark(64, view.dealer)])


def _offer(
    canvas: Canvas, box: Box, offer: OfferView, dealer: int, reader: int | None, words: GoatWords
) -> None:
    text = words("picture-offer", **_parties(dealer, offer.target, reader, words))
    claim = words("picture-claim", card=the_card(offer.claim, words))
    claimed = _stamped(face(offer.claim, _FACE, words), icons.disc(42, "?", RED))
    draw_moment(canvas, box, text, [icons.card_back(_FACE)], [claimed], claim)


def _verdict(
    canvas: Canvas, box: Box, verdict: Verdict, reader: int | None, words: GoatWords
) -> None:
    shown = face(verdict.card, _FACE, words)
    if verdict.owner is not None:
        shown = _stamped(shown, seat_mark(42, verdict.owner))
    answer = "forced" if verdict.claim is None else "accepted" if verdict.accepted else "refused"
    names = _parties(verdict.dealer, verdict.target, reader, words)
    claimed, kind = icons.card_back(_FACE), "given" if verdict.claim is None else "truth"
    if verdict.claim and verdict.claim != verdict.card:
        claimed, kind = _stamped(face(verdict.claim, _FACE, words), icons.cross(52)), "bluff"
    shout = words(f"picture-{kind}", card=the_card(verdict.card, words))
    draw_moment(canvas, box, words(f"picture-{answer}", **names), [claimed], [shown], shout)


def _parties(dealer: int, target: int, reader: int | None, words: GoatWords) -> dict[str, str]:
    part = part_in_offer(reader, dealer, target)
    return {"dealer": words.seat(dealer), "target": words.seat(target), "reader": part}


def _stamped(picture: Image, stamp: Image) -> Image:
    stamped = picture.copy()
    stamped.alpha_composite(stamp, (picture.width - stamp.width, picture.height - stamp.height))
    return stamped


def players(canvas: Canvas, box: Box, view: GoatView, words: GoatWords) -> None:
    """A plate each. A hat gives way to the face of the character that used it."""
    for seat, plate in enumerate(box.columns(len(view.players), 6)):
        player, dealing = view.players[seat], seat == view.dealer
        canvas.plate(plate, CREAM if dealing else PARCHMENT, GOLD if dealing else INK)
        name, rest = plate.inset(6, 5).cut_top(40)
        if dealing:
            canvas.plate(name, DARK_WOOD)
        style = NAME.inked(CREAM) if dealing else NAME
        canvas.nameplate(seat, words.seat(seat), name.inset(0, 3), style, "centre")
        wealth, hats = rest.cut_top(46)
        coins, tokens = wealth.centred(min(wealth.width, 220), wealth.height).columns(2)
        canvas.counter(icons.coin(32), str(player.coins), coins, BOLD, "centre")
        if view.hidden:
            worth = words("picture-money", money=words.content.worth(player.tokens or ()))
            canvas.text(worth, tokens, BOLD, "centre")
        else:
            back = sprites.hidden_token(32)
            canvas.counter(back, str(player.token_count), tokens, BOLD, "centre")
        owned = [face(card, 58, words) for card, owner in view.played.items() if owner == seat]
        canvas.row([*owned, *[icons.hat(58)] * player.hats], hats, "centre", gap=6)
