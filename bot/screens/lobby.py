"""The lobby, the host's settings, and the choice of character."""

from collections.abc import Iterable, Iterator
from typing import get_args

from bot.referee.lobby import capacity, obstacle, options_of, seat_key, slow_defaults
from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.controls import explained
from bot.screens.pace import length_lines, pace_label, pace_menu
from bot.screens.screen import MENU_LIMIT, Button, Item, Menu, Picker, Row, Screen, blocks
from bot.screens.status import standstill, table_name
from bot.text import say, timestamp
from bot.text.names import literal, marked
from games.core import Label
from games.core.setup import option_values, read_options, spell
from games.core.words import LANGUAGES
from storage.records import Policy, Seat, TableRecord, WhenFull

RANDOM_CHARACTER = "-"
# The settings that share a menu with the game's own options, whose names have no dot.
LANGUAGE, PACK, WHEN_FULL = "table.language", "table.pack", "table.full"


def lobby_screen(snapshot: TableSnapshot) -> Screen:
    record, game, words = snapshot.record, snapshot.game, snapshot.plain
    seated = ", ".join(_player_line(snapshot, seat) for seat in record.seats)
    players = (
        f"{say('lobby-players', count=len(record.seats), most=capacity(game, record))} {seated}"
    )
    seal = say("lobby-seal", hash=snapshot.commitment)
    if record.status != "lobby":
        ending = standstill(snapshot) if not record.is_open else [say("lobby-started")]
        return Screen(table_name(record), blocks([players, *_gist(snapshot), *ending, seal]))
    problem = obstacle(game, record)
    lines = [words("title.detail"), "", players, *_gist(snapshot), *length_lines(snapshot), ""]
    lines += [*([str(problem)] if problem else []), *_start(record, ready=not problem)]
    lines += standstill(snapshot)
    lines += [say("lobby-dms"), seal]
    more = [
        Button(say("button-hard"), action("hard", record.id)),
        Button(say("button-settings"), action("settings", record.id)),
        Button(say("button-rules"), action("rules", record.id)),
    ]
    if len(record.seats) < capacity(game, record):
        more.insert(0, Button(say("button-invite"), action("ask", record.id)))
    if game.characters:
        more.insert(-2, Button(say("button-character"), action("characters", record.id)))
    seating = [
        Button(say("button-join"), action("join", record.id), "primary"),
        Button(say("button-leave"), action("leave", record.id)),
        Button(say("button-computer"), action("computer", record.id)),
        Button(say("button-start"), action("start", record.id), "success"),
    ]
    return Screen(table_name(record), blocks(lines), [seating, more])


def settings_screen(snapshot: TableSnapshot, packs: Iterable[str]) -> Screen:
    record, rules = snapshot.record, snapshot.record.rules
    policies = [_item(p, say.label(f"policy-{p}"), p == rules.policy) for p in get_args(Policy)]
    rows: list[Row] = [
        pace_menu(record),
        Menu(action("set-policy", record.id), say("menu-policy"), policies),
    ]
    options = read_options(snapshot.game, options_of(snapshot.game, record))
    changes = [
        _item(f"{name}={spell(value)}", snapshot.plain.label(f"option-{name}-{spell(value)}"))
        for name, values in option_values(snapshot.game).items()
        for value in values
        if value != getattr(options, name)
    ]
    changes += [
        _item(f"{WHEN_FULL}={value}", say.label(f"when-full-{value}"))
        for value in get_args(WhenFull)
        if value != rules.when_full
    ]
    changes += [_item(f"{LANGUAGE}={c}", _language(c)) for c in LANGUAGES if c != rules.language]
    changes += [_item(f"{PACK}={name}", _pack(name)) for name in ("", *packs) if name != rules.pack]
    rows.append(Menu(action("set-option", record.id), say("menu-option"), changes[:MENU_LIMIT]))
    if guests := [Item(seat_key(s), s.name) for s in record.seats if s.user_id != record.host_id]:
        rows.append(Menu(action("remove", record.id), say("menu-remove"), guests))
    rows.append(Picker("user", action("invite", record.id), say("menu-invite"), rules.invited))
    lines = _settings_lines(snapshot)
    if problem := obstacle(snapshot.game, record):
        lines += ["", str(problem)]
    return Screen(say("settings-title", table=table_name(record)), blocks(lines), rows)


def invitation_screen(record: TableRecord) -> Screen:
    picker = Picker("user", action("ask-in", record.id), say("menu-ask-in"), ())
    return Screen(say("ask-in-title", table=table_name(record)), rows=[picker])


def character_screen(snapshot: TableSnapshot, mine: Seat) -> Screen:
    game, words = snapshot.game, snapshot.plain
    taken = {seat.character for seat in snapshot.record.seats if seat is not mine}
    items = [_item(RANDOM_CHARACTER, say.label("character-random"), mine.character is None)]
    if game.characters and game.voice.character:
        items += [
            _item(character, game.voice.character(character, words), character == mine.character)
            for character in game.characters(words.content)
            if character not in taken
        ]
    menu = Menu(action("set-character", snapshot.record.id), say("menu-character"), items)
    return Screen(say("character-title", table=table_name(snapshot.record)), rows=[menu])


def _start(record: TableRecord, *, ready: bool) -> list[str]:
    """Who is in charge if they do not play, and what will start the game."""
    seated = record.host_id in record.user_ids()
    lines = [] if seated else [say("lobby-host", host=f"<@{record.host_id}>")]
    if record.starts_at:
        when = {"date": timestamp(record.starts_at, "F"), "when": timestamp(record.starts_at)}
        return [*lines, say("lobby-starts-at", **when)]
    if record.rules.when_full == "start":
        return [*lines, say("lobby-starts-full")]
    return [*lines, say("lobby-ready")] if ready else lines


def _item(value: str, label: Label, chosen: bool = False) -> Item:
    return Item(value, label.text, label.detail, chosen)


def _language(code: str) -> Label:
    return say.label("table-language", language=say(f"language-{code}"))


def _pack(name: str) -> Label:
    return say.label("pack", name=name) if name else say.label("no-pack")


def _player_line(snapshot: TableSnapshot, seat: Seat) -> str:
    notes = []
    if seat.user_id == snapshot.record.host_id:
        notes.append(say("role-host"))
    if seat.user_id is None:
        notes.append(say(f"role-{seat.level}"))
    if seat.character and snapshot.game.voice.character:
        notes.append(literal(snapshot.game.voice.character(seat.character, snapshot.plain).text))
    return f"{marked(seat.name)} ({', '.join(notes)})" if notes else marked(seat.name)


def _gist(snapshot: TableSnapshot) -> list[str]:
    """The pace, and whatever differs from a usual table. The host's settings have all of it."""
    settings, game = snapshot.record.rules, snapshot.game
    labels, usual = [pace_label(settings)], dict(game.options())
    if settings.pace != "none" and settings.policy == "wait":
        labels.append(say.label("policy-wait"))
    options = [line for name, value, line in _option_lines(snapshot) if value != usual[name]]
    pack = [explained(_pack(settings.pack))] if settings.pack else []
    return [*map(explained, labels), *options, *pack, *_invited(snapshot)]


def _settings_lines(snapshot: TableSnapshot) -> list[str]:
    settings = snapshot.record.rules
    labels = [pace_label(settings)]
    if settings.pace != "none":
        labels.append(say.label(f"policy-{settings.policy}"))
    options = [line for _, _, line in _option_lines(snapshot)]
    last = [*([_pack(settings.pack)] if settings.pack else []), _language(settings.language)]
    return [*map(explained, labels), *options, *map(explained, last), *_invited(snapshot)]


def _option_lines(snapshot: TableSnapshot) -> Iterator[tuple[str, object, str]]:
    """Each of the game's options, with its value and its line."""
    game, record = snapshot.game, snapshot.record
    for name, value in read_options(game, options_of(game, record)):
        line = explained(snapshot.plain.label(f"option-{name}-{spell(value)}"))
        ours = name in slow_defaults(game, record)
        yield name, value, say("lobby-slow-default", option=line) if ours else line


def _invited(snapshot: TableSnapshot) -> list[str]:
    invited = [f"<@{user}>" for user in snapshot.record.rules.invited]
    return [say("lobby-invited", people=say.join(invited))] if invited else []
