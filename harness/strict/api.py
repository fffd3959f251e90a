"""simcord's routes behind all of this package's rules."""

from simcord.backend.errors import BackendError
from simcord.http import router

from harness.strict import limits, permissions, threads
from harness.strict.call import Call
from harness.strict.forms import INVALID_FORM_BODY
from harness.strict.nonces import Nonces
from harness.strict.pictures import with_pictures_resolved

# What no bot should ever be answered: too many files, too large, empty, malformed, no such route.
_OUR_FAULT = 30015, 40005, 50006, INVALID_FORM_BODY
_NO_SUCH_ROUTE = 501


class StrictApi:
    """`dispatch` takes the place of `simcord.http.router.dispatch`, which is `inner`."""

    def __init__(self, inner=router.dispatch):
        self.closed_dms = set()
        """The ids of users who have blocked the bot, or take no DMs."""
        self.limited_uploads = set()
        """The ids of servers in which Discord has limited uploads."""
        self.quarantined = False
        self.malformed = []
        """Each call that broke a limit, and how. A test fails if any are left at its end."""
        self.nonces = Nonces(lambda: self._now)
        self._inner = inner
        self._now = 0

    def dispatch(self, backend, method, path, *, json=None, files=None, **rest):
        call = Call(method, path, json, files or [])
        self._now = backend.clock.now().timestamp()
        try:
            return self._carry_out(backend, call, rest)
        except BackendError as error:
            if error.code in _OUR_FAULT or error.status == _NO_SUCH_ROUTE:
                self.malformed.append(f"{method} {path}: {error.to_json()}")
            raise

    def _carry_out(self, backend, call, rest):
        _check_token_is_alive(backend, call)
        limits.check(call)
        threads.check(backend, call)
        limits.check_something_is_left(backend, call)
        self._check_restrictions(backend, call)
        body = permissions.permitted_body(backend, call)
        if reply := self.nonces.earlier_reply(call) or threads.manage(backend, call):
            return reply
        reply = self._inner(backend, call.method, call.path, json=body, files=call.files, **rest)
        if isinstance(reply, dict) and "embeds" in reply:
            reply = with_pictures_resolved(reply)
        if call.posts_a_message:
            threads.reopen(backend, call.written_channel)
            self.nonces.remember(call, reply)
        return reply

    def _check_restrictions(self, backend, call):
        """The codes are from topics/opcodes-and-status-codes.mdx, but for the reported 20026."""
        channel = call.written_channel and backend.get_channel(call.written_channel)
        recipients = channel.recipient_ids if call.posts_a_message else []
        if self.quarantined and (recipients or call.path == "/users/@me/channels"):
            raise BackendError(403, 20026, "Your bot has been flagged by our anti-spam system")
        for user_id in recipients:
            pair = {user_id, backend.bot_user.id}
            if not any(pair <= guild.members.keys() for guild in backend.guilds.values()):
                raise BackendError(403, 50278, "Cannot send messages to this user")
            if user_id in self.closed_dms:
                raise BackendError(403, 50007, "Cannot send messages to this user")
        if call.files and _server_of(backend, call) in self.limited_uploads:
            raise BackendError(
                403, 400001, "Access to file uploads has been limited for this guild"
            )


def _interaction_of(backend, call):
    if not call.is_an_answer:
        return None
    return backend.interactions.get(backend.interaction_tokens.get(call.route[3]))


def _server_of(backend, call):
    place = _interaction_of(backend, call) or backend.channels.get(call.route[2])
    return place and place.guild_id


def _check_token_is_alive(backend, call):
    """interactions/receiving-and-responding.mdx: 15 minutes. simcord holds the 3 seconds.

    Reported: an expired token is answered with 401, where simcord says 404.
    """
    interaction = call.route[1] == "webhooks" and _interaction_of(backend, call)
    if interaction and backend.now_iso() >= interaction.expires_at:
        raise BackendError(401, 50027, "Invalid Webhook Token")
