"""Words that `awas sources check` found on a rule's source page, kept for /why to quote."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter

from awas_core.memo import Memo

_LIFETIME = 366 * 86_400


class Passage(NamedTuple):
    text: str
    found_on: date


_STORED = TypeAdapter(Passage)


async def load_passages(memo: Memo, source_ids: Iterable[str]) -> dict[str, Passage]:
    """Sources with no passage are left out."""
    stored = {name: await memo.get(_key(name)) for name in dict.fromkeys(source_ids)}
    return {name: _STORED.validate_json(value) for name, value in stored.items() if value}


async def save_passage(memo: Memo, source_id: str, passage: Passage) -> None:
    await memo.put(_key(source_id), _STORED.dump_json(passage).decode(), _LIFETIME)


async def forget_passage(memo: Memo, source_id: str) -> None:
    await memo.drop(_key(source_id))


def _key(source_id: str) -> str:
    return f"passage:1:{source_id}"
