"""An ordinary message: how much of it passes the door. Talk and pleas leave their words here."""

from dataclasses import replace

from awas_core.case import RedactedText
from awas_core.errors import MAX_CHARACTERS, UnusableInput
from awas_core.media import refused
from awas_core.message import is_own_reply
from awas_core.papers import purpose_in
from awas_core.parts import Piece
from awas_core.preparing import prepare
from awas_core.rulebook import Rulebook
from awas_core.rulebook.paper_words import Purpose
from awas_core.triage import (
    Context,
    JobOffer,
    Plea,
    PossiblePart,
    Question,
    Sort,
    Talk,
    Triaged,
    Utterance,
    triage,
)
from bot.channels.base import Incoming, Media
from bot.inbox.jobs import Arrival, CallForHelp, Command, Origin, Received, Remark
from bot.intake.envelope import is_addressed, origin_of, quote_of
from bot.store.cases import CODE

_READABLE = ("image", "pdf", "docx")
_SHORT_ANSWER = 8  # Words.
_PLAINLY_TALK = 0.2


def jobs_for(
    event: Incoming,
    said: Utterance,
    triaged: Triaged,
    book: Rulebook,
    *,
    asked: bool,
    insists: bool,
) -> list[Arrival]:
    brought = event.quoted if event.quoted and event.quoted.is_from_elsewhere else None
    if brought and not (asked or event.media) and isinstance(triaged, Talk | Question):
        # To the group it is a forward, and the remark on it is the family's talk.
        event = replace(event, text=brought.text, media=brought.media, forwarded=True, quoted=None)
        said = Utterance.of(event.text, book.lexicon)
        triaged = triage(said, Context(addressed=False), book)
    origin = origin_of(event, asked=asked)
    is_overheard = not (asked or is_addressed(event) or event.forwarded)
    if is_overheard and isinstance(triaged, PossiblePart) and triaged.likelihood < _PLAINLY_TALK:
        triaged = triaged.otherwise
    has_words = not isinstance(triaged, Talk)
    if (has_words or asked) and (event.from_bot or is_own_reply(event.text, book)):
        return [_own_reply(origin, event.text)] if asked else []
    if isinstance(triaged, Plea):
        return _for_plea(event, said, origin, triaged, book)
    is_offer = isinstance(triaged, JobOffer) and triaged.is_live
    if len(event.text) > MAX_CHARACTERS:
        return [Remark(origin=origin, sort="too_long")] if asked or is_offer else []

    received = _files(event, origin).model_copy(update={"insists": insists, "is_offer": is_offer})
    if insists or event.mentioned or (brought and asked):
        received = _with_quoted(received, event, triaged, book)
    if purpose := _purpose(event, received, book):
        received = received.model_copy(update={"purpose": purpose})
    if has_words:
        return [received.model_copy(update={"text": redacted(event.text, book)})]
    assert isinstance(triaged, Talk)
    has_own_answer = triaged.sort in (Sort.LINK_ONLY, Sort.NOT_A_JOB)
    has_files = received.media or received.shown or (received.steps and asked)
    if has_files or (received.insists and not has_own_answer):
        return [received]
    if event.kind == "edit" or not (is_addressed(event) or triaged.sort is Sort.OBJECTION):
        return []
    # What is forwarded is someone else's wish.
    sort = Sort.OTHER if event.forwarded and triaged.sort is Sort.ERASE else triaged.sort
    remark = Remark(origin=origin, quote=received.quote, sort=sort, purpose=purpose)
    return [remark.model_copy(update={"sort": "app"}) if received.carries_app else remark]


def with_app_names(event: Incoming) -> Incoming:
    """An app is judged by its name, and never downloaded."""
    names = [f.filename for f in event.media if _is_app(f) and (f.filename or "") not in event.text]
    if not names:
        return event
    return replace(event, text="\n".join(filter(None, (event.text, *names))))


def redacted(text: str, book: Rulebook) -> RedactedText:
    try:
        return prepare(text, book)
    except UnusableInput:
        return RedactedText("")


def _files(event: Incoming, origin: Origin) -> Received:
    """The message without its words."""
    carries_app = any(map(_is_app, event.media))
    unread = [file for file in event.media if file.kind not in _READABLE and not carries_app]
    return Received(
        origin=origin,
        quote=quote_of(event),
        media=_readable(event.media),
        album=event.album,
        steps=tuple(refused(_cause(file)).step for file in unread[:1]),
        forwarded=event.forwarded,
        is_edit=event.kind == "edit",
        carries_app=carries_app,
    )


def _purpose(event: Incoming, received: Received, book: Rulebook) -> Purpose | None:
    """Of a caption, or of a few words that may answer our "is it for a job?"."""
    is_short = len(event.text.split()) <= _SHORT_ANSWER and "?" not in event.text
    may_answer = is_short and is_addressed(event) and not (received.is_offer or event.forwarded)
    return purpose_in(event.text, book) if received.media or may_answer else None


def _for_plea(
    event: Incoming, said: Utterance, origin: Origin, plea: Plea, book: Rulebook
) -> list[Arrival]:
    """Help does not wait for a picture that came with it."""
    files = _files(event, origin)
    otherwise = None
    if not isinstance(own := triage(said, Context(is_addressed(event)), book), Plea):
        words = redacted(event.text[:MAX_CHARACTERS], book)
        otherwise = files.model_copy(update={"text": words, "media": ()})
        is_brought = event.quoted and event.quoted.is_from_elsewhere
        if origin.asked and (event.mentioned or event.command or is_brought):
            otherwise = _with_quoted(otherwise, event, own, book)
    origin = origin_of(event, asked=is_addressed(event))  # A reply to us is heard in every mode.
    call = CallForHelp(
        origin=origin, needs=plea.needs, countries=plea.countries, otherwise=otherwise
    )
    return [call, files] if files.media else [call]


def _with_quoted(received: Received, event: Incoming, own: Triaged, book: Rulebook) -> Received:
    """A check or a mention that replies to someone's message is about that message."""
    quoted = event.quoted
    if not quoted or quoted.from_bot or event.media:
        return received
    text = quoted.text[:MAX_CHARACTERS]
    has_words = not isinstance(triage(text, Context(addressed=True), book), Talk | Question)
    if not (has_words or quoted.media):
        # Where the platform hides the quoted words, the worker may know that message's case.
        is_about_it = not isinstance(own, JobOffer)
        return received.model_copy(update={"insists": received.insists or is_about_it})
    return received.model_copy(
        update={
            "shown": (Piece(source="ad", text=redacted(text, book)),) if has_words else (),
            "media": _readable(quoted.media),
            "insists": True,
        }
    )


def _own_reply(origin: Origin, text: str) -> Arrival:
    """A verdict forwarded back with its code is a wish to see the evidence."""
    if code := CODE.search(text):
        return Command(origin=origin, name="why", argument=code[0].upper())
    return Remark(origin=origin, sort="own_reply")


def _readable(files: tuple[Media, ...]) -> tuple[Media, ...]:
    return tuple(replace(file, filename=None) for file in files if file.kind in _READABLE)


def _is_app(file: Media) -> bool:
    return (file.filename or "").lower().endswith(".apk")


def _cause(file: Media) -> str:
    return "unsupported" if file.kind == "other" else "cannot_listen"
