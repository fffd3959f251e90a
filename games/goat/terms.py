"""The ids of choices that the rules, the words and the computer share."""

ACCEPT, REFUSE = "accept", "refuse"

CHOOSERS = {"rob": "thief", "swindle": "charlatan", "serve": "waitress", "gamble": "gambler"}
"""The kinds of decision in which a character picks a place or a player, and that character."""

OBVIOUS = ".obvious"
"""In a plan: the richest place or player at that time, or for a gift the poorest."""
