"""Moving in a fight: a player's steps, a push, and an enemy's pursuit."""

from games.bantam.content.atlas import indoors, outside
from games.bantam.content.schema import Crossing, SkillTest
from games.bantam.events import Tested, Went
from games.bantam.formulas import fighters, queries
from games.bantam.rules import fainting, firefighting, skills, trails
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Fighter, Player


async def step(table: BantamTable, me: Player, to: str, key: str = "") -> bool:
    """False if a failed test stops the player."""
    board = table.state.board
    fight, side = fighters.current(board), fighters.side_of(board, me.seat)
    fight.last_mover = side
    before = me.at
    if not key and (key := fighters.item_trails(board, table.content, me).get(to, "")):
        fight.sides[side].used_item = True
    if indoors(before) or indoors(to):
        me.at = to
    elif not await trails.cross(table, me, to, key):
        if me.at != before:
            firefighting.scorch(table, me)
        return False
    table.tell(Went(me.seat, "stepped", to))
    firefighting.scorch(table, me)
    return bool(me.vigor) and await trails.creep_in(table, me)


def _steps(table: BantamTable, seat: int) -> list[str]:
    board = table.state.board
    return [*fighters.steps_from(board, table.content, board.players[seat]), ids.STAY]


async def run(table: BantamTable, me: Player, steps: int) -> None:
    board = table.state.board
    for left in range(steps, 0, -1):
        to = await table.ask(me.seat, "step", _steps, skip_forced=True, about=left)
        if to == ids.STAY or not await step(table, me, to):
            return
        # Leaving sight "at any moment" forfeits the brawl, even with steps left to come back.
        if fighters.current(board).brawl and fighters.is_over(board, table.content):
            return


def _landings(table: BantamTable, seat: int) -> list[str]:
    """A push does not end the fight: the opponent lands in sight."""
    board = table.state.board
    atlas = queries.atlas(board, table.content)
    _, theirs = fighters.pair(board, fighters.side_of(board, seat))
    at = fighters.place(board, theirs)
    around = [outside(at)] if indoors(at) else atlas.plain_neighbours(at)
    return [to for to in around if to in atlas.ranges[board.players[seat].at]]


async def push(table: BantamTable, me: Player) -> None:
    if _landings(table, me.seat):
        board = table.state.board
        to = await table.ask(me.seat, "push", _landings, skip_forced=True)
        _, theirs = fighters.pair(board, fighters.side_of(board, me.seat))
        table.tell(Went(fighters.who(board, theirs), "pushed", to))
        _put(table, theirs, to)


def _put(table: BantamTable, fighter: Fighter, to: str) -> None:
    board = table.state.board
    if me := fighters.player_of(board, fighter):
        me.at = to
        firefighting.scorch(table, me)
        return
    board.foes[fighter.lair].at = to
    if queries.fire_at(board, to):
        fainting.wound_foe(table, fighter.lair, 1)


def pursue(table: BantamTable, side: int) -> None:
    """An enemy closes in by the easiest way that keeps its quarry in sight, or gives up."""
    board, content = table.state.board, table.content
    atlas, fight = queries.atlas(board, content), fighters.current(board)
    hunter, quarry = fighters.pair(board, side)
    foe, goal = board.foes[hunter.lair], fighters.place(board, quarry)
    levels, gaps = content.enemies[foe.kind].skills, atlas.ranges[goal]
    ways: list[tuple[int, str, SkillTest | None]] = []
    if indoors(foe.at) or indoors(goal):
        if not board.cabins[outside(goal)].locked:
            ways.append((0, goal, None))
    else:
        for to, way in atlas.links[foe.at].items():
            test = way.test if way else None
            able = test is None or test.skill is None or test.skill in levels
            if able and not (way and way.key) and gaps.get(to, gaps[foe.at]) < gaps[foe.at]:
                ways.append((test.target if test else 0, to, test))
    if not ways:
        fight.called_off, fight.last_mover = "outrun", 1 - side
        return
    _, to, test = min(ways, key=lambda way: way[0])
    if test:
        roll = skills.first_roll(table, test, "pursue", levels[test.skill] if test.skill else 0, to)
        table.tell(Tested(foe.kind, roll))
        if not roll.passed:
            _slip(table, side, test, atlas.links[foe.at][to])
            return
    table.tell(Went(foe.kind, "pursued", to))
    _put(table, hunter, to)


def _slip(table: BantamTable, side: int, test: SkillTest, way: Crossing | None) -> None:
    """An enemy takes a hazard's penalty. It has nobody to pick its stumble, and stays put."""
    board, content = table.state.board, table.content
    hunter, _ = fighters.pair(board, side)
    if test.penalty in ("wound", "faint"):
        wounds = 1 if test.penalty == "wound" else fighters.vigor(board, content, hunter)
        fainting.wound_foe(table, hunter.lair, wounds)
    if way and way.swept_to and fighters.vigor(board, content, hunter):
        fighters.current(board).last_mover = 1 - side
        table.tell(Went(fighters.who(board, hunter), "swept", way.swept_to))
        _put(table, hunter, way.swept_to)
