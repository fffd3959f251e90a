"""Everything before the deal: joining, leaving, settings and the start."""

from collections.abc import Mapping, Sequence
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
from storage.records import Closing, Level, Pace, Policy, Seat, TableRecord, WhenFull

MOST_GUESTS = 25


def name_at(others: list[Seat], person: Person) -> str:
    name = tidy(person.name) or tidy(person.username) or say("nameless")
    return distinct(name, [seat.name for seat in others])


def new_name(record: TableRecord, person: Person) -> str | None:
    """What a seated person's nickname now makes their name, if it is not that already."""
    if (number := record.seat_of(person.id)) is None:
        return None
    name = name_at([seat for n, seat in enumerate(record.seats) if n != number], person)
    return None if name == record.seats[number].name else name


def rename(transaction: TableTransaction, person: Person) -> None:
    seat = transaction.record.seats[transaction.seat_of(person)]
    seat.name = new_name(transaction.record, person) or seat.name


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
    if {person.id, record.alias(person.id)} & set(record.barred):
        raise Refusal("barred")
    if record.rules.invited and person.id not in (*record.rules.invited, record.host_id):
        raise Refusal("not-invited", host=f"<@{record.host_id}>")


def set_out(
    transaction: TableTransaction,
    *,
    host_plays: bool,
    guests: Sequence[int],
    starts_at: float | None,
    call_role: int | None,
) -> None:
    """Arrange a new lobby. The server's role is called only if nobody has been invited."""
    record, seats = transaction.record, transaction.game.seats
    if record.rules.size is not None and record.rules.size not in seats:
        raise Refusal("table-size", least=seats[0], most=seats[-1])
    if len(guests) > MOST_GUESTS:
        raise Refusal("invite-count", most=MOST_GUESTS)
    record.starts_at = starts_at
    if not host_plays:
        record.seats = []
    call_guests(transaction, guests)
    if not guests and len(record.seats) < capacity(transaction.game, record):
        transaction.send_bulletin("wanted", role_id=call_role)


def join(transaction: TableTransaction, person: Person) -> None:
    _require_lobby(transaction)
    record = transaction.record
    if record.seat_of(person.id) is not None:
        raise Refusal("already-seated", table=record.id)
    require_invited(record, person)
    _require_room(transaction)
    record.seats.append(seat_for(person, record.seats))
    _act_if_full(transaction, person)


def leave(transaction: TableTransaction, person: Person) -> None:
    """A host who gives up their seat is still the host, until they leave again."""
    _require_lobby(transaction)
    record = transaction.record
    if person.id == record.host_id and person.id in record.user_ids() and record.user_ids()[1:]:
        del record.seats[transaction.seat_of(person)]
    else:
        drop(transaction, person.id)


def drop(transaction: TableTransaction, user_id: int) -> None:
    record = transaction.record
    record.seats = [seat for seat in record.seats if seat.user_id != user_id]
    if user_id == record.host_id:
        if record.user_ids():
            record.host_id = record.user_ids()[0]
        else:
            transaction.close("empty")


def close(transaction: TableTransaction, closing: Closing, but: int | None = None) -> None:
    record = transaction.record
    waiting = dict.fromkeys([*record.user_ids(), record.host_id])
    transaction.send_bulletin("closed", [user for user in waiting if user != but])
    transaction.close(closing)


def add_computer(transaction: TableTransaction, host: Person, level: Level = "easy") -> None:
    _require_lobby(transaction)
    _require_room(transaction)
    transaction.record.seats.append(computer_seat(transaction.record.seats, level))
    _act_if_full(transaction, host)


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
    if found[0].user_id:
        transaction.record.barred.append(found[0].user_id)


def open_settings(transaction: TableTransaction, host: Person) -> None:
    _require_lobby(transaction)


def set_pace(transaction: TableTransaction, host: Person, value: str) -> None:
    _require_lobby(transaction)
    settings, pace = transaction.record.rules, _one_of(Pace, value)
    if pace != settings.pace:
        settings.pace, settings.seconds = pace, {}


def set_policy(transaction: TableTransaction, host: Person, value: str) -> None:
    _require_lobby(transaction)
    transaction.record.rules.policy = _one_of(Policy, value)


def set_when_full(transaction: TableTransaction, host: Person, value: str) -> None:
    _require_lobby(transaction)
    transaction.record.rules.when_full = _one_of(WhenFull, value)
    _act_if_full(transaction, host)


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
    record = transaction.record
    record.rules.invited = user_ids
    record.barred = [user for user in record.barred if user not in user_ids]
    call_guests(transaction, user_ids)


def ask_in(transaction: TableTransaction, host: Person, user_ids: list[int]) -> None:
    """Invite people without shutting anyone else out."""
    _require_lobby(transaction)
    record = transaction.record
    if len({*record.guests, *user_ids}) > MOST_GUESTS:
        raise Refusal("invite-count", most=MOST_GUESTS)
    if record.rules.invited:
        record.rules.invited = sorted({*record.rules.invited, *user_ids})
        if len(record.rules.invited) > MOST_GUESTS:
            raise Refusal("invite-count", most=MOST_GUESTS)
    record.barred = [user for user in record.barred if user not in user_ids]
    call_guests(transaction, user_ids)


def call_guests(transaction: TableTransaction, user_ids: Sequence[int]) -> None:
    """Mention those who are not here yet. Nobody is mentioned twice for one table."""
    record = transaction.record
    known = {*record.guests, *record.user_ids(), record.host_id}
    new = [user for user in dict.fromkeys(user_ids) if user not in known]
    record.guests += new
    transaction.send_bulletin("invited", new)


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
    if not record.user_ids():
        return Refusal("no-people")
    reason = objection(game, read_options(game, options_of(game, record)), seats, language.get())
    return Refusal("options", reason=reason) if reason else None


def start(transaction: TableTransaction, host: Person) -> None:
    _require_lobby(transaction)
    record = transaction.record
    if refusal := obstacle(transaction.game, record):
        raise refusal
    _deal(transaction)


def start_on_time(transaction: TableTransaction) -> None:
    """Deal if that is possible. Otherwise it carries on as a lobby with no start time."""
    record = transaction.record
    record.starts_at = None
    transaction.mark_active()
    if obstacle(transaction.game, record):
        transaction.send_bulletin("late", list(dict.fromkeys([record.host_id, *record.user_ids()])))
    else:
        _deal(transaction)


def capacity(game: AnyGame, record: TableRecord) -> int:
    return record.rules.size or game.seats[-1]


def _act_if_full(transaction: TableTransaction, actor: Person) -> None:
    record = transaction.record
    if record.starts_at or len(record.seats) < capacity(transaction.game, record):
        return
    if record.rules.when_full == "start" and not obstacle(transaction.game, record):
        _deal(transaction)
    elif actor.id != record.host_id and not record.told_full:
        record.told_full = True
        transaction.send_bulletin("full", [record.host_id])


def _deal(transaction: TableTransaction) -> None:
    record = transaction.record
    record.starts_at = None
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


def seat_for_rematch(old: TableRecord, transaction: TableTransaction) -> None:
    """The same computer players, and an invitation to the same people."""
    seats = transaction.record.seats
    if old.seat_of(transaction.record.host_id) is None:  # They hosted without playing.
        seats.clear()
    transaction.record.barred = [user for user in old.barred if user > 0]
    for seat in old.seats:
        if seat.dealt_to is None:
            name = distinct(seat.name, [other.name for other in seats])
            seats.append(Seat(user_id=None, name=name, level=seat.level))
    conceders = [seat.dealt_to or 0 for seat in old.seats if seat.conceded]
    call_guests(transaction, [*old.user_ids(), *(user for user in conceders if user > 0)])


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
    most = capacity(transaction.game, transaction.record)
    if len(transaction.record.seats) >= most:
        raise Refusal("full", most=most)
