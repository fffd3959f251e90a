"""The message in the channel that announces a league, and takes its entries."""

from bot.clubs.league_entries import ENTRANTS
from bot.screens.actions import action
from bot.screens.controls import explained
from bot.screens.league.standings import state_of
from bot.screens.pace import pace_label
from bot.screens.screen import Button, Screen, Style, blocks
from bot.text import say, words_of
from bot.text.names import marked
from games import CATALOG
from storage.club_records import League
from storage.records import TableSettings

_NAMES_SHOWN = 30


def poster_screen(league: League) -> Screen:
    titles = [words_of(CATALOG[game])("title.short") for game in league.games]
    lines = [
        say("league-format", games=say.join(titles), rounds=league.rounds, size=league.size),
        *([say("league-all-at-once")] if league.all_at_once else []),
        explained(pace_label(TableSettings(game=league.games[0], pace=league.pace))),
        *([say("league-organiser", host=f"<@{league.organiser_id}>")] * bool(league.organiser_id)),
        "",
        _entrants(league),
        *state_of(league),
    ]
    if league.status == "open":
        lines.append(say("league-how-to-start", least=ENTRANTS[0]))
    if league.takes_entries:
        lines.append(say("league-dms"))
    return Screen(say("league-title", league=marked(league.name)), blocks(lines), [_row(league)])


def _entrants(league: League) -> str:
    names = [marked(one.name) for one in league.entrants if one.absence != "left"]
    more = [f"+{len(names) - _NAMES_SHOWN}"] if len(names) > _NAMES_SHOWN else []
    shown = ", ".join([*names[:_NAMES_SHOWN], *more])
    return f"{say('league-entrants', count=len(names))} {shown}".rstrip()


def _row(league: League) -> list[Button]:
    def button(label: str, style: Style = "secondary") -> Button:
        return Button(say(f"button-{label}"), action(f"league-{label}", 0, league.id), style)

    if league.status == "open":
        return [button("join", "primary"), button("leave"), button("start", "success")]
    return [button("standings", "primary"), *([button("join")] if league.takes_entries else [])]
