"""One JSON object a line, with no message text and no token."""

import json
import logging
import traceback
from datetime import UTC, datetime, timedelta

_OURS = ("bot", "awas_core")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's text can quote a message. Its type and place are enough to find it.
            frames = traceback.extract_tb(error.__traceback__)
            entry["error"] = type(error).__name__
            entry["at"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
        return json.dumps(entry, ensure_ascii=False)


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] in _OURS:
        return record.getMessage()
    # What a library fills in can be anything, so only its numbers are shown.
    given = record.args if isinstance(record.args, tuple) else ()
    shown = tuple(arg if isinstance(arg, int | float | timedelta) else "…" for arg in given)
    return (str(record.msg) % shown if shown else str(record.msg)).partition("\n")[0]


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    # Below WARNING, libraries log addresses that hold tokens and case ids.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for ours in _OURS:
        logging.getLogger(ours).setLevel(logging.INFO)
