"""The public table as a picture: the zones, the Saloon, and each leader's board."""

from PIL import Image

from games.art import (
    BOLD,
    HEADING,
    MIN_TEXT,
    TEXT,
    WIDTH,
    Box,
    Canvas,
    Pen,
    colours,
    faded,
    icons,
    kept,
    seat_mark,
    sprite,
)
from games.art.lettering import ELLIPSIS, fit, wrap
from games.scoundrels.content import SAFES_IN_A_ZONE, SLOTS, ZERO
from games.scoundrels.terms import zone_of
from games.scoundrels.view import Card, PlayerView, View
from games.scoundrels.voice.cardtext import scoundrel_rules
from games.scoundrels.voice.names import GameWords, scoundrel_name

_MARGIN, _GAP = 12, 8
_TITLE, _ZONE, _OFFER_NAME, _BOARD = 60, 76, 38, 250
_ONE_MARK = 60
RULES_ROOM = (820, 140)
ZONE_ROOM, NAME_ROOM = 168, 266
_SMALL, _SMALL_BOLD = TEXT.sized(MIN_TEXT), BOLD.sized(MIN_TEXT)
_STEELS = (colours.darker(colours.LEATHER), colours.GREEN, colours.BLUE)
_JOB_COLOURS = {"green": colours.GREEN, "purple": (120, 70, 150), "black": colours.INK}


@sprite()
def _prisoner(pen: Pen) -> None:
    pen.rect(6, 8, 94, 92, colours.TIN, 5, radius=6)
    pen.circle(50, 54, 22, colours.LEATHER, 4)
    for x in (28, 50, 72):
        pen.line([(x, 8), (x, 92)], colours.INK, 7)


def draw_table(view: View, words: GameWords) -> Image.Image:
    zones = len(words.content.zones) * _ZONE + 24
    offers = sum(_offer_height(card, words) + _GAP for card in view.saloon) or _TITLE
    saloon = 0 if view.ending else offers + 20
    heights = [_board_height(player, words) for player in view.players]
    boards = sum(height + _GAP for height in heights)
    canvas = Canvas(
        WIDTH, 2 * _MARGIN + _TITLE + zones + saloon + boards + _GAP * (1 + bool(saloon))
    )
    top, rest = canvas.box.inset(_MARGIN).cut_top(_TITLE, _GAP)
    title = "picture-over" if view.ending else "picture-title"
    canvas.signboard(top, words(title, day=view.day, days=view.days), stars=True)
    box, rest = rest.cut_top(zones, _GAP)
    canvas.panel(box, nails=False)
    for zone, row in zip(words.content.zones, box.inset(16, 12).rows(3), strict=True):
        _zone(canvas, row, view, zone, words)
    if saloon:
        box, rest = rest.cut_top(saloon, _GAP)
        _saloon(canvas, box, view, words)
    seats = view.ending.ranking if view.ending else range(len(view.players))
    for seat in seats:
        box, rest = rest.cut_top(heights[seat], _GAP)
        _board(canvas, box, view, seat, words)
    return canvas.image


def _zone(canvas: Canvas, row: Box, view: View, zone: str, words: GameWords) -> None:
    entry = words.content.zones[zone]
    sign, shelf = row.cut_left(ZONE_ROOM, 6)
    name, values = sign.inset(0, 4).rows(2)
    canvas.text(words.name(entry), name, HEADING.sized(30))
    canvas.text(" ".join(map(str, entry.safes)), values, _SMALL.inked(colours.FADED_INK))
    there = [key for key in view.held(None) if zone_of(key) == zone]
    for key, cell in zip(there, shelf.columns(SAFES_IN_A_ZONE, 2), strict=False):
        _safe(canvas, cell, view, key, words)


def _safe(canvas: Canvas, cell: Box, view: View, key: str, words: GameWords) -> None:
    """A safe with its letter, or at the end its value, and its marks beside it."""
    safe, size = view.safes[key], min(cell.height - 8, 62)
    steel = _STEELS[list(words.content.zones).index(zone_of(key))]
    door, beside = cell.cut_left(size, 2)
    canvas.paste(icons.safe(size, steel, str(safe.value or key[-1].upper())), door.centre)
    if len(safe.marks) > 2 or beside.width < _ONE_MARK:
        # No room for whose they are, which the table's text says.
        canvas.paragraph(" ".join(str(number) for _, number in safe.marks), beside, _SMALL_BOLD)
        return
    rows = beside.centred(beside.width, 32 * len(safe.marks)).rows(len(safe.marks))
    for (owner, number), row in zip(safe.marks, rows, strict=True):
        canvas.counter(seat_mark(30, owner), str(number), row, BOLD)


def _offer_height(card: Card, words: GameWords) -> int:
    lines, style = wrap(scoundrel_rules(card, words), _SMALL, *RULES_ROOM)
    return _OFFER_NAME + len(lines) * style.line_height


def _saloon(canvas: Canvas, box: Box, view: View, words: GameWords) -> None:
    canvas.panel(box, paper=colours.CREAM, nails=False)
    content, inside = words.content, box.inset(18, 14)
    if not view.saloon:
        canvas.text(words("picture-saloon-empty"), inside, HEADING, "centre")
    for card in view.saloon:
        row, inside = inside.cut_top(_offer_height(card, words), _GAP)
        stripe, row = row.cut_left(10, 10)
        canvas.fill(stripe.inset(0, 4), _JOB_COLOURS[content.jobs[card.job].colour])
        heading, body = row.cut_top(_OFFER_NAME)
        price, heading = heading.cut_right(130)
        cost = words("picture-cost", cost=content.cost(*card))
        canvas.counter(icons.coin(32), cost, price, HEADING.sized(30), "right")
        if tech := content.tech(*card):
            badge, heading = heading.cut_right(130)
            canvas.text(words("picture-tech", tech=tech), badge, _SMALL_BOLD.inked(colours.BLUE))
        canvas.text(scoundrel_name(card, words), heading, HEADING.sized(30).inked(colours.RED))
        canvas.paragraph(scoundrel_rules(card, words), body, _SMALL)


def _board_height(player: PlayerView, words: GameWords) -> int:
    """A board grows if a name in its gang needs a second line."""
    names = [scoundrel_name(card, words) for card in player.scoundrels()]
    cramped = any(fit(name, _SMALL, NAME_ROOM)[0].endswith(ELLIPSIS) for name in names)
    return _BOARD + cramped * 2 * (_SMALL.line_height + 4)


def _board(canvas: Canvas, box: Box, view: View, seat: int, words: GameWords) -> None:
    player, ending = view.players[seat], view.ending
    playing = seat == view.active and view.phase in ("start", "played")
    lit = seat == ending.ranking[0] if ending else playing
    canvas.panel(
        box, paper=colours.lighter(colours.GOLD, 0.6) if lit else colours.PARCHMENT, nails=False
    )
    heading, rest = box.inset(16, 12).cut_top(44, 2)
    if playing:
        pointer, heading = heading.cut_left(36, 4)
        canvas.paste(icons.arrow(36), pointer.centre)
    henchmen, heading = heading.cut_right(126, 8)
    crew = [icons.hat(42)] * player.free + [_prisoner(36)] * player.jailed
    canvas.row(crew, henchmen, "right", gap=0)
    reputation, heading = heading.cut_right(110, 8)
    canvas.text(words("picture-reputation", reputation=player.reputation), reputation, BOLD)
    money, heading = heading.cut_right(96, 8)
    canvas.counter(icons.coin(36), str(player.money), money)
    canvas.nameplate(seat, words.seat(seat), heading)
    middle, gang = rest.cut_top(104, 4)
    slots, loot = middle.cut_left(410, 12)
    if ending:
        key = "picture-winner" if lit else "picture-score"
        canvas.text(words(key, total=ending.scores[seat].total), slots, HEADING.sized(44))
    else:
        _slots(canvas, slots, player)
    held = view.held(seat)
    for key, cell in zip(held, loot.columns(max(3, len(held)), 2), strict=False):
        name, cell = cell.cut_top(30)
        if len(held) <= 3:  # With one too many, only the colour has room to tell the zone.
            canvas.text(words.name(words.content.zones[zone_of(key)]), name, _SMALL)
        _safe(canvas, cell, view, key, words)
    _gang(canvas, gang, player, words)


def _slots(canvas: Canvas, box: Box, player: PlayerView) -> None:
    slots = [*SLOTS, ZERO] if player.play(ZERO) else SLOTS
    for slot, cell in zip(slots, box.columns(len(slots)), strict=True):
        place, below = cell.cut_top(76)
        play = player.play(slot)
        if play is None:
            canvas.paste(_empty_slot(slot), place.centre)
            continue
        if play.card:
            ink = colours.GREEN if play.card == slot else colours.RED
            canvas.paste(icons.card_face(72, play.card, ink), place.centre)
        else:
            canvas.paste(icons.card_back(72), place.centre)
            canvas.paste(icons.disc(40, slot), place.centre)
        canvas.row([seat_mark(28, seat) for seat in play.henchmen], below, "centre", gap=0)


def _gang(canvas: Canvas, box: Box, player: PlayerView, words: GameWords) -> None:
    *spaces, corner = box.grid(3, 2, 4)
    for card, cell in zip(player.gang, spaces, strict=True):
        canvas.plate(cell, colours.CREAM if card else None, colours.TAN)
        if card:
            room = cell.centred(NAME_ROOM, cell.height)
            canvas.paragraph(scoundrel_name(card, words), room, _SMALL, "centre")
    content = words.content
    entry = (
        content.strategies[player.strategy] if player.strategy else content.leaders[player.leader]
    )
    canvas.text(words.name(entry), corner, _SMALL_BOLD.inked(colours.FADED_INK), "centre")


@kept
def _empty_slot(slot: str) -> Image.Image:
    return faded(icons.card_face(72, slot))
