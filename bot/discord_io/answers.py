"""What each of Discord's answers means. Sources are pages of its developer documentation."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import aiohttp
import discord

from bot.workers import TryAgain

NETWORK_ERRORS = (aiohttp.ClientError, OSError, TimeoutError)

Meaning = Literal["passing", "gone", "refused"]
"""It will pass; what was asked for is gone for good; or it is refused for now."""
Subject = Literal["discord", "message", "channel", "person", "uploads", "request"]


@dataclass(frozen=True)
class Answer:
    status: int
    code: int
    meaning: Meaning
    subject: Subject
    cause: str
    source: str = "topics/opcodes-and-status-codes"
    remedy: str = ""
    """If there is one that only the operator can apply. `tinstar doctor` gives it."""


THREAD_EXISTS = Answer(400, 160004, "gone", "request", "the message already has a thread")
ANSWERS = (
    Answer(429, 0, "passing", "discord", "a rate limit", "topics/rate-limits"),
    Answer(500, 0, "passing", "discord", "an error at Discord"),
    Answer(502, 0, "passing", "discord", "no gateway was free"),
    Answer(503, 130000, "passing", "discord", "Discord is overloaded"),
    Answer(429, 30046, "passing", "message", "too many edits to messages over an hour old"),
    Answer(400, 40003, "passing", "person", "DMs are being opened too fast", "resources/user"),
    Answer(403, 40004, "passing", "discord", "sending is disabled for a while"),
    Answer(403, 40333, "passing", "discord", "Cloudflare is blocking requests"),
    Answer(404, 10003, "gone", "channel", "the channel or thread was deleted"),
    Answer(400, 50008, "gone", "channel", "a forum takes no messages", "topics/threads"),
    Answer(404, 10008, "gone", "message", "the message was deleted"),
    Answer(400, 50083, "gone", "message", "its thread is archived until a post", "topics/threads"),
    Answer(404, 10015, "gone", "message", "the interaction's token is unknown"),
    Answer(404, 10062, "gone", "message", "the interaction was not answered in 3 seconds"),
    Answer(401, 50027, "gone", "message", "the interaction's token has expired"),
    Answer(404, 10007, "gone", "person", "they are not in the server"),
    Answer(404, 10013, "gone", "person", "their account was deleted"),
    Answer(400, 50033, "gone", "person", "they cannot be sent DMs"),
    THREAD_EXISTS,
    Answer(404, 10004, "refused", "channel", "the bot is not in the server"),
    Answer(403, 50001, "refused", "channel", "the bot cannot see the channel"),
    Answer(403, 50013, "refused", "channel", "the bot lacks a permission"),
    Answer(403, 160005, "refused", "channel", "the thread is locked", "topics/threads"),
    Answer(400, 160006, "refused", "channel", "the server has too many active threads"),
    Answer(403, 50007, "refused", "person", "their DMs are closed"),
    Answer(403, 50278, "refused", "person", "they share no server with the bot"),
    Answer(
        403,
        20026,
        "refused",
        "person",
        "Discord has quarantined the bot as a suspected spammer",
        "not documented; its message names the anti-spam system",
        remedy="Players are mentioned in place of DMs. Appeal at https://dis.gd/app-quarantine.",
    ),
    Answer(
        403,
        400001,
        "refused",
        "uploads",
        "Discord has limited a server's uploads",
        remedy="Its games go on in text. That server's owner can ask Discord's support.",
    ),
    Answer(413, 40005, "refused", "uploads", "the upload is too large"),
    Answer(400, 50035, "refused", "request", "the message is malformed, which is Tinstar's fault"),
    Answer(400, 200000, "refused", "request", "the server's AutoMod blocked the message"),
    Answer(400, 200001, "refused", "request", "the server's AutoMod blocked the thread's name"),
)
BY_CODE = {answer.code: answer for answer in ANSWERS if answer.code}
_BY_STATUS = {answer.status: answer for answer in ANSWERS if not answer.code}


class Failure(TryAgain):
    """A call that Discord did not take. Unless it is caught, its job is tried again."""

    def __init__(self, answer: Answer) -> None:
        said = f"Discord answered {answer.status}, code {answer.code}: " if answer.status else ""
        super().__init__(said + answer.cause)
        self.answer = answer

    @property
    def lasts(self) -> bool:
        return self.answer.meaning != "passing"

    def is_about(self, *subjects: Subject) -> bool:
        """A passing fault is about nothing in particular."""
        return self.lasts and self.answer.subject in subjects


def meaning_of(status: int, code: int) -> Answer:
    unknown = Answer(status, code, "passing", "discord", "an answer that Tinstar does not know")
    return BY_CODE.get(code) or _BY_STATUS.get(status, unknown)


@contextmanager
def reading_answers() -> Iterator[None]:
    """Turn whatever goes wrong with a call into a Failure."""
    try:
        yield
    except discord.HTTPException as error:
        raise Failure(meaning_of(error.status, error.code)) from None
    except NETWORK_ERRORS as error:
        raise Failure(Answer(0, 0, "passing", "discord", type(error).__name__, "")) from None


@contextmanager
def unless_gone() -> Iterator[None]:
    """For tidying a message, which may have been deleted."""
    try:
        yield
    except Failure as failure:
        if not failure.is_about("message"):
            raise
