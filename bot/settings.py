"""Settings, from `TINSTAR_*` variables or a `.env` file in the working folder."""

import io
import os
import re
from pathlib import Path
from typing import Annotated, Literal

import webencodings
from dotenv import dotenv_values
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    PositiveInt,
    SecretStr,
    UrlConstraints,
    ValidationError,
)

_ENV_FILE = Path(".env")
_PREFIX, _TOKEN = "TINSTAR_", "DISCORD_TOKEN"
_OURS = re.compile(rf"{_PREFIX}\w+|{_TOKEN}", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x1f]")


class SetupError(Exception):
    """Something the operator must put right. The message names the cause and the remedy."""


class Settings(BaseModel):
    token: SecretStr | None = None
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("tinstar", appauthor=False) / "tinstar.sqlite3"
    )
    contact: str | None = Field(default=None, max_length=200)
    policy_url: Annotated[HttpUrl, UrlConstraints(max_length=500)] | None = None
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    log_format: Annotated[Literal["json", "text"], BeforeValidator(str.lower)] = "json"
    think_seconds: float = Field(default=1, ge=0, le=10)
    keep_days: PositiveInt = 90
    tables_per_user: PositiveInt = 25
    tables_per_server: PositiveInt = 500
    clicks_per_second: PositiveInt = 10
    calls_per_second: PositiveInt = 50

    def required_token(self) -> str:
        if not (self.token and self.token.get_secret_value()):
            raise SetupError(
                "DISCORD_TOKEN is not set. Copy the bot's token from the Discord Developer Portal "
                "into that variable or a .env file, or try `tinstar demo`, which needs none."
            )
        token = self.token.get_secret_value()
        if not token.isascii() or not token.isprintable() or " " in token:
            raise SetupError(
                "DISCORD_TOKEN holds spaces or other characters that no token has. "
                "Copy it again from the Bot page of the Discord Developer Portal."
            )
        return token


def read_settings() -> Settings:
    variables = _variables()
    given = {
        field: _as_meant(name, variables[name])
        for field in Settings.model_fields
        if (name := variable_for(field)) in variables
    }
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        faults = (
            f"{variable_for(str(fault['loc'][0]))}: "
            + (
                "Give the whole link, from https://."
                if fault["type"] == "url_parsing"
                else f"{fault['msg']}."
            )
            for fault in error.errors()
        )
        raise SetupError(" ".join(faults)) from None


def unknown_variables() -> list[str]:
    """Those that look like settings and are not, as a misspelt one would."""
    known = set(map(variable_for, Settings.model_fields))
    return sorted(name for name in _variables() if name.startswith(_PREFIX) and name not in known)


def variable_for(field: str) -> str:
    return _TOKEN if field == "token" else _PREFIX + field.upper()


def _variables() -> dict[str, str]:
    """The environment wins over the file. Names are in any case, and an empty value is none."""
    pairs = *_read_env_file().items(), *os.environ.items()
    return {name.upper(): value for name, value in pairs if value and value.strip()}


def _read_env_file() -> dict[str, str | None]:
    try:
        if not _ENV_FILE.exists() or _ENV_FILE.is_dir():  # It is a common name for a venv.
            return {}
        text: str = webencodings.decode(_ENV_FILE.read_bytes(), "utf-8", errors="strict")[0]
    except OSError as error:
        raise SetupError(f"Cannot read .env ({error.strerror}). Let this user read it.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise SetupError(".env is not UTF-8 text. Save it again, with UTF-8 as its encoding.")
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error and (name := _OURS.search(line.original.string)):
            raise SetupError(f".env: the line for {name[0]} cannot be read. Write {name[0]}=value.")
    return dotenv_values(stream=io.StringIO(text, newline=None))


def _as_meant(name: str, value: str) -> str:
    value = value.rstrip().lstrip(" ")
    if _CONTROLS.search(value):
        raise SetupError(
            f"{name} holds a tab, a line break or the like. Between double quotes a backslash "
            "makes one, as in \\t and \\n. Leave the quotes out, or write / in place of each \\."
        )
    if value[0] in '"“”„«‘’' or (value[0] == "'" == value[-1]):
        raise SetupError(f"{name} begins with a quotation mark. Leave the quotes out.")
    return value
