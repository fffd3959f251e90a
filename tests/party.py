"""People at a table on the offline Discord, who use only what their screens offer."""

import asyncio
import random

import discord
from simcord import InteractionResult
from simcord.backend.serializers import message_payload
from simcord.interactions import base_payload

from bot.screens.actions import parse
from bot.screens.controls import STEP
from games.core import Chance
from games.core.players import easy_player

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ida"]
CHOOSING = "move", "pub", "step", "pick"


def text(message):
    return "\n".join([message.content or "", *(embed.description for embed in message.embeds)])


def said(result):
    """The text of a private answer to an interaction."""
    assert result.response.ephemeral
    return text(result.response)


def as_message(message):
    return getattr(message, "message", message)


def controls(message, *verbs):
    found = [child for row in as_message(message).components for child in row.children]
    return [c for c in found if c.custom_id and (not verbs or parse(c.custom_id).verb in verbs)]


def labels(message):
    return [control.label for control in controls(message) if isinstance(control, discord.Button)]


async def press(member, message, label):
    message = as_message(message)
    actor = member if message.guild else member.user
    return await actor.click(message, label=label)


async def click(member, message, verb):
    """Press a button by what it does, in whatever language."""
    message = as_message(message)
    actor = member if message.guild else member.user
    return await actor.click(message, custom_id=controls(message, verb)[0].custom_id)


async def pick(member, message, verb, *values):
    message = as_message(message)
    actor = member if message.guild else member.user
    return await actor.select(message, values, custom_id=controls(message, verb)[0].custom_id)


async def choose_at_random(member, message, source):
    """Answer a decision, by way of its second step if it has one."""
    message = as_message(message)
    actor = member if message.guild else member.user
    offered = controls(message, *CHOOSING)
    assert offered, text(message)
    control, values = source.choice(offered), [""]
    if isinstance(control, discord.Button):
        result = await actor.click(message, custom_id=control.custom_id)
    else:
        count = source.randint(control.min_values, control.max_values)
        values = [option.value for option in source.sample(control.options, count)]
        result = await actor.select(message, values, custom_id=control.custom_id)
    if parse(control.custom_id).verb == "step" or values[0].startswith(STEP):
        return await choose_at_random(member, result.response, source)
    return result


async def send_click(server, member, message, custom_id, values=None):
    """Click a control that the message had when a slow phone last drew it."""
    result = start_click(server, member, message, custom_id, values)
    await server.env.settle()
    return result


def start_click(server, member, message, custom_id, values=None):
    """The result fills in once the bot has answered."""
    backend, message = server.env.backend, as_message(message)
    data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
    if values is not None:
        data["values"] = values
    record, payload = base_payload(
        backend,
        type=discord.InteractionType.component.value,
        channel_id=message.channel.id,
        guild_id=message.guild and message.guild.id,
        user_id=member.id,
        data=data,
    )
    record.source_message_id = message.id
    stored = backend.get_message(message.channel.id, message.id)
    backend.emit("INTERACTION_CREATE", payload | {"message": message_payload(backend, stored)})
    return InteractionResult(server.env, record)


async def inside(server, work):
    """Run a coroutine as the bot, so that the offline Discord waits for what it sets off."""
    started = asyncio.get_running_loop().create_future()

    async def on_raw_app_command_permissions_update(_):  # An event of no interest to the bot.
        server.bot.remove_listener(on_raw_app_command_permissions_update)
        started.set_result(asyncio.create_task(work))

    server.bot.add_listener(on_raw_app_command_permissions_update)
    event = {"id": 1, "application_id": 1, "guild_id": server.env.guild.id, "permissions": []}
    server.env.backend.emit("APPLICATION_COMMAND_PERMISSIONS_UPDATE", event)
    try:
        return await (await started)
    finally:
        await server.idle()


def attached(server, message):
    """A message's files, by their extension."""
    cdn = server.env.backend.cdn
    return {a.filename.rpartition(".")[2]: cdn.get(a.url) for a in as_message(message).attachments}


def close_dms(server, member):
    path = f"/channels/{member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50007, times=None)


def rings(member):
    """How many DMs have made the member's phone ring."""
    return sum(not message.flags.silent for message in member.user.dm_channel.history())


def calls(server, since=0):
    """Calls to Discord that count against its rate limit."""
    free = ("/interactions/", "/webhooks/", "/applications/", "/oauth2/")
    return [r for r in server.env.http_requests[since:] if not r.path.startswith(free)]


class Party:
    """`via` is where players make their moves: "dm", "panel" or "mixed"."""

    def __init__(self, server, members, channel, lobby, via="dm", table_id=None):
        self.server = server
        self.members = members
        self.host = members[0]
        self.channel = channel
        self.lobby_id = lobby.id
        self.id = table_id or parse(controls(lobby)[0].custom_id).table_id
        self.via = via
        self.random = random.Random(self.id)
        self.moves = 0

    @classmethod
    async def gather(cls, server, people=2, *, game="goat", computers=0, via="dm", **options):
        """A lobby with everyone seated. `people` is a number, or a list of names or members."""
        people = NAMES[:people] if isinstance(people, int) else people
        members = [server.member(p) if isinstance(p, str) else p for p in people]
        channel = options.pop("channel", server.channel)
        lobby = (await members[0].slash(channel, "table new", game=game, **options)).response
        party = cls(server, members, channel, lobby, via)
        for member in members[1:]:
            await click(member, party.lobby, "join")
        for _ in range(computers):
            await click(party.host, party.lobby, "computer")
        return party

    @classmethod
    async def deal(cls, server, people=2, *, settings=(), **options):
        party = await cls.gather(server, people, **options)
        for verb, value in dict(settings).items():
            await party.set(verb, value)
        await party.start()
        return party

    async def start(self):
        await click(self.host, self.lobby, "start")
        await self.server.idle()

    async def set(self, verb, *values):
        panel = (await click(self.host, self.lobby, "settings")).response
        return await pick(self.host, panel, verb, *values)

    @property
    def lobby(self):
        return next(m for m in self.channel.history() if m.id == self.lobby_id)

    @property
    def thread(self):
        threads = [thread for thread in self.channel.threads if thread.id == self.lobby_id]
        return threads[0] if threads else self.channel

    @property
    def table(self):
        return [m for m in self.thread.history() if controls(m, "hand", "rematch") and m.embeds][-1]

    @property
    def story(self):
        return "\n".join(message.content for message in self.thread.history())

    async def recap(self):
        return (await click(self.host, self.table, "recap")).response

    async def log(self):
        """The message that carries the log and the record."""
        return (await click(self.host, await self.recap(), "log")).response

    def dms(self, member):
        return [
            message
            for message in member.user.dm_channel.history()
            if any(parse(c.custom_id).table_id == self.id for c in controls(message))
        ]

    async def record(self):
        return (await self.server.bot.referee.store.tables.load(self.id))[0]

    async def match(self):
        from bot.referee.stored import load_match

        return await load_match(self.server.bot.referee.store, self.id)

    async def awaited(self):
        """The members for whom the game is waiting."""
        waiting = {seat.user_id for seat in (await self.record()).seats if seat.wait}
        return [member for member in self.members if member.id in waiting]

    async def up(self):
        return (await self.awaited())[0]

    async def others(self):
        awaited = await self.awaited()
        return [member for member in self.members if member not in awaited]

    async def slash(self, member, command, **options):
        return await member.slash(self.thread, command, **options)

    async def screen(self, member):
        """The message on which this member would look for their move."""
        via = self.random.choice(["dm", "panel"]) if self.via == "mixed" else self.via
        if via == "dm" and (dms := self.dms(member)):
            await self.server.advance(seconds=31 if self.via == "mixed" else 0)
            return self.dms(member)[-1] if self.via == "mixed" else dms[-1]
        if controls(self.table, "pub") and (await self.match()).decisions()[0].public:
            return self.table
        panels = [m for m in self.thread.history(viewer=member) if m.flags.ephemeral]
        if self.via == "panel" and panels and controls(panels[-1], *CHOOSING):
            return panels[-1]
        return (await click(member, self.table, "hand")).response

    async def move(self, member=None):
        """Answer one decision at random."""
        member = member or self.random.choice(await self.awaited())
        message = as_message(await self.screen(member))
        self.moves += 1
        return await choose_at_random(member, message, self.random)

    async def move_until(self, kind):
        """Play on until a decision of this kind is open, and return who it is for."""
        while not (asked := [d for d in (await self.match()).decisions() if d.kind == kind]):
            await self.move()
        return self.members[asked[0].seat]

    async def hurry(self, until=lambda match: False):
        """Make the easy player's moves for everyone, through the referee but without clicks."""

        async def play():
            async with self.server.bot.referee.transaction(self.id) as table:
                chance = Chance.seeded(table.record.moves)
                while table.running and not until(table.match):
                    decision = table.match.decisions()[0]
                    table.answer(decision, easy_player(table.match, decision, chance), "player")

        await inside(self.server, play())

    async def finish(self, after_each=None):
        while await self.awaited():
            await self.move()
            if after_each:
                await after_each()
        await self.server.idle()
        result = (await self.match()).result
        assert result is not None
        return result
