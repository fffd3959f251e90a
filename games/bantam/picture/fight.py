"""A fight: the two sides with the ground between them, over the cards."""

from collections import Counter
from collections.abc import Sequence

from PIL.Image import Image

from games.art import BOLD, DECISION_HEIGHT, HEADING, SMALL, WIDTH, Box, Canvas, icons
from games.art.colours import CREAM, FADED_INK, INK, RED, lighter
from games.bantam.formulas import fighters, queries
from games.bantam.picture import combat_card, props, scenery, symbols
from games.bantam.picture.faces import face
from games.bantam.picture.map_window import MapWindow
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Fighter
from games.bantam.view import BantamView, Moment
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords
from games.core import Decision

STAGE = 344
_GROUND = 384


def for_a_fighter(
    view: BantamView, decision: Decision | None, moment: Moment | None, words: BantamWords
) -> Image:
    """The player is on the left. Below is their hand, or the two cards that are being played."""
    board, content, me = view.board, words.content, view.me
    side = fighters.side_of(board, me.seat)
    mine, theirs = fighters.pair(board, side)
    canvas = Canvas(WIDTH, DECISION_HEIGHT)
    top, below = canvas.box.inset(6).cut_top(STAGE, gap=10)
    places = [choice.id.removeprefix("step:") for choice in decision.choices] if decision else []
    pushing = bool(decision and decision.kind == "push")
    stage(canvas, top, board, side, moment, words, places, me.at if pushing else None)
    aim, gap = fighters.aim_in_fight(board, content, me), fighters.distance(board, content)
    if decision and decision.kind in ("use", "step", "push"):
        for fighter, box in zip((mine, theirs), below.inset(60, 0).columns(2, 100), strict=True):
            played(
                canvas,
                box,
                fighter.card,
                fighter.cancelled,
                words,
                aim if fighter is mine else None,
            )
        return canvas.image
    if decision and decision.kind == "interrupt":
        held = [choice.id for choice in decision.choices if choice.id != ids.PASS]
        own, *spare, other = below.columns(2 + max(len(held), 1), gap=6)
        played(canvas, own, mine.card, mine.cancelled, words, aim)
        played(canvas, other, theirs.card, theirs.cancelled, words)
        for key, box in zip(held, spare, strict=False):
            combat_card.draw(canvas, box.inset(6), key, words, aim, lit=True)
        return canvas.image
    count = max(len(view.hand), 3)
    row = below.centred(below.width * len(view.hand) // count, below.height)
    for key, box in zip(view.hand, row.columns(len(view.hand), gap=6), strict=True):
        far = not fighters.in_range(content.combat_cards[key], gap)
        combat_card.draw(canvas, box, key, words, aim, lit=key == view.chosen, dim=far)
    return canvas.image


def played(
    canvas: Canvas,
    box: Box,
    key: str,
    cancelled: bool,
    words: BantamWords,
    aim: fighters.Aim | None = None,
) -> None:
    """A card that is face up, or a back while there is none."""
    if key in words.content.combat_cards:
        combat_card.draw(canvas, box, key, words, aim, cancelled=cancelled)
    elif key != ids.NO_CARD:
        canvas.paste(icons.card_back(min(box.height, 260)), box.centre)


def last_card(board: Board, side: int, moment: Moment | None) -> tuple[str, bool]:
    """The card that is face up, or else the last clash's, and whether it was cancelled."""
    fight = fighters.current(board)
    if fight.sides[side].card:
        return fight.sides[side].card, fight.sides[side].cancelled
    cancelled = bool(moment and moment.cancelled and moment.cancelled[side])
    return fight.last_cards[side] if fight.last_cards else "", cancelled


def stage(
    canvas: Canvas,
    box: Box,
    board: Board,
    left: int,
    moment: Moment | None,
    words: BantamWords,
    steps: Sequence[str] = (),
    seen_from: str | None = None,
) -> None:
    """Each of `steps` that is a place is marked with its range from the side on the right."""
    mine, theirs = fighters.pair(board, left)
    near, rest = box.cut_left((box.width - _GROUND) // 2)
    middle, far = rest.cut_left(_GROUND)
    here, there = fighters.place(board, mine), fighters.place(board, theirs)
    ranges = queries.atlas(board, words.content).ranges
    steps = [place for place in steps if place in ranges]
    ground = MapWindow(board, words, middle.width - 8, middle.height - 8, [here, there, *steps])
    for place in (here, there):
        ground.light(place)
    ground.pieces()
    for place in steps:
        gap = ranges[place].get(seen_from or there)
        ground.badge(symbols.way_out(40) if gap is None else icons.disc(40, str(gap)), place)
    canvas.plate(middle, INK)
    ground.show(canvas, middle)
    gap = fighters.distance(board, words.content)
    sign = middle.cut_top(44)[0].centred(220, 44)
    canvas.plate(sign, CREAM, INK)
    text = words("picture-out-of-sight") if gap is None else words("picture-range", range=gap)
    canvas.text(text, sign.inset(8, 0), HEADING.sized(28), "centre")
    for side, column in ((left, near), (1 - left, far)):
        _fighter(canvas, column.inset(2, 0), board, side, moment, words)


def _fighter(
    canvas: Canvas, box: Box, board: Board, side: int, moment: Moment | None, words: BantamWords
) -> None:
    content, fighter = words.content, fighters.current(board).sides[side]
    who = fighters.who(board, fighter)
    canvas.plate(box, CREAM, INK)
    portrait, rest = box.inset(6).cut_top(118, gap=2)
    tile = content.tiles[queries.plot_at(content, fighters.place(board, fighter)).tile]
    canvas.paste(scenery.backdrop(portrait.width, portrait.height, tile.scenery), portrait.centre)
    entry = (
        content.characters[board.players[who].character]
        if isinstance(who, int)
        else content.enemies[who]
    )
    canvas.paste(face(112, entry.look), (portrait.centre[0], portrait.bottom - 55))
    name, rest = rest.cut_top(40)
    if isinstance(who, int):
        canvas.nameplate(who, words.seat(who), name, BOLD, "centre")
    else:
        canvas.text(names.who(who, words, opening=True), name, BOLD, "centre")
    hearts, rest = rest.cut_top(38, gap=2)
    vigor, most = (
        fighters.vigor(board, content, fighter),
        fighters.full_vigor(board, content, fighter),
    )
    canvas.row([props.heart(34, n < vigor) for n in range(most)], hearts, "centre", gap=1)
    last, rest = rest.cut_top(36)
    key, cancelled = last_card(board, side, moment)
    if key in content.combat_cards and not fighter.card:  # A card in play is drawn whole.
        paint = symbols.PAINTS[content.combat_cards[key].icon]
        canvas.plate(last, lighter(paint, 0.72))
        written = canvas.text(names.thing(key, words), last.inset(4, 0), SMALL, "centre")
        if cancelled:
            canvas.rule(written.inset(-4, 0), RED)
    _unplayed(canvas, rest, board, fighter, words)


def _unplayed(canvas: Canvas, box: Box, board: Board, fighter: Fighter, words: BantamWords) -> None:
    """The kinds of card that they may yet play, which anyone can count."""
    cards = words.content.combat_cards
    kinds = Counter(cards[key].icon for key in fighters.unplayed(board, words.content, fighter))
    caption, row = box.cut_top(30)
    canvas.text(words("picture-unplayed"), caption, SMALL.inked(FADED_INK), "centre")
    for (icon, count), cell in zip(
        kinds.most_common(), row.columns(max(len(kinds), 5)), strict=False
    ):
        top, number = cell.cut_top(36)
        canvas.paste(symbols.kind(min(34, cell.width), icon), top.centre)
        canvas.text(str(count), number, SMALL.inked(symbols.PAINTS[icon]), "centre")
