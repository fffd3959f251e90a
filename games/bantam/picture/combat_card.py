"""A combat card as a card: its kind, its range, what it does and what it cancels."""

from games.art import HEADING, MIN_TEXT, Box, Canvas, Style, icons, text_width
from games.art.colours import CREAM, FADED_INK, GOLD, INK, RED, TAN, lighter
from games.bantam.formulas.fighters import Aim
from games.bantam.picture import props, symbols, things
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords
from games.core.words import capitalised

_TEXT, _BOLD = Style("text", MIN_TEXT, narrow=True), Style("bold", MIN_TEXT, narrow=True)
_LINE = 34


def draw(
    canvas: Canvas,
    box: Box,
    key: str,
    words: BantamWords,
    aim: Aim | None = None,
    *,
    price: str = "",
    famous: bool = False,
    lit: bool = False,
    dim: bool = False,
    cancelled: bool = False,
) -> None:
    """With an `aim`, its tests are given as that player's odds. A `famous` one scores."""
    card = words.content.combat_cards[key]
    paint = symbols.PAINTS[card.icon]
    if lit:
        canvas.plate(box.inset(-6), GOLD)
    canvas.plate(box, TAN if dim or cancelled else CREAM, INK)
    title, rest = box.inset(5).cut_top(_LINE + 6)
    if price:
        tag, title = title.cut_right(76)
        canvas.plate(tag, CREAM if dim else GOLD, INK)
        canvas.text(price, tag.inset(5, 0), HEADING.sized(30), "centre")
    canvas.plate(title, lighter(paint, 0.25) if dim else paint)
    name = names.thing(key, words)
    canvas.text(name, title.inset(4, 0), Style("bold", 28, CREAM), "centre")
    window, rest = rest.cut_top(min(max(rest.height - 5 * _LINE, 76), 150))
    kind_name = words(f"icon-{card.icon}")
    spare = window.width - text_width(kind_name, _BOLD)
    art, side = window.cut_left(min(window.width * 9 // 20, spare))
    size = min(window.height - 8, art.width * 9 // 10)
    canvas.paste(things.thing(size, key, words.content), art.centre)
    kind, reach = side.centred(side.width, 2 * _LINE).rows(2)
    canvas.text(kind_name, kind, _BOLD.inked(paint), "centre")
    distance = words("picture-reach", range="any" if card.range is None else card.range)
    canvas.text(distance, reach, _TEXT.inked(RED if dim and not price else FADED_INK), "centre")
    foot, rest = rest.cut_bottom(_LINE + 2)
    canvas.plate(foot, lighter(symbols.PAINTS[card.cancels], 0.72))
    beats = words("picture-cancels", icon=words(f"icon-{card.cancels}.cancelled"))
    canvas.text(beats, foot.inset(2, 0), _TEXT, "centre")
    canvas.paragraph(_effects(key, words, aim), rest.inset(3, 0), Style("bold", 28), "centre")
    if famous:
        canvas.paste(props.star(44), (art.x + 20, art.y + 24))
    if cancelled:
        canvas.paste(icons.cross(size), art.centre)


def _effects(key: str, words: BantamWords, aim: Aim | None) -> str:
    card = words.content.combat_cards[key]
    joiner = words("card-or") if card.either else " +\u00a0"
    text = capitalised(joiner.join(names.actions(key, card.primary, words, aim)))
    if card.immediate:
        text = words("picture-first", actions=text)
    if card.special:
        text += "\n" + words("picture-special", power=names.special(card.special, words))
    return text
