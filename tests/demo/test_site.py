"""The demo's server, asked as its page asks it."""

import asyncio
import re
from pathlib import Path

import aiohttp
import discord
import pytest
from yarl import URL

import bot.demo
from bot.clock import DAY
from bot.demo.site import serving
from bot.settings import SetupError
from games import CATALOG
from tests.demo.client import controls, html
from tests.party import inside

FOLDER = Path(bot.demo.__file__).parent


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "tinstar.test"},
        {"Host": "127.0.0.1.tinstar.test"},
        {"Host": "tinstar.test", "Origin": "http://tinstar.test"},
        {"Origin": "https://tinstar.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
async def test_a_foreign_host_or_origin_is_refused(http, headers):
    assert (await http.get("/", headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/socket", headers=headers)


async def test_a_port_that_is_taken_is_refused_with_the_remedy(server, http):
    port = URL((await http.get("/")).url).port
    with pytest.raises(SetupError, match="another --port"):
        async with serving(server, "goat", 3, port):
            pass


@pytest.mark.pictures
async def test_the_welcome_offers_every_game_in_the_visitors_language(http):
    welcome = await (await http.get("/welcome?language=fr-CA")).json()
    assert [game["id"] for game in welcome["games"]] == list(CATALOG)
    assert welcome["words"]["dms"] == "Tes MP" and "Chèvre" in welcome["games"][0]["title"]
    assert (await (await http.get(welcome["games"][0]["cover"])).read()).startswith(b"\x89PNG")
    for missing in ("/covers/chess.png", "/fonts/other.ttf", "/site.py", "/..%2Fsite.py"):
        assert (await http.get(URL(missing, encoded=True))).status == 404


async def test_the_page_has_every_word_that_it_uses_and_names_no_game(http):
    words = (await (await http.get("/welcome")).json())["words"]
    source = "".join(path.read_text(encoding="utf-8") for path in (FOLDER / "page").iterdir())
    assert set(re.findall(r'word(?:\(|=)"([\w-]+)"', source)) <= set(words)
    assert [key for key in words if f'"{key}"' not in source] == []
    source += "".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("*.py"))
    assert [game for game in CATALOG if game in source.lower()] == []


@pytest.mark.parametrize("game", CATALOG)
async def test_one_request_deals(server, tab, game):
    ann = await tab("Ann")
    await ann.deal(game, players=3, level="hard")
    record, _ = await server.bot.referee.store.tables.load(1)
    assert (record.rules.game, record.status) == (game, "playing")
    assert [seat.level for seat in record.seats if seat.user_id is None] == ["hard", "hard"]
    assert ann.read("thread") and ann.read("dms")[-1]["rows"]


async def test_a_deal_takes_a_variant_and_leaves_no_settings_on_the_page(server, tab):
    ann = await tab("Ann")
    await ann.deal("bantam", players=1, variant="mode=frontier")
    record, _ = await server.bot.referee.store.tables.load(1)
    assert (record.rules.options["mode"], record.status) == ("frontier", "playing")
    assert not any(message["private"] for message in ann.messages.values())


async def test_in_french_the_bot_speaks_french_in_the_thread_and_in_private(tab):
    ann = await tab("", "fr")
    await ann.deal()
    assert "Pied-tendre" in html(ann.read("channel")[0])
    assert controls(ann.read("thread")[-1], "hand")[0]["label"] == "Ma main"
    assert controls(ann.read("dms")[-1], "rules")[0]["label"] == "Règles"


async def test_a_second_tab_takes_a_seat_and_is_sent_nothing_of_the_firsts(http, tab):
    ann, bob, late = await tab("Ann"), await tab(), await tab()
    await ann.deal(people=2)
    await ann.command("thread", "note", text="Ann's secret")
    await ann.use(await ann.command("dms", "privacy"), "export")
    export = ann.read("dms")[-1]
    while not bob.unplayed:
        await bob.listen()
    [seat] = bob.unplayed
    key = (await bob.ask("sit", member=seat["id"]))["key"]
    assert bob.read("dms")[-1]["rows"]
    private = [m for m in ann.messages.values() if m["private"] or m in ann.read("dms")]
    assert len(private) >= 3 and not [m for m in private if m["id"] in bob.received]
    assert "Ann's secret" in ann.received and "Ann's secret" not in bob.received

    address = export["files"][0]["url"]
    assert "Ann's secret" in await (await http.get(address)).text()
    assert (await http.get(address.replace(ann.key, key))).status == 404
    hand = ann.read("dms")[0]
    pressed = await bob.answer("use", message=hand["id"], control=hand["rows"][-1][0]["id"])
    assert "nothing was done" in pressed["problem"]
    assert "Another tab" in (await late.answer("sit", member=seat["id"]))["problem"]


async def test_a_reload_gets_all_back_and_a_key_from_another_run_is_told_why_not(tab):
    ann, again = await tab("Ann"), await tab()
    await ann.deal()
    await ann.socket.close()
    assert "restarted" in (await again.answer("return", key="old"))["problem"]
    assert (await again.ask("return", key=ann.key))["name"] == "Ann"
    assert again.messages == ann.messages


async def test_sends_edits_and_deletions_are_mirrored(server, tab):
    ann = await tab("Ann")
    dms = server.bot.get_partial_messageable(int(ann.channel("dms")))
    embed = discord.Embed(title="T", description="**D**", colour=0x123456).add_field(
        name="N", value="V"
    )
    loud = await inside(server, dms.send("one"))
    await inside(server, dms.send(embed=embed, silent=True))
    await ann.ask("commands", channel=ann.channel("dms"))
    first, second = ann.read("dms")
    assert (first["notifies"], second["notifies"], second["silent"]) == (True, False, True)
    [shown] = second["embeds"]
    assert shown["colour"] == "#123456" and "<strong>D</strong>" in shown["text"]
    assert "V" in shown["fields"][0]["text"]

    await inside(server, loud.edit(content="two"))
    while "two" not in html(ann.read("dms")[0]):
        await ann.listen()
    assert ann.read("dms")[0]["edited"]
    await inside(server, loud.delete())
    while len(ann.read("dms")) == 2:
        await ann.listen()
    assert ann.read("dms") == [second]


async def test_html_in_a_name_a_note_or_a_chat_line_stays_text(tab):
    ann = await tab("<i>Ann</i>")
    await ann.deal()
    await ann.ask("write", channel=ann.channel("thread"), text="<i>Howdy</i>")
    await ann.command("thread", "note", text="<i>Mine</i>")
    everything = "".join(map(html, ann.messages.values()))
    assert "<i>" not in everything
    assert all(f"&lt;i&gt;{word}&lt;/i&gt;" in everything for word in ("Ann", "Howdy", "Mine"))


async def test_commands_have_their_options_and_suggestions(tab):
    ann = await tab("Ann", "it")
    listed = {c["name"]: c for c in await ann.ask("commands", channel=ann.channel("channel"))}
    assert "setup" in listed and "tavolo" in listed["table new"]["detail"]
    assert [one["value"] for one in listed["table new"]["options"][0]["choices"]] == list(CATALOG)
    typing = {"name": "me", "options": {"tips": "false"}, "option": "time_zone", "typed": "rome"}
    suggested = await ann.ask("suggest", channel=ann.channel("dms"), **typing)
    assert suggested[0]["value"] == "Europe/Rome"
    assert "Europe/Rome" in html(await ann.command("dms", "me", time_zone="Europe/Rome"))


async def test_a_picker_offers_the_servers_members(server, tab):
    ann, _ = await tab("Ann"), await tab("Bob")
    await ann.use(await ann.command("channel", "table new", game="goat", pace="none"), "settings")
    settings = ann.read("channel")[-1]
    options = controls(settings, "invite")[0]["options"]
    assert [option["label"] for option in options] == ["Ann", "Bob"]
    await ann.use(settings, "invite", [options[1]["value"]])
    assert "@Bob" in html(ann.read("channel")[0])
    await ann.ask("dismiss", message=settings["id"])
    assert settings["id"] not in ann.messages


async def test_a_bad_request_is_explained_and_the_tab_carries_on(tab):
    ann = await tab("Ann")
    here = {"channel": ann.channel("channel")}
    table = {"game": "goat", "players": 2, "people": 1, "level": "easy", "pace": "none"}
    for kind, fields, reason in [
        ("dance", {}, "could not read"),
        ("write", {**here, "text": "a" * 2001}, "could not read"),
        ("write", {"channel": "5", "text": "a"}, "nothing was done"),
        ("deal", {**table, "players": 99}, "could not read"),
        ("deal", {**table, "people": 3}, "could not read"),
        ("deal", {**table, "variant": "mode=frontier"}, "could not read"),
        ("command", {**here, "name": "dance", "options": {}}, "not offered"),
        ("command", {**here, "name": "me", "options": {"days_away": "two"}}, "days_away"),
        ("command", {**here, "name": "table new", "options": {}}, "game"),
    ]:
        assert reason in (await ann.answer(kind, **fields))["problem"], (kind, fields)
    assert ann.messages == {}


async def test_the_clock_runs_and_a_day_can_be_skipped(server, tab):
    ann = await tab("Ann")
    start = ann.now
    while ann.now == start:
        await ann.listen()
    await ann.deal(pace="daily")
    record, _ = await server.bot.referee.store.tables.load(1)
    await ann.ask("skip")
    await ann.ask("skip")
    assert 2 * DAY < ann.now - start < 2 * DAY + 600
    assert (await server.bot.referee.store.tables.load(1))[0].events > record.events


async def test_a_press_does_not_wait_for_a_bot_that_is_busy(server, tab):
    """As it is for seconds on end, while hard players think."""
    ann, busy = await tab("Ann"), asyncio.Event()

    async def on_interaction(interaction):
        if interaction.command.name == "games":
            await busy.wait()

    server.bot.add_listener(on_interaction)
    for name in ("games", "help"):
        await ann.send("command", channel=ann.channel("dms"), name=name, options={})
    while len(ann.read("dms")) < 2:
        await ann.listen()
    busy.set()
    assert {message["command"] for message in ann.read("dms")} == {"Ann: /games", "Ann: /help"}
