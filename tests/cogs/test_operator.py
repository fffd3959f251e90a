"""Where commands are offered, and how users find whoever runs the bot."""

import pytest

from bot.offline import OfflineServer
from tests.party import said

POLICY = "https://example.com/privacy_policy"


@pytest.mark.parametrize(
    ("contact", "shown"),
    [
        ("sam_b_@example.com", "`sam_b_@example.com`"),
        ("https://example.com/a_b_", "<https://example.com/a_b_>"),
        ("` <@1> **sam**", "`ˋ <@1> **sam**`"),
    ],
)
async def test_help_and_privacy_give_the_contact_and_the_policy(strict, tmp_path, contact, shown):
    async with OfflineServer(tmp_path / "db", contact=contact, policy_url=POLICY) as server:
        ann = server.member("Ann")
        for command in ("help", "privacy"):
            text = said(await ann.slash(server.channel, command))
            assert f": {shown}\n" in text and f"<{POLICY}>" in text


async def test_without_a_contact_they_point_to_the_servers_managers(server):
    text = said(await server.member("Ann").slash(server.channel, "privacy"))
    assert "this server's managers" in text and "policy:" not in text


async def test_a_dm_is_offered_no_command_that_needs_a_server(strict, server):
    ann, backend = server.member("Ann"), server.env.backend
    offered = backend.visible_commands(user_id=ann.id, channel_id=ann.user.dm_channel.id)
    names = {command["name"] for command in offered}
    assert {"hand", "play", "games", "me", "help", "privacy", "table"} <= names
    assert not {"setup", "stats", "leaderboard"} & names
    for command in offered:
        if not any(o["type"] == 1 or o.get("required") for o in command["options"]):
            assert "in a server" not in said(await ann.user.slash(command["name"]))
    assert all(command["contexts"] for command in backend.commands[None].values())
