"""Converts a store or an export of format 1. No other module of `bot` knows that format.

It works on plain JSON, so that it goes on working as the live types change.
"""

import asyncio
import json
import re
from collections.abc import Iterable, Iterator

from cryptography.exceptions import InvalidTag

from awas_core.leases import leased
from awas_core.migration import Json, upgrade_case
from awas_core.privacy.details import Detail, replace
from awas_core.privacy.redaction import biodata_in
from awas_core.rulebook import shipped
from awas_core.triage import Context, JobOffer, Plea, triage
from bot.store.base import Change, Record, SealedJob, Store
from bot.store.secret import Secret
from bot.store.stamp import FORMAT, STAMP, Stamp

_BATCH = 500
_LEASE_SECONDS = 8
_WAIT_SECONDS = 0.2
_NOT_KEPT = "[tidak disimpan]"
_SIGNS = {"🛑": "STOP", "⚠": "VERIFY_FIRST", "ℹ": "NO_RED_FLAGS"}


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
    await store.tidy()  # What has been masked must not stay in the log.


def _upgraded_records(record: Record, secret: Secret) -> list[Record]:
    """What takes a record's place. One that is already converted must come back unchanged."""
    kind, _, name = record.key.partition(":")
    match kind:
        case "case":
            case = _upgraded_case(json.loads(record.value or ""))
            return [_of_case(record, name)._replace(value=_dumped(case))]
        case "report":
            report = json.loads(record.value or "")
            masked = {key: _masked(report[key], pleas=True) for key in ("text", "note")}
            return [record._replace(value=_dumped(report | masked))]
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
    job = _with_words_masked(job)
    if job["kind"] == "send":
        return _upgraded_send(job)
    if job["kind"] == "heard":
        return _arrival(job)
    if job.get("case"):
        return job | {"case": _upgraded_case(job["case"])}
    return job


def _upgraded_send(job: Json) -> Json:
    """Only its first sign told which verdict it gave."""
    verdict = _SIGNS.get(job["parts"][0]["body"][:1])
    parts = [
        part | {"verdict": verdict, "buttons": [part["button"]] if part["button"] else []}
        for part in job["parts"]
    ]
    # It did not say how urgent it was, and a call for help must not be taken for less.
    return job | {"urgency": "stop", "parts": parts}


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
        heard = _with_words_masked(file.pop("heard"))
        file["message"] = _arrival(heard | {"media": ["waiting"]}) | {"media": []}
        if file["is_read"] and heard["text"]:
            file["message"] |= {"text": "", "shown": [{"source": "picture", "text": heard["text"]}]}
    return secret.seal(_dumped({"batches": batches}).encode())


def _upgraded_case(case: Json) -> Json:
    """Its verdict and findings stand, but its page may no longer show biodata or a plea."""
    if case["format"] != 1:
        return case
    for text, details in _maskings(case["redacted_text"], pleas=True):
        findings = [found | _moved(found["span"], details) for found in case["findings"]]
        extracted = [it | _moved(it["span"], details) for it in case["evidence"]["extracted"]]
        case = case | {
            "redacted_text": text,
            "findings": [found | {"excerpt": text[slice(*found["span"])]} for found in findings],
            "evidence": case["evidence"] | {"extracted": extracted},
        }
    return upgrade_case(case)


def _with_words_masked(job: Json) -> Json:
    """A plea that is still waiting keeps its words, by which the worker will hear it."""
    return job | {key: _masked(job[key], pleas=False) for key in ("text", "note") if key in job}


def _masked(text: str, *, pleas: bool) -> str:
    return [text, *(masked for masked, _ in _maskings(text, pleas=pleas))][-1]


def _maskings(text: str, *, pleas: bool) -> Iterator[tuple[str, list[Detail]]]:
    """Format 1 kept what is now left out. Each step gives the new text, and what it replaced."""
    details = _plea_in(text) if pleas else []
    while details or (details := biodata_in(text, shipped().lexicon)):
        text = replace(text, details)
        yield text, details
        details = []


def _plea_in(text: str) -> list[Detail]:
    """All of a call for help, but for any line that is an ad by itself."""
    context, book = Context(addressed=True), shipped()
    if not isinstance(triage(text, context, book), Plea):
        return []
    details: list[Detail] = []
    follows_a_detail = False
    for line in re.finditer(r".+", text):
        heard = triage(line[0], context, book)
        if is_a_detail := not (isinstance(heard, JobOffer) and heard.is_live):
            start = details.pop().start if follows_a_detail else line.start()
            details.append(Detail(start, line.end(), _NOT_KEPT))
        follows_a_detail = is_a_detail
    return details


def _moved(span: list[int], details: list[Detail]) -> Json:
    """A span that reaches into a detail takes in its whole placeholder."""
    start, end = span
    for first, last, placeholder in reversed(details):
        growth = len(placeholder or "") - (last - first)
        start = start + growth if start >= last else min(start, first)
        end = max(end, last) + growth if end > first else end
    return {"span": [start, end]}


def _of_case(record: Record, case_id: str) -> Record:
    """What hangs on a case is now owned by it, within its chat."""
    if record.owner.endswith(case_id):
        return record
    return record._replace(owner=f"{record.owner}/{case_id}".removeprefix("/"))


def _dumped(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
