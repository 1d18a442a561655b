"""/why, /bantuan and /salah. A long answer starts with what matters, and the rest is a tap away."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

from awas_core.blocks import Message
from awas_core.case import Frozen
from awas_core.message import directory, why_pages
from awas_core.passage import load_passages
from bot.channels.base import Button
from bot.conversation import attachments, filing, handover, objections
from bot.conversation.filing import Filed
from bot.conversation.turn import Turn
from bot.inbox.jobs import Command
from bot.store.cases import new_id
from bot.store.reports import REPORT_PREFIX, Report

_JUST_NOW_SECONDS = 5 * 60
_BOOKMARK_SECONDS = 86_400


class _Bookmark(Frozen):
    """Where "lanjut" goes on."""

    name: Literal["why", "contacts"]
    case_id: str = ""
    page: int
    at: int


async def why(turn: Turn, command: Command) -> None:
    # A bare "kenapa" in a group is for the bot only if the bot has only just spoken.
    if (
        not turn.origin.asked
        and await filing.age(turn, filing.latest_key(turn)) > _JUST_NOW_SECONDS
    ):
        return
    filed, quote = await _meant(turn, command), command.quote
    is_specific = (
        command.argument or quote.is_verdict or await filing.linked(turn, quote.message_id)
    )
    if filed and filed.progress.is_pending:
        turn.tell("still-checking")
    elif not is_specific and await attachments.are_being_read(turn):
        turn.tell("still-reading")
    elif filed:
        await _explain(turn, filed, command)
    elif command.argument:
        turn.tell("code-not-found")
    else:
        turn.say(turn.phrase("case-gone" if is_specific else "no-case") + turn.phrase("what-else"))


async def contacts(turn: Turn, command: Command) -> None:
    filed = await filing.current(turn)
    first, *rest = directory(
        turn.book, turn.language, filed.case.summary.countries if filed else ()
    )
    turn.urgency = "help"
    offer = handover.Offer() if command.page else await handover.offer(turn)
    pages = [first + turn.operator() + offer.message, *rest]
    _show(turn, pages, "contacts", command.page, others=offer.buttons)


async def more(turn: Turn, command: Command) -> None:
    bookmark = await turn.memory.recall_as(_Bookmark, turn.chat_key("bookmark"))
    if not bookmark:
        if turn.origin.asked:
            turn.say(turn.phrase("no-more") + turn.phrase("what-else"))
    elif turn.origin.asked or turn.origin.received_at - bookmark.at <= _JUST_NOW_SECONDS:
        turn.origin = turn.origin.model_copy(update={"asked": True})
        going_on = Command(
            origin=turn.origin, name=bookmark.name, argument=bookmark.case_id, page=bookmark.page
        )
        await (why if bookmark.name == "why" else contacts)(turn, going_on)


async def report(turn: Turn, command: Command) -> None:
    """A reply to an ad that got no answer reports the silence."""
    elsewhere = await objections.elsewhere(turn, command.argument, command.quote)
    if elsewhere and (key := await objections.keep(turn, elsewhere, command.note)):
        await objections.acknowledge(turn, turn.phrase("reported") + turn.operator(), key)
        return
    is_about_silence = command.text and not await filing.linked(turn, command.quote.message_id)
    filed = None if is_about_silence else await _meant(turn, command)
    if not (filed or is_about_silence):
        turn.say(turn.phrase("report-what") + turn.operator())
        return
    complaint = Report(
        reported_at=datetime.now(UTC),
        text=filed.case.redacted_text if filed else command.text,
        verdict=filed.case.verdict if filed else None,
        rules=tuple(finding.rule for finding in filed.case.findings) if filed else (),
        note=command.note,
    )
    key = REPORT_PREFIX + new_id()
    owner = f"{filing.owner_of(turn, filed)}/reports" if filed else turn.member_owner
    turn.memory.keep(key, complaint, turn.services.cases.lifetime, owner)
    if filed:
        await filing.note_contribution(turn, filed, key)
    objections.list_at_desk(turn, key, filed)
    await objections.acknowledge(turn, turn.phrase("reported") + turn.operator(), key)


async def _meant(turn: Turn, command: Command) -> Filed | None:
    """Only a code reaches into another chat, and a verdict that is gone has no stand-in."""
    if command.argument:
        return await filing.by_id(turn, command.argument)
    quoted = await filing.linked(turn, command.quote.message_id)
    if quoted or command.quote.is_verdict:
        return quoted
    return await filing.marked(turn, filing.latest_key(turn))


async def _explain(turn: Turn, filed: Filed, command: Command) -> None:
    cited = (source.id for finding in filed.case.findings for source in finding.sources)
    public_url = turn.services.settings.public_url
    pages = why_pages(
        filed.case,
        turn.book,
        turn.language,
        passages=await load_passages(turn.services.store, cited),
        page_url=public_url and f"{public_url}/case/{filed.id}",
    )
    if command.argument:
        objections.note_looked_up(turn, filed)
    # A reply to this may add to the case, which only its own chat is allowed to do.
    _show(turn, pages, "why", command.page, filed, is_own=not command.argument)


def _show(
    turn: Turn,
    pages: Sequence[Message],
    name: Literal["why", "contacts"],
    page: int,
    filed: Filed | None = None,
    *,
    is_own: bool = False,
    others: Sequence[Button] = (),
) -> None:
    page, key, buttons = min(page, len(pages) - 1), turn.chat_key("bookmark"), []
    case_id, verdict = (filed.id, filed.case.verdict) if filed else ("", None)
    if page + 1 < len(pages) and not turn.capabilities.one_reply:
        at = int(turn.origin.received_at)
        bookmark = _Bookmark(name=name, case_id=case_id, page=page + 1, at=at)
        turn.memory.keep(key, bookmark, _BOOKMARK_SECONDS, turn.member_owner)
        # A button names its own page, so that it still works after a later answer.
        # Where it may have to be typed, one word is kinder.
        exact = turn.button(name, *filter(None, (case_id, str(page + 2)))).command
        button = turn.button("more")
        buttons = [replace(button, command=exact) if turn.capabilities.command_menu else button]
    else:
        turn.memory.forget(key)
    linked = case_id if is_own else None
    turn.say(pages[page], case_id=linked, verdict=verdict, buttons=[*others, *buttons])
