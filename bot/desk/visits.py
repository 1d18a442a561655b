"""One request to the desk: who makes it, what her form says, and the ways to answer her."""

import asyncio
import hmac
import re
from collections.abc import AsyncGenerator
from secrets import token_urlsafe
from urllib.parse import parse_qsl, urlsplit

from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response

from awas_core.rulebook.register_sheets import MOST_MEGABYTES
from awas_core.words import Language, Words
from bot.casework import log, users
from bot.casework.database import Database
from bot.casework.tables import User
from bot.channels.base import TooLarge
from bot.channels.bodies import read_at_most
from bot.desk.rendering import HEADERS, Renderer
from bot.inbox.wakeups import WakeUps
from bot.services import Services

_SESSION, _LANGUAGE = "awas_desk", "awas_desk_lang"
_SIGNED_IN = "in."
_LARGEST_FORM = 100_000
_LARGEST_UPLOAD = MOST_MEGABYTES * 1_000_000 + _LARGEST_FORM
_SECONDS_TO_SEND = 180
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_ID = re.compile(r"[\w.-]{1,80}")


class Refused(Exception):
    """`cause` is worded in the locales as `desk-problem.<cause>`."""

    def __init__(self, cause: str, status: int) -> None:
        super().__init__(cause)
        self.cause, self.status = cause, status


class _InMemory(MultiPartParser):
    spool_max_size = _LARGEST_UPLOAD


class Visit:
    def __init__(
        self, services: Services, wake_ups: WakeUps, render: Renderer, request: Request
    ) -> None:
        self.services, self.wake_ups, self.request = services, wake_ups, request
        self.form: dict[str, str] = {}
        self.file = b""
        self._render = render
        self._user: User | None = None
        # A visitor has one before she signs in too, which guards the sign-in form.
        self._token = request.cookies.get(_SESSION) or token_urlsafe()
        chosen = request.query_params.get("lang") or request.cookies.get(_LANGUAGE)
        self.language: Language = "en" if chosen == "en" else "id"

    # Who

    async def identify(self) -> None:
        database = self.database
        if self._token.startswith(_SIGNED_IN) and database.exists:
            self._user = await database.run(users.signed_in, self.login)

    @property
    def is_signed_in(self) -> bool:
        return self._user is not None

    @property
    def user(self) -> User:
        assert self._user
        return self._user

    @property
    def login(self) -> str:
        return self._token.removeprefix(_SIGNED_IN)

    def become(self, user: User | None, login: str = "") -> None:
        self._user, self._token = user, _SIGNED_IN + login if user else token_urlsafe()

    async def note(self, action: str, subject: str = "") -> None:
        """Before the deed, so that nothing is read or changed without an entry."""
        await self.database.run(log.note, self.user.name, action, subject)

    # What

    @property
    def database(self) -> Database:
        if not self.services.database:
            raise Refused("off", 404)
        return self.services.database

    @property
    def words(self) -> Words:
        return self.services.book.words(self.language)

    def part(self, name: str = "id") -> str:
        """Of the address."""
        if not _ID.fullmatch(given := str(self.request.path_params[name])):
            raise Refused("no-page", 404)
        return given

    def field(self, name: str) -> str:
        return self.form.get(name, "").strip()

    async def read_form(self, *, takes_a_file: bool) -> None:
        headers = self.request.headers
        is_upload = takes_a_file and "multipart/form-data" in headers.get("content-type", "")
        try:
            async with asyncio.timeout(_SECONDS_TO_SEND):
                limit = _LARGEST_UPLOAD if is_upload else _LARGEST_FORM
                body = await read_at_most(limit, headers, self.request.stream())
            fields = await self._unpack(body) if is_upload else parse_qsl(body.decode())
        except TooLarge:
            raise Refused("too-large" if is_upload else "too-long", 413) from None
        except (MultiPartException, ValueError, TimeoutError, ClientDisconnect):
            raise Refused("malformed", 400) from None
        self.form = {name: _CONTROLS.sub("", value) for name, value in fields}
        if not hmac.compare_digest(self.field("csrf").encode(), self._csrf.encode()):
            self.form = {}
            raise Refused("stale-form", 403)

    async def _unpack(self, body: bytes) -> list[tuple[str, str]]:
        async def whole() -> AsyncGenerator[bytes, None]:
            yield body

        parts = await _InMemory(self.request.headers, whole(), max_files=1).parse()
        if not isinstance(upload := parts.get("file", ""), str):
            self.file = await upload.read()
        await parts.close()
        return [(name, value) for name, value in parts.items() if isinstance(value, str)]

    @property
    def _csrf(self) -> str:
        return self.services.secret.hash("csrf", self._token)

    # Answers

    def page(self, name: str, status: int = 200, /, **context: object) -> Response:
        """A `fault` is shown above the form, which keeps what she typed."""
        done = f"desk-done.{self.request.query_params.get('done')}"
        shared = {
            "user": self._user,
            "csrf": self._csrf,
            "form": self.form,
            "path": self.request.url.path if self.request.method != "POST" else None,
            "done": self.words(done) if done in self.words else "",
            "fault": "",
        }
        return self._render(name, self.language, status, shared | context)

    def fault(self, cause: str, **details: str | int) -> str:
        return self.words(f"desk-fault.{cause}", **details)

    def go_to(self, path: str, done: str = "", anchor: str = "") -> Response:
        address = f"/desk{path}{f'?done={done}' * bool(done)}{f'#{anchor}' * bool(anchor)}"
        return RedirectResponse(address, 303, HEADERS)

    def download(self, text: str, name: str, media_type: str) -> Response:
        saved_as = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(text, 200, HEADERS | saved_as, media_type)

    def with_cookies(self, response: Response) -> Response:
        """A proxy that ends TLS may not say so, but the public address does."""
        url, public = self.request.url, urlsplit(self.services.settings.public_url or "")
        is_secure = url.scheme == "https" or public[:2] == ("https", url.netloc)
        wanted = {_SESSION: self._token}
        if "lang" in self.request.query_params:
            wanted[_LANGUAGE] = self.language
        for name, value in wanted.items():
            if value != self.request.cookies.get(name):
                days = users.LOGIN_DAYS if name == _SESSION else 365
                response.set_cookie(
                    name, value, days * 86_400, path="/desk", secure=is_secure, httponly=True
                )
        return response
