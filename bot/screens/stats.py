"""A server's leaderboards, and one player's results there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import timedelta
from statistics import median

from babel.dates import format_timedelta

from bot.clubs.ratings import ranked, rating
from bot.screens.actions import action
from bot.screens.screen import Button, Screen, blocks
from bot.text import language, say, words_of
from bot.text.names import distinct, marked, tidy
from games import CATALOG
from storage.club_records import Placing, Rivalry
from storage.records import Standing

_LEADERS, _RIVALS = 20, 5


def stats_screen(
    name: str,
    user_id: int,
    boards: Mapping[str, Sequence[Standing]],
    placings: Sequence[Placing],
    rivalries: Sequence[Rivalry],
) -> Screen:
    lines = [
        line
        for board in boards.values()
        for mine in board
        if mine.user_id == user_id
        for line in _at_game(mine, board, [one for one in placings if one.game == mine.game])
    ]
    title = say("stats-title", player=marked(_readable([name])[0]))
    if not lines:
        return Screen(title, blocks([say("stats-empty")]))
    lines += [*_times(placings), *_head_to_head(rivalries[:_RIVALS]), say("rating-help")]
    post = Button(say("button-post"), action("stats-post", 0, user_id))
    return Screen(title, blocks(lines), [[post]])


def leaderboard_screen(game_id: str, board: Sequence[Standing], user_id: int) -> Screen:
    """The leaders, and the user too if they are further down."""
    shown = [
        (place, one)
        for index, (place, one) in enumerate(ranked(board))
        if index < _LEADERS or one.user_id == user_id
    ]
    lines = [
        say("leader", place=place, player=marked(name), rating=str(rating(one)), rated=one.rated)
        for (place, one), name in zip(shown, _readable([s.name for _, s in shown]), strict=True)
    ]
    title = say("leaderboard-title", game=words_of(CATALOG[game_id])("title"))
    return Screen(title, blocks([*(lines or [say("leaderboard-empty")]), say("rating-help")]))


def _at_game(mine: Standing, board: Sequence[Standing], placings: Sequence[Placing]) -> list[str]:
    words, leaders = words_of(CATALOG[mine.game]), ranked(board)
    lines = [say("stats-game", game=words("title"), played=mine.played, won=mine.won)]
    if mine.rated:
        place = {"place": next(n for n, one in leaders if one is mine), "players": len(leaders)}
        lines.append(say("stats-rating", rating=str(rating(mine)), rated=mine.rated, **place))
    deeds = sum((Counter(one.tallies) for one in placings), Counter[str]())
    told = [
        words(f"tally-{deed}", count=count)
        for deed, count in sorted(deeds.items())
        if words.has(f"tally-{deed}")
    ]
    return [*lines, f"- {', '.join(told)}."] if told else lines


def _times(placings: Sequence[Placing]) -> list[str]:
    lines = []
    for key, live in (("stats-time-live", True), ("stats-time-slow", False)):
        if waits := [p.seconds for p in placings if p.live == live and p.seconds is not None]:
            wait = timedelta(seconds=max(1, median(waits)))
            lines.append(say(key, time=format_timedelta(wait, threshold=2, locale=language.get())))
    return ["", *lines] if lines else []


def _head_to_head(rivalries: Sequence[Rivalry]) -> list[str]:
    lines = [
        say("stats-rival", player=marked(name), above=one.above, below=one.below, level=one.level)
        for one, name in zip(rivalries, _readable([one.name for one in rivalries]), strict=True)
    ]
    return ["", say("stats-rivals"), *lines] if lines else []


def _readable(stored: Sequence[str]) -> list[str]:
    """People who have never met at a table may have the same name."""
    names: list[str] = []
    for name in stored:
        names.append(distinct(tidy(name) or say("nameless"), names))
    return names
