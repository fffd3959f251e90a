"""Computer players. Each is given only what its seat knows, and a generator of its own."""

from collections.abc import Callable, Sequence

from games.core.chance import Chance
from games.core.decisions import Decision
from games.core.errors import IllegalMove
from games.core.match import Match
from games.core.search import search

Player = Callable[[Match, Decision, Chance], Sequence[str]]
"""Picks choice ids. No picks leaves a window alone."""

_WINDOW_PERCENT = 20


def random_player(match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
    if not decision.blocking and not chance.percent(_WINDOW_PERCENT):
        return ()
    if decision.picks[-1] == 1:
        return (chance.pick(decision.choices).id,)
    count = chance.pick(decision.picks)
    return [choice.id for choice in chance.shuffled(decision.choices)[:count]]


def easy_player(match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
    view = match.view(decision.seat)
    return match.game.easy_move(view, decision, match.edition.content, chance)


def hard_player(playouts: int) -> Player:
    """It counts playouts where the bot watches a clock, so that its games repeat."""

    def play(match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
        return search(match, decision, chance, lambda played: played >= playouts)

    return play


PLAYERS: dict[str, Player] = {"random": random_player, "easy": easy_player}


def computer_player(
    level: str, think: int = 200
) -> Callable[[Match, Decision, int], tuple[str, ...]]:
    """The "random", "easy" or "hard" player. `think` is the most playouts for one decision.

    It is called with a match, an open decision of it and a seed, and returns choice ids: the same
    for the same seed, and none to leave a window alone. It does not change the match.
    """
    if isinstance(think, bool) or not isinstance(think, int) or think < 0:
        raise ValueError(f"think is a whole number of playouts, 0 or more, not {think!r}")
    levels = {**PLAYERS, "hard": hard_player(think)}
    player = levels.get(str(level).strip().lower())
    if player is None:
        raise ValueError(f"there is no player {level!r}; choose from: {', '.join(levels)}")

    def play(match: Match, decision: Decision, seed: int) -> tuple[str, ...]:
        for asked in match.decisions():
            if asked.id == decision.id:
                # One seed may serve a whole game without every bluff getting the same roll.
                return tuple(player(match, asked, Chance.seeded(f"{seed}:{asked.id}")))
        raise IllegalMove("that decision is not open")

    return play
