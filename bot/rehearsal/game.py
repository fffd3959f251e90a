"""A game between computer players, told by the real courier."""

import asyncio
from dataclasses import dataclass

import discord

from bot.referee import automatic, lobby
from bot.referee.person import Person
from bot.rehearsal.client import RehearsingClient
from bot.screens.pictures import table_picture
from bot.screens.screen import Picture
from games.core.game import AnyGame
from storage.records import Place, Seat, TableSettings

# A click on one of this game's buttons goes to the running bot, which must have no such table.
_TABLE_NUMBER = 999_999_999
_SEATS = 3
_MOVES_WATCHED = 100
"""Any further ones are made without a pause."""
_DELIVERY_SECONDS, _GLANCE_SECONDS = 45, 0.05


@dataclass
class PlayedGame:
    table_id: int
    moves: int
    has_winner: bool
    lobby_id: int
    thread_id: int
    pictures: list[Picture]
    """The table after the deal, and at the end."""


async def play(
    client: RehearsingClient, channel: discord.TextChannel, game: AnyGame, pause: float
) -> PlayedGame:
    """Raises TimeoutError if the courier cannot deliver it."""
    referee = client.referee
    assert client.user is not None
    await referee.store.database.write(
        "INSERT INTO sqlite_sequence VALUES ('tables', ?)", _TABLE_NUMBER - 1
    )
    host, seats = Person(client.user.id, client.user.name), list[Seat]()
    while len(seats) < max(game.seats[0], min(_SEATS, game.seats[-1])):
        seats.append(lobby.computer_seat(seats, "easy"))
    place = Place(guild_id=channel.guild.id, channel_id=channel.id)
    table_id = (await referee.open_table(host, TableSettings(game=game.id, pace="live"), place)).id
    await _delivered(client)
    lobby_id = min(client.recorder.messages, default=0)
    async with referee.transaction(table_id) as transaction:
        # A game needs a person to start, so the bot sits in the first seat until the deal.
        transaction.record.seats += seats[1:]
        lobby.start(transaction, host)
        transaction.record.seats = seats
    pictures = [table_picture((await referee.snapshots(table_id))[None])]
    while transaction.running:
        await asyncio.sleep(pause if transaction.record.moves < _MOVES_WATCHED else 0)
        async with referee.transaction(table_id) as transaction:
            if transaction.running:
                automatic.play_one(transaction, None)
    await _delivered(client)
    end = (await referee.snapshots(table_id))[None]
    return PlayedGame(
        table_id,
        end.record.moves,
        end.record.status == "finished",
        lobby_id,
        end.record.place.thread_id or channel.id,
        [picture for picture in (*pictures, table_picture(end)) if picture],
    )


async def _delivered(client: RehearsingClient) -> None:
    async with asyncio.timeout(_DELIVERY_SECONDS):
        while await client.referee.store.tables.undelivered():  # noqa: ASYNC110
            await asyncio.sleep(_GLANCE_SECONDS)
