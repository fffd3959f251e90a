"""Awkward display names, and the fullest tables."""

import re

import pytest
from markdown_it import MarkdownIt

from bot.text.names import distinct, literal, tidy
from games import CATALOG
from tests.party import Party, attached, click, said, text

AWKWARD = [
    "`tick` _a_ *b*",
    "||spoiler|| ~~x~~",
    "@everyone <@123>",
    "🤠 שלום",
    "[a](http://b.c) <i>",
]


def as_discord_shows(markup):
    tokens = MarkdownIt("commonmark").enable("strikethrough").parseInline(markup)[0].children
    return re.sub(
        "[\u200b\u2068\u2069]", "", "".join(t.content for t in tokens if t.type == "text")
    )


async def test_names_show_as_they_were_typed_and_ping_nobody(server):
    party = await Party.deal(server, AWKWARD)
    await party.hurry()
    for message in (party.lobby, party.table):
        shown = [as_discord_shows(line) for line in text(message).split("\n")]
        assert all(any(name in line for line in shown) for name in AWKWARD)
    sent = [r.json for r in server.env.http_requests if isinstance(r.json, dict)]
    assert not re.search("@everyone|<@123>", repr([body.get("content") for body in sent]))
    assert all(not body["allowed_mentions"]["parse"] for body in sent if "content" in body)
    page = attached(server, await party.log())["html"].decode()
    assert "[a](http://b.c) &lt;i&gt;" in page and "<i>" not in page and "`tick` _a_ *b*" in page


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
async def test_the_fullest_table_with_the_longest_names_fits_and_drops_nobody(server, game):
    """The offline Discord refuses a message that is over a limit, and that fails any test."""
    names = [f"{seat}{'_' * 31}" for seat in range(game.seats[-1])]
    party = await Party.deal(server, names, game=game.id)
    for stop in (lambda match: match.turn > 2 * len(names), lambda match: False):
        await party.hurry(until=stop)
        in_words = said(await click(party.host, party.table, "table-text"))
        assert all(name.replace("_", r"\_") in in_words for name in names)
        for command in ("hand", "history", "table status"):
            assert said(await party.slash(party.host, command))
    assert "Check the deal" in text(await party.log())


@pytest.mark.parametrize("name", ["BiII", "Bi11", "Віӏӏ", "BILL", "Z0E", "Ꭺnn", "ꓮոո", "A\u00adnn"])
def test_a_name_that_passes_for_another_is_numbered(name):
    assert distinct(tidy(name), ["Ann", "Bill", "ZOE"]) == f"{name} 2"


@pytest.mark.parametrize("name", ["All", "Anna", "Zoé", "Nguyễn", "ผู้เล่น", "👩\u200d🌾"])
def test_a_name_that_can_be_told_apart_is_left_alone(name):
    assert distinct(tidy(name), ["Ann", "Ali", "Zoe"]) == name


def test_accents_alone_are_no_name_and_a_pile_of_them_is_cut_down():
    assert tidy("\u0301 \u0301") == ""
    assert tidy("A" + "\u0301" * 29 + "nn") == "A" + "\u0301" * 4 + "nn"


def test_a_name_makes_no_list_and_no_invitation():
    assert MarkdownIt().render(literal("7. Liga")) == "<p>7. Liga</p>\n"
    for link in ("discord.gg/abc", "Discord.COM/invite/abc"):
        assert link not in literal(link) and as_discord_shows(literal(link)) == link
