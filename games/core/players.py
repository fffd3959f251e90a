"""Computer players. Each is given only what its seat knows, and a generator of its own."""

from collections.abc import Callable, Sequence

from games.core.chance import Chance
from games.core.decisions import Decision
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
    return match.game.easy(match.view(decision.seat), decision, match.edition.content, chance)


def hard_player(playouts: int) -> Player:
    """It counts playouts where the bot watches a clock, so that its games repeat."""

    def play(match: Match, decision: Decision, chance: Chance) -> Sequence[str]:
        return search(match, decision, chance, lambda played: played >= playouts)

    return play


PLAYERS: dict[str, Player] = {"random": random_player, "easy": easy_player}
