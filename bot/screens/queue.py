"""The screen on which someone ticks what they would play, and sees their place in the queue."""

from collections.abc import Iterable, Sequence
from typing import get_args

from bot.clubs.queue import LIVE_LAPSE_HOURS, SLOW_LAPSE_DAYS, lapses_at
from bot.screens.actions import action, is_number
from bot.screens.pace import pace_label
from bot.screens.screen import MENU_LIMIT, Button, Item, Menu, Row, Screen, blocks
from bot.screens.status import table_link, table_name
from bot.text import Refusal, say, timestamp, words_of
from games import CATALOG
from storage.club_records import QueueEntry, Wishes
from storage.records import Pace, TableRecord, TableSettings

_LEAST_PLAYERS = range(2, 6)


def ticking_screen(wishes: Wishes, others: Sequence[QueueEntry]) -> Screen:
    """Nothing is stored until its button is pressed, so the ticks travel in its custom ids."""
    ticks = _bits(wishes.games, CATALOG), _bits(wishes.paces, get_args(Pace)), wishes.least

    def menu(name: str, items: list[Item], most: int) -> Menu:
        ticking = action("queue-tick", 0, name, *ticks)
        return Menu(ticking, say(f"menu-queue-{name}"), items, range(1, most + 1))

    games = [
        Item(game, _title(game), _waiting(game, others), game in wishes.games)
        for game in list(CATALOG)[:MENU_LIMIT]
    ]
    labels = {pace: pace_label(TableSettings(game="", pace=pace)) for pace in get_args(Pace)}
    paces = [Item(pace, one.text, one.detail, pace in wishes.paces) for pace, one in labels.items()]
    sizes = [
        Item(str(least), say("queue-least", least=least), chosen=least == wishes.least)
        for least in _LEAST_PLAYERS
    ]
    rows: list[Row] = [
        menu("games", games, len(games)),
        menu("paces", paces, len(paces)),
        menu("least", sizes, 1),
        [Button(say("button-queue"), action("queue-enter", 0, *ticks), "success")],
    ]
    terms = say("queue-terms", hours=LIVE_LAPSE_HOURS, days=SLOW_LAPSE_DAYS)
    return Screen(say("queue-title", count=len(others)), blocks([terms]), rows)


def waiting_screen(entry: QueueEntry, now: float) -> Screen:
    wishes = entry.wishes
    lines = [
        say("queue-wants", games=say.either(map(_title, wishes.games)), least=wishes.least),
        *(
            say("queue-lapses", pace=say(f"pace-{pace}"), when=timestamp(lapses_at(entry, pace)))
            for pace in wishes.paces
            if lapses_at(entry, pace) > now
        ),
    ]
    buttons = [
        Button(say("button-queue-change"), action("queue-change", 0)),
        Button(say("button-queue-leave"), action("queue-leave", 0)),
    ]
    return Screen(say("queue-waiting"), blocks(lines), [buttons])


def found_screen(record: TableRecord) -> Screen:
    hand = Button(say("button-hand"), action("hand", record.id), "success")
    text = say("queue-found", table=table_name(record), link=table_link(record))
    return Screen(text, rows=[[hand]])


def read_ticks(ticks: Sequence[str], menu: str = "", picked: Sequence[str] = ()) -> Wishes:
    """What a control of `ticking_screen` stands for, with what was `picked` from its `menu`."""
    if len(ticks) != 3 or not all(map(is_number, ticks)):
        raise Refusal("outdated")

    def chosen(name: str, bits: str, among: Iterable[str]) -> list[str]:
        if name == menu:
            return [one for one in among if one in picked]
        return [one for n, one in enumerate(among) if int(bits) >> n & 1]

    games, paces = chosen("games", ticks[0], CATALOG), chosen("paces", ticks[1], get_args(Pace))
    least = "".join(picked) if menu == "least" else ticks[2]
    if not (games and paces and least in map(str, _LEAST_PLAYERS)):
        raise Refusal("bad-setting")
    return Wishes.model_validate({"games": games, "paces": paces, "least": least})


def _bits(chosen: Sequence[str], among: Iterable[str]) -> int:
    return sum(1 << n for n, one in enumerate(among) if one in chosen)


def _title(game: str) -> str:
    return words_of(CATALOG[game])("title.short")


def _waiting(game: str, others: Sequence[QueueEntry]) -> str:
    count = sum(game in one.wishes.games for one in others)
    return say("queue-others", count=count) if count else ""
