"""The picture that a game ends on."""

from PIL import Image

from games.art import BOLD, HEADING, MIN_TEXT, Box, Canvas, icons
from games.art.colours import CREAM, GOLD, RED, lighter
from games.goat.picture import parts, sprites
from games.goat.picture.portraits import portrait
from games.goat.view import Ending, GoatView, PlayerView, ranked
from games.goat.voice.names import GoatWords

_POSTER, _SCORE_ROW = 250, 104


def draw(view: GoatView, ending: Ending, words: GoatWords) -> Image.Image:
    canvas, (sign, poster, scores) = parts.wall(76, _POSTER, 40 + _SCORE_ROW * len(view.players))
    canvas.signboard(sign, words("title"), stars=True)
    _winners(canvas, poster, ending.winners, words)
    for seat, row in zip(ranked(view), canvas.panel(scores).rows(len(view.players)), strict=True):
        player = view.players[seat]
        place = 1 + sum(other.standing > player.standing for other in view.players)
        if seat in ending.winners:
            canvas.plate(row.inset(-6, 0), CREAM, GOLD)
        rank, row = row.cut_left(56, 10)
        canvas.paste(icons.disc(52, str(place)), rank.centre)
        _score(canvas, row, seat, player, words)
    return canvas.image


def _winners(canvas: Canvas, box: Box, winners: tuple[int, ...], words: GoatWords) -> None:
    inside = canvas.panel(box.inset(6), paper=CREAM, nails=False).inset(14, 8)
    canvas.rope(box.inset(10))
    mascot, rest = inside.cut_left(190, 24)
    canvas.paste(portrait(190, "goat", lighter(GOLD)), mascot.centre)
    title, names = rest.cut_top(90)
    heading = HEADING.sized(72).inked(RED)
    canvas.text(words("picture-winner", count=len(winners)), title, heading, "centre")
    cells = names.grid(min(len(winners), 3), 1 + (len(winners) > 3), 4)
    for seat, cell in zip(winners, cells, strict=False):
        canvas.nameplate(seat, words.seat(seat), cell, HEADING.sized(48), "centre")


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
