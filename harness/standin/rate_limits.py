"""Rate limits and their headers, as topics/rate-limits.mdx describes them.

Discord publishes only the global figure. The others are those that bots report.
"""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple


class Limit(NamedTuple):
    name: str
    calls: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
POSTS = Limit("posts", 5, 5)
EDITS = Limit("edits", 5, 5)
DELETIONS = Limit("deletions", 5, 1)
THREADS = Limit("threads", 50, 300)
FOLLOW_UPS = Limit("follow-ups", 5, 2)
OTHERS = Limit("others", 50, 1)


@dataclass
class _Window:
    """It opens with its first call."""

    limit: Limit
    ends_at: float
    used: int = 0

    @property
    def remaining(self):
        return self.limit.calls - self.used


class RateLimits:
    def __init__(self, now, scale):
        self.refused = Counter()
        """The 429s, by the name of their limit."""
        self._now = now
        self._scale = scale
        self._windows = {}

    def admit(self, call):
        """Count a call. Returns its headers, and the body of a 429 or None."""
        now = self._now()
        if not call.is_an_answer:
            everything = self._window(GLOBAL, None, now)
            if not everything.remaining:
                return self._refuse(everything, now, {"X-RateLimit-Global": "true"})
            everything.used += 1
        if (bucket := _bucket(call)) is None:
            return {}, None
        window = self._window(*bucket, now)
        if not window.remaining:
            return self._refuse(window, now, _headers(window, now))
        window.used += 1
        return _headers(window, now), None

    def _window(self, limit, resource, now):
        window = self._windows.get((limit, resource))
        if window is None or window.ends_at <= now:
            window = _Window(limit, now + limit.seconds * self._scale)
            self._windows[limit, resource] = window
        return window

    def _refuse(self, window, now, headers):
        self.refused[window.limit.name] += 1
        is_global, wait = window.limit is GLOBAL, _seconds_left(window, now)
        headers["Retry-After"] = str(math.ceil(wait))
        headers["X-RateLimit-Scope"] = "global" if is_global else "user"
        body = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
        return headers, body


def _bucket(call):
    """A limit, and the channel or interaction for which it is counted apart."""
    match call.route:
        case ["POST", "interactions", *_]:
            return None
        case [_, "webhooks", _, token, *_]:
            return FOLLOW_UPS, token
        case ["POST", "channels", channel_id, "messages"]:
            return POSTS, channel_id
        case ["PATCH", "channels", channel_id, "messages", _]:
            return EDITS, channel_id
        case ["DELETE", "channels", channel_id, "messages", _]:
            return DELETIONS, channel_id
        case ["POST", "channels", channel_id, *_, "threads"]:
            return THREADS, channel_id
        case [_, "channels" | "guilds", resource, *_]:
            return OTHERS, resource
    return OTHERS, None


def _seconds_left(window, now):
    return math.ceil((window.ends_at - now) * 1000) / 1000


def _headers(window, now):
    return {
        "X-RateLimit-Bucket": window.limit.name,
        "X-RateLimit-Limit": str(window.limit.calls),
        "X-RateLimit-Remaining": str(window.remaining),
        "X-RateLimit-Reset": f"{window.ends_at:.3f}",
        "X-RateLimit-Reset-After": str(_seconds_left(window, now)),
    }
