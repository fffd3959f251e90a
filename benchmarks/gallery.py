"""Writes out one game's screens as text, and its pictures at a phone's size on contact sheets."""

import argparse
import io
from collections import Counter
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks import phone
from bot.screens.hand import hand_screen
from bot.screens.screen import Menu
from bot.screens.size import words_on
from bot.screens.table import table_screen
from bot.text import speaking
from games import CATALOG
from games.art import on_a_phone, to_png
from games.art.phone import PHONE
from games.core.players import PLAYERS
from games.core.setup import option_values, spell
from games.core.words import LANGUAGES
from harness.showing import ShownTable, step_towards

_COLUMNS, _ROWS, _CAPTION = 4, 3, 18
_TIMES_SHOWN = 1, 6, 30
"""Each kind of decision is shown the first time, and again as the game wears on."""
_MOVES_TO_A_TABLE = 12, 40, 100, 250, 600


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gallery", description=__doc__)
    parser.add_argument("game", choices=CATALOG)
    parser.add_argument("--out", type=Path, required=True, help="a folder")
    parser.add_argument("--seats", type=int, help="the most by default")
    parser.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0])
    parser.add_argument("--player", choices=PLAYERS, default="easy")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--text-only", action="store_true")
    given = parser.parse_args()
    game = CATALOG[given.game]
    known = {f"{n}={spell(v)}": (n, v) for n, values in option_values(game).items() for v in values}
    if unknown := set(given.option) - set(known):
        parser.error(f"there is no option {unknown.pop()!r}; choose from: {', '.join(known)}")
    options, seats = dict(known[option] for option in given.option), given.seats or game.seats[-1]
    table = ShownTable(game.id, seats, given.seed, options, text_only=given.text_only)
    texts, pictures = [], []
    with speaking(given.language):
        for caption, screen, drawn in _screens(table, given.player):
            png = screen.picture and screen.picture.draw()
            size = f"{words_on(screen)} words, {phone.height(screen, png)} px"
            texts.append(f"=== {caption} ({size})\n{_as_text(screen)}\n")
            pictures += [(caption, png)] if png and drawn else []
    pictures += _cards(game, given.language)
    given.out.mkdir(parents=True, exist_ok=True)
    (given.out / "screens.txt").write_text("\n".join(texts), encoding="utf-8")
    for start in range(0, len(pictures), _COLUMNS * _ROWS):
        path = given.out / f"sheet{start // (_COLUMNS * _ROWS) + 1}.png"
        _sheet(pictures[start : start + _COLUMNS * _ROWS]).save(path)
        print(path)
    print(given.out / "screens.txt")


def _screens(table, player):
    """Each with its caption, and whether its picture belongs on a sheet."""
    asked = Counter()
    for move, (decision, picks) in enumerate(table.play(player)):
        seat = decision.seat
        if move in (0, *_MOVES_TO_A_TABLE):
            other = (seat + 1) % table.match.seats
            yield f"{move}: the table", table_screen(table.snapshot(None)), True
            yield f"{move}: seat {other}", hand_screen(table.snapshot(other), other), True
        asked[decision.kind] += 1
        if asked[decision.kind] in _TIMES_SHOWN:
            snapshot, caption = table.snapshot(seat), f"{move}: {decision.kind}, seat {seat}"
            yield caption, hand_screen(snapshot, seat), True
            if opened := step_towards(snapshot, decision, picks[0]):
                yield f"{caption}, second step", hand_screen(snapshot, seat, opened), False
    yield "the end: the table", table_screen(table.snapshot(None)), True
    yield "the end: seat 0", hand_screen(table.snapshot(0), 0), False


def _cards(game, language):
    if not game.guide:
        return []
    words = game.words(language=language)
    kinds = {card.kind: card for card in game.guide.cards(words)}
    return [(card.id, to_png(game.pictures.card(card, words))) for card in kinds.values()]


def _as_text(screen):
    lines = [screen.content, *["[picture]"] * bool(screen.picture)]
    lines += [f"| {line}" for block in screen.blocks for line in block.text.split("\n")]
    for row in screen.rows:
        if isinstance(row, Menu):
            lines += [f"<{row.placeholder}>", *(f"    {i.label} - {i.detail}" for i in row.items)]
        else:
            lines.append(" ".join(f"({button.label})" for button in row))
    return "\n".join(lines)


def _sheet(pictures):
    across, down = PHONE[0] + 10, PHONE[1] + _CAPTION + 4
    sheet = Image.new("RGB", (across * _COLUMNS, down * -(-len(pictures) // _COLUMNS)), "#313338")
    for index, (caption, png) in enumerate(pictures):
        x, y = across * (index % _COLUMNS) + 5, down * (index // _COLUMNS)
        ImageDraw.Draw(sheet).text((x, y + 3), caption, "white")
        sheet.paste(on_a_phone(Image.open(io.BytesIO(png))), (x, y + _CAPTION))
    return sheet


if __name__ == "__main__":
    main()
