"""People who run a club on the offline Discord."""

import re

import discord

from tests.party import NAMES as FIRST_NINE
from tests.party import Party, click, controls, text

NAMES = [*FIRST_NINE, "Jo", "Kit", "Lou", "Max"]


def with_permission(server, name, **permissions):
    role = server.env.guild.create_role(name, permissions=discord.Permissions(**permissions))
    return server.member(name, [role])


def mentioning(channel, member, words=""):
    """The messages that would have notified a member."""
    return [
        message
        for message in channel.history()
        if member.id in [user.id for user in message.mentions]
        and words in message.content
        and not message.flags.silent
    ]


async def open_tables(server):
    store = server.bot.referee.store
    return (await store.tables.open_in_guild(server.env.guild.id))[::-1]


def party_at(server, record, channel=None):
    """Those at a table that the bot opened by itself."""
    channel = channel or server.channel
    [message] = [m for m in channel.history() if m.id == record.place.thread_id]
    members = {member.id: member for member in server.members}
    return Party(
        server, [members[user] for user in record.user_ids()], channel, message, table_id=record.id
    )


async def ratings(server, asker, game="goat"):
    """Each name on the leaderboard, with its place and rating."""
    board = text((await asker.slash(server.channel, "leaderboard", game=game)).response)
    rows = re.findall(r"\*\*(\d+)\.\*\* \*\*(.+?)\*\*: (\d+)", board)
    return {name: (int(place), int(rating)) for place, name, rating in rows}


class League:
    def __init__(self, server, organiser, members, channel, poster):
        self.server, self.organiser, self.members = server, organiser, members
        self.channel, self.poster_id = channel, poster.id
        self.id = int(controls(poster)[0].custom_id.split("|")[-1])

    @classmethod
    async def gather(cls, server, people, *, channel=None, name="Cup", game="goat", **options):
        channel, organiser = channel or server.channel, server.member("Olga")
        people = NAMES[:people] if isinstance(people, int) else people
        members = [server.member(one) if isinstance(one, str) else one for one in people]
        opened = await organiser.slash(channel, "league new", name=name, game=game, **options)
        league = cls(server, organiser, members, channel, opened.response)
        for member in members:
            await click(member, league.poster, "league-join")
        return league

    @classmethod
    async def begin(cls, server, people, **options):
        league = await cls.gather(server, people, **options)
        await league.start()
        return league

    async def start(self):
        started = await self.organiser.slash(self.channel, "league start", league=self.id)
        await self.server.idle()
        return started

    @property
    def poster(self):
        return next(m for m in self.channel.history() if m.id == self.poster_id)

    @property
    def thread(self):
        return next(thread for thread in self.channel.threads if thread.id == self.poster_id)

    @property
    def standings(self):
        return [message for message in self.thread.history() if message.embeds][-1]

    @property
    def points(self):
        """In the order of the standings."""
        rows = re.findall(r"\.\*\* \*\*(.+?)\*\*: (\d+)", text(self.standings))
        return {name: int(points) for name, points in rows}

    async def parties(self):
        records = [r for r in await open_tables(self.server) if r.league_id == self.id]
        return [party_at(self.server, record, self.channel) for record in records]

    async def play_round(self):
        for party in await self.parties():
            await party.hurry()
