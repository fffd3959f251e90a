import re

from yarl import URL

from harness.standin.process import Bot
from harness.standin.server import TOKEN

# View Channel, Send Messages, Embed Links, Attach Files, Read Message History,
# Create Public Threads and Send Messages in Threads, by their bits in Discord's reference.
PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 35, 38))


async def test_beside_a_running_bot_it_passes_and_gives_the_invite_link(
    standin, saloon, bot, tmp_path
):
    await bot.start()
    table = await saloon.deal("goat")
    async with Bot(standin, tmp_path / "doctor", TINSTAR_DATABASE=bot.database) as doctor:
        assert await doctor.run("doctor") == 0
    assert "FAIL" not in doctor.output and TOKEN not in doctor.output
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
