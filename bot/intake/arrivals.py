"""What an event comes to: a change of members, a command, a message, or nothing."""

from dataclasses import replace

from awas_core.message.answers_back import answers_in
from awas_core.rulebook import Rulebook
from awas_core.triage import Context, JobOffer, Utterance, triage
from awas_core.triage.asides import hear_aside, written_in
from bot.channels.base import Capabilities, Incoming
from bot.inbox.jobs import Arrival, Membership, Received, Remark
from bot.intake import commands, messages
from bot.intake.command_words import CommandWords, Typed
from bot.intake.envelope import is_addressed, is_direct, origin_of


class Arrivals:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._words = CommandWords(book)

    def of(self, event: Incoming, capabilities: Capabilities) -> list[Arrival]:
        """Nothing for plain talk in a group, which reaches neither the redactor nor the store."""
        match event.kind:
            case "joined" | "removed":
                return [Membership(origin=origin_of(event), change=event.kind)]
            case "migrated":
                moved = origin_of(event).moved_to(event.migrated_to or "")
                return [Membership(origin=moved, change="migrated", former_chat=event.address.chat)]
        if event.command == "start" and event.address.is_group and event.text:
            return [Membership(origin=origin_of(event), change="joined")]  # "Add to group".
        if event.content != "ordinary":
            remark = Remark(origin=origin_of(event, asked=True), sort=event.content)
            return [remark] if is_direct(event) else []
        if not (event.forwarded or event.command) and (call := self._words.called(event.text)):
            return self._of_words(replace(event, mentioned=True), call)
        return self._of_words(event, self._typed(event, capabilities))

    def _typed(self, event: Incoming, capabilities: Capabilities) -> Typed | None:
        if event.command:
            unknown = Typed("help") if is_direct(event) and not event.text else None
            return self._words.slashed(event.command, event.text) or unknown
        if event.forwarded or (capabilities.command_menu and not is_addressed(event)):
            return None
        typed = self._words.plain(event.text)
        return typed if typed and (typed.name == "check" or not event.media) else None

    def _of_words(self, event: Incoming, typed: Typed | None) -> list[Arrival]:
        is_check = bool(typed and typed.name == "check")
        if not typed:
            event = replace(event, command=None)  # Meant for another bot.
        if typed and is_check:
            event = replace(event, text=typed.rest)
        event = messages.with_app_names(event)
        if answers := answers_in(event.text, self._book):
            event, typed = replace(event, text=answers), None
        addressed = is_addressed(event) or bool(answers)
        said = Utterance.of(event.text, self._book.lexicon)
        # The door does not know whether the chat has a case, so it supposes that it has.
        triaged = triage(said, Context(addressed, has_case=True), self._book)
        if addressed and not (typed or event.forwarded or event.media):
            typed = self._words.beside_a_code(event.text, triaged)
        if typed and not is_check and commands.is_meant(event, typed, triaged, self._book):
            return [] if event.kind == "edit" else [commands.job_for(event, typed, self._book)]
        is_live = isinstance(triaged, JobOffer) and triaged.is_live
        insists = is_check and event.kind != "edit" and (addressed or is_live)
        is_for_us = is_direct(event) or bool(event.command)
        asked = insists or (is_for_us and event.kind != "edit")
        jobs = messages.jobs_for(event, said, triaged, self._book, asked=asked, insists=insists)
        if answers:
            return list(map(_as_answers, jobs))
        is_brought = event.forwarded or event.media or insists or isinstance(triaged, JobOffer)
        if is_brought or not addressed:
            return jobs
        own = {"aside": hear_aside(said, triaged), "written_in": written_in(event.text, self._book)}
        return [j.model_copy(update={"origin": j.origin.model_copy(update=own)}) for j in jobs]


def _as_answers(job: Arrival) -> Arrival:
    return job.model_copy(update={"answers_us": True}) if isinstance(job, Received) else job
