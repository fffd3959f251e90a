"""What both the rules and the views work out: where arrows point, and which slots qualify."""

from collections.abc import Sequence

from games.scoundrels.content import POKER, Condition, Side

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


def suits(
    slot: str, condition: Condition | None, own: Sequence[str], others: Sequence[str]
) -> bool:
    """False if the condition is about slots, and this one fails it. The lists are today's."""
    if condition == "copying":
        return slot in others
    return condition != "rising" or all(POKER.index(each) <= POKER.index(slot) for each in own)
