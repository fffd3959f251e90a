"""Everything before the deal: joining, leaving, settings and the start."""

from collections.abc import Mapping
from typing import Any, get_args

from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal, language, say
from bot.text.names import distinct, tidy
from games import Match
from games.core.game import AnyGame
from games.core.record import seed_from
from games.core.setup import OptionValue, objection, option_values, read_options, spell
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


def join(transaction: TableTransaction, person: Person) -> None:
    _require_lobby(transaction)
    record = transaction.record
    if record.seat_of(person.id) is not None:
        raise Refusal("already-seated", table=record.id)
    require_invited(record, person)
    _require_room(transaction)
    record.seats.append(seat_for(person, record.seats))


def leave(transaction: TableTransaction, person: Person) -> None:
    _require_lobby(transaction)
    record = transaction.record
    del record.seats[transaction.seat_of(person)]
    if not record.user_ids():
        transaction.close("empty")
    elif person.id == record.host_id:
        record.host_id = record.user_ids()[0]


def add_computer(transaction: TableTransaction, host: Person, level: Level = "easy") -> None:
    _require_lobby(transaction)
    _require_room(transaction)
    transaction.record.seats.append(computer_seat(transaction.record.seats, level))


def seat_key(seat: Seat) -> str:
    """Names a lobby seat in a way that stays true when others leave."""
    return str(seat.user_id) if seat.user_id else seat.name


def remove(transaction: TableTransaction, host: Person, key: str) -> None:
    _require_lobby(transaction)
    seats = transaction.record.seats
    found = [seat for seat in seats if seat_key(seat) == key and seat.user_id != host.id]
    if not found:
        raise Refusal("already-gone")
    seats.remove(found[0])


def open_settings(transaction: TableTransaction, host: Person) -> None:
    _require_lobby(transaction)


def set_pace(transaction: TableTransaction, host: Person, value: str) -> None:
    _require_lobby(transaction)
    transaction.record.rules.pace = _one_of(Pace, value)


def set_policy(transaction: TableTransaction, host: Person, value: str) -> None:
    _require_lobby(transaction)
    transaction.record.rules.policy = _one_of(Policy, value)


def set_option(transaction: TableTransaction, host: Person, setting: str) -> None:
    """`setting` is `name=value`."""
    _require_lobby(transaction)
    name, _, spelling = setting.partition("=")
    for value in option_values(transaction.game).get(name, ()):
        if spell(value) == spelling:
            rules = transaction.record.rules
            rules.options[name] = value
            rules.defaulted = [other for other in rules.defaulted if other != name]
            return
    raise Refusal("bad-setting")


def set_language(transaction: TableTransaction, host: Person, value: str) -> None:
    _require_lobby(transaction)
    if value not in LANGUAGES:
        raise Refusal("bad-setting")
    transaction.record.rules.language = value


def set_pack(
    transaction: TableTransaction, host: Person, name: str, installed: Mapping[str, str]
) -> None:
    """An empty name is the game's own content."""
    _require_lobby(transaction)
    if name and name not in installed:
        raise Refusal("bad-setting")
    transaction.record.rules.pack, transaction.record.rules.pack_digest = (
        name,
        installed.get(name, ""),
    )
    for seat in transaction.record.seats:  # Another pack may have other characters.
        seat.character = None


def invite(transaction: TableTransaction, host: Person, user_ids: list[int]) -> None:
    _require_lobby(transaction)
    transaction.record.rules.invited = user_ids


def pick_character(transaction: TableTransaction, person: Person, character: str | None) -> None:
    _require_lobby(transaction)
    game, seats = transaction.game, transaction.record.seats
    mine = seats[transaction.seat_of(person)]
    if character is not None:
        if not game.characters or character not in game.characters(transaction.edition.content):
            raise Refusal("bad-setting")
        if any(seat.character == character and seat is not mine for seat in seats):
            raise Refusal("character-taken")
    mine.character = character


def slow_defaults(game: AnyGame, record: TableRecord) -> dict[str, OptionValue]:
    """The house rules that the table has for its pace, and not by its host's choice."""
    rules = record.rules
    if record.is_dealt:
        return {name: rules.options[name] for name in rules.defaulted}
    chosen = rules.options.keys() - rules.defaulted
    slow = {} if rules.pace == "live" else game.slow_options
    return {name: value for name, value in slow.items() if name not in chosen}


def options_of(game: AnyGame, record: TableRecord) -> dict[str, OptionValue]:
    rules = record.rules
    chosen = {name: value for name, value in rules.options.items() if name not in rules.defaulted}
    return chosen | slow_defaults(game, record)


def obstacle(game: AnyGame, record: TableRecord) -> Refusal | None:
    """Why the game cannot start as the lobby stands."""
    seats = len(record.seats)
    if seats < game.seats[0]:
        return Refusal("too-few", least=game.seats[0])
    reason = objection(game, read_options(game, options_of(game, record)), seats, language.get())
    return Refusal("options", reason=reason) if reason else None


def start(transaction: TableTransaction, host: Person) -> None:
    _require_lobby(transaction)
    record = transaction.record
    if refusal := obstacle(transaction.game, record):
        raise refusal
    join_ids = [seat.join_id for seat in record.seats if seat.user_id]
    record.seed = seed_from(record.secret, join_ids)
    picked = {n: seat.character for n, seat in enumerate(record.seats) if seat.character}
    rules, seats, seed = record.rules, len(record.seats), int(record.seed, 16)
    game = transaction.game
    rules.options, rules.defaulted = options_of(game, record), [*slow_defaults(game, record)]
    match = Match.start(rules.game, seats, seed, rules.options, picked, transaction.edition)
    transaction.begin(match, join_ids)


def ask_for_rematch(transaction: TableTransaction, person: Person) -> None:
    if transaction.record.is_open:
        raise Refusal("stale")


def _one_of(kind: object, value: str) -> Any:
    if value not in get_args(kind):
        raise Refusal("bad-setting")
    return value


def _require_lobby(transaction: TableTransaction) -> None:
    transaction.require_open()
    if transaction.record.status != "lobby":
        raise Refusal("started", table=transaction.record.id)
    transaction.mark_active()


def _require_room(transaction: TableTransaction) -> None:
    if len(transaction.record.seats) >= transaction.game.seats[-1]:
        raise Refusal("full", most=transaction.game.seats[-1])
