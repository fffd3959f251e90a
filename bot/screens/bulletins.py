"""Messages that are sent once: invitations, calls for players, and a league's news."""

from bot.screens.actions import action
from bot.screens.screen import Button, Screen
from bot.screens.status import table_name
from bot.text import say, timestamp, words_of
from bot.text.names import marked
from games import CATALOG
from storage.club_records import League
from storage.records import Bulletin, TableRecord

# By a bulletin's kind: the label and the verb of its button.
_BUTTONS = {
    "invited": ("join", "rsvp"),
    "wanted": ("join", "rsvp"),
    "found": ("hand", "hand"),
    "full": ("start", "start-now"),
    "would-end": ("agree", "call-off"),
    "queue": ("queue", "queue"),
    "league-silent": ("join", "league-join"),
    "league-started": ("standings", "league-standings"),
}
_FOR_A_LOBBY = ("invited", "wanted", "full", "late")
_FOR_THE_END = ("closed", "league-closed", "league-won")


def is_stale(bulletin: Bulletin, about: TableRecord | League) -> bool:
    if bulletin.kind in _FOR_A_LOBBY:
        return about.status != "lobby"
    return bulletin.kind not in _FOR_THE_END and not about.is_open


def bulletin_screen(bulletin: Bulletin, about: TableRecord | League | None) -> Screen:
    mentions = [f"<@{user}>" for user in bulletin.user_ids if bulletin.channel_id]
    mentions += [f"<@&{bulletin.role_id}>"] if bulletin.role_id else []
    words = [*mentions, _text(bulletin, about)]
    if bulletin.kind not in _BUTTONS:
        return Screen(" ".join(words))
    label, verb = _BUTTONS[bulletin.kind]
    if isinstance(about, League):
        pressed = action(verb, 0, about.id)
    else:
        pressed = action(verb, about.id if about else 0)
    return Screen(" ".join(words), rows=[[Button(say(f"button-{label}"), pressed, "primary")]])


def _text(bulletin: Bulletin, about: TableRecord | League | None) -> str:
    key = f"bulletin-{bulletin.kind}"
    if isinstance(about, League):
        return say(key, league=marked(about.name), count=len(bulletin.user_ids))
    if about is None:
        titles = (words_of(CATALOG[game])("title.short") for game in bulletin.games)
        return say(key, games=say.either(titles))
    text = say(key, table=table_name(about), host=f"<@{about.host_id}>")
    if about.starts_at and bulletin.kind in _FOR_A_LOBBY:
        when = {"date": timestamp(about.starts_at, "F"), "when": timestamp(about.starts_at)}
        return f"{text} {say('lobby-starts-at', **when)}"
    return text
