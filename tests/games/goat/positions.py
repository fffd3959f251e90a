"""Lays a round of the Goat in mid-play, and makes an offer in it."""

from games.goat.state import cards_in_game
from harness.rig import answer, pending, rigged, state_of


def position(hand, *, seats=5, played=None, hats=None, round=1, dealer=0, then=None):
    """Mid-round, with the town stocked once. The deck is in the order of the content."""

    def arrange(table):
        state = table.state
        state.round, state.dealer, state.hand, state.played = round, dealer, hand, played or {}
        rest = [c for c in cards_in_game(table) if c not in hand and c not in state.played]
        state.face_up, state.face_down, *state.deck = rest
        for key, site in state.sites.items():
            site.tokens, site.coins = 1, 0 if key == "saloon" else 2
        for seat, player in enumerate(state.players):
            player.hats = hats[seat] if hats else 2
        active = [seat for seat, player in enumerate(state.players) if player.hats]
        if len(active) == 1:
            state.last_active, state.deck = active[0], []
        if then:
            then(state)

    return rigged("goat", seats, arrange)


def offer(match, card, *, to=None, claim=None, reply="accept"):
    dealer = state_of(match).dealer
    if pending(match).kind == "target":
        answer(match, dealer, "target", to)
    answer(match, dealer, "card", card)
    answer(match, dealer, "claim", claim or card)
    return answer(match, to, "accept", reply)
