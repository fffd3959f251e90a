"""What one seat needs for a decision: the moment, the town as it knows it, and its cards."""

from PIL.Image import Image

from games.art import (
    BOLD,
    DECISION_HEIGHT,
    MOMENT_HEIGHT,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    colours,
    faded,
)
from games.core import Decision
from games.deadwood.formulas.holdings import showdown_bonus
from games.deadwood.picture import cards, guns, moment, safes, town
from games.deadwood.terms import LIVES, Play
from games.deadwood.view import DeadwoodView, Moment
from games.deadwood.voice.names import DeadwoodWords, who

_MARGIN, _GAP = 12, 8
_ROW, _FINALIST, _CARD_WIDTH, _CARD_HEIGHT, _SAFE_HEIGHT = 104, 76, 213, 186, 220
_IN_A_ROW = 4
_ABOUT_OWN_SAFES = ("pass", "stock", "receiver", "give")


def draw(
    view: DeadwoodView, decision: Decision | None, latest: Moment, words: DeadwoodWords
) -> Image:
    kind = decision.kind if decision else ""
    if len(view.hand) > words.content.formats[view.format].hand:
        return _spread(view, words)
    strip = 0 if kind in _ABOUT_OWN_SAFES else MOMENT_HEIGHT + _GAP
    foot = _SAFE_HEIGHT + _GAP if kind in _ABOUT_OWN_SAFES else _card_size(view, words)[1]
    room = DECISION_HEIGHT - 2 * _MARGIN - strip - foot - _GAP
    shooting = view.stage == "showdown" and not view.ending
    if shooting:
        middle = min(room, 32 + _FINALIST * len(view.finalists))
    else:
        middle = town.height(view, words.content, _ROW, room)
    canvas = Canvas(WIDTH, 2 * _MARGIN + strip + middle + _GAP + foot)
    top, rest = canvas.box.inset(_MARGIN).cut_top(strip)
    centre, bottom = rest.cut_top(middle, _GAP)
    if strip and view.prize:
        moment.draw_prize(canvas, top.cut_bottom(_GAP)[1], view.prize, words)
    elif strip:
        moment.draw(canvas, top.cut_bottom(_GAP)[1], view, latest, words)
    (_finalists if shooting else town.draw)(canvas, centre, view, words)
    if kind in _ABOUT_OWN_SAFES:
        _own_safes(canvas, bottom.cut_top(_GAP)[1], view, words)
    else:
        _hand(canvas, bottom, view, decision, words)
    return canvas.image


def _card_size(view: DeadwoodView, words: DeadwoodWords) -> tuple[int, int]:
    """A smaller hand goes with a larger town, which needs the height."""
    few = words.content.formats[view.format].hand < _IN_A_ROW
    return (cards.WIDE_CARD + 16, 152) if few else (_CARD_WIDTH, _CARD_HEIGHT)


def _slots(box: Box, count: int, widest: int, gap: int = 6) -> list[Box]:
    return box.centred(min(box.width, count * (widest + gap)), box.height).columns(count, gap)


def _hand(
    canvas: Canvas, box: Box, view: DeadwoodView, decision: Decision | None, words: DeadwoodWords
) -> None:
    assert view.seat is not None
    kind, content = decision.kind if decision else "", words.content
    held = [*view.hand, *view.players[view.seat].spent]
    chosen = held.index(view.plan.card) if view.plan else None
    slots = _slots(box, len(held), _card_size(view, words)[0])
    for at, (card, slot) in enumerate(zip(held, slots, strict=True)):
        item, gun_usable, item_usable = content.cards[card].item, True, True
        if at >= len(view.hand):
            gun_usable = item_usable = False
        elif decision and kind == "play":
            item_usable = any(choice.value == Play(item, card) for choice in decision.choices)
        elif kind == "holster":
            gun_usable = item_usable = item == "holster"
        cards.draw_gun_card(
            canvas,
            slot,
            card,
            words,
            lit=at == chosen,
            gun_usable=gun_usable,
            item_usable=item_usable,
        )


def _spread(view: DeadwoodView, words: DeadwoodWords) -> Image:
    """A Duster's hand, in up to three rows."""
    across = max(_IN_A_ROW, -(-len(view.hand) // 3))
    rows = [view.hand[at : at + across] for at in range(0, len(view.hand), across)]
    canvas = Canvas(WIDTH, 2 * _MARGIN + len(rows) * (_CARD_HEIGHT + 30))
    for row, box in zip(rows, canvas.box.inset(_MARGIN).rows(len(rows), _GAP), strict=True):
        widest = (box.width + 6) // across - 6
        for card, slot in zip(row, _slots(box, len(row), widest), strict=True):
            cards.draw_gun_card(canvas, slot, card, words)
    return canvas.image


def _own_safes(canvas: Canvas, box: Box, view: DeadwoodView, words: DeadwoodWords) -> None:
    assert view.seat is not None
    row = view.players[view.seat].safes
    slots = _slots(box.inset(8, 0), len(row), 380, gap=14)
    for place, (safe, slot) in enumerate(zip(row, slots, strict=True), start=1):
        assert safe.face
        cards.draw_safe_card(canvas, slot, safe.face, words, badge=str(place))


def _finalists(canvas: Canvas, box: Box, view: DeadwoodView, words: DeadwoodWords) -> None:
    """Each one's lives, and the dice that their safes add to every shot."""
    content = words.content
    rows = canvas.panel(box).rows(len(view.finalists))
    for figure, row in zip(view.finalists, rows, strict=True):
        player, size = view.players[figure], min(56, row.height - 2)
        assert player.holdings
        if figure == view.seat:
            canvas.plate(row.inset(-8, 0), colours.CREAM, colours.BRASS)
        name, rest = row.cut_left(290, gap=8)
        lives, shelf = rest.cut_left(110, gap=8)
        label = words("picture-you") if figure == view.seat else who(figure, words)
        canvas.counter(town.mark(min(44, size), figure), label, name, BOLD)
        canvas.row(town.hearts(min(48, size), player.wounds), lives)
        held = player.holdings
        extras = [safes.Contents("gun", guns.grade(gun, content), "") for gun in held.guns]
        extras += [safes.Contents("dagger", 0, "")] * bool(held.dagger)
        extras += [safes.Contents("poker", 0, "")] * bool(held.poker)
        tiles = [safes.open_tile(size * 5 // 3, size, inside) for inside in extras]
        if player.wounds == LIVES:
            tiles = [faded(tile) for tile in tiles]
        bonus = showdown_bonus(content, held)
        worth, shelf = shelf.cut_right(150, gap=6)
        canvas.row(tiles, shelf)
        if bonus > 0 and player.wounds < LIVES:
            canvas.text(words("picture-bonus", pips=round(bonus, 1)), worth, SMALL, "right")
        elif not tiles:
            faint = SMALL.inked(colours.FADED_INK)
            canvas.text(words("picture-unarmed"), Box(shelf.x, row.y, 400, row.height), faint)
