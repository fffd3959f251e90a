"""The hard computer player's search, which all games share."""

from games.core.search.tree import search

__all__ = ["search"]
