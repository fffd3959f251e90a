"""A server's settings, its leaderboards and its players' results."""

from collections.abc import Mapping, Sequence

from bot.clubs.ratings import ranked, rating
from bot.screens.actions import action
from bot.screens.screen import Item, Menu, Picker, Row, Screen, blocks, last_that_fit
from bot.screens.status import permission_names
from bot.text import say, words_of
from bot.text.names import marked
from games import CATALOG
from games.core.words import LANGUAGES
from storage.records import ServerSetup, Standing

HOSTS_LANGUAGE = "-"
_LEADERS = 20
_FAULTS_ROOM = 4200


def setup_screen(setup: ServerSetup, missing: Mapping[int, list[str]]) -> Screen:
    """`missing` has the permissions that the bot lacks, by channel."""
    channels = say.join(f"<#{channel}>" for channel in setup.channels) or say("setup-anywhere")
    roles = say.join(f"<@&{role}>" for role in setup.roles) or say("setup-anyone")
    languages = {code: say(f"language-{code}") for code in LANGUAGES}
    languages = {HOSTS_LANGUAGE: say("setup-hosts-language"), **languages}
    current = setup.language or HOSTS_LANGUAGE
    lines = [say("setup-summary", channels=channels, roles=roles, language=languages[current]), ""]
    faults = [
        say("setup-missing", channel=f"<#{channel}>", permissions=permission_names(names))
        for channel, names in missing.items()
        if names
    ]
    items = [Item(code, name, chosen=code == current) for code, name in languages.items()]
    rows: list[Row] = [
        Picker("channel", action("setup", 0, "channels"), say("menu-channels"), setup.channels),
        Picker("role", action("setup", 0, "roles"), say("menu-roles"), setup.roles),
        Menu(action("setup", 0, "language"), say("menu-language"), items),
    ]
    checked = say.join(f"<#{channel}>" for channel in missing)
    lines += last_that_fit(faults, _FAULTS_ROOM) or [say("setup-permitted", channels=checked)]
    return Screen(say("setup-title"), blocks(lines), rows)


def stats_screen(name: str, user_id: int, boards: Mapping[str, Sequence[Standing]]) -> Screen:
    lines = []
    for game_id, board in boards.items():
        for mine in (standing for standing in board if standing.user_id == user_id):
            title = words_of(CATALOG[game_id])("title")
            lines.append(say("stats-game", game=title, played=mine.played, won=mine.won))
            leaders = ranked(board)
            if mine.rated:
                place = {"place": leaders.index(mine) + 1, "players": len(leaders)}
                lines.append(
                    say("stats-rating", rating=str(rating(mine)), rated=mine.rated, **place)
                )
    lines = lines or [say("stats-empty")]
    return Screen(say("stats-title", player=marked(name)), blocks([*lines, "", say("rating-help")]))


def leaderboard_screen(game_id: str, board: Sequence[Standing], user_id: int) -> Screen:
    """The leaders, and the user too if they are further down."""
    lines = [
        say("leader", place=place, player=marked(s.name), rating=str(rating(s)), rated=s.rated)
        for place, s in enumerate(ranked(board), 1)
        if place <= _LEADERS or s.user_id == user_id
    ]
    title = say("leaderboard-title", game=words_of(CATALOG[game_id])("title"))
    return Screen(title, blocks([*(lines or [say("leaderboard-empty")]), "", say("rating-help")]))
