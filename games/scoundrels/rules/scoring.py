"""The final count."""

from dataclasses import dataclass

from games.scoundrels.state import GameTable


@dataclass(slots=True)
class Score:
    safes: int
    marks: int
    reputation: int
    icons: int

    @property
    def total(self) -> int:
        return self.safes + self.marks + self.reputation + self.icons


def score(table: GameTable, seat: int) -> Score:
    player, content = table.state.players[seat], table.content
    held = [safe for safe in table.state.safes.values() if safe.holder == seat]
    return Score(
        safes=sum(safe.value for safe in held),
        marks=sum(number == safe.value for safe in held for _, number in safe.marks),
        reputation=content.board.reputation.worth(player.reputation),
        icons=sum(content.tech(each.job, each.trait) for each in player.scoundrels()),
    )


def ranking(table: GameTable) -> list[int]:
    """The seats from first to last: by tech, then by money, then by who played most recently."""
    players, order = table.state.players, table.clockwise(table.state.first)
    return sorted(order, key=lambda seat: (score(table, seat).total, players[seat].money))[::-1]
