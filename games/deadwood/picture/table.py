"""Deadwood's public table as a picture: the establishments, their guests, and every safe."""

import re

from PIL import Image

from games.art import BOLD, HEADING, TEXT, WIDTH, Box, Canvas, colours, faded, icons, seat_mark
from games.deadwood.picture import sprites
from games.deadwood.terms import LIVES, STRANGER
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.names import (
    DeadwoodWords,
    gun_name,
    home_name,
    lives,
    safe_name,
    stage_title,
    who,
)

_MARGIN, _GAP = 16, 10
_SIGN, _HEADER, _FOOTER = 84, 60, 112
_BUILDING, _PADDING = 132, 26
_WORD = re.compile(r"\w+")
_SMALL = TEXT.sized(28).inked(colours.FADED_INK)


def draw(view: DeadwoodView, words: DeadwoodWords) -> Image.Image:
    row = 80 if len(view.players) > 5 else 100
    heights = [
        _HEADER + max(len(team) * row, row) + _PADDING + _GAP for team in view.homes.values()
    ]
    canvas = Canvas(WIDTH, 2 * _MARGIN + _SIGN + _GAP + sum(heights) + _FOOTER)
    sign, rest = canvas.box.inset(_MARGIN).cut_top(_SIGN, _GAP)
    canvas.signboard(sign, stage_title(view, words), stars=True)
    for which, (home, height) in enumerate(zip(view.homes, heights, strict=True)):
        box, rest = rest.cut_top(height - _GAP, _GAP)
        _establishment(canvas, box, view, which, home, words)
    _news(canvas, canvas.panel(rest), view, words)
    return canvas.image


def _establishment(
    canvas: Canvas, box: Box, view: DeadwoodView, which: int, home: str, words: DeadwoodWords
) -> None:
    team = view.homes[home]
    canvas.panel(box, nails=False)
    header, body = box.cut_top(_HEADER + 6)
    front, header = header.cut_left(_BUILDING + 16)
    canvas.paste(sprites.building(_BUILDING, which), (front.centre[0] + 4, box.y + 78))
    note, name = canvas.signboard(header, paint=sprites.PAINTS[which]).inset(8, 0).cut_right(190)
    canvas.text(home_name(home, words), name, HEADING.sized(36).inked(colours.CREAM))
    if view.stage == "showdown" and team:
        gold = sum(held.gold for figure in team if (held := view.players[figure].holdings))
        status = words("picture-gold", gold=gold)
    else:
        room = words.content.formats[view.format].capacity - len(team)
        status = words("picture-room", room=room)
    canvas.text(status, note, BOLD.inked(colours.CREAM), "right")
    body = Box(header.x, body.y + 4, header.width - 16, body.height - _PADDING + 6)
    if not team:
        canvas.text(words("picture-empty"), body, _SMALL, "centre")
    for figure, row in zip(team, body.rows(len(team)), strict=True):
        _guest(canvas, row, view, figure, words)


def _guest(canvas: Canvas, row: Box, view: DeadwoodView, figure: int, words: DeadwoodWords) -> None:
    player = view.players[figure]
    won = view.ending is not None and figure in view.ending.winners
    if won or (view.stage in ("turns", "calls") and figure == view.actor):
        canvas.plate(row, colours.lighter(colours.GOLD, 0.55), colours.INK)
    elif view.fight and figure == view.fight.defender:
        canvas.plate(row, colours.CREAM, colours.RED)
    safes = _safes(view, figure, row.height - 8, words)
    width = min(sum(safe.width + 4 for safe in safes), row.width // 2)
    shelf, rest = row.inset(10, 0).cut_right(width, gap=6)
    canvas.row(safes, shelf, "right")
    mark, rest = rest.cut_left(52, gap=8)
    canvas.paste(_mark(figure), mark.centre)
    if token := _token(view, figure):
        beside, rest = rest.cut_right(token.width)
        canvas.paste(token, beside.centre)
    name, below = rest.centred(rest.width, 68).cut_top(36)
    out = view.stage == "showdown" and figure not in view.finalists
    ink = colours.FADED_INK if out else colours.INK
    fighting = figure in view.finalists and (player.wounds or not view.ending)
    status = words("picture-winner") if won else lives(view, figure, words) if fighting else ""
    line = name if status or player.character else rest
    canvas.text(who(figure, words), line, BOLD.sized(34).inked(ink))
    if status:
        canvas.text(status, below, BOLD.sized(28).inked(colours.RED))
    elif player.character:
        canvas.text(words.name(words.content.characters[player.character]), below, _SMALL)


def _mark(figure: int) -> Image.Image:
    return icons.hat(52, colours.IRON) if figure == STRANGER else seat_mark(52, figure)


def _token(view: DeadwoodView, figure: int) -> Image.Image | None:
    player = view.players[figure]
    if view.stage == "showdown":
        return icons.skull(48) if player.wounds == LIVES else None
    return sprites.holster(48) if player.holster else None


def _safes(view: DeadwoodView, figure: int, size: int, words: DeadwoodWords) -> list[Image.Image]:
    player, fight = view.players[figure], view.fight
    attacked = fight.place if fight and fight.defender == figure else None
    shown = [
        _open_safe(safe.face, size, words)
        if safe.face
        else sprites.shut_safe(size, place, safe.watched, bool(safe.holster), place == attacked)
        for place, safe in enumerate(player.safes, start=1)
    ]
    for face in player.called:
        used_up = words.content.safes[face].kind in ("badge", "explosives")
        image = _open_safe(face, size * 3 // 4, words)
        shown.append(faded(image, 0.6) if used_up else image)
    return shown


def _open_safe(face: str, size: int, words: DeadwoodWords) -> Image.Image:
    safe = words.content.safes[face]
    mark = str(safe.gold) if safe.kind == "gold" else initial(face, words)
    return sprites.open_safe(size, safe.kind, mark, safe.call or 0)


def initial(face: str, words: DeadwoodWords) -> str:
    """The letter of a gun, or of a badge's metal, wherever a language puts that word."""
    safes = words.content.safes
    if safes[face].kind == "gun":
        return gun_name(safes[face].gun, words)[:1]
    alike = [key for key, safe in safes.items() if safe.kind == safes[face].kind and key != face]
    shared = {word for key in alike for word in _WORD.findall(safe_name(key, words))}
    name = safe_name(face, words)
    return next((word for word in _WORD.findall(name) if word not in shared), name)[:1].upper()


def _news(canvas: Canvas, box: Box, view: DeadwoodView, words: DeadwoodWords) -> None:
    style = BOLD.sized(36)
    if view.fight:
        _fight(canvas, box, view, words)
    elif view.ending:
        winners = view.ending.winners
        winner = words.seat(winners[0]) if winners else ""
        line = words("picture-won", count=len(winners), player=winner)
        canvas.counter(icons.sack(64), line, box, style, "centre")
    elif view.prize:
        line = words("picture-prize", safe=safe_name(view.prize, words))
        canvas.counter(_open_safe(view.prize, 76, words), line, box, style, "centre")
    elif view.stage == "showdown":
        canvas.counter(icons.revolver(52), words("picture-showdown"), box, style, "centre")
    elif view.stage == "deal":
        canvas.counter(icons.safe(64), words("picture-deal"), box, style, "centre")
    else:
        line = words("picture-turn", player=words.seat(view.actor))
        canvas.counter(_mark(view.actor), line, box, style, "centre")


def _fight(canvas: Canvas, box: Box, view: DeadwoodView, words: DeadwoodWords) -> None:
    fight = view.fight
    assert fight
    left, rest = box.cut_left(310)
    right, middle = rest.cut_right(310)
    arrow, deed = middle.rows(2)
    canvas.paste(icons.revolver(44), arrow.centre)
    key = "picture-duels" if fight.place is None else "picture-robs"
    canvas.text(
        words(key, place=fight.place or 0), deed, BOLD.sized(28).inked(colours.RED), "centre"
    )
    sides = ((fight.attacker, fight.attack, left), (fight.defender, fight.defence, right))
    for figure, guns, side in sides:
        mark, side = side.cut_left(52, gap=8)
        canvas.paste(_mark(figure), mark.centre)
        name, below = side.rows(2)
        canvas.text(who(figure, words), name, BOLD)
        canvas.text(" + ".join(gun_name(gun, words) for gun in guns) or "?", below, TEXT)
