"""Puts a job's figure and a trait's dress together."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from PIL import Image

from games.art import kept
from games.art.colours import INK, mix
from games.scoundrels.content import Content
from games.scoundrels.picture.figures import faces, heads
from games.scoundrels.picture.figures.jobs import FIGURES, LEADERS, STRANGER, Figure
from games.scoundrels.picture.figures.sketch import Sketch
from games.scoundrels.picture.figures.traits import DRESSES, PLAIN, Dress

T = TypeVar("T")

_DRAWN_AT = 280
"""Smaller portraits are shrunk from this size, so that a scoundrel is drawn only once."""
_PEOPLE = [figure for figure in FIGURES.values() if figure.head is heads.human]


def portrait(size: int, job: str | None, trait: str | None, content: Content) -> Image.Image:
    """A square picture of a scoundrel, or of one half of it. It is shared: never draw on it."""
    figure = figure_of(job, content) if job else STRANGER
    return _sized(size, figure, dress_of(trait, content) if trait else PLAIN)


def leader_portrait(size: int, leader: str) -> Image.Image:
    figure = LEADERS.get(leader) or replace(_pick(_PEOPLE, leader), tool=None)
    return _sized(size, figure, replace(PLAIN, eyes=faces.sidelong, mouth=faces.smirk))


def figure_of(job: str, content: Content) -> Figure:
    """A pack's own job is a new person, with the tool of a known job that does the same."""
    if job in FIGURES:
        return FIGURES[job]
    verb = content.jobs[job].does[-1].do
    known = [key for key in content.jobs if key in FIGURES]
    alike = [FIGURES[key] for key in known if content.jobs[key].does[-1].do == verb]
    return replace(
        _pick(_PEOPLE, job),
        hat=_pick(_PEOPLE, f"hat of {job}").hat,
        outfit=_pick(_PEOPLE, f"outfit of {job}").outfit,
        tool=_pick(alike or _PEOPLE, f"tool of {job}").tool,
    )


def dress_of(trait: str, content: Content) -> Dress:
    """A pack's own trait has an expression and a wall, and the sparks of any tech."""
    if trait in DRESSES:
        return DRESSES[trait]
    wall, eyes, mouth = (_pick(list(DRESSES.values()), f"{n} of {trait}") for n in range(3))
    behind = DRESSES["electric"].behind if content.traits[trait].tech else None
    return Dress(wall.wall, eyes.eyes, mouth.mouth, behind)


def _pick(options: Sequence[T], key: str) -> T:
    return options[zlib.crc32(key.encode()) % len(options)]


@kept
def _sized(size: int, figure: Figure, dress: Dress) -> Image.Image:
    drawn = _drawn(max(size, _DRAWN_AT), figure, dress)
    return drawn.resize((size, size), Image.Resampling.HAMMING)


@kept
def _drawn(size: int, figure: Figure, dress: Dress) -> Image.Image:
    pen = Sketch(size)
    pen.rect(0, 0, 100, 100, dress.wall, 0)
    if dress.behind:
        dress.behind(pen)
    pen.tint = dress.tint
    with pen.at(46, 70):
        figure.outfit[0](pen, figure.outfit[1])
    if dress.heads == 1:
        with pen.at(46, 49, 1.1, dress.tilt):
            _head(pen, figure, dress)
    else:
        with pen.at(66, 48, 0.88, 14):
            _head(pen, figure, replace(dress, eyes=faces.angry, mouth=faces.frown))
        with pen.at(28, 51, 0.88, -14):
            _head(pen, figure, dress)
    pen.tint = INK, 0
    if dress.on_body:
        with pen.at(46, 70):
            dress.on_body(pen)
    if dress.held:
        with pen.inset(15, 78, 36, -10):
            dress.held(pen)
    if figure.tool:
        with pen.inset(78, 78, 41, 9):
            figure.tool(pen)
    return pen.finish().convert("RGB")


def _head(pen: Sketch, figure: Figure, dress: Dress) -> None:
    style, hair = figure.hair or (None, INK)
    if style:
        style(pen, hair)
    figure.head(pen, mix(figure.skin, dress.skin, 0.8) if dress.skin else figure.skin)
    if style and style is not heads.fringe:
        heads.hairline(pen, hair)
    if figure.whiskers:
        figure.whiskers(pen, hair)
    if figure.eyewear:
        figure.eyewear(pen)
    if figure.hat:
        figure.hat[0](pen, figure.hat[1])
    dress.eyes(pen)
    with pen.at(0, figure.mouth_drop):
        dress.mouth(pen)
    if dress.on_head:
        dress.on_head(pen)
