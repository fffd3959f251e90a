"""Content: a game's cards, dice, maps and prices, as validated data."""

from games.core.content.grammar import Noun
from games.core.content.loading import Edition, digest_of, read_folder, read_text
from games.core.content.models import ByLanguage, C, Data, Entry, Id, NoOptions, Phrase, Source

__all__ = [
    "ByLanguage",
    "C",
    "Data",
    "Edition",
    "Entry",
    "Id",
    "NoOptions",
    "Noun",
    "Phrase",
    "Source",
    "digest_of",
    "read_folder",
    "read_text",
]
