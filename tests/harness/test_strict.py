"""What Discord refuses. Each limit is tried at its published figure, and one past it."""

import io
from types import SimpleNamespace

import pytest
import simcord.http.routes  # noqa: F401  (Importing them registers them.)
from simcord.backend import Backend
from simcord.backend.errors import BackendError

from harness.strict.api import StrictApi
from harness.strict.moderator import Moderator

MIB = 2**20


class World:
    def __init__(self):
        self.backend, self.api = Backend(), StrictApi()
        self.guild = self.backend.create_guild("Gulch").id
        self.channel = self.backend.create_channel(self.guild, "saloon").id
        self.moderator = Moderator(self.backend, self.guild)
        self.ann = self.backend.make_user("Ann").id
        self.backend.add_member(self.guild, self.ann)
        self.dm = self.backend.get_dm_channel(self.ann).id

    def call(self, method, path, body=None, files=()):
        """The reply, or the status and code of the refusal."""
        try:
            return self.api.dispatch(self.backend, method, path, json=body, files=list(files))
        except BackendError as error:
            return error.status, error.code

    def post(self, channel=None, files=(), **body):
        path = f"/channels/{channel or self.channel}/messages"
        return self.call("POST", path, {"content": "Howdy", **body}, files)

    def edit(self, message, **body):
        path = f"/channels/{message['channel_id']}/messages/{message['id']}"
        return self.call("PATCH", path, body or {"content": "So long"})

    def open_thread(self, message, **body):
        path = f"/channels/{message['channel_id']}/messages/{message['id']}/threads"
        return self.call("POST", path, {"name": "Table", **body})

    def thread(self):
        return int(self.open_thread(self.post())["id"])

    def register(self, *commands):
        return self.call("PUT", "/applications/1/commands", list(commands))


@pytest.fixture
def world():
    return World()


def taken(reply):
    return not isinstance(reply, tuple)


def upload(size=1, name="table.png"):
    return SimpleNamespace(fp=io.BytesIO(bytes(size)), filename=name, description=None)


def row(**component):
    return {"components": [{"type": 1, "components": [component]}]}


def menu(chosen=0, **fields):
    options = [{"label": "x", "value": str(n), "default": n < chosen} for n in range(2)]
    return row(type=3, custom_id="menu", options=options, **fields)


def picker(count):
    users = [{"id": "1", "type": "user"}] * count
    return row(type=5, custom_id="who", max_values=2, default_values=users)


def mentions(count):
    return {"allowed_mentions": {"users": list(range(1, count + 1))}}


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"content": "x" * 2000}, {"content": "x" * 2001}),
        ({"nonce": "1" * 25}, {"nonce": "1" * 26}),
        ({"flags": 1 << 12}, {"flags": 1 << 6}),
        (mentions(100), mentions(101)),
        (
            {"attachments": [{"description": "x" * 1024}]},
            {"attachments": [{"description": "x" * 1025}]},
        ),
        ({"embeds": [{"description": "x"}]}, {"embeds": [{"description": " ", "color": 1}]}),
        (
            {"embeds": [{"title": "x", "color": 2**24 - 1}]},
            {"embeds": [{"title": "x", "color": 2**24}]},
        ),
        (
            {"embeds": [{"image": {"url": "attachment://a.png"}}]},
            {"embeds": [{"image": {"url": "a.png"}}]},
        ),
        (menu(min_values=0, required=False), menu(min_values=0, required=True)),
        (menu(max_values=2), menu(max_values=3)),
        (menu(chosen=1), menu(chosen=2)),
        (picker(2), picker(3)),
        (
            row(type=2, style=1, custom_id="a", label="A"),
            row(type=2, style=1, custom_id="a", label=" "),
        ),
        (
            row(type=2, style=5, label="A", url="https://a.example"),
            row(type=2, style=5, label="A", url="mailto:a@a.example"),
        ),
    ],
)
def test_the_limits_on_a_message(world, good, bad):
    assert taken(world.post(**good)) and not world.api.malformed
    assert world.post(**bad) == (400, 50035)
    assert len(world.api.malformed) == 1


def test_edits_and_answers_have_the_same_limits(world):
    bad = menu(min_values=0)
    assert world.edit(world.post(), **bad) == (400, 50035)
    assert world.edit(world.post(), content=None) == (400, 50006)
    click = world.backend.new_interaction(3, world.channel, world.ann, world.guild)
    callback = f"/interactions/{click.id}/{click.token}/callback"
    assert world.call("POST", callback, {"type": 4, "data": bad}) == (400, 50035)
    choices = [{"name": "a", "value": "a"}] * 26
    assert world.call("POST", callback, {"type": 8, "data": {"choices": choices}}) == (400, 50035)
    assert taken(world.call("POST", callback, {"type": 8, "data": {"choices": choices[1:]}}))


def test_the_limits_on_files(world):
    assert taken(world.post(files=[upload(10 * MIB), *(upload() for _ in range(9))]))
    assert world.post(files=[upload(10 * MIB + 1)]) == (413, 40005)
    assert world.post(files=[upload(9 * MIB) for _ in range(3)]) == (413, 40005)
    assert world.post(files=[upload() for _ in range(11)]) == (400, 30015)


def option(name="a", **fields):
    return {"type": 3, "name": name, "description": "x", **fields}


def options(count, **fields):
    return [option(f"o{number}", **fields) for number in range(count)]


CHOICE = {"name": "x" * 100, "value": "x" * 100}


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"name": "é" * 32}, {"name": "é" * 33}),
        ({"name": "my-hand"}, {"name": "Hand"}),
        (
            {"description_localizations": {"fr": "x" * 100}},
            {"description_localizations": {"fr": "x" * 101}},
        ),
        ({"options": options(25)}, {"options": options(26)}),
        ({"options": [option("a"), option("b")]}, {"options": [option("a"), option("a")]}),
        (
            {"options": [option("a", required=True), option("b")]},
            {"options": [option("b"), option("a", required=True)]},
        ),
        (
            {"options": options(1, choices=[CHOICE] * 25)},
            {"options": options(1, choices=[CHOICE] * 26)},
        ),
        (
            {"options": options(3, choices=[CHOICE] * 13)},
            {"options": options(2, choices=[CHOICE] * 20)},
        ),
        (
            {"options": options(1, autocomplete=True)},
            {"options": options(1, autocomplete=True, choices=[CHOICE])},
        ),
        ({"contexts": [0]}, {"contexts": []}),
    ],
)
def test_the_limits_on_a_command(world, good, bad):
    command = {"name": "hand", "description": "x"}
    assert taken(world.register(command | good))
    assert world.register(command | bad) == (400, 50035)


def test_a_message_has_one_thread_with_a_short_name_and_a_thread_has_none(world):
    message = world.post()
    assert world.open_thread(message, name="x" * 101) == (400, 50035)
    assert world.open_thread(message, auto_archive_duration=61) == (400, 50035)
    thread = world.open_thread(message, name="x" * 100)
    assert thread["id"] == message["id"]
    assert world.open_thread(message) == (400, 160004)
    assert world.open_thread(world.post(thread["id"])) == (400, 50024)


def test_a_forum_takes_messages_only_in_its_posts_whatever_it_says_of_new_ones(world):
    forum, post = world.moderator.open_forum_post()
    assert world.post(forum) == (400, 50008)
    world.moderator.deny(forum, "send_messages")
    assert world.post(post, files=[upload()], embeds=[{"title": "x"}])["embeds"]


def test_an_archived_thread_takes_no_edit_until_a_post_reopens_it(world):
    thread = world.thread()
    message = world.post(thread)
    assert taken(world.call("PATCH", f"/channels/{thread}", {"archived": True}))
    assert world.edit(message) == (400, 50083)
    assert taken(world.post(thread)) and taken(world.edit(message))


def test_a_locked_thread_takes_nothing_without_manage_threads(world):
    thread = world.thread()
    message = world.post(thread)
    world.moderator.lock(thread)
    assert world.post(thread) == world.edit(message) == (403, 160005)
    assert world.call("DELETE", f"/channels/{thread}") == (403, 50013)
    world.moderator.grant("manage_threads")
    assert taken(world.post(thread)) and taken(world.call("DELETE", f"/channels/{thread}"))
    assert world.post(thread) == (404, 10003)


def test_a_private_thread_is_closed_until_the_bot_is_added(world):
    thread = world.moderator.open_private_thread(world.channel, world.ann)
    assert world.post(thread) == (403, 50001)
    world.moderator.add_bot_to(thread)
    assert taken(world.post(thread))


def test_threads_go_with_their_channel(world):
    thread = world.thread()
    world.moderator.delete(world.channel)
    assert world.post(thread) == (404, 10003)


def test_files_and_embeds_need_their_permissions(world):
    thread, embeds = world.thread(), [{"title": "x"}]
    world.moderator.deny(world.channel, "attach_files", "embed_links")
    assert world.post(thread, files=[upload()]) == (403, 50013)
    assert world.post(thread, content=None, embeds=embeds) == (403, 50013)
    assert world.post(thread, embeds=embeds)["embeds"] == []
    world.moderator.deny(world.channel)
    assert world.post(thread, files=[upload()], embeds=embeds)["embeds"] == embeds


def test_dms_need_a_shared_server_and_a_willing_user(world):
    world.api.closed_dms.add(world.ann)
    assert world.post(world.dm) == (403, 50007)
    world.api.closed_dms.clear()
    world.moderator.kick_bot()
    assert (world.post(world.dm), world.post()) == ((403, 50278), (403, 50001))
    world.moderator.invite_bot()
    assert taken(world.post(world.dm)) and taken(world.post())
    world.moderator.ban(world.ann)
    assert world.post(world.dm) == (403, 50278)


def test_a_quarantine_stops_dms_and_limited_uploads_stop_files_in_one_server(world):
    world.api.limited_uploads.add(world.guild)
    assert world.post(files=[upload()]) == (403, 400001)
    assert taken(world.post(world.dm, files=[upload()]))
    world.api.quarantined = True
    assert world.post(world.dm) == (403, 20026) and taken(world.post())


def test_a_nonce_holds_for_a_few_minutes_if_it_is_enforced(world):
    first = world.post(nonce="a", enforce_nonce=True)["id"]
    world.backend.advance_clock(120)
    assert world.post(world.dm, nonce="a", enforce_nonce=True)["id"] == first
    world.backend.advance_clock(120)
    second = world.post(nonce="a", enforce_nonce=True)["id"]
    assert first != second != world.post(nonce="a")["id"]


def test_an_embed_shows_a_picture_for_as_long_as_its_file_is_kept(world):
    embeds = [{"title": "x", "image": {"url": "attachment://table.png"}}]
    message = world.post(files=[upload()], embeds=embeds)
    assert message["embeds"][0]["image"]["url"].startswith("https://")
    assert world.edit(message, embeds=embeds)["embeds"] == message["embeds"]
    assert world.edit(message, embeds=embeds, attachments=[])["embeds"] == [{"title": "x"}]


def test_an_interaction_lives_for_3_seconds_and_once_answered_for_15_minutes(world):
    backend, answer = world.backend, {"type": 4, "data": {"content": "x"}}
    prompt, late = (backend.new_interaction(3, world.dm, world.ann, None) for _ in range(2))
    backend.advance_clock(2.9)
    assert taken(world.call("POST", f"/interactions/{prompt.id}/{prompt.token}/callback", answer))
    backend.advance_clock(0.2)
    assert world.call("POST", f"/interactions/{late.id}/{late.token}/callback", answer) == (
        404,
        10062,
    )
    original = f"/webhooks/{backend.application_id}/{prompt.token}/messages/@original"
    backend.advance_clock(896)
    assert taken(world.call("PATCH", original, {"content": "y"}))
    backend.advance_clock(1)
    assert world.call("PATCH", original, {"content": "z"}) == (401, 50027)
