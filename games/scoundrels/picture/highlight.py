"""The strip at the top of the table, which shows what has just happened."""

from games.art import HEADING, Box, Canvas, colours, icons, seat_mark
from games.scoundrels.content import ZERO
from games.scoundrels.picture import pieces
from games.scoundrels.picture.pieces import Poster, face
from games.scoundrels.view import Highlight, View
from games.scoundrels.voice.names import GameWords, safe_name, scoundrel_name

_HEIGHT = 96


def highlight(view: View, latest: Highlight | None, words: GameWords) -> Poster:
    def draw(canvas: Canvas, box: Box) -> None:
        if latest and latest.verdicts:
            _verdicts(canvas, box, latest, words)
        elif latest:
            _deed(canvas, box, latest, words)
        else:
            title = words("picture-title", day=view.day, days=view.days)
            canvas.text(title, box, HEADING.sized(44), "centre")

    return Poster(_HEIGHT, draw, colours.CREAM)


def _deed(canvas: Canvas, box: Box, latest: Highlight, words: GameWords) -> None:
    art, box = box.cut_left(box.height + 4, 10)
    subject = ""
    if latest.card:
        face(canvas, art, latest.card, words.content)
        subject = scoundrel_name(latest.card, words)
    elif latest.safe:
        canvas.paste(pieces.safe_door(art.height, latest.safe, None, words.content), art.centre)
        subject = safe_name(latest.safe, words)
    elif latest.slot == ZERO:
        canvas.paste(pieces.poker(art.height, ZERO), art.centre)
    elif latest.slot:
        canvas.paste(pieces.claim(art.height, latest.slot), art.centre)
    else:
        canvas.paste(icons.tin_star(art.height, colours.GOLD), art.centre)
    who = canvas.nameplate(latest.seat, words.seat(latest.seat), box.cut_left(260)[0])
    text = words(
        f"picture-{latest.kind}",
        subject=subject,
        slot=latest.slot,
        number=latest.number,
        owner=words.seat(latest.seat if latest.owner is None else latest.owner),
    )
    canvas.text(text, box.cut_left(who.width, 16)[1], HEADING.sized(40).inked(colours.RED))


def _verdicts(canvas: Canvas, box: Box, latest: Highlight, words: GameWords) -> None:
    """Each card that was turned up: its owner, its face, and while there is room, a word."""
    cells = box.columns(max(3, len(latest.verdicts)), 2)
    for (owner, play), cell in zip(latest.verdicts, cells, strict=False):
        card, word = cell.cut_left(min(cell.width, 80), 2)
        pieces.played_card(canvas, card, play)
        canvas.paste(seat_mark(34, owner), (card.x + 14, card.bottom - 12))
        if word.width > 85:
            true = play.card == play.slot
            style = HEADING.sized(34).inked(colours.GREEN if true else colours.RED)
            canvas.text(words("picture-verdict", true=true), word, style)
