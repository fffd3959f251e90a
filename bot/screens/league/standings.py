"""A league's standings, with the tables that are still being played."""

from functools import partial

from bot.clubs.league_scores import FIRST_PLACE_POINTS, Score, champions, scores_of
from bot.screens.actions import action
from bot.screens.league.picture import ROWS, draw_standings
from bot.screens.reading import pager
from bot.screens.screen import Button, Picture, Screen, blocks, digest
from bot.text import language, say, words_of
from bot.text.names import marked
from games import CATALOG
from storage.club_records import League

_TABLES_SHOWN = 4


def standings_screen(league: League, page: int = 0, *, text_only: bool = False) -> Screen:
    scores = scores_of(league)
    pages = -(-len(scores) // ROWS) or 1
    page %= pages
    shown = scores[page * ROWS : (page + 1) * ROWS]
    tied = {one.points for one in scores if _needs_opposition(one, scores)}
    if any(score.by_round for score in scores):
        order = [_line(one, tied=one.points in tied, is_over=not league.is_open) for one in shown]
    else:
        order = [say("standings-no-results")]
    lines = [
        *state_of(league),
        *_tables_in_play(league),
        "",
        *order,
        say("league-scoring", most=FIRST_PLACE_POINTS, bye=FIRST_PLACE_POINTS // 2),
    ]
    screen = Screen(say("standings-title", league=marked(league.name)), blocks(lines))
    screen.rows = pager(page, pages, "league-standings", str(league.id))
    if league.status == "running":
        screen.rows.append([Button(say("button-my-tables"), action("games", 0, 0), "success")])
    if shown and not text_only:
        drawn = digest((league.name, league.status, league.round, shown, language.get()))
        draw = partial(draw_standings, league, shown)
        screen.picture = Picture(drawn, draw, say("standings-description"))
    return screen


def page_of(league: League, user_id: int) -> int:
    order = [score.entrant.user_id for score in scores_of(league)]
    return order.index(user_id) // ROWS if user_id in order else 0


def state_of(league: League) -> list[str]:
    if league.status == "open":
        return []
    if league.status == "running":
        held = [say(f"league-held-{league.held_by}")] if league.held_by else []
        if league.all_at_once or not league.round:
            return [say("league-under-way"), *held]
        title = words_of(CATALOG[league.game_of(league.round)])("title.short")
        return [say("league-round", turn=league.round, rounds=league.rounds, game=title), *held]
    lines = [say("league-ended-early")] if league.status == "ended" else []
    if winners := [marked(one.name) for one in champions(scores_of(league))]:
        return [*lines, say("league-champion", winners=say.join(winners), count=len(winners))]
    return [*lines, say("league-no-champion")]


def _tables_in_play(league: League) -> list[str]:
    playing = [one for one in league.fixtures if one.table_id and one.places is None]
    if not league.is_open:
        return []
    if len(playing) > _TABLES_SHOWN:
        return [say("league-tables", count=len(playing))]
    return [
        say(
            "league-table",
            table=str(one.table_id),
            players=", ".join(marked(league.entrants[player].name) for player in one.players),
        )
        for one in playing
    ]


def _needs_opposition(score: Score, scores: list[Score]) -> bool:
    """Whether the last tie-break is what parts it from another."""
    return any(
        (other.points, other.wins) == (score.points, score.wins)
        and other.opposition != score.opposition
        for other in scores
    )


def _line(score: Score, *, tied: bool, is_over: bool) -> str:
    notes = [say("standings-wins", count=score.wins)] if score.wins else []
    if tied and score.by_round:
        notes.append(say("standings-opposition", mean=round(float(score.opposition), 2)))
    if score.entrant.absence == "left" or (score.entrant.absence and not is_over):
        notes.append(say(f"standings-{score.entrant.absence}"))
    player = marked(score.entrant.name)
    line = say("standings-line", place=score.place, player=player, count=score.points)
    return f"{line} ({', '.join(notes)})" if notes else line
