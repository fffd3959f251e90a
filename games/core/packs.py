"""Content packs: an edited copy of a game's content. A pack is data only."""

import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from games.core import limits
from games.core.chance import Chance
from games.core.content.loading import MANIFEST, Edition, read_folder, read_toml
from games.core.errors import BadContent
from games.core.game import CATALOG, AnyGame
from games.core.match import Match
from games.core.players import PLAYERS
from games.core.setup import each_once
from games.core.simulation import play_out
from games.core.words import LANGUAGES

MOST_BYTES = 1_000_000
_NAME = re.compile(r"[^\W_](?:[\w '’.-]{0,30}[^\W_])?")
MOST_MOVES = 50_000
_MOVES_BETWEEN_CHECKS = 7
_MANIFEST_TEXT = """\
# A content pack for Tinstar. Edit the other files in this folder, then run:
#     tinstar pack check FOLDER
# Where you type in what your box says, set that entry's source to "rulebook".
# Names are by language (en, fr, it). English stands in for one that you leave out.

# Leave this as it is.
game = "{game}"
# What the lobby calls this pack: up to 32 letters, digits and spaces.
name = "My box"
"""


@dataclass(frozen=True)
class Pack:
    game: AnyGame
    name: str
    edition: Edition[Any]


def export(game: AnyGame, folder: Path) -> None:
    try:
        if folder.exists() and any(folder.iterdir()):
            raise BadContent(f"{folder} is not empty. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for path in (game.folder / "content").glob("*.toml"):
            shutil.copyfile(path, folder / path.name)
        (folder / MANIFEST).write_text(_MANIFEST_TEXT.format(game=game.id), encoding="utf-8")
    except OSError as error:
        raise BadContent(f"Cannot write to {folder}: {error.strerror}. Name another.") from None


def read(folder: Path) -> Pack:
    if not (folder / MANIFEST).is_file():
        raise BadContent(f"{folder} has no {MANIFEST}. Name a folder made by `pack export`.")
    if sum(path.stat().st_size for path in folder.glob("*.toml") if path.is_file()) > MOST_BYTES:
        raise BadContent(f"{folder}: its TOML files are over the limit of {MOST_BYTES:,} bytes.")
    manifest = read_toml(folder / MANIFEST)
    game_id, name = manifest.pop("game", None), manifest.pop("name", None)
    if not isinstance(game_id, str) or (game_id := game_id.strip().lower()) not in CATALOG:
        raise BadContent(f"{MANIFEST}: game: set it to one of: {', '.join(CATALOG)}")
    if not isinstance(name, str) or not _NAME.fullmatch(name := " ".join(name.split())):
        raise BadContent(f"{MANIFEST}: name: use 1 to 32 letters, digits and spaces, in quotes")
    if manifest:
        raise BadContent(f"{MANIFEST}: {next(iter(manifest))}: is not a known field. Remove it")
    game = CATALOG[game_id]
    return Pack(game, name, read_folder(game.content, folder))


def trials(pack: Pack) -> Iterator[str]:
    """Play each player count and each option, yielding each game's description as it begins."""
    game, content = pack.game, pack.edition.content
    for language in LANGUAGES:
        _require_fit(limits.fixed_texts(game, game.words(content=content, language=language)))
    for seed, (seats, options) in enumerate(each_once(game)):
        for player in PLAYERS:
            settings = "".join(f", {name}={value}" for name, value in options.items())
            yield (trial := f"{seats} {player} players{settings}")
            try:
                _play(Match.start(game.id, seats, seed, options, edition=pack.edition), player)
            except BadContent:
                raise
            except Exception as error:
                cause = error.__cause__ or error
                raise BadContent(
                    f"A trial game with {trial} broke down ({type(cause).__name__}: {cause}). "
                    "Are there enough cards for that many? Undo your edits in turn to find it."
                ) from None


def _play(match: Match, player: str) -> None:
    events = list(match.events)
    moves = play_out(match, [PLAYERS[player]] * match.seats, Chance.seeded(match.seats))
    for count, _ in enumerate(moves):
        events += match.events
        if count > MOST_MOVES:
            raise ValueError("it does not end")
        if count % _MOVES_BETWEEN_CHECKS == 0 or match.result:
            _require_fit(limits.position_texts(match, LANGUAGES[count % len(LANGUAGES)]))
    for language in LANGUAGES:
        _require_fit(limits.story_texts(match, events, language))
    words = match.game.words(limits.PLAIN_NAMES, match.edition.content)
    view = match.view(None)
    match.game.pictures.table(view, match.game.moment(view, []), words)


def _require_fit(measures: Iterable[limits.Measure]) -> None:
    if found := limits.overruns(measures):
        raise BadContent(f"Too long for Discord: {found[0]}. Shorten the names in it.")
