"""Content packs, from export to the table."""

import pytest

from games import CATALOG
from games.core import packs
from tests.party import Party, attached, said, text


@pytest.fixture
async def box(tinstar, tmp_path):
    await tinstar("pack", "export", "goat", "box")
    return tmp_path / "box"


def edit(path, old, new):
    before = path.read_text()
    assert old in before
    path.write_text(before.replace(old, new, 1))


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
async def test_an_export_is_the_games_own_content_with_comments(tinstar, tmp_path, game):
    await tinstar("pack", "export", game.id, "box")
    assert packs.read(tmp_path / "box").edition.digest == game.edition.digest
    assert all("\n# " in f"\n{path.read_text()}" for path in (tmp_path / "box").iterdir())
    assert "not empty" in await tinstar("pack", "export", game.id, "box", status=1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
async def test_files_saved_by_notepad_load_like_clean_ones(box, encoding):
    for path in box.iterdir():
        mark = "\ufeff" * (encoding == "utf-16-be")
        path.write_bytes((mark + path.read_text().replace("\n", "\r\n")).encode(encoding))
    assert packs.read(box).edition.digest == CATALOG["goat"].edition.digest


async def test_a_manifest_as_people_type_it(box):
    edit(box / "pack.toml", '"goat"', '"Goat "')
    edit(box / "pack.toml", '"My box"', '" My\u00a0box"')
    pack = packs.read(box)
    assert (pack.game.id, pack.name) == ("goat", "My box")


async def test_accents_saved_apart_from_their_letters_load_like_clean_ones(box):
    tokens = box / "tokens.toml"
    edit(tokens, "é", "e\u0301")
    assert packs.read(box).edition.digest == CATALOG["goat"].edition.digest


@pytest.mark.parametrize(
    ("file", "old", "new", "advice"),
    [
        ("tokens", "value = 2", "valeu = 2", "tokens.toml: bottle.valeu: is not a known field"),
        ("tokens", "value = 2", "value = -2", "tokens.toml: bottle.value: Input should be greater"),
        ("tokens", "value = 2", "value = 99999999999", "bottle.value: use a number up to"),
        ("tokens", '"bottle"', "“bottle”", "straight double quotes"),
        ("tokens", '"bottle"', f'"{"b" * 400}"', "Too long for Discord"),
        ("locations", '"bottle"', '"flask"', "flask is not in tokens.toml"),
        ("pack", '"goat"', '"chess"', "pack.toml: game: set it to one of"),
        ("pack", "My box", "@everyone", "pack.toml: name: use 1 to 32 letters"),
    ],
)
async def test_a_fault_names_the_file_the_entry_and_the_remedy(
    box, tinstar, file, old, new, advice
):
    edit(box / f"{file}.toml", old, new)
    assert advice in await tinstar("pack", "install", box, status=1)
    assert "No pack" in await tinstar("pack", "list")


async def test_a_missing_misencoded_or_huge_file_is_refused(box, tinstar):
    tokens = box / "tokens.toml"
    tokens.write_bytes("# café".encode("cp1252"))
    assert "tokens.toml: is not UTF-8" in await tinstar("pack", "check", box, status=1)
    tokens.write_text("#" * 1_000_001)
    assert "over the limit" in await tinstar("pack", "check", box, status=1)
    tokens.unlink()
    assert "tokens.toml: is missing" in await tinstar("pack", "check", box, status=1)
    assert "has no pack.toml" in await tinstar("pack", "check", "nowhere", status=1)


async def test_a_pack_that_only_fails_in_play_is_caught_by_its_trial_games(
    box, tinstar, monkeypatch
):
    monkeypatch.setattr(packs, "MOST_MOVES", 5)
    assert "it does not end" in await tinstar("pack", "check", box, status=1)


async def test_an_installed_pack_is_offered_looked_up_and_kept_by_its_tables(
    server, box, tinstar, tmp_path
):
    edit(box / "tokens.toml", "value = 2", "value = 7")
    assert "trial games ended well" in await tinstar("pack", "install", box)
    party = await Party.deal(server, 2, settings={"set-option": "table.pack=My box"})
    assert "Cards: My box" in text(party.lobby).replace("\\", "")
    await party.move()

    edit(box / "tokens.toml", "value = 7", "value = 9")
    await tinstar("pack", "install", box)
    assert await tinstar("pack", "list") == "goat: My box\n"
    await tinstar("pack", "remove", "goat", "my box")
    assert "has no pack" in await tinstar("pack", "remove", "goat", "My box", status=1)
    await server.restart()
    card = said(await party.slash(party.host, "card", name="bottle"))
    assert "$7" in card and "My box" in card
    outsider = await server.member("Zed").slash(server.channel, "card", name="bottle", game="goat")
    assert "$2" in said(outsider)
    await party.hurry()
    (tmp_path / "record.json").write_bytes(attached(server, await party.log())["json"])
    assert "a pack" in await tinstar("verify", "record.json")
