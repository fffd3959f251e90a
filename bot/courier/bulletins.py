"""Sends one bulletin. If Discord will not take it, it is dropped, since its news goes stale."""

from bot.courier.fuse import Fuse
from bot.discord_io.answers import Failure
from bot.discord_io.calls import DiscordCalls
from bot.screens.bulletins import bulletin_screen, is_stale
from bot.text import speaking
from storage import Store
from storage.club_records import League
from storage.records import Bulletin, TableRecord


async def deliver_bulletin(store: Store, calls: DiscordCalls, fuse: Fuse, bulletin_id: int) -> None:
    if (bulletin := await store.bulletins.load(bulletin_id)) is None:
        return
    about = await _subject(store, bulletin)
    is_news = not is_stale(bulletin, about) if about else bool(bulletin.games)
    wanted = is_news and (bulletin.user_ids or bulletin.role_id)
    try:
        if wanted and (channel_id := await _channel(store, calls, bulletin, about)):
            with speaking(bulletin.language):
                screen = bulletin_screen(bulletin, about)
            users = [user for user in bulletin.user_ids if not fuse.blown_for(user)]
            roles = [bulletin.role_id] if bulletin.role_id else []
            step, silent = ("bulletin", bulletin_id), not (users or roles)
            await calls.send(channel_id, screen, step, ping=users, ping_roles=roles, silent=silent)
            for user in users:
                fuse.count(user)
    except Failure as failure:
        if not failure.lasts:
            raise
    await store.bulletins.mark_sent(bulletin_id)


async def _subject(store: Store, bulletin: Bulletin) -> TableRecord | League | None:
    if bulletin.league_id:
        return await store.leagues.load(bulletin.league_id)
    stored = await store.tables.load(bulletin.table_id) if bulletin.table_id else None
    return stored[0] if stored else None


async def _channel(
    store: Store, calls: DiscordCalls, bulletin: Bulletin, about: TableRecord | League | None
) -> int | None:
    if bulletin.channel_id is None:
        [user_id] = bulletin.user_ids
        if (await store.people.profile(user_id)).notify != "dm":
            return None
        return await store.people.dm_channel(user_id) or await calls.open_dm(user_id)
    if isinstance(about, League):
        return (await store.leagues.delivery(about.id)).thread_id or about.place.channel_id
    return bulletin.channel_id
