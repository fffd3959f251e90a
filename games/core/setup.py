"""Checks what a match is asked to start with, and lays its table."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args, get_origin

from games.core.chance import Chance
from games.core.content import Data
from games.core.errors import BadSetup
from games.core.game import CATALOG, AnyGame, Setup
from games.core.table import Table
from games.core.words import ENGLISH

OptionValue = bool | int | str


def find_game(game_id: str) -> AnyGame:
    if game_id not in CATALOG:
        raise BadSetup(f"There is no game called {game_id!r}. Choose from: {', '.join(CATALOG)}.")
    return CATALOG[game_id]


def check_seats(game: AnyGame, seats: int) -> None:
    if seats not in game.seats:
        raise BadSetup(f"{game.id} takes {game.seats[0]} to {game.seats[-1]} players, not {seats}.")


def option_values(game: AnyGame) -> dict[str, tuple[OptionValue, ...]]:
    """Every option of a game, with the values it takes. An option is a bool or a Literal."""
    return {
        name: get_args(field.annotation)
        if get_origin(field.annotation) is Literal
        else (False, True)
        for name, field in game.options.model_fields.items()
    }


def spell(value: object) -> str:
    """An option's value as people type it, and as message ids have it."""
    return str(value).lower()


def read_options(game: AnyGame, given: Mapping[str, object]) -> Data:
    """Options from values or from their spellings, such as "true" or "3"."""
    known = option_values(game) if given else {}
    values = {}
    for name, value in given.items():
        if name not in known:
            remedy = f"Its options are: {', '.join(known)}." if known else "It has no options."
            raise BadSetup(f"{game.id} has no option {name!r}. {remedy}")
        spellings = {spell(allowed): allowed for allowed in known[name]}
        if spell(value) not in spellings:
            raise BadSetup(f"{name} cannot be {value!r}. Choose from: {', '.join(spellings)}.")
        values[name] = spellings[spell(value)]
    options: Data = game.options(**values)
    return options


def objection(game: AnyGame, options: Data, seats: int, language: str = ENGLISH) -> str | None:
    """Why these options do not suit this many seats, if they do not."""
    key = game.objection(options, seats) if game.objection else None
    return game.words(language=language)(key) if key else None


def suits(game: AnyGame, seats: int, options: Mapping[str, object]) -> bool:
    return objection(game, read_options(game, options), seats) is None


def each_once(game: AnyGame) -> list[tuple[int, dict[str, OptionValue]]]:
    """Set-ups that have every player count, and every value of every option, at least once."""
    setups: list[tuple[int, dict[str, OptionValue]]] = [(seats, {}) for seats in game.seats]
    for name, values in option_values(game).items():
        for value in values:
            if value != game.options.model_fields[name].default:
                counts = [seats for seats in game.seats if suits(game, seats, {name: value})]
                setups += [(seats, {name: value}) for seats in sorted({counts[0], counts[-1]})]
    return setups


def lay_table(
    game: AnyGame,
    seats: int,
    seed: int,
    given: Mapping[str, object],
    characters: Mapping[int, str],
    content: Data | None = None,
    revision: int | None = None,
) -> Table[Any, Any, Any]:
    check_seats(game, seats)
    options = read_options(game, given)
    if reason := objection(game, options, seats):
        raise BadSetup(reason)
    content, revision = content or game.edition.content, revision or game.revision
    chance = Chance.seeded(seed)
    everyone = game.characters(content) if game.characters else ()
    cast = _cast(everyone, seats, characters, chance)
    state = game.setup(Setup(seats, content, options, chance, cast, revision))
    table = Table(state, content, options, seats, chance)
    table.revision = revision
    return table


def _cast(
    everyone: Sequence[str], seats: int, picked: Mapping[int, str], chance: Chance
) -> tuple[str, ...]:
    free = [character for character in everyone if character not in picked.values()]
    if len(free) + len(picked) != len(everyone) or not all(0 <= seat < seats for seat in picked):
        raise BadSetup(f"Give each seat a different character out of: {', '.join(everyone)}.")
    if not everyone:
        return ()
    chance.shuffle(free)
    return tuple(picked.get(seat) or free.pop() for seat in range(seats))
