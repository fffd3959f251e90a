"""No meaning rests on an emoji, on aligned columns or on a button's colour."""

import re
import unicodedata

import pytest

from games import CATALOG
from tests.party import Party, as_message, choose_at_random, click, text


def without_emoji(words):
    return "".join(c for c in words if unicodedata.category(c) not in ("So", "Cs", "Co")).strip()


@pytest.mark.parametrize("game", CATALOG)
async def test_the_table_and_the_hand_read_the_same_in_plain_wrapping_text(server, game):
    party = await Party.deal(server, 3, game=game)
    for turn in (2, 5, 9):
        await party.hurry(until=lambda match, turn=turn: match.turn >= turn)
        hand = (await click(await party.up(), party.table, "hand")).response
        assert party.table.attachments[0].description
        for message in (party.table, as_message(hand)):
            assert without_emoji(text(message)) == text(message).strip()
            assert not re.search(r"\S  +\S|\t|```", text(message))
            for row in message.components:
                named = getattr(row.children[0], "options", row.children)
                told = [(without_emoji(n.label), getattr(n, "description", "")) for n in named]
                assert all(label for label, _ in told) and len(set(told)) == len(told)


async def test_a_panel_that_is_waited_on_stays_below_the_table(server):
    party = await Party.deal(server, 1, computers=2, game="scoundrels", via="panel")
    await click(party.host, party.table, "hand")
    for _ in range(20):
        panel = party.thread.history(viewer=party.host)[-1]
        assert panel.flags.ephemeral
        await choose_at_random(party.host, panel, party.random)
