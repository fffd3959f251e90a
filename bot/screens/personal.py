"""A user's own settings and data, and the ballot about silent players."""

from bot.referee.snapshot import TableSnapshot
from bot.referee.votes import is_silent, motions_about, votes_needed
from bot.screens.actions import action
from bot.screens.local_time import local_time_lines
from bot.screens.screen import ROW_LIMIT, Block, Button, Item, Menu, Row, Screen, blocks
from bot.screens.status import table_name
from bot.text import say, timestamp
from storage.records import Profile


def profile_screen(profile: Profile, now: float) -> Screen:
    lines = local_time_lines(profile, now)
    lines.append(say(f"me-notify-{profile.notify}"))
    lines.append(say("me-tips" if profile.tips else "me-no-tips"))
    lines.append(say("me-text-only" if profile.text_only else "me-pictures"))
    away = profile.away_until > now
    lines.append(
        say("me-away", when=timestamp(profile.away_until, "f")) if away else say("me-here")
    )
    return Screen(say("me-title"), blocks([*lines, "", say("me-help")]))


def ballot_screen(snapshot: TableSnapshot, voter: int) -> Screen:
    record = snapshot.record
    rows: list[Row] = []
    for number, seat in enumerate(record.seats):
        if number == voter or not is_silent(record, seat, snapshot.now):
            continue
        labels = {motion: say.label(f"motion-{motion}") for motion in motions_about(seat)}
        items = [Item(motion, label.text, label.detail) for motion, label in labels.items()]
        needed = votes_needed(record, seat, snapshot.now)
        placeholder = say("menu-vote", subject=seat.name, needed=needed)
        rows.append(Menu(action("vote", record.id, number), placeholder, items))
    text = say("ballot-help" if rows else "ballot-empty")
    return Screen(say("ballot-title", table=table_name(record)), [Block(text)], rows[:ROW_LIMIT])


def privacy_screen(keep_days: int, server_days: int) -> Screen:
    buttons = [
        Button(say("button-export"), action("export", 0)),
        Button(say("button-erase"), action("erase", 0), "danger"),
    ]
    text = say("privacy", days=keep_days, server_days=server_days)
    return Screen(say("privacy-title"), [Block(text)], [buttons])


def erasure_screen(games: int) -> Screen:
    buttons = [
        Button(say("button-keep"), action("privacy", 0)),
        Button(say("button-erase-now"), action("erase-now", 0), "danger"),
    ]
    return Screen(say("erase-title"), [Block(say("erase-warning", count=games))], [buttons])
