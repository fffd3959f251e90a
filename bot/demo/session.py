"""One run of the demo: who is here, and the clicks that set up a table for them."""

from functools import partial

import discord

from bot.demo.driver import Driver
from bot.demo.requests import Deal
from bot.demo.visitor import Declined, Visitor
from bot.demo.welcome import variants
from bot.offline import OfflineServer
from bot.screens.actions import action, parse
from bot.text import language, say
from bot.text.names import distinct, tidy
from games import CATALOG


class Session:
    def __init__(self, server: OfflineServer) -> None:
        self.server = server
        self.driver = Driver(server)
        self.visitors: list[Visitor] = []
        manager = discord.Permissions(manage_guild=True)
        self._manager = server.env.guild.create_role("Marshal", permissions=manager)

    def visitor(self, key: str) -> Visitor:
        for visitor in self.visitors:
            if visitor.key == key:
                return visitor
        raise Declined("restarted")

    def unplayed(self) -> list[Visitor]:
        """Guests who were dealt in, and people whose tab has closed."""
        return [visitor for visitor in self.visitors if not visitor.tabs]

    async def admit(self, name: str) -> Visitor:
        async with self.driver.alone():
            return self._new_visitor(tidy(name) or say("demo-player"))

    async def deal(self, host: Visitor, wanted: Deal) -> None:
        """Open a table, fill it and start it, by the commands and buttons that anyone would use."""
        game = CATALOG.get(wanted.game)
        if not (game and wanted.players in game.seats and 1 <= wanted.people <= wanted.players):
            raise Declined("unreadable")
        if wanted.variant not in variants(game):
            raise Declined("unreadable")
        async with self.driver.alone():
            guests = self._guests(host, wanted.people - 1)
            options = {"game": game.id, "pace": wanted.pace, "language": language.get()}
            lobby = (await host.member.slash(self.server.channel, "table new", **options)).response
            if lobby is None or lobby.ephemeral:  # The bot's refusal is on the page.
                return
            first = parse(lobby.components[0]["components"][0]["custom_id"])
            assert first is not None
            if wanted.variant:
                await _change_option(host, lobby.id, first.table_id, wanted.variant)
            for guest in guests:
                await guest.use(lobby.id, action("join", first.table_id))
            verb = "hard" if wanted.level == "hard" else "computer"
            for _ in range(wanted.players - wanted.people):
                await host.use(lobby.id, action(verb, first.table_id))
        if lobby.components:  # Unless it started by itself.
            await self.driver.run(partial(host.use, lobby.id, action("start", first.table_id)))

    def _guests(self, host: Visitor, count: int) -> list[Visitor]:
        """Those who have a tab open come first, and new members last."""
        others = [visitor for visitor in self.visitors if visitor is not host]
        guests = sorted(others, key=lambda visitor: not visitor.tabs)[:count]
        names = say("demo-guests").split("\n")
        while len(guests) < count:
            guests.append(self._new_visitor(names[(len(self.visitors) - 1) % len(names)]))
        return guests

    def _new_visitor(self, name: str) -> Visitor:
        name = distinct(name, [visitor.member.name for visitor in self.visitors])
        roles = [] if self.visitors else [self._manager]  # So that `/setup` can be tried.
        member = self.server.member(name, roles=roles)
        self.server.locales[member.id] = language.get()
        self.visitors.append(Visitor(self.server, member))
        return self.visitors[-1]


async def _change_option(host: Visitor, lobby_id: int, table_id: int, change: str) -> None:
    await host.use(lobby_id, action("settings", table_id))
    settings = max(message.id for message in host.messages() if message.is_ephemeral)
    await host.use(settings, action("set-option", table_id), [change])
    host.dismiss(settings)
