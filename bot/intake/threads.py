"""The door's part in a handover: a yes opens a thread, and then words pass as they are.

Both happen here, so that nothing sent just after the yes can be dropped as talk.
"""

import re
from collections.abc import Sequence
from typing import Literal

from awas_core.text import fold
from awas_core.triage import Sort
from awas_core.words import LANGUAGES
from bot.channels.base import Incoming
from bot.inbox.desk_records import Invitation, hint_of, invitation_key, notices_key, thread_key
from bot.inbox.desk_tasks import EndThread, KeepMessage, OpenThread
from bot.inbox.jobs import UNCLEAR, AtDesk, Command, Handover, Job, Received, Remark
from bot.intake.envelope import origin_of
from bot.services import Services
from bot.store import Change, Record

_LONGEST_WISH = 60
_NOT_PASSED_ON = ("hidden_edit", "unsupported")
_Wish = Literal["yes", "perhaps", "yes_to_a_person", "a_person", "end"]


class Threads:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._yes, self._filler, self._thanks, self._person, self._end = (
            {
                word.strip()
                for language in LANGUAGES
                for word in services.book.words(language)(f"handover-words.{name}").split(",")
            }
            for name in ("yes", "filler", "thanks", "person", "end")
        )

    def bar_to(self, event: Incoming, jobs: Sequence[Job]) -> str | None:
        """For what may be an ad: the record that would make it a thread's message.

        The commit can check that itself, which saves the verdict a trip to the store.
        """
        is_plain = bool(jobs) and isinstance(jobs[0], Received) and not event.media
        if is_plain and self._may_be_in_one(event) and not self._wish(event):
            return thread_key(self._chat(event))
        return None

    async def divert(self, event: Incoming, jobs: Sequence[Job], change: Change) -> Sequence[Job]:
        """The jobs to queue in place of the usual ones. `change` gets what goes with them."""
        if not self._may_be_in_one(event):
            return jobs or await self._to_hear_a_correction(event)
        secret, wish = self._services.secret, self._wish(event)
        key = invitation_key(secret, event.channel, event.sender)
        thread, invited = await self._services.store.read(thread_key(self._chat(event)), key)
        if thread:
            return self._in_thread(event, jobs, thread, wish, change)
        if not self._services.settings.hands_over or wish in (None, "end"):
            return jobs
        invitation = invited and Invitation.model_validate_json(secret.unseal(invited))
        if invitation and (wish == "yes_to_a_person" or (wish == "yes" and invitation.is_current)):
            change.records.append(Record(key, None))
            return self._open(event, invitation, change)
        if invitation or wish not in ("yes", "perhaps"):
            return [Handover(origin=origin_of(event, asked=True), step="asked")]
        return jobs

    def _open(self, event: Incoming, invitation: Invitation, change: Change) -> list[Job]:
        origin, chat = origin_of(event, asked=True), self._chat(event)
        lifetime = self._services.settings.thread_seconds
        change.records.append(Record(thread_key(chat), invitation.thread, lifetime, chat))
        task = OpenThread(
            **invitation.model_dump(exclude={"is_current"}),
            consent="button" if event.kind == "button" else "typed",
        )
        return [
            AtDesk(origin=origin, task=task),
            Handover(origin=origin, step="agreed", to=invitation),
        ]

    def _in_thread(
        self, event: Incoming, jobs: Sequence[Job], thread: str, wish: _Wish | None, change: Change
    ) -> Sequence[Job]:
        origin = origin_of(event, asked=True)
        closing = Record(thread_key(chat := self._chat(event)), None, owner=chat)
        if wish == "end":
            change.records.append(closing)
            ended = AtDesk(origin=origin, task=EndThread(thread=thread))
            return [ended, Handover(origin=origin, step="ended")]
        if event.command and wish in ("a_person", "yes_to_a_person"):
            return [Handover(origin=origin, step="asked")]
        if _is_for_the_bot(event, jobs):
            if _erases_the_chat(jobs[0]):  # What follows it must not go down with the thread.
                change.records.append(closing)
            return jobs
        content = "edit" if event.kind == "edit" else "forward" if event.forwarded else "ordinary"
        message = KeepMessage(
            thread=thread,
            id=self._services.secret.hash("thread", event.channel, event.event_id),
            text=_as_written(event).encode(errors="replace").decode(),
            content=content if event.content == "ordinary" else event.content,
            media=() if event.content == "sticker" else event.media,
        )
        unpassed = [Handover(origin=origin, step="unpassed")] * (event.content in _NOT_PASSED_ON)
        return [AtDesk(origin=origin, task=message), *unpassed]

    async def _to_hear_a_correction(self, event: Incoming) -> list[Job]:
        """Talk in a group reaches no worker, which must get one turn if it has news to tell."""
        waiting = self._services.upkeep.chats_to_tell
        if not waiting or hint_of(chat := self._chat(event)) not in waiting:
            return []
        if not await self._services.store.get(notices_key(chat)):
            return []
        return [Remark(origin=origin_of(event), sort=Sort.OTHER)]

    def _wish(self, event: Incoming) -> _Wish | None:
        """Every word must fit, since "ya Allah, tolong" is no consent."""
        if (
            len(event.text) > _LONGEST_WISH
            or event.forwarded
            or event.media
            or event.kind == "edit"
        ):
            return None
        words = re.findall(r"[^\W_]+", fold(f"{event.command or ''} {event.text}").text)
        meant = {re.sub(r"(.)\1+$", r"\1", word) for word in words if word not in self._filler}
        if event.command == "start":
            meant.discard("start")
        if event.command and meant and meant <= self._end:
            return "end"
        if not meant or meant - self._yes - self._person - self._thanks:
            return None
        if meant & self._person:
            return "yes_to_a_person" if meant & self._yes else "a_person"
        if event.kind == "button" or not meant & self._yes:  # It was another question's button.
            return None
        return "perhaps" if meant & self._thanks else "yes"  # "Yes, thanks" may be a goodbye.

    def _may_be_in_one(self, event: Incoming) -> bool:
        return (
            self._services.settings.has_desk
            and event.kind in ("message", "edit", "button")
            and not (event.address.is_group or event.address.summons)
        )

    def _chat(self, event: Incoming) -> str:
        return self._services.secret.hash(event.channel, event.address.chat)


def _is_for_the_bot(event: Incoming, jobs: Sequence[Job]) -> bool:
    """A slash command or a button. Of plain words only "hapus": the rest are everyday ones."""
    match jobs:
        case [Command(name="erase", argument=argument)] if not event.command:
            return argument != UNCLEAR
        case [Command()] | [Received(insists=True)]:
            return bool(event.command)
    return False


def _erases_the_chat(job: Job) -> bool:
    match job:
        case Command(name="erase", argument="" | "all" | "mine"):
            return not job.quote.message_id  # In reply to a verdict it erases only that.
    return False


def _as_written(event: Incoming) -> str:
    return f"/{event.command} {event.text}".strip() if event.command else event.place or event.text
