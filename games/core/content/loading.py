"""Reads content from TOML files, or from the text that a save keeps, and validates it."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from games.core.content.models import C
from games.core.errors import BadContent
from games.core.files import Unreadable, read_text_file

MANIFEST = "pack.toml"
_MOST_BYTES, _LARGEST_NUMBER, _LONGEST_TEXT = 250_000, 10_000, 500
_DEEPEST = 64
_FAULTS_SHOWN, _FAULTS_READ = 20, 10_000
# The parser's time and memory grow with the square of the number of parts in a dotted name.
_ENDLESS_NAME = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""
)
# By pydantic's name for the fault, and whether it lies in an entry or in the file as a whole.
_REMEDIES = {
    ("missing", True): "is missing. Add it, as the other entries have it",
    ("missing", False): "is missing. Copy it from a fresh export",
    ("extra_forbidden", True): "is not a known field. Check its spelling, or remove it",
    ("extra_forbidden", False): "is not one of this game's files. Rename or remove it",
}


@dataclass(frozen=True, slots=True)
class Edition(Generic[C]):
    """One version of a game's content, with the text and digest under which it is stored."""

    content: C
    text: str
    digest: str


def read_folder(model: type[C], folder: Path) -> Edition[C]:
    """Load content whose every field is a TOML file in `folder`: `cards` is `cards.toml`."""
    paths = [path for path in sorted(folder.glob("*.toml")) if path.name[0] != "."]
    fields = {path.stem: read_toml(path) for path in paths if path.name != MANIFEST}
    try:
        content = model.model_validate(fields)
    except ValidationError as error:
        if (count := error.error_count()) > _FAULTS_READ:
            raise BadContent(f"{folder} has {count:,} faults. Start from a fresh export") from None
        faults = error.errors()
        more = [f"…and {len(faults) - _FAULTS_SHOWN} more"] * (len(faults) > _FAULTS_SHOWN)
        raise BadContent("\n".join([*map(_fault, faults[:_FAULTS_SHOWN]), *more])) from None
    text = content.model_dump_json()
    return Edition(content, text, digest_of(text))


def read_toml(path: Path) -> dict[str, Any]:
    try:
        text = read_text_file(path, _MOST_BYTES)
        if endless := _ENDLESS_NAME.search(text):
            line = text.count("\n", 0, endless.start()) + 1
            raise Unreadable(f"line {line} has a name of over 32 dotted parts. Shorten it")
        data = tomllib.loads(unicodedata.normalize("NFC", text))  # The fonts draw é as one letter.
    except Unreadable as error:
        raise BadContent(f"{path.name}: {error}") from None
    except tomllib.TOMLDecodeError as error:
        raise BadContent(
            f"{path.name}: {error}. Mend that line: text goes in straight double quotes, "
            "and no name may be given twice"
        ) from None
    except RecursionError:
        raise BadContent(f"{path.name}: its brackets are nested too deeply") from None
    except ValueError:  # Python reads no number of over 4,300 digits.
        raise BadContent(f"{path.name}: use numbers up to {_LARGEST_NUMBER}") from None
    check_size(data, path.name)
    return data


@lru_cache(maxsize=32)
def read_text(model: Any, text: str) -> Edition[Any]:
    """Load the content that a save was made with."""
    return Edition(model.model_validate_json(text), text, digest_of(text))


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def check_size(value: object, file: str, place: tuple[str, ...] = ()) -> None:
    """No card needs more, and a slip of the finger could otherwise exhaust the memory."""
    if len(place) > _DEEPEST:
        raise BadContent(f"{file}: its brackets are nested too deeply")
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            check_size(part, file, (*place, str(key)))
    elif isinstance(value, int | float) and not abs(value) <= _LARGEST_NUMBER:
        raise BadContent(f"{file}: {'.'.join(place)}: use a number up to {_LARGEST_NUMBER}")
    elif isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise BadContent(f"{file}: {'.'.join(place)}: cut it to {_LONGEST_TEXT} characters")


def _fault(fault: ErrorDetails) -> str:
    place, message = fault["loc"], fault["msg"].removeprefix("Value error, ")
    if not place:  # A check across files, whose message names the file and the entry itself.
        return message
    entry = ".".join(map(str, (part for part in place[1:] if part != "[key]")))
    message = _REMEDIES.get((fault["type"], bool(entry)), message)
    return f"{place[0]}.toml: {entry}: {message}" if entry else f"{place[0]}.toml: {message}"
