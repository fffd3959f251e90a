"""Everything before the deal: joining, leaving, settings and the start."""

from collections.abc import Mapping
from typing import Any, get_args

from bot.referee.transaction import Person, Sitting
from bot.text import Refusal, language, say
from bot.text.names import distinct, tidy
from games import Match
from games.core.game import AnyGame
from games.core.record import seed_from
from games.core.setup import objection, option_values, read_options, spell
from games.core.words import LANGUAGES
from storage.records import Level, Pace, Policy, Seat, TableRecord


def name_at(others: list[Seat], person: Person) -> str:
    name = tidy(person.name) or tidy(person.username) or say("nameless")
    return distinct(name, [seat.name for seat in others])


def seat_for(person: Person, others: list[Seat]) -> Seat:
    return Seat(
        user_id=person.id,
        name=name_at(others, person),
        username=person.username,
        language=person.language,
        join_id=person.click_id,
    )


def computer_seat(others: list[Seat], level: Level) -> Seat:
    taken = {seat.name.casefold() for seat in others}
    names = (name for name in say("computer-names").split("\n") if name.casefold() not in taken)
    return Seat(user_id=None, name=next(names), level=level)


def require_invited(record: TableRecord, person: Person) -> None:
    if record.rules.invited and person.id not in (*record.rules.invited, record.host_id):
        raise Refusal("not-invited", host=f"<@{record.host_id}>")


def join(table: Sitting, person: Person) -> None:
    _require_lobby(table)
    record = table.record
    if record.seat_of(person.id) is not None:
        raise Refusal("already-seated", table=record.id)
    require_invited(record, person)
    _require_room(table)
    record.seats.append(seat_for(person, record.seats))


def leave(table: Sitting, person: Person) -> None:
    _require_lobby(table)
    record = table.record
    del record.seats[table.seat_of(person)]
    if not record.user_ids():
        table.close("empty")
    elif person.id == record.host_id:
        record.host_id = record.user_ids()[0]


def add_computer(table: Sitting, host: Person, level: Level = "easy") -> None:
    require_host(table, host)
    _require_room(table)
    table.record.seats.append(computer_seat(table.record.seats, level))


def seat_key(seat: Seat) -> str:
    """Names a lobby seat in a way that stays true when others leave."""
    return str(seat.user_id) if seat.user_id else seat.name


def remove(table: Sitting, host: Person, key: str) -> None:
    require_host(table, host)
    seats = table.record.seats
    found = [seat for seat in seats if seat_key(seat) == key and seat.user_id != host.id]
    if not found:
        raise Refusal("already-gone")
    seats.remove(found[0])


def set_pace(table: Sitting, host: Person, value: str) -> None:
    require_host(table, host)
    table.record.rules.pace = _one_of(Pace, value)


def set_policy(table: Sitting, host: Person, value: str) -> None:
    require_host(table, host)
    table.record.rules.policy = _one_of(Policy, value)


def set_option(table: Sitting, host: Person, setting: str) -> None:
    """`setting` is `name=value`."""
    require_host(table, host)
    name, _, spelling = setting.partition("=")
    for value in option_values(table.game).get(name, ()):
        if spell(value) == spelling:
            table.record.rules.options[name] = value
            return
    raise Refusal("bad-setting")


def set_language(table: Sitting, host: Person, value: str) -> None:
    require_host(table, host)
    if value not in LANGUAGES:
        raise Refusal("bad-setting")
    table.record.rules.language = value


def set_pack(table: Sitting, host: Person, name: str, installed: Mapping[str, str]) -> None:
    """An empty name is the game's own content."""
    require_host(table, host)
    if name and name not in installed:
        raise Refusal("bad-setting")
    table.record.rules.pack, table.record.rules.pack_digest = name, installed.get(name, "")
    for seat in table.record.seats:  # Another pack may have other characters.
        seat.character = None


def invite(table: Sitting, host: Person, user_ids: list[int]) -> None:
    require_host(table, host)
    table.record.rules.invited = user_ids


def pick_character(table: Sitting, person: Person, character: str | None) -> None:
    _require_lobby(table)
    game, seats = table.game, table.record.seats
    mine = seats[table.seat_of(person)]
    if character is not None:
        if not game.characters or character not in game.characters(table.edition.content):
            raise Refusal("bad-setting")
        if any(seat.character == character and seat is not mine for seat in seats):
            raise Refusal("character-taken")
    mine.character = character


def obstacle(game: AnyGame, record: TableRecord) -> Refusal | None:
    """Why the game cannot start as the lobby stands."""
    seats = len(record.seats)
    if seats < game.seats[0]:
        return Refusal("too-few", least=game.seats[0])
    reason = objection(game, read_options(game, record.rules.options), seats, language.get())
    return Refusal("options", reason=reason) if reason else None


def start(table: Sitting, host: Person) -> None:
    require_host(table, host)
    record = table.record
    if refusal := obstacle(table.game, record):
        raise refusal
    join_ids = [seat.join_id for seat in record.seats if seat.user_id]
    record.seed = seed_from(record.secret, join_ids)
    picked = {n: seat.character for n, seat in enumerate(record.seats) if seat.character}
    rules, seats, seed = record.rules, len(record.seats), int(record.seed, 16)
    match = Match.start(rules.game, seats, seed, rules.options, picked, table.edition)
    table.begin(match, join_ids)


def _one_of(kind: object, value: str) -> Any:
    if value not in get_args(kind):
        raise Refusal("bad-setting")
    return value


def _require_lobby(table: Sitting) -> None:
    table.require_open()
    if table.record.status != "lobby":
        raise Refusal("started", table=table.record.id)
    table.stir()


def require_host(table: Sitting, person: Person) -> None:
    _require_lobby(table)
    if person.id != table.record.host_id:
        raise Refusal("not-host", host=f"<@{table.record.host_id}>")


def _require_room(table: Sitting) -> None:
    if len(table.record.seats) >= table.game.seats[-1]:
        raise Refusal("full", most=table.game.seats[-1])
