"""/why and /salah: the two things that people say about a verdict."""

from datetime import UTC, datetime

from awas_core.message import why as evidence_file
from awas_core.passage import load_passages
from bot.conversation import attachments
from bot.conversation.turn import Filed, Turn
from bot.inbox.jobs import Heard
from bot.store.cases import new_id
from bot.store.reports import REPORT_PREFIX, Report

_JUST_NOW_SECONDS = 5 * 60


async def why(turn: Turn, heard: Heard) -> None:
    # A bare "kenapa" in a group is for the bot only if the bot has only just spoken.
    if not turn.origin.asked and not await turn.marked(turn.latest_key, _JUST_NOW_SECONDS):
        return
    filed = await _meant(turn, heard)
    is_specific = bool(heard.argument or heard.quotes_verdict or await turn.linked(heard.quoted_id))
    if filed and filed.progress.is_pending:
        turn.tell("still-checking")
    elif not is_specific and await attachments.are_being_read(turn):
        turn.tell("still-reading")
    elif filed:
        await _explain(turn, filed, is_own=not heard.argument)
    else:
        turn.tell("case-gone" if is_specific else "no-case")


async def report(turn: Turn, heard: Heard) -> None:
    """A reply to an ad that got no answer reports the silence."""
    is_about_silence = heard.text and not await turn.linked(heard.quoted_id)
    filed = None if is_about_silence else await _meant(turn, heard)
    if not (filed or is_about_silence):
        turn.say(turn.phrase("report-what") + turn.operator())
        return
    complaint = Report(
        reported_at=datetime.now(UTC),
        text=filed.case.redacted_text if filed else heard.text,
        verdict=filed.case.verdict if filed else None,
        rules=tuple(finding.rule for finding in filed.case.findings) if filed else (),
        note=heard.note,
    )
    turn.keep(REPORT_PREFIX + new_id(), complaint, turn.services.cases.lifetime)
    turn.say(turn.phrase("reported") + turn.operator())


async def _meant(turn: Turn, heard: Heard) -> Filed | None:
    """Only a code reaches into another chat, and a verdict that is gone has no stand-in."""
    if heard.argument:
        return await turn.filed(heard.argument)
    quoted = await turn.linked(heard.quoted_id)
    return quoted if quoted or heard.quotes_verdict else await turn.marked(turn.latest_key)


async def _explain(turn: Turn, filed: Filed, *, is_own: bool) -> None:
    cited = (source.id for finding in filed.case.findings for source in finding.sources)
    public_url = turn.services.settings.public_url
    message = evidence_file(
        filed.case,
        turn.book,
        turn.language,
        passages=await load_passages(turn.services.store, cited),
        page_url=public_url and f"{public_url}/case/{filed.id}",
    )
    # A reply to this may add to the case, which only its own chat is allowed to do.
    turn.say(message, case_id=filed.id if is_own else None)
