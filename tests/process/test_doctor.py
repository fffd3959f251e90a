import re

import pytest
from yarl import URL

from harness.standin.process import Bot
from harness.standin.server import TOKEN

# View Channel, Send Messages, Embed Links, Attach Files, Read Message History,
# Create Public Threads and Send Messages in Threads, by their bits in Discord's reference.
PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 35, 38))
POLICY = "https://example.com/privacy"


async def test_beside_a_running_bot_it_passes_and_gives_the_invite_link(
    standin, saloon, bot, tmp_path
):
    await bot.start()
    table = await saloon.deal("goat")
    install = {"scopes": ["applications.commands", "bot"], "permissions": str(PERMISSIONS)}
    standin.application = {"privacy_policy_url": POLICY, "install_params": install}
    settings = {"TINSTAR_CONTACT": "sam@example.com", "TINSTAR_POLICY_URL": POLICY}
    async with Bot(
        standin, tmp_path / "doctor", TINSTAR_DATABASE=bot.database, **settings
    ) as doctor:
        assert await doctor.run("doctor") == 0
    assert not any(word in doctor.output for word in ("FAIL", "warn", TOKEN))
    assert re.search(r"\b1 games? in progress", doctor.output)
    invite = URL(re.search(r"https://\S+/oauth2/\S+", doctor.output)[0]).query
    assert int(invite["permissions"]) == PERMISSIONS
    assert int(invite["client_id"]) == standin.backend.application_id
    assert set(invite["scope"].split()) == {"bot", "applications.commands"}
    assert standin.gateway.sessions == 1, "Discord rations logins to its gateway"
    assert (await table.move()).acknowledged


async def test_with_a_bad_token_it_fails_and_still_checks_the_rest(bot):
    bot.variables["DISCORD_TOKEN"] = "not.the.right-token"
    assert await bot.run("doctor") == 1
    assert re.search("^ok +Database", bot.output, re.MULTILINE)
    assert re.search("^FAIL +Token: .*Reset Token", bot.output, re.MULTILINE)
    assert not any(part in bot.output for part in ("not.the.right-token", "oauth2", "Traceback"))
    assert not bot.database.exists()


def installing(*scopes):
    parameters = {"scopes": scopes, "permissions": str(1 << 11)}
    return {"integration_types_config": {"0": {"oauth2_install_params": parameters}}}


@pytest.mark.parametrize(
    ("application", "status", "advice"),
    [
        (installing("applications.commands"), 0, "add the scope `bot`"),
        (installing("applications.commands", "bot"), 0, "too few permissions"),
        ({"bot_require_code_grant": True}, 0, "turn off Requires OAuth2 Code Grant"),
        ({"interactions_endpoint_url": "https://example.com"}, 1, "no click would reach"),
    ],
)
async def test_it_names_what_is_missing_from_the_settings_and_the_portal(
    standin, bot, application, status, advice
):
    standin.application = application
    bot.variables["TINSTAR_KEEP_DAY"] = 30
    assert await bot.run("doctor") == status
    assert advice in bot.output
    warned = re.findall(r"^warn +Settings: (\w+)", bot.output, re.MULTILINE)
    assert warned == ["TINSTAR_KEEP_DAY", "TINSTAR_CONTACT", "TINSTAR_POLICY_URL"]
