"""The public table: the whole map over a line for each player, or the fight while there is one."""

from PIL.Image import Image

from games.art import HEADING, TABLE_HEIGHT, WIDTH, Box, Canvas
from games.art.colours import CREAM, DARK_WOOD, RED
from games.bantam.formulas import queries
from games.bantam.picture import fight, status
from games.bantam.picture import moment as moment_picture
from games.bantam.picture.map_window import MapWindow
from games.bantam.terms.board import Board
from games.bantam.view import BantamView, Moment
from games.bantam.voice.names import BantamWords

_HEADER, _LINE, _CARDS = 70, 59, 300
_MAP = TABLE_HEIGHT - _HEADER - 2 * _LINE - 4


def draw(view: BantamView, moment: Moment | None, words: BantamWords) -> Image:
    board = view.board
    if board.fight and not view.ending:
        return _fight(view, moment, words)
    ground = MapWindow(board, words, WIDTH, _MAP)
    if walker := queries.latest_walker(board):
        ground.route(walker.trail, walker.seat)
    ground.pieces(chests=view.face_up.chests if view.face_up else None)
    canvas, header, middle = _frame(view, ground.canvas.box.height, words)
    ground.show(canvas, middle)
    if view.ending:
        canvas.signboard(header, _verdict(board, view.ending.winners, words), stars=True)
        return canvas.image
    title = words("picture-night" if board.active is None else "picture-day", day=board.day)
    if queries.is_solo(board):
        last = queries.last_day(board, words.content)
        title = words("picture-solo-day", day=board.day, last=last)
    if moment is None:
        canvas.signboard(header, title, stars=True)
        return canvas.image
    day, latest = canvas.signboard(header).cut_left(header.width // 3)
    canvas.text(title, day, HEADING.sized(42).inked(CREAM), "centre")
    moment_picture.draw(canvas, latest, moment, words.content)
    return canvas.image


def _verdict(board: Board, winners: tuple[int, ...], words: BantamWords) -> str:
    if queries.is_solo(board):
        return words("picture-solo-score", score=queries.solo_score(board, words.content))
    return words("picture-won", count=len(winners), player=words.seat(winners[0]))


def _frame(view: BantamView, height: int, words: BantamWords) -> tuple[Canvas, Box, Box]:
    """A canvas with the players' lines on it, and the boxes for its header and its middle."""
    board = view.board
    lines = _LINE * ((len(board.players) + 1) // 2)
    canvas = Canvas(WIDTH, _HEADER + height + lines + 4)
    header, rest = canvas.box.cut_top(_HEADER)
    middle, foot = rest.cut_top(height, gap=2)
    lit = view.ending.winners if view.ending else (board.active,)
    status.ledger(canvas, foot.inset(2, 1), board, lit, words)
    return canvas, header, middle


def _fight(view: BantamView, moment: Moment | None, words: BantamWords) -> Image:
    board = view.board
    canvas, header, middle = _frame(view, fight.STAGE + _CARDS + 24, words)
    brawl = bool(board.fight and board.fight.brawl)
    title = words("picture-brawl" if brawl else "picture-fight")
    canvas.signboard(header, title, DARK_WOOD if brawl else RED, stars=True)
    top, below = middle.inset(6).cut_top(fight.STAGE, gap=10)
    fight.stage(canvas, top, board, 0, moment, words)
    for side, box in enumerate(below.inset(60, 0).columns(2, gap=100)):
        fight.played(canvas, box, *fight.last_card(board, side, moment), words)
    return canvas.image
