"""The map round one player: what they can reach, at what cost, and where their tasks lead."""

from PIL.Image import Image

from games.art import DECISION_HEIGHT, WIDTH, Canvas
from games.bantam.content.atlas import outside
from games.bantam.formulas import fighters, queries, routes
from games.bantam.picture import moment as moment_picture
from games.bantam.picture import status, symbols
from games.bantam.picture.map_window import MapWindow
from games.bantam.terms import ids
from games.bantam.view import BantamView, Moment
from games.bantam.voice.names import BantamWords
from games.core import Decision

_FOR_BUTTONS = 48
"""The day's menu has more of them than other decisions, and must fit on the same screen."""


def draw(
    view: BantamView, decision: Decision | None, moment: Moment | None, words: BantamWords
) -> Image:
    board, me, kind = view.board, view.me, decision.kind if decision else ""
    canvas = Canvas(WIDTH, DECISION_HEIGHT - _FOR_BUTTONS * (kind == "day"))
    top, rest = canvas.box.cut_top(status.BAR)
    foot, middle = rest.cut_bottom(status.TASKS)
    status.bar(canvas, top, board, me, words)
    status.tasks(canvas, foot, board, me, words)
    targets = _targets(view, decision, words) if decision else []
    focus = [me.at, *targets]
    if decision and kind == ids.MOVE:
        plots = queries.atlas(board, words.content).plots
        focus = [*(key for key, plot in plots.items() if plot.tile == decision.about), me.at]
    ground = MapWindow(board, words, middle.width, middle.height, focus)
    for place in targets:
        ground.light(place)
    for move in decision.about.moves if decision and kind == "day" else ():
        route = routes.route_of(board, words.content, me, *move.split(":"))
        ground.route((outside(me.at), *route), me.seat)
    ground.pieces(me.seat)
    if kind in ("day", ids.MOVE):
        _costs(ground, view, words, everywhere=kind == ids.MOVE)
    ground.show(canvas, middle)
    if moment and moment.who == me.seat and moment.dice and kind == "day":
        high = ground.point(me.at)[1] < middle.height / 2
        edge = (middle.cut_bottom if high else middle.cut_top)(moment_picture.HEIGHT)[0]
        moment_picture.draw(canvas, edge, moment, words.content)
    return canvas.image


def _targets(view: BantamView, decision: Decision, words: BantamWords) -> list[str]:
    """The places that the choices are about."""
    board, offered = view.board, [choice.id.split(":") for choice in decision.choices]
    if decision.kind == "day":
        return [stop.plot for stop in decision.about.moves.values()]
    if decision.kind == "fight":
        found = [fighters.place(board, fighters.fighter_for(it[1])) for it in offered if it[1:]]
    elif decision.kind == ids.MOVE:
        found = []
    else:
        found = [it[-1] for it in offered if outside(it[-1]) in words.content.plots]
    return list(dict.fromkeys(found))


def _costs(ground: MapWindow, view: BantamView, words: BantamWords, *, everywhere: bool) -> None:
    """The safe way's, where there is one. Unless `everywhere`, bare plots are left clear."""
    board, content, me = view.board, words.content, view.me
    verbs: dict[str, str] = {}
    for moves in routes.destinations(board, content, me).values():
        for verb, plot in (move.split(":") for move in moves):
            if verb == ids.SAFE or plot not in verbs:
                verbs[plot] = verb
    busy = {*board.chests, *(foe.at for foe in board.foes.values())}
    busy |= {content.missions[key].plot for key in board.missions}
    for plot, verb in verbs.items():
        spot = content.plots[plot]
        if not (everywhere or plot in busy or spot.resource or spot.building or spot.rest):
            continue
        steps = len(routes.route_of(board, content, me, verb, plot))
        grit = routes.grit_for(steps, queries.speed(content, me), board.today.steps)
        ground.badge(symbols.cost(34, grit, verb == ids.RISKY), plot)
