"""Settings, from `TINSTAR_*` variables or a `.env` file in the working folder."""

import codecs
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PositiveInt,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

_ENV_FILE = Path(".env")


class SetupError(Exception):
    """Something the operator must put right. The message names the cause and the remedy."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TINSTAR_", env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("tinstar", appauthor=False) / "tinstar.sqlite3"
    )
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    log_format: Annotated[Literal["json", "text"], BeforeValidator(str.lower)] = "json"
    think_seconds: float = Field(default=1, ge=0, le=10)
    keep_days: PositiveInt = 90
    tables_per_user: PositiveInt = 25
    tables_per_server: PositiveInt = 500
    clicks_per_second: PositiveInt = 10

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
    try:
        start = _ENV_FILE.read_bytes()[:2] if _ENV_FILE.is_file() else b""
        # Notepad and PowerShell save with a byte-order mark, and sometimes as UTF-16.
        wide = start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        return Settings(_env_file=_ENV_FILE, _env_file_encoding="utf-16" if wide else "utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise SetupError(
            f"Cannot read .env ({type(error).__name__}). Save it as UTF-8, readable by this user."
        ) from None
    except ValidationError as error:
        faults = (f"TINSTAR_{str(f['loc'][0]).upper()}: {f['msg']}." for f in error.errors())
        raise SetupError(" ".join(faults)) from None
