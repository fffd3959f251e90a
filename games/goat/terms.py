"""The ids of choices that the rules, the words and the computer share."""

ACCEPT, REFUSE = "accept", "refuse"
