"""Which spaces of a gang the reaction arrows link."""

from games.scoundrels.content import Side

NEIGHBOURS: tuple[dict[Side, int], ...] = (
    {"right": 1, "below": 3},
    {"left": 0, "right": 2, "below": 4},
    {"left": 1},
    {"above": 0, "right": 4},
    {"above": 1, "left": 3},
)


def linked(arrows: tuple[Side, ...], space: int) -> list[int]:
    """The spaces that a scoundrel with these arrows follows."""
    return [NEIGHBOURS[space][side] for side in arrows if side in NEIGHBOURS[space]]
