"""The map with all that stands on it, over a line for each player."""

from collections import defaultdict
from collections.abc import Callable

from PIL.Image import Image

from games.art import BOLD, WIDTH, Box, Canvas, faded, icons
from games.art.colours import CREAM, GOLD, INK, RED
from games.bantam.content.atlas import indoors, outside
from games.bantam.formulas import queries
from games.bantam.picture import props
from games.bantam.picture.faces import face
from games.bantam.picture.terrain import terrain
from games.bantam.terms.board import Board, Player
from games.bantam.view import BantamView
from games.bantam.voice.names import BantamWords

_HEADER, _LINE = 76, 58

Put = Callable[[Image, str, float, float], None]
"""Pastes a sprite at a place, so many pixels across and down from its centre."""


def draw(view: BantamView, words: BantamWords) -> Image:
    board, content = view.board, words.content
    land, layout = terrain(
        queries.atlas(board, content), tuple(content.tiles.items()), words.language
    )
    canvas = Canvas(WIDTH, _HEADER + land.height + _LINE * len(board.players) + 44)
    header, rest = canvas.box.cut_top(_HEADER)
    ground, ledger = rest.cut_top(land.height, gap=6)
    canvas.paste(land, ground.centre)
    canvas.signboard(header.inset(6, 4), _title(view, words), stars=True)

    def put(sprite: Image, place: str, across: float, down: float) -> None:
        x, y = layout.points[outside(place)]
        x = min(max(x + across, sprite.width / 2), WIDTH - sprite.width / 2)
        canvas.paste(sprite, (x, ground.y + y + down))

    _fixtures(board, words, put)
    _figures(board, words, put)
    starred = view.ending.winners if view.ending else (board.active,)
    paper = canvas.panel(ledger.inset(6, 2))
    for me, row in zip(board.players, paper.rows(len(board.players)), strict=True):
        if me.seat in starred:
            canvas.plate(row, CREAM, INK)
        _line(canvas, board, me, row.inset(8, 2), words)
    return canvas.image


def _title(view: BantamView, words: BantamWords) -> str:
    if view.ending:
        return words("picture-won", count=len(view.ending.winners))
    return words(
        "picture-night" if view.board.active is None else "picture-day", day=view.board.day
    )


def _fixtures(board: Board, words: BantamWords, put: Put) -> None:
    for plot in board.chests:
        aside = 34 if words.content.plots[plot].building else 0
        put(props.chest(40), plot, aside, aside / 3 - 2)
    for plot, cabin in board.cabins.items():
        put(props.cabin(58, cabin.owner, cabin.locked), plot, 32, -2)
    for place in board.piles:
        put(icons.sack(34, ""), place, -36, 14)
    for fire in board.fires:
        for place in dict.fromkeys(fire.tokens):
            if indoors(place):
                put(icons.flame(40), place, 32, 8)
            else:
                put(icons.flame(66), place, 0, -8)
        put(icons.disc(36, str(fire.intensity), GOLD, INK), fire.tokens[0], 2, 12)


def _figures(board: Board, words: BantamWords, put: Put) -> None:
    for foe in board.foes.values():
        enemy = words.content.enemies[foe.kind]
        put(face(58, enemy.look), foe.at, 24, -14)
        put(icons.disc(34, str(enemy.vigor - foe.wounds), INK), foe.at, 42, 14)
    crowds: dict[str, list[Player]] = defaultdict(list)
    for me in board.players:
        crowds[me.at].append(me)
    for place, crowd in crowds.items():
        size, gap = (46, 20) if indoors(place) else (66, 38)
        across, down = (32, 10) if indoors(place) else (-20, -12)
        for index, me in enumerate(crowd):
            shift = (index - (len(crowd) - 1) / 2) * gap
            put(props.figure(size, me.seat), place, across + shift, down)


def _line(canvas: Canvas, board: Board, me: Player, row: Box, words: BantamWords) -> None:
    content = words.content
    portrait, row = row.cut_left(54, gap=4)
    head = face(50, content.characters[me.character].look)
    canvas.paste(head if me.status == "up" else faded(head), portrait.centre)
    name, counters = row.cut_left(350, gap=8)
    canvas.nameplate(me.seat, words.seat(me.seat), name)
    points, goal = queries.score(board, content, me), content.scenarios[board.scenario].goal
    vigor, cash, score = counters.columns(3)
    health = words("picture-vigor", vigor=me.vigor, most=me.max_vigor)
    canvas.counter(props.heart(36), health, vigor, BOLD if me.vigor else BOLD.inked(RED))
    canvas.counter(icons.coin(36), words("picture-cash", cash=me.cash), cash)
    canvas.counter(
        icons.tin_star(40, GOLD), words("picture-score", points=points, goal=goal), score
    )
