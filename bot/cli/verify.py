"""`tinstar verify`: replays the record of a finished game."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.advice import advising
from bot.settings import SetupError
from bot.text.names import tidy
from games import BadSetup
from games.core.files import Unreadable, read_text_file
from games.core.record import Mismatch, Record, replay

_MOST_BYTES = 20_000_000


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
        return Record.model_validate_json(read_text_file(file, _MOST_BYTES))
    except Unreadable as error:
        raise BadSetup(f"{file}: {error}. {advice}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"] == ("format",):
            advice = "If a newer release wrote it, upgrade Tinstar."
        where = "".join(f"{part}: " for part in fault["loc"])
        raise BadSetup(f"{file} is not a record ({where}{fault['msg']}). {advice}") from None
