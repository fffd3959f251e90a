"""The ids of decisions and choices, which the rules, the voice and the strategy all use."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct

from games.core import Decision

Phase = Literal["setup", "start", "played", "dusk"]
StepKind = Literal["draw", "play", "replaced", "recall", "bury", "shuffle", "top", "hand"]

SUSPECT, PASS = "suspect", "pass"
HENCHMAN, REPUTATION = "henchman", "reputation"
SELL, BAIL, BAIL_OTHERS, BRIBE = "sell", "bail", "bail-others", "bribe"
SELL_AT_ONCE = "sheriff:sell"
"""In place of a hire: a visit to the Sheriff that sells information with no second question."""
SHUFFLE, LEAVE = "shuffle", "leave"
HAND, TOP = "hand", "top"
TRUE, BLUFF = "true", "bluff"
AGAIN = "again"
REARRANGE = "rearrange"

# The plans, and the case of the first that covers every claim which it does not list.
SUSPICIONS, STARTER, DILEMMA = "suspicions", "starter", "dilemma"
OTHER_CLAIMS = "others"

# The habits that the hard player keeps count of.
BLUFFS, SUSPECTS, MARKS_TRULY = "bluffs", "suspects", "marks truly"

CLAIM_KINDS = (SUSPECT, "warning", "showing")
"""The questions that are about one played card, whose `spot` is their `about`."""
SAFE_KINDS = ("scout", "look", "mark", "steal", "mark-steal", "abandon", "assay", "onto")
"""The questions whose choices are safes."""
MARK_KINDS = ("move-mark", "spend-mark", "erase", "flip", "rebrand")
"""The questions whose choices are marks."""


class About(Struct, gc=False):
    """What a prompt needs besides the view."""

    card: str
    """The job or strategy card being used, or LEADER."""
    subject: Any = None


def hiring_fee(decision: Decision) -> int:
    """What a hire costs on top of the scoundrel's own cost."""
    fee: int = decision.about.subject.amount if decision.kind == "hire-rival" else 0
    return fee


def zone_of(safe: str) -> str:
    return safe[:-2]


def spot(owner: int, slot: str) -> str:
    """Names a played card by whose it is and where it lies."""
    return f"{owner}:{slot}"


@cache
def read_spot(name: str) -> tuple[int, str]:
    owner, slot = name.split(":")
    return int(owner), slot


def read_mark(name: str) -> tuple[str, int, int]:
    """The safe, owner and number of a mark that is offered as a choice."""
    key, owner, number = name.split(":")
    return key, int(owner), int(number)


def other_side(number: int) -> int:
    """A mark has 2 and 3, 4 and 5, or 6 and 7."""
    return number ^ 1


def read_bail(option: str) -> tuple[int, ...]:
    """The owner of each henchman that a bail option frees."""
    return tuple(map(int, option.partition(":")[2].split("+")))
