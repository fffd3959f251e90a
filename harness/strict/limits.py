"""Discord's limits on a request, other than those that simcord holds.

simcord checks the lengths and counts of content, embeds, rows, buttons, menus and modals.
"""

import io
from typing import Literal

from pydantic import BaseModel, Field, model_validator
from simcord.backend.errors import BackendError

from harness.strict.command_limits import Choice, check_commands
from harness.strict.forms import form, require

FILE_BYTES = 10 * 2**20  # reference.mdx, "Uploading Files"
REQUEST_BYTES = 25 * 2**20  # resources/message.mdx, "Create Message"
_FILES = 10  # topics/opcodes-and-status-codes.mdx, 30015
_BUTTON, _PREMIUM = 2, 6
_NEW_MESSAGE, _UPDATE, _AUTOCOMPLETE = 4, 7, 8
# resources/message.mdx, "Create Message": no embeds, silent, voice message and components V2.
_SETTABLE_FLAGS = 1 << 2 | 1 << 12 | 1 << 13 | 1 << 15


class _Image(BaseModel):
    """resources/message.mdx, "Embed Image Structure". The length is from OpenAPI."""

    url: str = Field(max_length=2048, pattern="^(https?|attachment)://.")


class _EmbedField(BaseModel):
    name: str
    value: str


class _Embed(BaseModel):
    """OpenAPI, RichEmbed."""

    title: str | None = None
    description: str | None = None
    url: str | None = Field(None, max_length=2048, pattern="^https?://.")
    color: int | None = Field(None, ge=0, le=0xFFFFFF)
    image: _Image | None = None
    thumbnail: _Image | None = None
    author: dict | None = None
    footer: dict | None = None
    fields: list[_EmbedField] | None = None

    @model_validator(mode="after")
    def _shows_something(self):
        """Reported."""
        texts = self.title, self.description
        parts = self.image, self.thumbnail, self.author, self.footer, self.fields
        require(any(parts) or any(text and text.strip() for text in texts), "the embed is empty")
        return self


class _Component(BaseModel):
    """components/reference.mdx."""

    type: int
    components: list["_Component"] = []
    style: int | None = None
    label: str | None = None
    emoji: dict | None = None
    url: str | None = Field(None, pattern="^(https?|discord)://.")  # The schemes are reported.
    min_values: int = 1
    max_values: int = 1
    required: bool = True
    options: list[dict] | None = None
    default_values: list[dict] = []

    @model_validator(mode="after")
    def _can_be_used(self):
        require(self.min_values or not self.required, "min_values is 0, yet it is required")
        if self.default_values:
            allowed = range(self.min_values, self.max_values + 1)
            require(len(self.default_values) in allowed, "too few or too many default values")
        # The rest is reported.
        if self.type == _BUTTON and self.style != _PREMIUM:
            require((self.label or "").strip() or self.emoji, "a button needs a label or an emoji")
        if self.options is not None:
            require(self.max_values <= len(self.options), "max_values exceeds the options")
            chosen = sum(bool(option.get("default")) for option in self.options)
            require(chosen <= self.max_values, "more options are chosen than max_values")
        return self


class _Attachment(BaseModel):
    """OpenAPI, MessageAttachmentRequest."""

    filename: str | None = Field(None, min_length=1, max_length=1024)
    description: str | None = Field(None, max_length=1024)


class _Mentions(BaseModel):
    """resources/message.mdx, "Allowed Mentions Object"."""

    users: list = Field([], max_length=100)
    roles: list = Field([], max_length=100)


class _Message(BaseModel):
    embeds: list[_Embed] | None = None
    components: list[_Component] | None = None
    attachments: list[_Attachment] | None = Field(None, max_length=_FILES)
    allowed_mentions: _Mentions | None = None


class _Post(_Message):
    """resources/message.mdx, "Create Message"."""

    nonce: str | int | None = None
    flags: int | None = None

    @model_validator(mode="after")
    def _can_be_sent(self):
        require(len(str(self.nonce)) <= 25, "the nonce is longer than 25 characters")
        require(not (self.flags or 0) & ~_SETTABLE_FLAGS, "a post cannot have that flag")
        return self


class _Thread(BaseModel):
    """resources/channel.mdx, "Start Thread from Message"."""

    name: str = Field(min_length=1, max_length=100)
    auto_archive_duration: Literal[60, 1440, 4320, 10080] | None = None


class _ThreadChange(_Thread):
    name: str | None = Field(None, min_length=1, max_length=100)


class _Suggestions(BaseModel):
    """interactions/receiving-and-responding.mdx, "Autocomplete"."""

    choices: list[Choice] = Field(max_length=25)


_check_message, _check_post, _check_suggestions = form(_Message), form(_Post), form(_Suggestions)
_check_thread, _check_thread_change = form(_Thread), form(_ThreadChange)


def check(call):
    _check_files(call.files)
    match call.route:
        case ["POST", "channels", _, "messages"]:
            _check_post(call.body)
        case ["PATCH", "channels", _, "messages", _] | ["POST" | "PATCH", "webhooks", *_]:
            _check_message(call.body)
        case ["POST", "interactions", *_] if call.body["type"] in (_NEW_MESSAGE, _UPDATE):
            _check_message(call.body.get("data") or {})
        case ["POST", "interactions", *_] if call.body["type"] == _AUTOCOMPLETE:
            _check_suggestions(call.body["data"])
        case ["POST", "channels", *_, "threads"]:
            _check_thread(call.body)
            _check_message(call.body.get("message") or {})
        case ["PATCH", "channels", _]:
            _check_thread_change(call.body)
        case ["PUT", "applications", *_, "commands"]:
            check_commands(call.body)


def check_something_is_left(backend, call):
    """Reported: an edit is held to the same rule as a post."""
    match call.route:
        case ["PATCH", "channels", channel_id, "messages", int(message_id)] if not call.files:
            message = backend.messages.get(channel_id, {}).get(message_id)
            parts = "content", "embeds", "components", "attachments"
            if message and not any(call.body.get(part, getattr(message, part)) for part in parts):
                raise BackendError(400, 50006, "Cannot send an empty message")


def _check_files(files):
    if len(files) > _FILES:
        raise BackendError(400, 30015, "Maximum number of attachments in a message reached (10)")
    sizes = [_size(file.fp) for file in files]
    if max(sizes, default=0) > FILE_BYTES or sum(sizes) > REQUEST_BYTES:
        raise BackendError(413, 40005, "Request entity too large")


def _size(stream):
    start = stream.tell()
    end = stream.seek(0, io.SEEK_END)
    stream.seek(start)
    return end - start
