"""The rules of the layout that import-linter cannot hold."""

import ast
from pathlib import Path

import pytest

from games import CATALOG

ROOT = Path(__file__).parents[1]
SHARED_NAMES = {
    "rules": ["turn", "audit"],
    "voice": ["table", "hand", "prompts", "labels", "names", "story", "news", "plans", "manual"],
    "picture": ["table", "decision", "cards"],
    "strategy": ["easy", "hard", "estimate", "plans"],
}


def nodes(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path.name, node


def uses(folder, *attributes):
    return [name for name, node in nodes(folder) if getattr(node, "attr", None) in attributes]


@pytest.mark.parametrize("game", CATALOG)
def test_every_game_has_the_same_files_for_the_same_jobs(game):
    wanted = [f"{room}/{name}.py" for room, names in SHARED_NAMES.items() for name in names]
    assert [name for name in wanted if not (CATALOG[game].folder / name).is_file()] == []


def test_no_cog_touches_the_store():
    assert uses("bot/interactions", "store") and not uses("cogs", "store")


@pytest.mark.parametrize("folder", ["cogs", "bot/interactions"])
def test_a_request_changes_a_table_only_through_the_table_of_rights(folder):
    assert not uses(folder, "transaction", "commit")


def test_benchmarks_do_not_import_tests():
    imported = {
        node.module or "" for _, node in nodes("benchmarks") if isinstance(node, ast.ImportFrom)
    }
    assert "games" in imported and not [name for name in imported if name.split(".")[0] == "tests"]
