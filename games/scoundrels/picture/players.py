"""A player's board in one strip: as the table sees it, and as its owner does."""

from games.art import BOLD, SMALL, SMALL_BOLD, Box, Canvas, colours, icons, seat_mark
from games.scoundrels.content import TURNS_A_DAY
from games.scoundrels.picture import pieces
from games.scoundrels.picture.pieces import LIT, MUTED, Poster, face
from games.scoundrels.view import PlayerView, View
from games.scoundrels.voice.names import GameWords

_FACE = 70


def board(view: View, seat: int, words: GameWords, lit: bool = False) -> Poster:
    """Name, means, today's cards, stolen safes and gang."""
    player = view.players[seat]

    def draw(canvas: Canvas, box: Box) -> None:
        gang, rest = box.cut_right(5 * _FACE, 4)
        heading, below = rest.cut_top(38, 2)
        means, name = heading.cut_right(280, 4)
        canvas.nameplate(seat, words.seat(seat), name, BOLD.sized(30))
        pieces.means(canvas, means, player)
        cards, safes = below.cut_left(212, 2)
        for cell in cards.columns(TURNS_A_DAY)[len(player.played) :]:
            pieces.vacancy(canvas, cell.cut_top(58)[0].inset(5, 0))
        for play, cell in zip(player.played, cards.columns(TURNS_A_DAY), strict=False):
            pieces.played_card(canvas, cell.cut_top(56)[0], play)
            watchers = [seat_mark(26, other) for other in play.henchmen]
            canvas.row(watchers, cell.cut_bottom(16)[0].moved(0, 2), "centre", -6)
        pieces.held_safes(canvas, safes.cut_top(60)[0], view, seat, words.content)
        _gang(canvas, gang, player, words)

    return Poster(122, draw, LIT if lit else colours.PARCHMENT)


def result(view: View, seat: int, words: GameWords) -> Poster:
    """A final score, and what it is made of."""
    assert view.ending
    player, score = view.players[seat], view.ending.scores[seat]
    won = seat == view.ending.ranking[0]

    def draw(canvas: Canvas, box: Box) -> None:
        total, box = box.cut_left(112, 10)
        canvas.paste(
            icons.disc(104, str(score.total), colours.RED if won else colours.DARK_WOOD),
            total.centre,
        )
        sums, box = box.cut_bottom(32)
        parts = {"safes": score.safes, "marks": score.marks, "icons": score.icons}
        canvas.text(words("picture-sums", reputation=score.reputation, **parts), sums, SMALL)
        gang, box = box.cut_right(5 * _FACE, 4)
        name, safes = box.cut_top(38)
        canvas.nameplate(seat, words.seat(seat), name)
        pieces.held_safes(canvas, safes, view, seat, words.content)
        for card, cell in zip(player.scoundrels(), gang.columns(5, 2), strict=False):
            face(canvas, cell, card, words.content)

    return Poster(150, draw, LIT if won else colours.PARCHMENT)


def status(view: View, words: GameWords) -> Poster:
    """The viewer's own means, in words as well as signs, and safes."""
    seat, me = view.seat, view.me
    assert seat is not None
    entries = {
        "picture-money": icons.coin(42),
        "picture-reputation": icons.tin_star(44, colours.SKY),
        "picture-henchmen": icons.hat(48),
    }

    def draw(canvas: Canvas, box: Box) -> None:
        safes, box = box.cut_right(294, 4)
        canvas.paste(seat_mark(44, seat), (box.x + 22, box.centre[1]))
        box = box.cut_left(58)[1]
        for (key, icon), width in zip(entries.items(), (116, 182, 200), strict=True):
            cell, box = box.cut_left(width, 2)
            sign, cell = cell.cut_left(icon.width, 4)
            canvas.paste(icon, sign.centre)
            text = words(key, money=me.money, reputation=me.reputation, free=me.free)
            canvas.paragraph(text, cell.inset(0, -2), BOLD if key == "picture-money" else SMALL)
        pieces.held_safes(canvas, safes, view, seat, words.content)
        if not view.held(seat):
            canvas.text(words("picture-no-safe"), safes, MUTED, "centre")

    return Poster(80, draw)


def _gang(canvas: Canvas, box: Box, player: PlayerView, words: GameWords) -> None:
    """Under each face, the slots that set it off."""
    for cell in box.columns(5, 2)[len(player.scoundrels()) :]:
        pieces.vacancy(canvas, cell.cut_top(_FACE + 4)[0].inset(0, 2))
    for card, cell in zip(player.scoundrels(), box.columns(5, 2), strict=False):
        picture, below = cell.cut_top(_FACE + 4)
        face(canvas, picture, card, words.content)
        canvas.text(pieces.short_timing(card, words), below, SMALL_BOLD, "centre")
