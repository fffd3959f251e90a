"""Forums, and archived and locked threads. simcord already closes private ones to outsiders."""

from simcord.backend import serializers
from simcord.backend.errors import BackendError, cannot_execute_on_channel_type
from simcord.enums import ChannelType

from harness.strict.permissions import bot_may, require

_WITHOUT_MESSAGES = ChannelType.FORUM, ChannelType.CATEGORY
_WITH_THREADS = ChannelType.TEXT, ChannelType.NEWS
_CREATORS_FIELDS = {"name", "archived", "auto_archive_duration"}


def check(backend, call):
    """The codes are from topics/opcodes-and-status-codes.mdx, and their statuses are reported."""
    if call.written_channel:
        channel = backend.get_channel(call.written_channel)
        require(backend, channel)
        if channel.type in _WITHOUT_MESSAGES:  # topics/threads.mdx, "Forums"
            raise BackendError(400, 50008, "Cannot send messages in a non-text channel")
        if channel.is_thread:
            _check_lock(backend, channel)
            if channel.thread_metadata.archived and not call.posts_a_message:
                raise _archived()
    match call.route:  # resources/channel.mdx, "Start Thread from Message"
        case ["POST", "channels", channel_id, "messages", message_id, "threads"]:
            if backend.get_channel(channel_id).type not in _WITH_THREADS:
                raise cannot_execute_on_channel_type()
            if message_id in backend.channels:
                raise BackendError(
                    400, 160004, "A thread has already been created for this message"
                )


def reopen(backend, channel_id):
    """topics/threads.mdx, "Active & Archived Threads": a post unarchives its thread."""
    channel = backend.get_channel(channel_id)
    if channel.is_thread and channel.thread_metadata.archived:
        backend.edit_channel(channel_id, {}, thread_metadata={"archived": False})


def manage(backend, call):
    """Edit or delete a thread, for which simcord asks the wrong permission. None for other calls.

    topics/threads.mdx, "Editing & Deleting Threads".
    """
    match call.route:
        case ["PATCH" | "DELETE", "channels", channel_id]:
            thread = backend.get_channel(channel_id)
        case _:
            return None
    if not thread.is_thread:
        return None
    if call.method == "DELETE":
        require(backend, thread, "manage_threads")
        backend.delete_channel(thread.id)
    else:
        _edit(backend, thread, dict(call.body))
    return dict(serializers.thread_payload(backend, thread))


def _edit(backend, thread, changes):
    is_ours = thread.owner_id == backend.bot_user.id and changes.keys() <= _CREATORS_FIELDS
    only_reopens = changes == {"archived": False} and backend.bot_user.id in thread.thread_members
    require(backend, thread, *([] if is_ours or only_reopens else ["manage_threads"]))
    _check_lock(backend, thread)
    if thread.thread_metadata.archived and changes.get("archived") is not False:
        raise _archived()
    named = {"name": changes.pop("name")} if "name" in changes else {}
    backend.edit_channel(thread.id, named, thread_metadata=changes)


def _check_lock(backend, thread):
    """topics/threads.mdx, "Locked Threads"."""
    if thread.thread_metadata.locked and not bot_may(backend, thread, "manage_threads"):
        raise BackendError(403, 160005, "Thread is locked")


def _archived():
    """topics/threads.mdx, "Active & Archived Threads"."""
    return BackendError(400, 50083, "Thread is archived")
