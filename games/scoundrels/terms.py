"""The ids of decisions and choices, which the rules, the voice and the strategy all use."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

Phase = Literal["setup", "start", "played", "dusk"]
StepKind = Literal["draw", "play", "replaced", "recall", "bury", "shuffle", "top", "hand"]

SUSPECT, PASS = "suspect", "pass"
HENCHMAN, REPUTATION = "henchman", "reputation"
SELL, BAIL, BAIL_OTHERS, BRIBE = "sell", "bail", "bail-others", "bribe"
SHUFFLE, LEAVE = "shuffle", "leave"
HAND, TOP = "hand", "top"
AGAIN = "again"
REARRANGE = "rearrange"

# The plans, and the case of the first that covers every claim which it does not list.
SUSPICIONS, STARTER, DILEMMA = "suspicions", "starter", "dilemma"
OTHER_CLAIMS = "others"

CLAIM_KINDS = (SUSPECT, "warning", "showing")
"""The questions that are about one played card, whose `spot` is their `about`."""
SAFE_KINDS = ("scout", "look", "mark", "steal", "mark-steal", "abandon")
"""The questions whose choices are safes."""


@dataclass(slots=True)
class About:
    """What a prompt needs besides the view."""

    card: str
    """The job or strategy card being used, or LEADER."""
    subject: Any = None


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


def read_bail(option: str) -> tuple[int, ...]:
    """The owner of each henchman that a bail option frees."""
    return tuple(map(int, option.partition(":")[2].split("+")))
