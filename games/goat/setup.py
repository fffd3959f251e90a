"""Lays the Goat's table."""

from games.core import NoOptions, Setup
from games.goat.content import SALOON, Content
from games.goat.state import Goat, Player, Site, gain


def setup(given: Setup[Content, NoOptions]) -> Goat:
    content = given.content
    state = Goat(
        players=[Player(content.figures.starting_coins, []) for _ in range(given.seats)],
        sites={key: Site() for key, at in content.locations.items() if given.seats in at.seats},
        dealer=given.chance.below(given.seats),
        gains=[],
    )
    for seat in range(given.seats):
        gain(state, seat, content.locations[SALOON].token)
    return state
