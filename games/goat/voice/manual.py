"""The rules as text."""

from games.core import Section
from games.goat.voice.names import (
    GoatWords,
    tokens,
)


def rules(words: GoatWords) -> list[Section]:
    content = words.content
    values = ", ".join(tokens(token, 1, words) for token in content.tokens)
    figures = content.figures.model_dump(exclude={"source"})
    parts = ("goal", "offer", "last", "town", "saloon", "ours")
    return [words.section(f"rules-{part}", values=values, **figures) for part in parts]
