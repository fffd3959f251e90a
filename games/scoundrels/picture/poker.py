"""Poker cards: a player's slots and hand, and a rival's claim."""

from collections.abc import Sequence

from PIL.Image import Image

from games.art import HEADING, SMALL_BOLD, Box, Canvas, colours, icons, seat_mark
from games.scoundrels.content import (
    SLOTS,
    TURNS_A_DAY,
    ZERO,
    Content,
)
from games.scoundrels.picture import pieces
from games.scoundrels.picture.pieces import MUTED, Poster, face
from games.scoundrels.terms import read_spot
from games.scoundrels.view import View
from games.scoundrels.voice.cardtext import slot_gist, slot_rules
from games.scoundrels.voice.names import GameWords

_ROOMY = 200
"""A claim that is drawn taller than this also says what its slot does."""


def slots(view: View, words: GameWords) -> Poster:
    """The viewer's leader board: what each slot does, and who joins in."""
    me, content = view.me, words.content
    shown = [*SLOTS, ZERO] if me.play(ZERO) or view.allies(ZERO, content) else SLOTS
    rows = (max(len(view.allies(slot, content)) for slot in shown) + 1) // 2

    def draw(canvas: Canvas, box: Box) -> None:
        for slot, cell in zip(shown, box.columns(len(shown), 4), strict=True):
            play = me.play(slot)
            canvas.plate(cell, None if play else colours.CREAM, None if play else colours.TAN)
            place, cell = cell.inset(4, 8).cut_top(104, 4)
            if play:
                pieces.played_card(canvas, place, play)
                watchers = [seat_mark(34, seat) for seat in play.henchmen]
                canvas.row(watchers, place.cut_bottom(20)[0], "centre", 0)
            else:
                canvas.text(slot, place.cut_top(50)[0], HEADING.sized(50), "centre")
                if icon := slot_icon(54, slot, content):
                    canvas.paste(icon, place.cut_bottom(52)[0].centre)
            gist, cell = cell.cut_top(32, 2)
            allies = view.allies(slot, content)
            joins = allies or (me.strategy and slot in content.strategies[me.strategy].slots)
            does = slot_gist(slot, words, idle=not joins)
            canvas.text(does, gist, MUTED if play else SMALL_BOLD, "centre")
            pairs = [allies[start : start + 2] for start in range(0, len(allies), 2)]
            for pair, row in zip(pairs, cell.rows(rows, 2), strict=False):
                for card, place in zip(pair, row.columns(len(pair), 2), strict=True):
                    face(canvas, place, card, content, dim=bool(play))

    return Poster(176 + (0, 92, 132, 170)[rows], draw)


def slot_icon(height: int, slot: str, content: Content) -> Image | None:
    does = content.board.slots[slot].does if slot != ZERO else ()
    if not does:
        return None
    sprites = {"scout": icons.eye, "gain": icons.coin, "steal": icons.safe}
    return sprites[does[0].do](height) if does[0].do in sprites else icons.tin_star(height)


def hand(view: View, words: GameWords, *, played: bool = False) -> Poster:
    """The cards in hand. Beside them, those that are still in the deck, or those `played`."""

    def draw(canvas: Canvas, box: Box) -> None:
        side, box = box.cut_right(310, 10)
        title, box = box.cut_left(110, 6)
        canvas.paragraph(words("picture-hand"), title, SMALL_BOLD)
        canvas.row([pieces.poker(box.height, card) for card in view.hand], box, gap=8)
        title, side = side.cut_top(30, 2)
        canvas.text(words("picture-played" if played else "picture-deck"), title, MUTED)
        if not played:
            canvas.row([pieces.empty_slot(side.height, card) for card in view.deck], side)
            return
        for play, cell in zip(view.me.played, side.columns(TURNS_A_DAY), strict=False):
            pieces.played_card(canvas, cell, play)
            watchers = [seat_mark(26, seat) for seat in play.henchmen]
            canvas.row(watchers, cell.cut_bottom(14)[0], "centre", 0)

    return Poster(128, draw, colours.CREAM)


def claim(view: View, name: str, words: GameWords, height: int) -> Poster:
    """One card that the viewer may suspect, beside the cards that its owner played yesterday."""
    owner, slot = read_spot(name)
    player = view.players[owner]
    play = player.play(slot)
    assert play
    earlier = view.played_yesterday(owner)

    def draw(canvas: Canvas, box: Box) -> None:
        if earlier:
            side, box = box.cut_right(250, 10)
            title, side = side.centred(side.width, min(side.height, 112)).cut_top(30, 2)
            canvas.text(words("picture-yesterday"), title, MUTED, "centre")
            for each, cell in zip(earlier, side.columns(TURNS_A_DAY), strict=False):
                pieces.played_card(canvas, cell, each)
        card, box = box.cut_left(box.height * 4 // 5, 16)
        pieces.played_card(canvas, card, play)
        canvas.row(
            [seat_mark(38, seat) for seat in play.henchmen], card.cut_bottom(30)[0], "centre"
        )
        if height > _ROOMY:
            does, box = box.cut_bottom(62)
            rules = words("picture-slot", slot=slot, rules=slot_rules(slot, words))
            canvas.paragraph(rules, does, SMALL_BOLD)
        who, said = box.centred(box.width, min(box.height, 130)).cut_top(42)
        canvas.nameplate(owner, words.seat(owner), who)
        canvas.text(words("picture-claim", slot=slot), said, HEADING.sized(56).inked(colours.RED))

    return Poster(height, draw, colours.CREAM)


def open_claims(view: View, names: Sequence[str], words: GameWords) -> Poster:
    """The cards that the viewer may still suspect, under late suspicion."""

    def draw(canvas: Canvas, box: Box) -> None:
        for name, cell in zip(names, box.columns(max(3, len(names)), 6), strict=False):
            owner, slot = read_spot(name)
            play = view.players[owner].play(slot)
            assert play
            card, cell = cell.cut_left(64, 4)
            pieces.played_card(canvas, card, play)
            who, before = cell.rows(2)
            canvas.nameplate(owner, words.seat(owner), who, SMALL_BOLD)
            if earlier := view.played_yesterday(owner):
                cards = " ".join(each.card or each.slot for each in earlier)
                canvas.text(words("picture-earlier", cards=cards), before, MUTED)
            else:
                canvas.text(
                    words("picture-claim", slot=slot), before, SMALL_BOLD.inked(colours.RED)
                )

    return Poster(96, draw)
