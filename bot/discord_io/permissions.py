"""The permissions that the bot needs, and no more."""

import discord

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_ONLY_OUTSIDE_THREADS = ("send_messages", "create_public_threads")


def missing(granted: discord.Permissions, *, in_thread: bool) -> list[str]:
    """The names of the needed permissions that are not granted."""
    return [
        # discord.py lists View Channel under its old name.
        "view_channel" if name == "read_messages" else name
        for name, needed in NEEDED
        if needed
        and not getattr(granted, name)
        and not (in_thread and name in _ONLY_OUTSIDE_THREADS)
    ]


def is_moderator(granted: discord.Permissions) -> bool:
    return granted.manage_threads or granted.manage_messages or granted.manage_guild


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
