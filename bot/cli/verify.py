"""`tinstar verify`: replays the record of a finished game."""

import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.advice import advising
from bot.settings import SetupError
from bot.text.names import tidy
from games import BadSetup
from games.core.content.loading import check_size
from games.core.files import Unreadable, read_text_file
from games.core.record import Mismatch, Record, replay

_MOST_BYTES = 20_000_000
# Memory goes by the number of values. These are twice what fits in a recap, and in a pack.
_MOST_VALUES, _MOST_CONTENT_VALUES = 2_000_000, 500_000


def verify(file: Annotated[Path, typer.Argument(help="The .json file of a recap.")]) -> None:
    """Replay a finished game's record, and check every shuffle and roll."""
    with advising():
        record = _read(file)
        try:
            *_, match = replay(record)
        except Mismatch as mismatch:
            raise SetupError(f"This record does not hold. {mismatch}") from None
    winners = ", ".join(tidy(record.players[seat]) for seat in record.winners or ())
    ending = "The table was ended early." if record.winners is None else f"Won by: {winners}."
    own = record.content_digest == match.game.edition.digest
    typer.echo(
        f"Confirmed: every shuffle and roll of this game of {record.game}, over its "
        f"{len(record.moves)} moves, follows from its secret and the players' Join clicks.\n"
        f"{'Nobody won.' if record.winners == [] else ending}\n"
        f"Content: {'as this release has it' if own else 'a pack, or that of another release'}.\n"
        f"Now check that the lobby showed this hash:\n{record.commitment}"
    )
    if record.deal.revision != match.game.revision:
        typer.echo("The rules have been revised since, so only what players saw was compared.")


def _read(file: Path) -> Record:
    advice = "Name the .json file that Recap, then Log and record, gives at the end of a game."
    try:
        text = read_text_file(file, _MOST_BYTES)
        _check_count(text, _MOST_VALUES)
        record = Record.model_validate_json(text)
        _check_count(record.content, _MOST_CONTENT_VALUES)
    except Unreadable as error:
        raise BadSetup(f"{file}: {error}. {advice}") from None
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        if fault["loc"] == ("format",):
            advice = "If a newer release wrote it, upgrade Tinstar."
        where = "".join(f"{part}: " for part in fault["loc"])
        raise BadSetup(f"{file} is not a record ({where}{fault['msg']}). {advice}") from None
    try:
        content = json.loads(record.content)
    except (ValueError, RecursionError):
        content = None  # The replay says what is wrong with it.
    check_size(content, f"{file}: content")
    return record


def _check_count(text: str, most: int) -> None:
    if sum(map(text.count, ",[{")) > most:
        raise Unreadable(f"holds over {most:,} values, which is more than any game has")
