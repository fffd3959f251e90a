"""The files that each release's `pack export` wrote, and the content that its saves hold."""

import json
import tomllib
import zipfile
from pathlib import Path

import pytest

from games import CATALOG
from games.core.content import read_folder

HERE = Path(__file__).parent
each_game = pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)


def lost(given, kept, place=""):
    """The places at which `kept` lacks a value that was given."""
    if isinstance(given, dict | list):
        keys = given if isinstance(given, dict) else range(len(given))
        return [at for key in keys for at in lost(given[key], kept[key], f"{place}.{key}")]
    return [] if given == kept else [place]


@pytest.mark.parametrize("archive", sorted(HERE.glob("packs/*.zip")), ids=lambda path: path.stem)
def test_a_released_pack_loads_whole(archive, tmp_path):
    with zipfile.ZipFile(archive) as files:
        files.extractall(tmp_path)
    folders = {path.parent for path in tmp_path.rglob("*.toml")}
    assert folders
    for folder in folders:
        (folder / "pack.toml").unlink(missing_ok=True)
        given = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in folder.iterdir()}
        edition = read_folder(CATALOG[folder.relative_to(tmp_path).parts[0]].content, folder)
        assert given and lost(given, json.loads(edition.text)) == []


@each_game
def test_stored_content_keeps_its_text_and_digest(game):
    for path in HERE.glob(f"*/{game.id}.save"):
        save = json.loads(path.read_text("utf-8"))
        edition = game.read_edition(save["content"])
        assert (edition.text, edition.digest) == (save["content"], save["content_digest"])
