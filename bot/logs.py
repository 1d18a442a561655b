"""One JSON object a line, with no message text and no token."""

import json
import logging
import traceback
from datetime import UTC, datetime


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            # A library's arguments can hold anything, so only its template is shown.
            "message": record.getMessage() if _is_ours(record) else str(record.msg).split("\n")[0],
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's text can quote a message. Its type and place are enough to find it.
            frames = traceback.extract_tb(error.__traceback__)
            entry["error"] = type(error).__name__
            entry["at"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
        return json.dumps(entry, ensure_ascii=False)


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] in ("bot", "awas_core")


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    # Below WARNING, libraries log addresses that hold tokens and case ids.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for ours in ("bot", "awas_core"):
        logging.getLogger(ours).setLevel(logging.INFO)
