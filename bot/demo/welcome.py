"""What the page needs before anyone has sat down: its words, and the games on offer."""

from collections import deque
from functools import cache
from itertools import islice
from pathlib import Path
from typing import get_args

from fluent.syntax import ast, parse

from bot.demo.messages import Json
from bot.text import language, say, speaking, words_of
from games import CATALOG, Match
from games.art.png import to_png
from games.core import Chance
from games.core.game import AnyGame
from games.core.players import easy_player
from games.core.setup import option_values, spell
from games.core.simulation import play_out
from games.core.words import ENGLISH, LANGUAGES
from storage.records import Level, Pace

_WORDS = Path(__file__).parents[1] / "locales" / ENGLISH / "demo.ftl"
_COVER_SEATS, _COVER_MOVES = 4, 30


def welcome(game: str, players: int) -> Json:
    """`game` and `players` are those that the command line asked for."""
    return {
        "language": language.get(),
        "languages": {code: say(f"language-{code}") for code in LANGUAGES},
        "words": {key.removeprefix("page-"): say(key) for key in _page_keys()},
        "games": [_game(one) for one in CATALOG.values()],
        "levels": {level: say(f"demo-level-{level}") for level in get_args(Level)},
        "paces": {pace: say(f"demo-pace-{pace}") for pace in get_args(Pace)},
        "name": say("demo-player"),
        "game": game,
        "players": players,
    }


@cache
def cover(game_id: str, spoken: str) -> bytes:
    """The table some way into a game between computer players. Call it in the drawing thread."""
    game = CATALOG[game_id]
    seats = min(game.seats, key=lambda count: abs(count - _COVER_SEATS))
    match = Match.start(game_id, seats=seats, seed=1)
    deque(islice(play_out(match, [easy_player] * seats, Chance.seeded(1)), _COVER_MOVES), 0)
    with speaking(spoken):
        words = words_of(game, say("demo-guests").split("\n")[:seats])
        view = match.view(None)
        return to_png(game.pictures.table(view, game.moment(view, []), words))


def variants(game: AnyGame) -> dict[str, str]:
    """The usual rules, and each change of one option, by its value in the lobby's settings."""
    words, usual = words_of(game), game.options()
    return {"": say("demo-usual-rules")} | {
        f"{name}={spell(value)}": words(f"option-{name}-{spell(value)}")
        for name, values in option_values(game).items()
        for value in values
        if value != getattr(usual, name)
    }


def _game(game: AnyGame) -> Json:
    words = words_of(game)
    return {
        "id": game.id,
        "title": words("title"),
        "line": words("title.detail"),
        "variants": variants(game),
        "seats": list(game.seats),
        "range": say("demo-seats", least=game.seats[0], most=game.seats[-1]),
        "cover": f"/covers/{game.id}.png?language={language.get()}",
    }


@cache
def _page_keys() -> list[str]:
    entries = parse(_WORDS.read_text(encoding="utf-8")).body
    keys = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    return [key for key in keys if key.startswith("page-")]
