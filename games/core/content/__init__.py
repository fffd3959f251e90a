"""Content: a game's cards, dice, maps and prices, as validated data."""

from games.core.content.loading import Edition, digest_of, read_folder, read_text
from games.core.content.models import C, Data, Entry, NoOptions, Phrase, Source

__all__ = [
    "C",
    "Data",
    "Edition",
    "Entry",
    "NoOptions",
    "Phrase",
    "Source",
    "digest_of",
    "read_folder",
    "read_text",
]
