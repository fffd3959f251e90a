"""The Goat's cards, places and figures."""

from games.goat.content.models import (
    SALOON,
    SALOON_ORDER,
    SEATS,
    SET_ASIDE,
    Content,
    Role,
    hats_each,
)

__all__ = ["SALOON", "SALOON_ORDER", "SEATS", "SET_ASIDE", "Content", "Role", "hats_each"]
