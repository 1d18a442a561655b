"""Converts a store or an export of format 1. No other module of `bot` knows that format.

It works on plain JSON, so that it goes on working as the live types change.
"""

import asyncio
import json
from collections.abc import Iterable, Iterator

from cryptography.exceptions import InvalidTag

from awas_core.leases import leased
from awas_core.migration import Json, upgrade_case
from bot.store.base import Change, Record, SealedJob, Store
from bot.store.secret import Secret
from bot.store.stamp import FORMAT, STAMP, Stamp

_BATCH = 500
_LEASE_SECONDS = 8
_WAIT_SECONDS = 0.2


async def upgrade_store(store: Store, stamp: Stamp, secret: Secret) -> None:
    """One process converts while the others wait. If it is killed, the next begins again."""
    while stamp.format < FORMAT:
        async with leased(store, "migrating", _LEASE_SECONDS) as is_ours:
            stamp = Stamp.model_validate_json(await store.get(STAMP) or "")
            if is_ours and stamp.format < FORMAT:
                await _convert(store, secret)
                return
        await asyncio.sleep(_WAIT_SECONDS)


def upgrade_entries(
    entries: Iterable[Record | SealedJob], stamp: Stamp, secret: Secret
) -> Iterator[Record | SealedJob]:
    for entry in entries:
        if stamp.format == FORMAT:
            yield entry
        elif isinstance(entry, Record):
            yield from _upgraded_records(entry, secret)
        else:
            yield from _upgraded_jobs(entry, secret)


async def _convert(store: Store, secret: Secret) -> None:
    batch: list[Record] = []
    async for record in store.records():
        batch += (new for new in _upgraded_records(record, secret) if new != record)
        if len(batch) >= _BATCH:
            await store.commit(Change(records=batch))
            batch = []
            await asyncio.sleep(0)  # The embedded store never yields, and the lease needs renewing.
    # A job does not show its format, so the jobs and the stamp change in one commit.
    old = [job async for job in store.jobs()]
    await store.commit(
        Change(
            records=[*batch, Record(STAMP, Stamp.of(secret).model_dump_json())],
            emptied_lanes=list({job.lane for job in old}),
            jobs=[new for job in old for new in _upgraded_jobs(job, secret)],
        )
    )


def _upgraded_records(record: Record, secret: Secret) -> list[Record]:
    """What takes a record's place. One that is already converted must come back unchanged."""
    kind, _, name = record.key.partition(":")
    match kind:
        case "case":
            case = upgrade_case(json.loads(record.value or ""))
            return [_of_case(record, name)._replace(value=_dumped(case))]
        case "progress":
            return [_of_case(record, name)]
        case "message" | "repeat":
            return [_of_case(record, record.value or "")]
        case "reading":
            return [record._replace(value=_upgraded_files(record.value or "", secret))]
        case "open" | "sender":
            return [record._replace(value=None)]  # They lasted minutes, and have new names.
        case "answer":
            return [record._replace(value=None)]  # A cache that no erasure could reach.
    return [record]


def _upgraded_jobs(sealed: SealedJob, secret: Secret) -> list[SealedJob]:
    try:
        job = _upgraded_job(json.loads(secret.unseal(sealed.body)))
    except (InvalidTag, ValueError):
        return [sealed]  # The worker sets it aside, where `awas doctor` shows it.
    return [SealedJob(sealed.lane, secret.seal(_dumped(job).encode()))]


def _upgraded_job(job: Json) -> Json:
    if job["kind"] == "send":
        # It did not say how urgent it was, and a call for help must not be taken for less.
        parts = [p | {"buttons": [p["button"]] if p["button"] else []} for p in job["parts"]]
        job = job | {"urgency": "stop", "parts": parts}
    if job["kind"] == "heard":
        return _arrival(job)
    if job.get("case"):
        return job | {"case": upgrade_case(job["case"])}
    return job


def _arrival(heard: Json) -> Json:
    """One type of job stood for every kind of message, with flags to tell them apart."""
    intent, remark = heard["intent"], heard["remark"]
    if intent in ("joined", "removed", "migrated"):
        return heard | {"kind": "membership", "change": intent, "former_chat": heard["argument"]}
    quote = {
        "message_id": heard["quoted_id"] or "",
        "from_bot": heard["quotes_bot"],
        "is_verdict": heard["quotes_verdict"],
    }
    heard = heard | {"quote": quote}
    if intent not in ("message", "check"):
        return heard | {"kind": "command", "name": intent}
    if not (heard["text"] or heard["media"] or heard["steps"] or intent == "check"):
        sort = {"app_file": "app", "set_aside": "failed"}.get(remark, remark or "other")
        return heard | {"kind": "remark", "sort": sort}
    return heard | {
        "kind": "received",
        "is_offer": heard["is_live"],
        "insists": intent == "check",
        "carries_app": remark == "app_file",
    }


def _upgraded_files(sealed: str, secret: Secret) -> str:
    """Pictures that were being read. One that had been read had its words in its caption."""
    batches = json.loads(secret.unseal(sealed))
    if "batches" in batches:
        return sealed
    for file in (file for files in batches.values() for file in files):
        heard = file.pop("heard")
        file["message"] = _arrival(heard | {"media": ["waiting"]}) | {"media": []}
        if file["is_read"] and heard["text"]:
            file["message"] |= {"text": "", "shown": [{"source": "picture", "text": heard["text"]}]}
    return secret.seal(_dumped({"batches": batches}).encode())


def _of_case(record: Record, case_id: str) -> Record:
    """What hangs on a case is now owned by it, within its chat."""
    if record.owner.endswith(case_id):
        return record
    return record._replace(owner=f"{record.owner}/{case_id}".removeprefix("/"))


def _dumped(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
