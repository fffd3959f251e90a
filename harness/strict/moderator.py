"""What a server's moderators can do to the bot, its threads and its players."""

import discord
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType

INVITED_WITH = discord.Permissions(309237763072)
"""What the link in the hosting guide asks for. simcord gives a bot everything."""


class Moderator:
    """Making one cuts the bot's role down to the permissions of its invite link.

    Each action sends the events that Discord would. On the offline Discord, await
    `server.idle()` afterwards.
    """

    def __init__(self, backend, guild_id):
        self._backend = backend
        self._guild = backend.get_guild(guild_id)
        self._bot_id = backend.bot_user.id
        [self._role_id] = self._guild.members[self._bot_id].role_ids
        self.grant()

    def grant(self, *extras):
        """Give the bot's role these permissions beyond its invite's, and no others."""
        value = INVITED_WITH.value | _bits(extras)
        self._backend.edit_role(self._guild.id, self._role_id, {"permissions": value})

    def deny(self, channel_id, *permissions):
        """Deny the bot exactly these in a channel or a forum. With none, all is allowed again."""
        overwrite = Overwrite(self._bot_id, OverwriteType.MEMBER, deny=_bits(permissions))
        self._backend.set_overwrite(channel_id, overwrite)

    def open_forum_post(self):
        """Returns the ids of a new forum and of a post in it."""
        backend = self._backend
        forum = backend.create_channel(self._guild.id, "forum", type=ChannelType.FORUM)
        post = backend.create_thread(forum.id, "Post", self._guild.owner_id, broadcast=False)
        backend.announce_thread_create(post)
        return forum.id, post.id

    def open_private_thread(self, channel_id, *user_ids):
        """The bot is told nothing of it until it is added: topics/threads.mdx, "Permissions"."""
        kind, owner_id = ChannelType.PRIVATE_THREAD, self._guild.owner_id
        thread = self._backend.create_thread(
            channel_id, "Back room", owner_id, type=kind, broadcast=False
        )
        thread.thread_members.update(dict.fromkeys(user_ids, self._backend.now_iso()))
        return thread.id

    def add_bot_to(self, thread_id):
        thread = self._backend.get_thread(thread_id)
        thread.thread_members[self._bot_id] = self._backend.now_iso()
        payload = dict(serializers.thread_payload(self._backend, thread))
        payload["member"] = serializers.thread_member_payload(thread, self._bot_id)
        self._backend.emit("THREAD_CREATE", payload)

    def archive(self, thread_id, archived=True):
        self._backend.edit_channel(thread_id, {}, thread_metadata={"archived": archived})

    def lock(self, thread_id, locked=True):
        self._backend.edit_channel(thread_id, {}, thread_metadata={"locked": locked})

    def delete(self, channel_id):
        """A thread, or a channel with its threads. Reported: those get no event of their own."""
        backend = self._backend
        for thread_id in list(self._guild.thread_ids):
            if backend.channels[thread_id].parent_id == channel_id:
                self._guild.thread_ids.remove(thread_id)
                del backend.channels[thread_id], backend.messages[thread_id]
        backend.delete_channel(channel_id)

    def kick(self, user_id):
        self._backend.remove_member(self._guild.id, user_id)

    def ban(self, user_id):
        self._backend.apply_ban(self._guild.id, user_id, None)

    def kick_bot(self):
        """events/gateway-events.mdx, "Guild Delete": no `unavailable` means removed."""
        del self._guild.members[self._bot_id]
        self._backend.emit("GUILD_DELETE", {"id": str(self._guild.id)})

    def invite_bot(self):
        self._backend.add_member(self._guild.id, self._bot_id, roles=[self._role_id])
        payload = dict(serializers.guild_create_payload(self._backend, self._guild))
        del payload["unavailable"]
        self._backend.emit("GUILD_CREATE", payload)


def _bits(permissions):
    return discord.Permissions(**dict.fromkeys(permissions, True)).value
