"""Each seat's rough chance of winning."""

from games.core import shares
from games.goat.state import GoatTable, money
from games.goat.strategy.prospects import Prospects
from games.goat.view import GoatView, view


def estimate(table: GoatTable) -> list[float]:
    seen, content = view(table, None), table.content
    scores: list[float] = [money(player, content) for player in table.state.players]
    # By the time that the Waitress or the Gambler acts, the rest of the Saloon has been paid.
    if seen.acting not in ("waitress", "gambler"):
        prospects = Prospects.of(seen, scores, content)
        if seen.acting == "thief":
            prospects.rob()
        elif seen.acting == "charlatan" and not seen.swindled:
            prospects.swindle(seen.played["charlatan"])
        scores = prospects.scores()
    return shares(scores, spread(seen))


def spread(view: GoatView) -> float:
    """The lead, in dollars, that doubles a seat's odds."""
    return 3 + view.rounds - view.round
