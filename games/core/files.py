"""Reads text files that people edit or pass around, however their editor saved them."""

from pathlib import Path

import webencodings


class Unreadable(ValueError):
    """Its message gives the cause and the remedy, but not the file's name."""


def read_text_file(path: Path, most_bytes: int) -> str:
    try:
        if not path.is_file():
            raise Unreadable("there is no such file")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror}). Let this user read it") from None
    if len(data) > most_bytes:
        raise Unreadable(f"is over the limit of {most_bytes // 1000:,} KB")
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Unreadable("is not UTF-8 text. Save it again, with UTF-8 as its encoding")
    return text.replace("\r\n", "\n").replace("\r", "\n")
