"""Each seat's rough chance of winning."""

from games.core import shares
from games.goat.state import GoatTable, money, rounds
from games.goat.strategy.easy import HAT


def estimate(table: GoatTable) -> list[float]:
    state, content = table.state, table.content
    scores = [money(player, content) + HAT * player.hats for player in state.players]
    played, figures = state.played, content.figures
    lawless = "sheriff" not in played or "outlaw" in played
    # By the time that the Waitress or the Gambler acts, the Sheriff has been paid.
    if "sheriff" in played and state.acting not in ("waitress", "gambler"):
        if lawless:
            scores[played["outlaw"]] += figures.outlaw_bounty
        else:
            scores[played["sheriff"]] += figures.sheriff_wage
    if lawless and state.robbed_site:
        token = content.locations[state.robbed_site].token
        scores[played["thief"]] += content.worth([token] * state.robbed_tokens)
    for victim in state.swindled:
        scores[played["charlatan"] if lawless else victim] += 1
    return shares(scores, spread=2 + rounds(len(table.seats)) - state.round)
