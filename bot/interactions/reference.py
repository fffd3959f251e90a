"""Looking up rules and cards, as the user's own table has them."""

import asyncio

from discord import app_commands

from bot.interactions.finding import find_table
from bot.interactions.request import Request
from bot.referee.rights import may_watch
from bot.screens import actions
from bot.screens.lookup import Found, Kind, Reference, look_up
from bot.screens.reading import rules_menu
from bot.screens.reference import card_screen, rules_screen
from bot.screens.screen import MENU_LIMIT, Screen
from bot.text import Refusal, language, say
from games import CATALOG
from storage.records import TableRecord


async def show_rules(request: Request, topic: str | None, game: str | None) -> None:
    if topic:
        await request.reply.private(rules_screen(*await _find(request, "rules", topic, game)))
        return
    [reference, *_] = await _references(request, game)
    if reference.table_id:
        await show_current_rules(request, reference.table_id)
    else:
        unsure = Screen(say("rules-which"), rows=[rules_menu()])
        await request.reply.private(rules_screen(reference) if game else unsure)


async def open_rules(request: Request, game: str) -> None:
    await request.reply.private(rules_screen((await _references(request, game))[0]))


async def turn_page(request: Request, game: str, table_id: int, page: int) -> None:
    await request.reply.in_place(rules_screen(await _reference_at(request, game, table_id), page))


async def show_card(request: Request, name: str, game: str | None) -> None:
    reference, card_id = await _find(request, "cards", name, game)
    profile = await request.store.people.profile(request.person.id)
    await request.reply.private(card_screen(reference, card_id, text_only=profile.text_only))


async def show_current_rules(request: Request, table_id: int) -> None:
    """The part about the user's own decision, or else about the one that is being waited for."""
    snapshot = await request.snapshot(table_id)
    seat, guide = snapshot.record.seat_of(request.person.id), snapshot.game.guide
    current = sorted(snapshot.decisions, key=lambda decision: decision.seat != seat)
    topic = guide.topics.get(current[0].kind, "") if guide and current else ""
    await request.reply.private(rules_screen(await _reference_of(request, snapshot.record), topic))


async def suggest(request: Request, kind: Kind, typed: str) -> list[app_commands.Choice[str]]:
    def choice(found: Found) -> app_commands.Choice[str]:
        reference, (name, sort) = found.reference, found.names[language.get()]
        note = ", ".join(filter(None, (sort, reference.words("title.short"))))
        value = actions.action(kind, reference.table_id, reference.game.id, found.id)
        return app_commands.Choice(name=f"{name} ({note})"[:100], value=value)

    game = request.interaction.namespace.game
    references = await _references(request, game if game in CATALOG else None)
    matches = await asyncio.to_thread(look_up, references, kind, typed)
    return [choice(found) for found in matches[:MENU_LIMIT]]


async def _find(
    request: Request, kind: Kind, typed: str, game: str | None
) -> tuple[Reference, str]:
    """What was picked from the suggestions, or the best match for what was typed."""
    picked = actions.parse(typed)
    if picked and len(picked.arguments) == 2 and picked.arguments[0] in CATALOG:
        table_id = picked.table_id and await find_table(request, picked.table_id)
        return await _reference_at(request, picked.arguments[0], table_id), picked.arguments[1]
    # Some phones send a suggestion's whole label, which ends in a note.
    references, name = await _references(request, game), typed.partition(" (")[0]
    if matches := await asyncio.to_thread(look_up, references, kind, name):
        return matches[0].reference, matches[0].id
    raise Refusal(f"no-such-{kind}")


async def _references(request: Request, only: str | None) -> list[Reference]:
    """One for each game: as it is played in this thread, or at the user's nearest table."""
    interaction, tables = request.interaction, request.referee.store.tables
    mine = await tables.of_user(request.person.id)
    mine.sort(key=lambda record: record.place.guild_id != interaction.guild_id)
    wanted = list(CATALOG) if only is None else [only]
    references: dict[str, Reference] = {}
    for record in [*await tables.in_thread(interaction.channel_id or 0), *mine]:
        game_id = record.rules.game
        if game_id in wanted and game_id not in references and may_watch(request.person, record):
            references[game_id] = await _reference_of(request, record)
    rest = [
        await _reference_at(request, game_id, 0) for game_id in wanted if game_id not in references
    ]
    return [*references.values(), *rest]


async def _reference_at(request: Request, game_id: str, table_id: int) -> Reference:
    if table_id and (stored := await request.referee.store.tables.load(table_id)):
        return await _reference_of(request, stored[0])
    return Reference(CATALOG[game_id], CATALOG[game_id].edition)


async def _reference_of(request: Request, record: TableRecord) -> Reference:
    edition = await request.referee.edition(record)
    return Reference(CATALOG[record.rules.game], edition, record.id, record.rules.pack)
