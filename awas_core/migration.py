"""Opens what format 1 wrote outside the store. `bot/store/migration.py` converts the store."""

from typing import Any

Json = dict[str, Any]


def upgrade_case(case: Json) -> Json:
    """A case of format 1 was one text, so it has one part. Any other is given back as it is."""
    if case.get("format") != 1 or not isinstance(text := case.get("redacted_text"), str):
        return case
    steps = case.get("steps")
    was_read = isinstance(steps, list) and any(
        isinstance(step, dict) and step.get("name") == "media" for step in steps
    )
    part = {"source": "picture" if was_read else "ad", "span": (0, len(text))}
    return case | {"format": 2, "parts": [part]}
