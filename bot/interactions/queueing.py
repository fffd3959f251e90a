"""Requests about a server's queue."""

import discord

from bot.interactions import access
from bot.interactions.request import Request
from bot.screens.queue import found_screen, ticking_screen, waiting_screen
from bot.screens.screen import Screen
from bot.text import say
from games import CATALOG
from storage.club_records import QueueEntry, Wishes
from storage.records import Pace, Place


async def find_table(request: Request, game: str | None = None, pace: Pace | None = None) -> None:
    """Naming a game takes a place at once. Otherwise the user first ticks what they would play."""
    if game:
        await enter(request, Wishes(games=[game], paces=[pace or "daily"]))
        return
    mine, others = await _queue_at(request, await _welcoming_place(request))
    if mine and not pace:
        await request.reply.private(waiting_screen(mine, request.referee.clock.now()))
    else:
        wishes = Wishes(games=list(CATALOG), paces=[pace or "daily"])
        await request.reply.private(ticking_screen(wishes, others))


async def tick(request: Request, wishes: Wishes | None = None) -> None:
    """By default, the ticks are those with which the user is waiting."""
    mine, others = await _queue_at(request, access.here(request))
    wishes = wishes or (mine.wishes if mine else Wishes(games=list(CATALOG), paces=["daily"]))
    await request.reply.in_place(ticking_screen(wishes, others))


async def enter(request: Request, wishes: Wishes) -> None:
    place, clicked = await _welcoming_place(request), request.interaction.message
    found = await request.clubs.queue.enter(
        request.person, place, wishes, clicked.id if clicked else None
    )
    if isinstance(found, QueueEntry):
        await request.reply.in_place(waiting_screen(found, request.referee.clock.now()))
    else:
        await request.reply.in_place(found_screen(found))


async def leave(request: Request) -> None:
    await request.clubs.queue.leave(request.person.id, access.server_id(request))
    await request.reply.in_place(Screen(say("done-queue-left")))


async def _welcoming_place(request: Request) -> Place:
    """From the thread of another game or a league, it is that thread's channel."""
    place, channel = access.here(request), request.interaction.channel
    await access.require_welcome(request, place, opening=True)
    if isinstance(channel, discord.Thread) and channel.owner_id == channel.guild.me.id:
        return Place(guild_id=place.guild_id, channel_id=channel.parent_id)
    return place


async def _queue_at(request: Request, place: Place) -> tuple[QueueEntry | None, list[QueueEntry]]:
    """The user's own entry, and those of others in the channels that they can see."""
    entries, person = await request.clubs.queue.entries(place.guild_id), request.person
    mine = next((one for one in entries if one.user_id == person.id), None)
    return mine, [one for one in entries if one is not mine and person.sees(one.place)]
