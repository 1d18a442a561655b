"""A chat's cases: filing one, and finding it again by a message, a sender or as the latest."""

from collections.abc import Callable
from typing import NamedTuple

from awas_core.case import Case, Frozen, Verdict
from awas_core.parts import Piece, assemble, extend, pieces_of
from bot.conversation.order import Sent
from bot.conversation.turn import Turn
from bot.inbox.keys import message_key

_MOST_EARLIER = 3
_DAY = 86_400
WEEK = 7 * _DAY
"""For how long a case stays the chat's current one."""


class Mark(Frozen):
    """Points at a case, from a moment in the chat."""

    case_id: str
    at: float
    is_harmless: bool = False
    """A job at home with no red flag, so that "he has left" is no cause for alarm."""


class Progress(Frozen):
    """What the chat has done with a case."""

    senders: tuple[str, ...] = ()
    """The member who sent each part, where that is known. The case belongs to the first."""
    told: Verdict | None = None
    is_owed: bool = False
    """Someone asked for a verdict and has not had it yet."""
    is_pending: bool = False
    """The verdict waits for the evidence."""
    sent: Sent | None = None
    """Of its ad, if it has one."""
    after: str = ""
    """The sender's latest case when this one arrived."""


class Filed(NamedTuple):
    id: str
    case: Case
    progress: Progress = Progress()
    is_overtaken: bool = False
    """A later offer has come, which stays the current one whatever this turn says of this."""

    def with_progress(self, **changes: object) -> "Filed":
        return self._replace(progress=self.progress.model_copy(update=changes))


class Contributions(Frozen):
    """What a member has added to other members' cases, so that they can take it back."""

    cases: frozenset[str] = frozenset()
    records: frozenset[str] = frozenset()


def owner_of(turn: Turn, filed: Filed) -> str:
    return "/".join(filter(None, (turn.chat, *filed.progress.senders[:1], filed.id)))


def file(turn: Turn, filed: Filed) -> None:
    cases, owner = turn.services.cases, owner_of(turn, filed)
    turn.memory.keep(cases.key(filed.id), cases.pack(filed.case), cases.lifetime, owner)
    turn.memory.keep(f"progress:{filed.id}", filed.progress, cases.lifetime, owner)


async def by_id(turn: Turn, case_id: str | None) -> Filed | None:
    if not case_id:
        return None
    cases, progress_key = turn.services.cases, f"progress:{case_id}"
    await turn.memory.fetch(cases.key(case_id), progress_key)
    if not (stored := await turn.memory.recall(cases.key(case_id))):
        return None
    progress = await turn.memory.recall_as(Progress, progress_key)
    return Filed(case_id, await cases.unpack(stored), progress or Progress())


def without(turn: Turn, filed: Filed, goes: Callable[[Piece, str], bool]) -> Filed:
    """Judged again without the later parts that `goes` picks, by their words and their sender."""
    (first, sender), *later = zip(pieces_of(filed.case), filed.progress.senders, strict=True)
    steps = [step for step in filed.case.steps if step.name == "media"]
    case, senders = assemble([first], turn.book, steps=steps, is_offer=True), [sender]
    for piece, sender in later:
        if not goes(piece, sender) and (extended := extend(case, piece, turn.book)) is not case:
            case, senders = extended, [*senders, sender]
    return filed._replace(case=case).with_progress(senders=tuple(senders), is_pending=False)


async def note_contribution(turn: Turn, filed: Filed, record: str | None = None) -> None:
    if not turn.is_group or filed.progress.senders[:1] == (turn.member,):
        return
    key = turn.member_key("contributed")
    before = await turn.memory.recall_as(Contributions, key) or Contributions()
    added = (
        {"records": before.records | {record}} if record else {"cases": before.cases | {filed.id}}
    )
    lifetime = turn.services.cases.lifetime
    turn.memory.keep(key, before.model_copy(update=added), lifetime, turn.member_owner)


# By a message


def link_key(turn: Turn, message_id: str) -> str:
    return message_key(turn.services.secret, turn.chat, message_id)


def link(turn: Turn, filed: Filed) -> None:
    """Ties the message at hand to a case."""
    key = link_key(turn, turn.origin.message_id)
    turn.memory.keep(key, filed.id, turn.services.cases.lifetime, owner_of(turn, filed))


async def linked(turn: Turn, message_id: str) -> Filed | None:
    return await by_id(turn, message_id and await turn.memory.recall(link_key(turn, message_id)))


# As the latest of the chat, or of one sender


def latest_key(turn: Turn) -> str:
    return turn.chat_key("latest")


def own_key(turn: Turn) -> str:
    return turn.member_key("latest") if turn.is_group else latest_key(turn)


def mark(turn: Turn, key: str, filed: Filed) -> None:
    if filed.is_overtaken:
        return
    is_harmless = filed.case.verdict is Verdict.NO_RED_FLAGS and not filed.case.summary.abroad
    now = Mark(case_id=filed.id, at=round(turn.origin.received_at, 3), is_harmless=is_harmless)
    turn.memory.keep(key, now, turn.services.cases.lifetime, owner_of(turn, filed))


async def age(turn: Turn, key: str) -> float:
    """Seconds since the mark was set; for ever if it never was."""
    found = await turn.memory.recall_as(Mark, key)
    return turn.origin.received_at - found.at if found else float("inf")


async def marked(turn: Turn, key: str, within: float = float("inf")) -> Filed | None:
    found = await turn.memory.recall_as(Mark, key)
    return await by_id(turn, found.case_id) if found and await age(turn, key) <= within else None


async def has_case(turn: Turn, *, is_addressed: bool) -> bool:
    """Whether a few words may be about an offer. Overheard, only while it is a fresh worry."""
    found = await turn.memory.recall_as(Mark, latest_key(turn))
    since = await age(turn, latest_key(turn))
    return (
        since <= WEEK if is_addressed else bool(found and not found.is_harmless and since <= _DAY)
    )


async def back_from(turn: Turn, filed: Filed) -> list[Filed]:
    """It, and the few cases that its sender had before it, the latest first."""
    cases = [filed]
    while len(cases) <= _MOST_EARLIER and (before := await by_id(turn, cases[-1].progress.after)):
        cases.append(before)
    return cases


async def current(turn: Turn, quoted_id: str = "") -> Filed | None:
    """The case that people mean when they do not say which."""
    return await linked(turn, quoted_id) or await marked(turn, latest_key(turn), WEEK)
