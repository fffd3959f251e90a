"""`/rules`, `/card`, the Rules button and tips."""

import pytest

from games import CATALOG
from tests.party import Party, press, said


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("SHERIFF", "Sheriff (character"),
        ("sherrif", "Sheriff (character"),
        ("chârlatan", "Charlatan ("),
        ("waitres", "Waitress ("),
        ("chevre", "Goat ("),
        ("Capra", "Goat ("),
    ],
)
async def test_a_card_is_found_whatever_the_case_accents_typos_or_language(server, typed, found):
    ann = server.member("Ann")
    [best, *_] = await ann.autocomplete(server.channel, "card", "name", typed, game="goat")
    assert best["name"].startswith(found)
    for name in (typed, best["value"], best["name"]):
        answer = said(await ann.slash(server.channel, "card", name=name, game="goat"))
        assert f"**{found.split()[0]}**" in answer and "Source: from the rulebook" in answer


async def test_what_cannot_be_found_says_what_to_do(server):
    ann = server.member("Ann")
    for name in ("qqqqqqqq", "t1|cards|0|goat|nobody", "t1|cards|0|chess|pawn" + "x" * 999):
        assert "No card" in said(await ann.slash(server.channel, "card", name=name))
    assert "nothing like that" in said(await ann.slash(server.channel, "rules", topic="zzzzzz"))
    assert "Which game" in said(await ann.slash(server.channel, "rules"))


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
async def test_every_game_has_cards_and_rules_to_suggest(server, game):
    ann = server.member("Ann")
    for command, option in (("card", "name"), ("rules", "topic")):
        *_, last = await ann.autocomplete(server.channel, command, option, "", game=game.id)
        answer = await ann.slash(server.channel, command, **{option: last["value"]})
        assert last["name"].rpartition(" (")[0] in said(answer) and "Source:" in said(answer)


async def test_the_rules_open_at_the_current_decision_and_are_searched_by_their_text(server):
    party = await Party.gather(server, 2)
    assert "The goal" in said(await press(party.host, party.lobby, "Rules"))
    await party.start()
    assert "__**An offer**__" in said(await press(party.host, party.table, "Rules"))
    assert "__**An offer**__" in said(await party.slash(party.host, "rules"))
    assert "__**The Saloon**__" in said(await party.slash(party.host, "rules", topic="waitress"))
