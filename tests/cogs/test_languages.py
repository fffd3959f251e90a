"""Private screens follow the player's Discord, and the thread follows the table."""

import pytest

from bot.text import say, speaking
from games import CATALOG
from tests.party import Party, attached, labels, said, text


def words_in(language, key):
    with speaking(language):
        return say(key)


@pytest.mark.parametrize(("language", "goat"), [("fr", "Chèvre"), ("it", "Capra")])
async def test_a_whole_game_by_clicks_has_no_english_in_it(server, locales, language, goat):
    members = [server.member("Anne"), server.member("Bruno")]
    locales.update({member.id: language for member in members})
    party = await Party.deal(server, members, via="mixed")
    await party.finish()
    messages = [party.lobby, *party.thread.history(viewer=party.host), *party.dms(party.host)]
    shown = " ".join(f"{text(message)} {' '.join(labels(message))}" for message in messages)
    assert goat in shown
    assert not {"the", "and", "your", "with", "is", "of"} & set(shown.lower().split())
    assert f'<html lang="{language}">' in attached(server, await party.log())["html"].decode()


@pytest.mark.parametrize("game", CATALOG)
async def test_each_player_reads_their_own_language_at_one_table(server, locales, game):
    members = [server.member(name) for name in ("Anne", "Bruno", "Carl")]
    locales.update(zip((member.id for member in members), ("fr", "it", "de"), strict=True))
    party = await Party.deal(
        server, members, game=game, settings={"set-option": "table.language=it"}
    )
    for stop in (lambda match: match.turn > 4, lambda match: False):
        await party.hurry(until=stop)
        await server.restart()
        assert words_in("it", "button-more") in labels(party.table)
        for member, language in zip(members, ("fr", "it", "en"), strict=True):
            expected = {words_in(language, f"button-{name}") for name in ("rules", "recap")}
            assert expected & set(labels(party.dms(member)[-1]))
            title = CATALOG[game].words(language=language)("title")
            assert title in said(await party.slash(member, "rules"))
    assert words_in("fr", "recap-proof.title") in text(await party.log())


async def test_a_player_who_changes_their_language_gets_their_dms_in_it(server, locales):
    party = await Party.deal(server, 2)
    locales[party.host.id] = "fr"
    await party.slash(party.host, "hand")
    await server.advance(minutes=1)
    assert words_in("fr", "button-rules") in labels(party.dms(party.host)[-1])
    assert "Rules" in labels(party.table)


async def test_every_command_option_and_choice_is_registered_in_every_language(server):
    [commands] = [r.json for r in server.env.http_requests if r.method == "PUT"]

    def check(part):
        assert set(part["description_localizations"]) == {"fr", "it"}, part["name"]
        for choice in part.get("choices", ()):
            assert set(choice["name_localizations"]) == {"fr", "it"}
        for option in part.get("options", ()):
            check(option)

    for command in commands:
        check(command)
