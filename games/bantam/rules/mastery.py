"""Rising from novice to journeyman to master of an enterprise."""

from games.bantam.content.schema import MASTER
from games.bantam.events import Advanced
from games.bantam.formulas import queries
from games.bantam.rules import notoriety
from games.bantam.state import BantamTable
from games.bantam.terms.board import Player


def learn(table: BantamTable, me: Player, enterprise: str, lessons: int) -> None:
    """`lessons` takes the player as far as the next level at most."""
    before = queries.level(table.content, me, enterprise)
    me.studied[enterprise] = me.studied.get(enterprise, 0) + lessons
    level = queries.level(table.content, me, enterprise)
    if level == before:
        return
    table.tell(Advanced(me.seat, "master" if level == MASTER else "journeyman", enterprise))
    if level == MASTER:
        notoriety.raise_skill(table, me, table.content.enterprises[enterprise].skill)
        notoriety.change_in_race(table, me, 1)
