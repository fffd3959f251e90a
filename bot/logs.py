"""Structured logging that holds no secret."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

_FIELDS = ("table", "game", "status")
"""What a line may carry beside its message, through `extra`."""


class _Text(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        return where_raised(ei[1])


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if record.exc_info:
            line["trace"] = where_raised(record.exc_info[1])
        return json.dumps(line)


def quieten_libraries() -> None:
    """At DEBUG these log whole requests and SQL values, with players' hands in them."""
    for name in ("discord", "aiosqlite"):
        logger = logging.getLogger(name)
        if logger.getEffectiveLevel() < logging.INFO or logger.level == logging.NOTSET:
            logger.setLevel(max(logging.INFO, logger.getEffectiveLevel()))


def start_logging(level: str, style: str = "text") -> None:
    handler = logging.StreamHandler()
    plain = _Text("%(asctime)s %(levelname)s %(name)s: %(message)s")
    handler.setFormatter(_Json() if style == "json" else plain)
    logging.basicConfig(level=level, handlers=[handler])
    logging.captureWarnings(capture=True)
    quieten_libraries()
    # It warns that prefix commands will not work. Tinstar has none.
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)


def log_fault(
    log: logging.Logger, what: str, error: BaseException, table_id: int | None = None
) -> None:
    log.error("%s\n%s", what, where_raised(error), extra={"table": table_id} if table_id else None)


def where_raised(error: BaseException | None) -> str:
    """Where a bug struck, but not its message, which may quote a card or a seed."""
    parts = []
    while error is not None:
        parts.append(f"{type(error).__name__}, raised at:")
        parts.append("".join(traceback.format_tb(error.__traceback__)).rstrip())
        error = error.__cause__
    return "\n".join(parts)
