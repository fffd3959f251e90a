"""The picture that goes with a screen. Nothing here is cached, so none can reach another seat."""

from typing import Any

from bot.referee.snapshot import TableSnapshot
from bot.screens.news import game_events
from bot.screens.screen import Picture, digest
from bot.text import say
from bot.text.names import literal, marked
from games.art import drawable_name, to_png
from games.core import Decision
from games.core.voice import MOMENT_EVENTS


def is_text_only(snapshot: TableSnapshot, seat: int) -> bool:
    profile = snapshot.profiles.get(snapshot.record.seats[seat].user_id or 0)
    return profile is not None and profile.text_only


def table_picture(snapshot: TableSnapshot) -> Picture | None:
    if not snapshot.views:
        return None
    game, view, moment = snapshot.game, snapshot.views[None], _moment(snapshot, None)
    words = snapshot.for_pictures
    return Picture(
        digest((view, moment, _names(snapshot), words.language)),
        lambda: to_png(game.pictures.table(view, moment, words)),
        say("picture-description"),
    )


def hand_picture(snapshot: TableSnapshot, seat: int, decision: Decision | None) -> Picture | None:
    if seat not in snapshot.views:
        return None
    view, moment, words = snapshot.views[seat], _moment(snapshot, seat), snapshot.for_pictures
    asked = decision and (decision.kind, decision.choices, decision.about)
    return Picture(
        digest((seat, view, asked, moment, _names(snapshot), words.language)),
        lambda: to_png(snapshot.game.pictures.decision(view, decision, moment, words)),
        say("picture-hand-description"),
    )


def stand_in_names(snapshot: TableSnapshot) -> list[str]:
    """Says who is who, if a picture cannot write someone's name as the text does."""
    drawn = snapshot.for_pictures
    pairs = [
        say("picture-name", drawn=literal(drawn.seat(number)), player=marked(name))
        for number, name in enumerate(_names(snapshot))
        if drawn.seat(number) != drawable_name(name, "") or drawn.seat(number) == "?"
    ]
    return [say("picture-names", names=", ".join(pairs))] if pairs else []


def _moment(snapshot: TableSnapshot, seat: int | None) -> Any:
    rows = [row for row in snapshot.recent if row.reaches(seat)][-MOMENT_EVENTS:]
    return snapshot.game.moment(snapshot.views[seat], game_events(snapshot, rows))


def _names(snapshot: TableSnapshot) -> list[str]:
    return [seat.name for seat in snapshot.record.seats]
