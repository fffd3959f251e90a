"""`/rules` and `/card`, and the Rules button."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions.finding import find_table, may_see
from bot.interactions.request import Visit
from bot.screens import actions
from bot.screens.actions import Action
from bot.screens.lookup import Found, Kind, Shelf, look_up
from bot.screens.reading import rules_menu
from bot.screens.reference import card_screen, rules_screen
from bot.screens.screen import MENU_LIMIT, Screen
from bot.text import Refusal, language, say
from cogs.options import Interaction, command, game_choices, one_of
from games import CATALOG
from storage.records import TableRecord

_Suggestions = list[app_commands.Choice[str]]


class ReferenceCommands(commands.Cog):
    async def suggest_topics(self, interaction: Interaction, typed: str) -> _Suggestions:
        return await _suggest(Visit(interaction), "rules", typed)

    async def suggest_cards(self, interaction: Interaction, typed: str) -> _Suggestions:
        return await _suggest(Visit(interaction), "cards", typed)

    @command("rules", "topic", "game")
    @app_commands.autocomplete(topic=suggest_topics)
    @app_commands.choices(game=game_choices())
    async def rules(
        self, interaction: Interaction, topic: str | None = None, game: str | None = None
    ) -> None:
        async with Visit(interaction) as visit:
            if topic:
                await visit.reply.private(rules_screen(*await _find(visit, "rules", topic, game)))
                return
            [shelf, *_] = await _shelves(visit, game)
            if shelf.table_id:
                await _show_current_rules(visit, shelf.table_id)
            else:
                unsure = Screen(say("rules-which"), rows=[rules_menu()])
                await visit.reply.private(rules_screen(shelf) if game else unsure)

    @command("card", "name", "game")
    @app_commands.autocomplete(name=suggest_cards)
    @app_commands.choices(game=game_choices())
    async def card(self, interaction: Interaction, name: str, game: str | None = None) -> None:
        async with Visit(interaction) as visit:
            await visit.reply.private(card_screen(*await _find(visit, "cards", name, game)))


async def route(visit: Visit, click: Action, values: list[str]) -> bool:
    match [click.verb, *click.arguments, *values]:
        case ["rules"]:
            await _show_current_rules(visit, click.table_id)
        case ["rules-of", game_id] if game_id in CATALOG:
            await visit.reply.private(rules_screen((await _shelves(visit, game_id))[0]))
        case ["rule", game_id, page] if game_id in CATALOG and actions.is_number(page):
            shelf = await _shelf_at(visit, game_id, click.table_id)
            await visit.reply.in_place(rules_screen(shelf, int(page)))
        case _:
            return False
    return True


async def _show_current_rules(visit: Visit, table_id: int) -> None:
    """The part about the user's own decision, or else about the one that is being waited for."""
    scene = await visit.scene(table_id)
    seat, guide = scene.record.seat_of(visit.person.id), scene.game.guide
    current = sorted(scene.decisions, key=lambda decision: decision.seat != seat)
    topic = guide.topics.get(current[0].kind, "") if guide and current else ""
    await visit.reply.private(rules_screen(await _shelf_of(visit, scene.record), topic))


async def _suggest(visit: Visit, kind: Kind, typed: str) -> _Suggestions:
    def choice(found: Found) -> app_commands.Choice[str]:
        shelf, (name, sort) = found.shelf, found.names[language.get()]
        note = ", ".join(filter(None, (sort, shelf.words("title.short"))))
        value = actions.action(kind, shelf.table_id, shelf.game.id, found.id)
        return app_commands.Choice(name=f"{name} ({note})"[:100], value=value)

    game = visit.interaction.namespace.game
    shelves = await _shelves(visit, game if game in CATALOG else None)
    matches = await asyncio.to_thread(look_up, shelves, kind, typed)
    return [choice(found) for found in matches[:MENU_LIMIT]]


async def _find(visit: Visit, kind: Kind, typed: str, game: str | None) -> tuple[Shelf, str]:
    """What was picked from the suggestions, or the best match for what was typed."""
    picked = actions.parse(typed)
    if picked and len(picked.arguments) == 2 and picked.arguments[0] in CATALOG:
        table_id = picked.table_id and await find_table(visit, picked.table_id)
        return await _shelf_at(visit, picked.arguments[0], table_id), picked.arguments[1]
    # Some phones send a suggestion's whole label, which ends in a note.
    shelves, name = await _shelves(visit, game), typed.partition(" (")[0]
    if matches := await asyncio.to_thread(look_up, shelves, kind, name):
        return matches[0].shelf, matches[0].id
    raise Refusal(f"no-such-{kind}")


async def _shelves(visit: Visit, only: str | None) -> list[Shelf]:
    """One for each game: as it is played in this thread, or at the user's nearest table."""
    interaction, tables = visit.interaction, visit.referee.store.tables
    mine = await tables.of_user(visit.person.id)
    mine.sort(key=lambda record: record.place.guild_id != interaction.guild_id)
    wanted = list(CATALOG) if only is None else [one_of(only, CATALOG)]
    shelves: dict[str, Shelf] = {}
    for record in [*await tables.in_thread(interaction.channel_id or 0), *mine]:
        game_id = record.rules.game
        if game_id in wanted and game_id not in shelves and may_see(interaction, record):
            shelves[game_id] = await _shelf_of(visit, record)
    rest = [await _shelf_at(visit, game_id, 0) for game_id in wanted if game_id not in shelves]
    return [*shelves.values(), *rest]


async def _shelf_at(visit: Visit, game_id: str, table_id: int) -> Shelf:
    if table_id and (stored := await visit.referee.store.tables.load(table_id)):
        return await _shelf_of(visit, stored[0])
    return Shelf(CATALOG[game_id], CATALOG[game_id].edition)


async def _shelf_of(visit: Visit, record: TableRecord) -> Shelf:
    edition = await visit.referee.edition(record)
    return Shelf(CATALOG[record.rules.game], edition, record.id, record.rules.pack)


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(ReferenceCommands())
