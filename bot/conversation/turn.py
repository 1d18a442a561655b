"""One step of a conversation. Nothing is written or sent until the whole turn is committed."""

from typing import Literal, NamedTuple, TypeVar

from awas_core.blocks import Message, paragraphs
from awas_core.case import Case, Frozen, Verdict
from awas_core.words import Language, Words
from bot.channels.base import Button
from bot.inbox.jobs import Job, Origin, Part, seal_for_lane
from bot.inbox.keys import message_key
from bot.services import Services
from bot.store import Change, Record

_Model = TypeVar("_Model", bound=Frozen)


class Preferences(Frozen):
    language: Language = "id"
    mode: Literal["all", "warnings", "asked"] = "all"
    former_chat: str | None = None
    """The chat's key before it migrated, which still owns its older cases."""


class Mark(Frozen):
    """Points at a case, from a moment in the chat."""

    case_id: str
    at: float


class Progress(Frozen):
    """How far the chat has been told about a case."""

    told: Verdict | None = None
    is_owed: bool = False
    """Someone asked for a verdict and has not had it yet."""
    is_pending: bool = False
    """The verdict waits for the evidence."""


class Filed(NamedTuple):
    id: str
    case: Case
    progress: Progress = Progress()


class Turn:
    def __init__(self, services: Services, origin: Origin) -> None:
        self.services = services
        self.book = services.book
        self.channel = services.channels[origin.channel]
        self.capabilities = self.channel.capabilities(origin.address)
        self.origin = origin
        self.chat = origin.chat_key(services.secret)
        self.preferences = Preferences()
        self.change = Change()
        self.parts: list[Part] = []
        self._known: dict[str, str | None] = {}

    async def begin(self) -> None:
        """Fetches in one trip what nearly every turn needs."""
        keys = (self.preferences_key, self.latest_key, self.sender_key)
        self._known.update(zip(keys, await self.services.store.read(*keys), strict=True))
        self.preferences = await self.recall_as(Preferences, self.preferences_key) or Preferences()

    @property
    def preferences_key(self) -> str:
        return f"preferences:{self.chat}"

    @property
    def latest_key(self) -> str:
        return f"latest:{self.chat}"

    @property
    def sender_key(self) -> str:
        return f"sender:{self.origin.sender_key(self.services.secret)}"

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def words(self) -> Words:
        return self.book.words(self.language)

    @property
    def may_speak(self) -> bool:
        return self.origin.asked or self.preferences.mode != "asked"

    # Saying

    def say(
        self, message: Message, *, case_id: str | None = None, button: Button | None = None
    ) -> None:
        bodies = self.channel.render(message)
        self.parts += (
            Part(
                body=body,
                reply_to=self.origin.message_id or None if number == 1 else None,
                button=button if number == len(bodies) else None,
                case_id=case_id,
            )
            for number, body in enumerate(bodies, 1)
        )

    def phrase(self, key: str, **arguments: str | int) -> Message:
        return paragraphs(self.words(f"chat-{key}", **arguments))

    def tell(self, key: str, **arguments: str | int) -> None:
        self.say(self.phrase(key, **arguments))

    def operator(self) -> Message:
        """How to reach the person who runs this bot, if they have said."""
        settings = self.services.settings
        who = ", ".join(filter(None, (settings.operator_name, settings.operator_contact)))
        return self.phrase("operator", operator=who) if who else ()

    def start(self, job: Job) -> None:
        self.change.jobs.append(seal_for_lane(job, self.services.secret))

    # Remembering

    async def recall(self, key: str) -> str | None:
        if key not in self._known:
            self._known[key] = await self.services.store.get(key)
        return self._known[key]

    async def recall_as(self, model: type[_Model], key: str) -> _Model | None:
        stored = await self.recall(key)
        return model.model_validate_json(stored) if stored else None

    def keep(self, key: str, value: Frozen | str | None, lifetime: float | None) -> None:
        """Whatever a turn keeps belongs to its chat, and goes when the chat is erased."""
        self._known[key] = stored = value.model_dump_json() if isinstance(value, Frozen) else value
        self.change.records.append(Record(key, stored, lifetime, self.chat))

    def prefer(self, **changes: object) -> None:
        self.preferences = Preferences.model_validate(self.preferences.model_dump() | changes)
        self.keep(self.preferences_key, self.preferences, None)

    # Cases

    def file(self, filed: Filed) -> None:
        lifetime = self.services.cases.lifetime
        self.keep(self.services.cases.key(filed.id), self.services.cases.pack(filed.case), lifetime)
        self.keep(f"progress:{filed.id}", filed.progress, lifetime)

    async def filed(self, case_id: str | None) -> Filed | None:
        if not case_id or not (stored := await self.recall(self.services.cases.key(case_id))):
            return None
        case = await self.services.cases.unpack(stored)
        progress = await self.recall_as(Progress, f"progress:{case_id}")
        return Filed(case_id, case, progress or Progress())

    def link(self, case_id: str) -> None:
        """Ties the message at hand to a case."""
        key = message_key(self.services.secret, self.chat, self.origin.message_id)
        self.keep(key, case_id, self.services.cases.lifetime)

    async def linked(self, message_id: str | None) -> Filed | None:
        key = message_id and message_key(self.services.secret, self.chat, message_id)
        return await self.filed(key and await self.recall(key))

    def mark(self, key: str, case_id: str, lifetime: float) -> None:
        self.keep(key, Mark(case_id=case_id, at=self.origin.received_at), lifetime)

    async def marked(self, key: str, within: float = float("inf")) -> Filed | None:
        mark = await self.recall_as(Mark, key)
        is_recent = mark and self.origin.received_at - mark.at <= within
        return await self.filed(mark.case_id) if mark and is_recent else None
