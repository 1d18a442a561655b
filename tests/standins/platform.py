"""What the three messaging stand-ins share: one way to play a person and to read the bot.

with FakeTelegram.running() as telegram:
    ...  # start the bot with telegram.environment, or Settings(**telegram.settings)
    telegram.bot_origin = origin
    family = telegram.group()
    ad = family.say("CS Kamboja", forwarded=True)
    [verdict] = family.replies(1)
    family.say("/why", reply_to=verdict)
"""

import itertools
import random
import time
from collections import defaultdict, deque
from contextlib import contextmanager
from dataclasses import dataclass, field

import httpx
from starlette.applications import Starlette
from starlette.background import BackgroundTask

from bot.channels.base import Webhook
from tests.standins.server import PATIENCE, get, serving, wait_for

PUBLIC_URL = "https://awas.example"
PLACE = {"latitude": 10.6253, "longitude": 103.5234}


@dataclass(frozen=True)
class File:
    data: bytes
    mime_type: str = "image/jpeg"
    name: str | None = None
    """With a name it is sent as a document; without, as a photo, voice note or video."""


@dataclass(frozen=True)
class Sent:
    """A message from the bot. `text` is what a person sees, `body` what was on the wire."""

    id: str
    chat: str
    text: str
    body: str
    bold: tuple[str, ...] = ()
    reply_to: str | None = None
    thread: str | None = None
    buttons: dict[str, str] = field(default_factory=dict)
    template: str | None = None
    """The approved template that carried it."""


@dataclass
class Posted:
    """An event from the platform. `status` is the bot's answer, if it went by webhook."""

    id: str
    webhook: Webhook
    payload: dict
    status: int | None = None


class Chat:
    """One conversation. A platform's subclass adds what only that platform has."""

    def __init__(self, platform, id, is_group=False):
        self.platform, self.id, self.is_group = platform, id, is_group
        self.closed = False
        """Set it when the bot is blocked or kicked, or the 24-hour window has shut."""
        self.sent = []
        self._read = 0
        platform.chats[id] = self

    def say(self, text="", **details):
        """Takes `by` (a person's number, in a group), `forwarded`, `reply_to` and `file`."""
        return self.platform.deliver(self.compose(text, **details))

    def compose(self, text="", *, by=1, forwarded=False, reply_to=None, file=None):
        """The event, not yet delivered."""
        raise NotImplementedError

    def press(self, sent, label=None, by=1):
        """Taps a button under one of the bot's messages: the first, unless it is named."""
        label = label or next(iter(sent.buttons))
        return self.platform.deliver(self.tap(sent, label, by))

    def tap(self, sent, label, by):
        raise NotImplementedError

    def send_sticker(self, by=1):
        raise NotImplementedError

    def send_location(self, by=1):
        raise NotImplementedError

    def replies(self, count=1):
        """Waits for `count` messages not yet read, and gives all the unread ones."""
        wait_for(lambda: len(self.sent) >= self._read + count, f"{count} replies")
        unread = self.sent[self._read :]
        self._read += len(unread)
        return unread


class Platform:
    name: str
    settings: dict[str, str]

    def __init__(self, flood_limits=True):
        self.flood_limits = flood_limits
        self.origin = None
        self.bot_origin = None
        """Where webhooks go. While it is None they are only returned, or left for polling."""
        self.chats = {}
        self.sent = []
        self.refused = []
        """Why each send was refused for breaking a limit or the markup. It should stay empty."""
        self.attempts = 0
        self.files = {}
        self.downloads = []
        self.down = False
        self.fault_rate = 0.0
        """The share of sends that get a 429 or a 500, at random."""
        self.faults_injected = 0
        self.unanswered_sends = 0
        """So many of the next sends arrive, while the bot is told only of a gateway time-out."""
        self.typing = []
        self.ids = itertools.count(1000)
        self._faults = deque()
        self._random = random.Random(0)
        self._recent = defaultdict(deque)
        self._http = httpx.Client(timeout=PATIENCE, verify=False)

    @classmethod
    @contextmanager
    def running(cls, **options):
        platform = cls(**options)
        with serving(Starlette(routes=platform.routes())) as platform.origin, platform._http:
            yield platform

    @property
    def environment(self):
        return {f"AWAS_{name.upper()}": value for name, value in self.settings.items()}

    def deliver(self, posted):
        """Call it again with the same event to redeliver it."""
        if self.bot_origin:
            url, webhook = f"{self.bot_origin}/webhooks/{self.name}", posted.webhook
            response = self._http.post(url, content=webhook.body, headers=webhook.headers)
            posted.status = response.status_code
        return posted

    def catch_up(self):
        """Returns once it has dealt with the requests already sent, as by a bot since killed."""
        for _ in range(2):
            get(self.origin)

    def fail(self, *statuses):
        """The next sends get these statuses, one each: 429 or 500."""
        self._faults.extend(statuses)

    def fault(self):
        """The status with which the send at hand must fail, if any."""
        self.attempts += 1
        if not self._faults and self._random.random() < self.fault_rate:
            self._faults.append(self._random.choice((429, 500)))
        self.faults_injected += bool(self._faults)
        return self._faults.popleft() if self._faults else 500 if self.down else None

    def swallows_answer(self):
        swallows = self.unanswered_sends > 0
        self.unanswered_sends -= swallows
        return swallows

    def floods(self, *limits):
        """Whether one more send breaks any (key, count, seconds); if not, it is counted."""
        if not self.flood_limits:
            return False
        now = time.monotonic()
        for key, count, seconds in limits:
            recent = self._recent[key, seconds]
            if len(recent) >= count and now - recent[-count] < seconds:
                self.refused.append(f"flood: over {count} in {seconds} s")
                return True
        for key, _, seconds in limits:
            self._recent[key, seconds].append(now)
        return False

    def keep(self, file):
        file_id = f"file{next(self.ids)}"
        self.files[file_id] = file
        return file_id

    def record(self, sent):
        self.sent.append(sent)
        self.chats[sent.chat].sent.append(sent)


class WhatsAppPlatform(Platform):
    late_error = None
    """A code with which every send, once accepted, fails in a status webhook."""
    reports_delivery = False
    """Whether a status webhook follows each send that succeeds, as it does in life."""

    def accept(self, sent, error=None):
        """Takes a message, and gives the work that follows the answer to the request."""
        chat = self.chats[sent.chat]
        if error := error or self.late_error:
            return BackgroundTask(chat.report, sent, "failed", error)
        self.record(sent)
        return BackgroundTask(chat.report, sent, "delivered") if self.reports_delivery else None


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2
