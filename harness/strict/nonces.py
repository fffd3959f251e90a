"""resources/message.mdx, `enforce_nonce`: a repeated nonce returns the first message."""

from cachetools import TTLCache

REMEMBERED_SECONDS = 180
"""Discord says only "the past few minutes"."""


class Nonces:
    """A nonce is checked against all of its author's messages, in whichever channel."""

    def __init__(self, now):
        self.repeats = []
        """The nonce of each post that was answered with an earlier message."""
        self._replies = TTLCache(float("inf"), REMEMBERED_SECONDS, now)

    def earlier_reply(self, call):
        if not (call.posts_a_message and call.body.get("enforce_nonce")):
            return None
        nonce = call.body.get("nonce")
        if (reply := self._replies.get(nonce)) is not None:
            self.repeats.append(nonce)
        return reply

    def remember(self, call, reply):
        if call.posts_a_message and (nonce := call.body.get("nonce")) is not None:
            self._replies[nonce] = reply
