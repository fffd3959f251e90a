"""The fixed figures of the game, and the timings, effects and conditions of its cards."""

from typing import Annotated, Literal, get_args

from pydantic import Field

Slot = Literal["A", "2", "3", "4", "5", "6"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
ZERO = "0"
"""The card that fits no slot. As a slot, it is where that card lies when played face up."""
POKER = (ZERO, *SLOTS)
TURNS_A_DAY = 4
HENCHMEN = 3
SALOON_SIZE = 3
SAFES_IN_A_ZONE = 5
MARK_NUMBERS = range(2, 8)
# Words that stand beside card ids among the choices of a question.
LEADER, ALL, DONE, NONE, SHERIFF = "leader", "all", "done", "none", "sheriff"
Figure = Annotated[int, Field(ge=0, le=99)]
Colour = Literal["green", "purple", "black"]
Side = Literal["left", "right", "above", "below"]
Moment = Literal[
    "slot", "arrow", "hired", "start", "end", "dusk",
    "gained-reputation", "lost-reputation", "earned", "scouted", "fibbed", "recruited",
    "stole", "rival-stole", "abandoned", "office", "suspected", "suspecting", "jailed",
]  # fmt: skip
Verb = Literal[
    "gain", "rob", "rob-each", "rob-half", "repute", "smear",
    "scout", "look", "mark", "erase", "steal", "mark-steal",
    "peek", "read", "foresee", "gamble", "draw", "switch", "testify",
    "jail", "dilemma", "free", "brainwash", "accuse", "recall", "burn",
    "office", "evict", "sell", "swap-jobs", "swap-own-job", "swap-traits",
    "hire-saloon", "hire-discard", "use-gang", "use-saloon", "use-discard",
    "flip", "rebrand", "assay", "foretell", "flaunt", "judge", "lure", "pardon", "upstage",
    "use-rival", "hire-rival",
]  # fmt: skip
CARD_VERBS: frozenset[Verb] = frozenset((
    "peek", "switch", "testify", "brainwash", "accuse", "recall", "burn", "foretell", "flaunt",
    "judge", "lure",
))  # fmt: skip
"""Those that touch a played card or the henchmen on it, which nothing may at the day's end."""
Count = Literal["played", "safes", "gang", "free", "jailed", "marks", "suspicions"]
Condition = Literal[
    "broke", "behind", "clean", "jailed", "poorer", "respected", "watched", "trusted", "watching",
    "copying", "rising", "alone",
]  # fmt: skip
Safes = Literal["town", "unmarked", "own-mark", "rival-mark", "unused", "yours", "rivals"]
