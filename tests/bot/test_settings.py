"""Settings, as people write them."""

import os
import re
from pathlib import Path

import pytest

from bot.settings import Settings, SetupError, read_settings, variable_for

ROOT = Path(__file__).parents[2]
WINDOWS_PATH = r"C:\Users\sam\tinstar\new.sqlite3"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("TINSTAR_", "DISCORD_"))]:
        monkeypatch.delenv(name)

    def read_with(text, encoding="utf-8"):
        Path(".env").write_bytes(text.encode(encoding))
        return read_settings()

    return read_with


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_from_any_editor(read, encoding, end):
    lines = "\ufeffDISCORD_TOKEN=a.b", "# é", "export tinstar_contact = Zoé ", "TINSTAR_KEEP_DAYS="
    settings = read(end.join(lines), encoding)
    assert (settings.required_token(), settings.contact, settings.keep_days) == ("a.b", "Zoé", 90)


def test_the_environment_wins_unless_it_is_empty_and_a_folder_called_env_is_no_file(
    read, monkeypatch
):
    monkeypatch.setenv("TINSTAR_KEEP_DAYS", "7")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = read("TINSTAR_KEEP_DAYS=30\nDISCORD_TOKEN=a.b\nanother program's line")
    assert (settings.keep_days, settings.required_token()) == (7, "a.b")
    Path(".env").unlink()
    Path(".env").mkdir()
    assert read_settings().keep_days == 7


@pytest.mark.parametrize(
    "written", [WINDOWS_PATH, f"'{WINDOWS_PATH}'", '"' + WINDOWS_PATH.replace("\\", "\\\\") + '"']
)
def test_a_windows_path(read, written):
    assert read(f"TINSTAR_DATABASE={written}").database == Path(WINDOWS_PATH)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (f'TINSTAR_DATABASE="{WINDOWS_PATH}"', "TINSTAR_DATABASE holds a tab.*double quotes"),
        (r'TINSTAR_DATABASE="\tinstar.sqlite3"', "TINSTAR_DATABASE holds a tab.*double quotes"),
        ('TINSTAR_DATABASE="C:\\games\\"', "the line for TINSTAR_DATABASE cannot be read"),
        ("TINSTAR_DATABASE=“games.sqlite3”", "TINSTAR_DATABASE begins with a quotation mark"),
        ("TINSTAR_KEEP_DAYS: 30", "Write TINSTAR_KEEP_DAYS=value"),
        ("TINSTAR_KEEP_DAYS=0", "TINSTAR_KEEP_DAYS: Input should be greater than 0"),
        ("TINSTAR_POLICY_URL=example.com/privacy", "TINSTAR_POLICY_URL: .*https://"),
        ("TINSTAR_CONTACT=" + "x" * 201, "TINSTAR_CONTACT: .*200"),
        ('DISCORD_TOKEN="a.secret', "the line for DISCORD_TOKEN"),
    ],
)
def test_a_fault_names_its_variable_and_never_quotes_it(read, line, advice):
    with pytest.raises(SetupError, match=advice) as refusal:
        read(line)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_another_encoding_is_named(read, encoding):
    with pytest.raises(SetupError, match="UTF-8"):
        read("TINSTAR_CONTACT=Zoé", encoding)


def test_compose_passes_on_every_setting_but_keeps_the_database_on_its_volume():
    compose = (ROOT / "compose.yaml").read_text()
    assert re.search(r"^    env_file: \.env$", compose, re.MULTILINE)
    assert re.search(r"^      TINSTAR_DATABASE: /data/", compose, re.MULTILINE)


def test_the_hosting_guide_lists_every_setting():
    listed = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/hosting.md").read_text(), re.MULTILINE)
    assert sorted(listed) == sorted(map(variable_for, Settings.model_fields))
