"""Packs and records that would exhaust the memory are refused before they are read in full."""

import json
import tracemalloc
from pathlib import Path

import pytest
from pydantic import ValidationError

from games.core.content import digest_of
from games.core.record import Record

RECORD = json.loads((Path(__file__).parents[1] / "stored" / "0.1.0" / "record.json").read_text())
HOSTILE_LINES = {
    "dotted key": ("a" + ".a" * 30_000 + " = 1", "line 1 has a name of over 32 dotted parts"),
    "quoted parts": ("a" + ' . "\\"" .\'b\'' * 5_000 + " = 1", "over 32 dotted parts"),
    "dotted table": ("[a" + ".a" * 30_000 + "]", "over 32 dotted parts"),
    "long number": ("a = " + "9" * 5_000, "use numbers up to 10000"),
    "long hex number": ("a = 0x" + "f" * 5_000, "use a number up to 10000"),
    "deep list": ("a = " + "[" * 200 + "]" * 200, "nested too deeply"),
    "deeper list": ("a = " + "[" * 50_000, "nested too deeply"),
    "long key": ("a" * 60_000 + " = 99999", "use a number up to 10000"),
}


@pytest.mark.parametrize(("line", "advice"), HOSTILE_LINES.values(), ids=HOSTILE_LINES)
async def test_a_pack(tinstar, tmp_path, line, advice):
    await tinstar("pack", "export", "goat", "box")
    (tmp_path / "box" / "tokens.toml").write_text(line)
    tracemalloc.start()
    try:
        said = await tinstar("pack", "check", "box", status=1)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
    assert "tokens.toml" in said and advice in said and len(said) < 1100


async def verify(tinstar, tmp_path, text, status):
    (tmp_path / "record.json").write_text(text)
    return await tinstar("verify", "record.json", status=status)


async def test_a_record_of_four_million_empty_moves(tinstar, tmp_path):
    text = json.dumps(RECORD | {"moves": "MOVES"}).replace('"MOVES"', f"[{'{},' * 4_000_000}{{}}]")
    assert "over 2,000,000 values" in await verify(tinstar, tmp_path, text, status=2)


@pytest.mark.parametrize("field", ["moves", "players", "winners", "options", "characters"])
def test_only_the_first_fault_of_a_list_is_gathered(field):
    faulty = {str(n): [] for n in range(99)} if field in ("options", "characters") else [{}] * 99
    with pytest.raises(ValidationError) as refusal:
        Record.model_validate_json(json.dumps(RECORD | {field: faulty}))
    assert refusal.value.error_count() < 10


async def test_a_records_content_has_the_limits_of_a_pack(tinstar, tmp_path):
    content = json.dumps({"tokens": {"bottle": {"count": 10**12}}})
    forged = RECORD | {"content": content, "content_digest": digest_of(content)}
    assert "use a number up to" in await verify(tinstar, tmp_path, json.dumps(forged), status=1)


@pytest.mark.parametrize("seat", [-1, 99, 10**100])
async def test_an_undo_by_a_seat_that_is_not_there(tinstar, tmp_path, seat):
    undo = RECORD["moves"][0] | {"seat": seat, "decision": None}
    said = await verify(tinstar, tmp_path, json.dumps(RECORD | {"moves": [undo]}), status=1)
    assert "cannot be played" in said


async def test_a_pack_of_nothing_but_faults(tinstar, tmp_path):
    await tinstar("pack", "export", "goat", "box")
    (tmp_path / "box" / "tokens.toml").write_text("".join(f"[a{n}]\n" for n in range(11_000)))
    assert "faults. Start from a fresh export" in await tinstar("pack", "check", "box", status=1)
