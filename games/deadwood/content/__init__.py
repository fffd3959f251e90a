"""Deadwood's content: its guns, cards, safes and figures, and its options."""

from typing import Self

from pydantic import model_validator

from games.deadwood.content.checks import faults
from games.deadwood.content.models import DUSTER_DRAW, SAFES_EACH, SEATS, Components, Format, Item
from games.deadwood.content.options import Options, objection

__all__ = [
    "DUSTER_DRAW",
    "SAFES_EACH",
    "SEATS",
    "Content",
    "Format",
    "Item",
    "Options",
    "objection",
]


class Content(Components):
    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if found := list(faults(self)):
            raise ValueError("\n".join(found))
        return self
