"""The ids of choices that the rules, the words and the computer share."""

ACCEPT, REFUSE = "accept", "refuse"

CHOOSERS = {"rob": "thief", "swindle": "charlatan", "serve": "waitress", "gamble": "gambler"}
"""The kinds of decision in which a character picks a place or a player, and that character."""

OBVIOUS = ".obvious"
"""In a plan: the richest place or player at that time, or for a gift the poorest."""

ACCEPTS, OFFERS_WELL, OFFERS_LIKE_THE_HAND = "accepts", "offers well", "offers like the hand"
"""The habits that are noted. The last two are a good card, under different cues."""
PICKS_MIDDLING = "picks a middling card"
"""Noted too: that the card offered or named was neither the best nor the worst of the hand."""

ALL = ":all"
"""Follows a seat in a choice: the Charlatan takes all from it, or the Waitress gives it all."""


def seat_in(choice_id: str) -> int:
    return int(choice_id.removesuffix(ALL))
