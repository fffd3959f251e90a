"""What can burn, and the tests to light a fire and to face one."""

from games.bantam.content import Content
from games.bantam.content.schema import Skill, SkillTest
from games.bantam.formulas import queries
from games.bantam.terms.board import Board, Fire
from games.bantam.terms.rolls import Purpose

WAYS: dict[str, tuple[Purpose, Skill]] = {
    "douse": ("douse", "malice"),
    "skirt": ("skirt", "agility"),
    "tame": ("tame", "persuasion"),
}


def test_to_face(fire: Fire, way: str, *, tamed: bool = False) -> SkillTest:
    return SkillTest(skill=WAYS[way][1], target=fire.intensity, penalty=None if tamed else "wound")


def can_burn(board: Board, content: Content, plot: str) -> bool:
    """Whether the ground here can take a fire token."""
    spot = content.plots[plot]
    if spot.hidden or spot.release or not content.tiles[spot.tile].intensity:
        return False
    return not queries.fire_at(board, plot)


def can_ignite(board: Board, content: Content, plot: str) -> bool:
    """On a plot with a cabin, only the cabin can be set alight."""
    if plot in board.cabins:
        return queries.cabin_flames(board, plot) < content.cabin.slots
    return can_burn(board, content, plot)


def test_to_light(board: Board, content: Content, plot: str) -> SkillTest | None:
    if plot in board.cabins:
        return content.cabin.burn
    return content.tiles[content.plots[plot].tile].fire_test


def numbered(board: Board, number: int) -> Fire:
    return next(fire for fire in board.fires if fire.number == number)
