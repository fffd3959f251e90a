"""Bantam West's map, cards, prices and tasks, checked as they are loaded."""

from typing import Self

from pydantic import model_validator

from games.bantam.content.checks import first_fault
from games.bantam.content.files import GEM, HERBS, HIDES, SEATS, SILVER, WOOD, Files
from games.bantam.content.options import Options

__all__ = ["GEM", "HERBS", "HIDES", "SEATS", "SILVER", "WOOD", "Content", "Options"]


class Content(Files):
    """The files, once they are known to agree with each other."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if fault := first_fault(self):
            raise ValueError(fault)
        return self
