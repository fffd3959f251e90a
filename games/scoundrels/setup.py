"""Lays the table out for a new game."""

from games.core import Setup
from games.scoundrels.content import (
    POKER,
    SAFES_IN_A_ZONE,
    SALOON_SIZE,
    TURNS_A_DAY,
    Content,
    Options,
)
from games.scoundrels.state import SPACES, Player, Safe, Scoundrel, Scoundrels, Step


def setup(given: Setup[Content, Options]) -> Scoundrels:
    content, shuffled = given.content, given.chance.shuffled
    wanted = (given.options.days, given.seats)
    deal = next(deal for deal in content.board.deals if (deal.days, deal.players) == wanted)
    traits = shuffled(content.traits_of(1))[: deal.traits] + shuffled(content.traits_of(2))
    jobs = shuffled(content.jobs_of("green"))[: deal.green]
    jobs += shuffled(content.jobs_of("purple"))[: deal.purple] + shuffled(content.jobs_of("black"))
    saloon = list(map(Scoundrel, jobs[:SALOON_SIZE], traits))[::-1]
    safes = {
        f"{key}-{'abcdef'[place]}": Safe(value, unused=place == SAFES_IN_A_ZONE)
        for key, zone in content.zones.items()
        for place, value in enumerate(shuffled(zone.safes))
    }
    players = [_new_player(given, seat) for seat in range(given.seats)]
    first = given.chance.below(given.seats)
    return Scoundrels(
        players, safes, jobs[SALOON_SIZE:], traits[SALOON_SIZE:], saloon, first, active=first
    )


def _new_player(given: Setup[Content, Options], seat: int) -> Player:
    board, cards = given.content.board, given.chance.shuffled(POKER)
    hand = cards[:TURNS_A_DAY]
    return Player(
        leader=given.characters[seat],
        money=board.prices.starting_money,
        hand=sorted(hand, key=POKER.index),
        deck=cards[TURNS_A_DAY:],
        trail=[Step("draw", 1, "".join(hand), 1 << seat)],
        gang=[None] * SPACES,
        marks=list(board.marks.supply),
    )
