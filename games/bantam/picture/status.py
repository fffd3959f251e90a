"""The strips round a seat's picture: what it has, and how far its tasks have come."""

from games.art import BOLD, HEADING, SMALL, SMALL_BOLD, Box, Canvas, Style, icons
from games.art.colours import CREAM, FADED_INK, GREEN, INK, RED, TAN, lighter
from games.bantam.formulas import queries
from games.bantam.picture import props, symbols, things
from games.bantam.terms.board import MAX_WILL, Board, Player
from games.bantam.voice.names import BantamWords

BAR, TASKS = 92, 84
_CAPTION = SMALL.inked(FADED_INK)
_GOAL = Style("bold", SMALL_BOLD.size, narrow=True)


def bar(canvas: Canvas, box: Box, board: Board, me: Player, words: BantamWords) -> None:
    """Grit, vigor, willpower, cash and the pack."""
    content = words.content
    canvas.plate(box, CREAM, INK)
    rest, cells = box.inset(10, 6), []
    for key, width in (("grit", 128), ("vigor", 118), ("will", 128), ("cash", 116), ("pack", 0)):
        cell, rest = rest.cut_left(width or rest.width, gap=6)
        caption, cell = cell.cut_top(32)
        canvas.text(words(f"picture-{key}-caption"), caption, _CAPTION, "centre")
        cells.append(cell)
    grit, vigor, will, cash, pack = cells
    bolts = [symbols.grit(44, n < me.grit) for n in range(max(me.grit, content.manual.grit))]
    canvas.row(bolts, grit, "centre", gap=2)
    health = words("picture-score", points=me.vigor, goal=me.max_vigor)
    canvas.counter(
        props.heart(38), health, vigor, BOLD.inked(RED if me.vigor <= 2 else INK), "centre"
    )
    nerve = words("picture-score", points=me.will, goal=MAX_WILL)
    canvas.counter(symbols.will(38), nerve, will, BOLD, "centre")
    canvas.text(words("dollars", dollars=me.cash), cash, HEADING.sized(36), "centre")
    held = [things.thing(42, goods, content) for goods in me.goods]
    held += [props.empty_slot(42)] * (queries.slots(content, me) - len(me.goods))
    gear = (*me.trophies, *dict.fromkeys(me.items), *queries.company(me))
    canvas.row([*held, *(things.thing(42, it, content) for it in gear)], pack, "centre")


def tasks(canvas: Canvas, box: Box, board: Board, me: Player, words: BantamWords) -> None:
    """A plate for each task, with a line for each of its deeds."""
    content = words.content
    scenario = content.scenarios[board.scenario]
    if scenario.race == "notoriety":
        star, box = box.cut_left(84, gap=2)
        canvas.plate(star, CREAM, INK)
        top, number = star.inset(4, 6).rows(2)
        canvas.paste(props.star(36), top.centre)
        score = words("picture-score", points=me.notoriety, goal=scenario.goal)
        canvas.text(score, number, SMALL_BOLD, "centre")
    listed = queries.tasks(board, content)
    for key, cell in zip(listed, box.columns(len(listed), gap=2), strict=True):
        goals = list(content.tasks[key].goals.items())[:2]
        canvas.plate(cell, lighter(GREEN, 0.68) if key in me.tasks else CREAM, INK)
        rows = cell.inset(7, 7).rows(2)
        for (deed, need), row in zip(goals, rows, strict=False):
            done = need if key in me.tasks else min(me.deeds.get(deed, 0), need)
            text = words(f"picture-deed-{deed}")
            count = words("picture-score", points=done, goal=need)
            icon = symbols.tick(30) if done == need else things.deed(30, deed)
            if len(goals) == 1:
                canvas.text(text, row, _GOAL, "centre")
                canvas.counter(icon, count, rows[1], SMALL_BOLD, "centre")
            else:
                canvas.counter(icon, f"{text} {count}" if need > 1 else text, row, _GOAL, "centre")


def ledger(
    canvas: Canvas, box: Box, board: Board, lit: tuple[int | None, ...], words: BantamWords
) -> None:
    """Everyone's vigor, cash and score, two to a row. The seats in `lit` stand out."""
    content, goal = words.content, words.content.scenarios[board.scenario].goal
    cells = box.grid(min(len(board.players), 2), (len(board.players) + 1) // 2, gap=2)
    for me, cell in zip(board.players, cells, strict=False):
        canvas.plate(cell, CREAM if me.seat in lit else TAN, INK)
        score, row = cell.inset(8, 6).cut_right(112 if goal > 9 else 88)
        cash, row = row.cut_right(62, gap=2)
        vigor, row = row.cut_right(46, gap=2)
        if me.seat == board.wanted:
            poster, row = row.cut_right(32)
            canvas.paste(props.poster(38), poster.centre)
        canvas.nameplate(me.seat, words.seat(me.seat), row.centred(row.width, 42), BOLD.sized(28))
        alive = props.heart(46, label=str(me.vigor)) if me.vigor else icons.skull(42)
        canvas.paste(alive, vigor.centre)
        canvas.text(words("dollars", dollars=me.cash), cash, SMALL_BOLD, "centre")
        points = words("picture-score", points=queries.score(board, content, me), goal=goal)
        canvas.counter(props.star(28), points, score, BOLD.sized(30), "right")
