"""One step of a conversation. Nothing is written or sent until the whole turn is committed."""

from collections.abc import Sequence
from typing import Literal

from awas_core.blocks import Message, paragraphs
from awas_core.case import Frozen, Verdict
from awas_core.message.fitting import LIMIT, length
from awas_core.words import Language, Words
from bot.channels.base import Button
from bot.conversation.memory import Memory
from bot.inbox.jobs import CommandName, Job, Origin, Part, Urgency
from bot.inbox.keys import introduced_key, member_id
from bot.inbox.lanes import seal_for_lane
from bot.services import Services

_INTRODUCED_SECONDS = 365 * 86_400


class Preferences(Frozen):
    language: Language = "id"
    mode: Literal["all", "warnings", "asked"] = "all"
    has_chosen_language: bool = False
    is_language_guessed: bool = False
    former_chat: str | None = None
    """The chat's key before it migrated, which still owns its older cases."""


class Turn:
    def __init__(self, services: Services, origin: Origin) -> None:
        self.services = services
        self.book = services.book
        self.channel = services.channels[origin.channel]
        self.capabilities = self.channel.capabilities(origin.address)
        self.origin = origin
        self.chat = origin.chat_key(services.secret)
        self.memory = Memory(services, self.chat)
        self.preferences = Preferences()
        self.parts: list[Part] = []
        self.urgency: Urgency = "ordinary"
        self.floods_with: Literal["messages", "help"] | None = None
        """Set if the sender has had many such answers, so that this one holds up nobody else's."""
        self.is_in_a_crowd = False
        """Set in a busy group, where no lesser answer may keep the next offer from being read."""
        self.is_first_contact = False

    async def begin(self, *keys: str) -> None:
        """Fetches in one trip all that the turn is likely to need."""
        preferences, introduced = self.chat_key("preferences"), introduced_key(self.chat)
        await self.memory.fetch(preferences, introduced, *keys)
        self.preferences = await self.memory.recall_as(Preferences, preferences) or Preferences()
        self.is_first_contact = not (self.is_group or await self.memory.recall(introduced))

    def follow_language(self) -> None:
        """In private we answer in the language written to us, until one is chosen."""
        written, now = self.origin.written_in, self.preferences
        is_free = now.is_language_guessed or not (now.has_chosen_language or now.language != "id")
        if written and written != now.language and is_free and not self.is_group:
            self.prefer(language=written, is_language_guessed=True)

    # Who and where

    @property
    def member(self) -> str:
        return member_id(self.services.secret, self.chat, self.origin.sender)

    @property
    def member_owner(self) -> str:
        """Owns what the sender may erase."""
        return f"{self.chat}/{self.member}"

    def chat_key(self, what: str) -> str:
        return f"{what}:{self.chat}"

    def member_key(self, what: str) -> str:
        return f"{what}:{self.member_owner}"

    @property
    def is_group(self) -> bool:
        return self.origin.address.is_group

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def words(self) -> Words:
        return self.book.words(self.language)

    @property
    def may_speak(self) -> bool:
        return self.origin.asked or self.preferences.mode != "asked"

    def prefer(self, **changes: object) -> None:
        self.preferences = Preferences.model_validate(self.preferences.model_dump() | changes)
        self.memory.keep(self.chat_key("preferences"), self.preferences, None)

    # Saying

    def say(
        self,
        message: Message,
        *,
        case_id: str | None = None,
        verdict: Verdict | None = None,
        buttons: Sequence[Button] = (),
    ) -> None:
        notice = self.notice()
        if notice and length(message + notice) > LIMIT:
            self.say(message, case_id=case_id, verdict=verdict, buttons=buttons)
            message, buttons = (), ()
        bodies = self.channel.render(message + notice, buttons)
        self.parts += (
            Part(
                body=body,
                reply_to=self.origin.message_id or None if number == 1 else None,
                buttons=tuple(buttons) if number == len(bodies) else (),
                case_id=case_id,
                verdict=verdict,
            )
            for number, body in enumerate(bodies, 1)
        )

    def phrase(self, key: str, **arguments: str | int) -> Message:
        return paragraphs(self.words(f"chat-{key}", **arguments))

    def tell(self, key: str, **arguments: str | int) -> None:
        self.say(self.phrase(key, **arguments))

    def button(self, name: CommandName, *arguments: str) -> Button:
        word = self.words(f"command-{name}").partition(",")[0]
        return Button(self.words(f"button-{name}"), " ".join((word, *arguments)))

    def operator(self) -> Message:
        """How to reach the person who runs this bot, if they have said."""
        settings = self.services.settings
        who = ", ".join(filter(None, (settings.operator_name, settings.operator_contact)))
        return self.phrase("operator", operator=who) if who else ()

    @property
    def days_kept(self) -> str:
        return f"{self.services.settings.case_days:g}"

    def notice(self) -> Message:
        """Says once what is kept, where no /start has come first to say it."""
        if not self.is_first_contact:
            return ()
        self.note_introduced()
        return () if self.capabilities.command_menu else self.phrase("notice", days=self.days_kept)

    def note_introduced(self) -> None:
        self.is_first_contact = False
        lifetime = None if self.is_group else _INTRODUCED_SECONDS
        self.memory.keep(introduced_key(self.chat), "1", lifetime)

    @property
    def has_acted(self) -> bool:
        """It has said something, or started a job that will."""
        return bool(self.parts or self.memory.change.jobs)

    def start(self, job: Job) -> None:
        self.memory.change.jobs.append(seal_for_lane(job, self.services.secret))
