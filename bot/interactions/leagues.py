"""Requests about a league, and which league a command means."""

from collections.abc import Callable, Sequence

from discord import app_commands

from bot.clubs.league_entries import may_see, require_playable
from bot.interactions import access
from bot.interactions.request import Request
from bot.screens.league.poster import poster_screen
from bot.screens.league.standings import page_of, standings_screen
from bot.screens.screen import MENU_LIMIT, Screen
from bot.text import Refusal, say, speaking
from bot.text.names import marked, read_title
from storage.club_records import League
from storage.records import Pace, Place


async def open_league(
    request: Request,
    name: str,
    games: Sequence[str],
    *,
    rounds: int,
    pace: Pace,
    size: int,
    all_at_once: bool,
    language: str | None,
) -> None:
    place = _channel_here(request)
    setup = await access.require_welcome(request, place, opening=True)
    league = League(
        name=read_title(name),
        organiser_id=request.person.id,
        place=place,
        games=list(games),
        rounds=rounds,
        pace=pace,
        size=size,
        all_at_once=all_at_once,
        language=language or setup.language or request.person.language,
        active_at=request.referee.clock.now(),
    )
    require_playable(league)
    await request.clubs.leagues.create(league)
    with request.club_courier.answering(league.id) as poster:
        with speaking(league.language):
            screen = poster_screen(league)
        done = Screen(say("done", table=marked(league.name)))
        poster.message_id = await request.reply.public(screen, replace=False, fallback=done)
        poster.digest = screen.digest()


async def join(request: Request, league_id: int) -> None:
    await _confirm(request, "joined", await request.clubs.leagues.join(league_id, request.person))


async def leave(request: Request, league_id: int) -> None:
    await _confirm(request, "left", await request.clubs.leagues.leave(league_id, request.person))


async def start(request: Request, league_id: int) -> None:
    league = await request.clubs.leagues.view(league_id, request.person)
    if league.place.channel_id == request.interaction.channel_id:
        access.here(request)  # Permissions may have been taken away since it was opened.
    await _confirm(request, "started", await request.clubs.leagues.start(league_id, request.person))


async def end(request: Request, league_id: int) -> None:
    await _confirm(request, "ended", await request.clubs.leagues.end(league_id, request.person))


async def move_here(request: Request, league_id: int) -> None:
    place = _channel_here(request)
    await access.require_welcome(request, place, opening=False)
    league = await request.clubs.leagues.move(league_id, request.person, place)
    await _confirm(request, "moved", league)


async def show_standings(request: Request, league_id: int, page: int | None = None) -> None:
    """By default, the page that the user is on."""
    league = await request.clubs.leagues.view(league_id, request.person)
    if not league.round:
        await request.reply.private(poster_screen(league))
        return
    text_only = (await request.store.people.profile(request.person.id)).text_only
    page = page_of(league, request.person.id) if page is None else page
    await request.reply.in_place(standings_screen(league, page, text_only=text_only))


async def find_league(
    request: Request, number: int | None, suits: Callable[[League], bool] | None = None
) -> int:
    """The one that was named, whose thread this is, or the only one that is open and `suits`."""
    if number is not None:
        return number
    leagues, channel_id = await _visible_leagues(request), request.interaction.channel_id or 0
    tables = {record.league_id for record in await request.store.tables.in_thread(channel_id)}
    for league in leagues:
        thread_id = (await request.store.leagues.delivery(league.id)).thread_id
        if channel_id != league.place.channel_id and (
            thread_id == channel_id or league.id in tables
        ):
            return league.id
    found = [league for league in leagues if league.is_open] or leagues[:1]
    for narrowing in (lambda league: league.place.channel_id == channel_id, suits):
        found = [league for league in found if narrowing and narrowing(league)] or found
    if len(found) > 1:
        raise Refusal("which-league", leagues=say.either(marked(one.name) for one in found))
    if not found:
        raise Refusal("no-league")
    return found[0].id


async def suggest_leagues(request: Request, typed: str) -> list[app_commands.Choice[int]]:
    return [
        app_commands.Choice(name=f"{league.name} ({league.id})", value=league.id)
        for league in await _visible_leagues(request)
        if typed.casefold() in f"{league.name} {league.id}".casefold()
    ]


async def _visible_leagues(request: Request) -> list[League]:
    guild_id = access.server_id(request)
    leagues = await request.store.leagues.latest_in_guild(guild_id, MENU_LIMIT)
    return [league for league in leagues if may_see(request.person, league)]


def _channel_here(request: Request) -> Place:
    """Each of a league's tables needs a thread of its own, and a thread can have none."""
    place = access.here(request)
    if place.thread_id is not None:
        raise Refusal("league-in-thread")
    return place


async def _confirm(request: Request, outcome: str, league: League) -> None:
    stage = "running" if league.round else "open"
    await request.note(say(f"done-league-{outcome}", league=marked(league.name), stage=stage))
