"""WhatsApp through Twilio: signed forms, content templates, late errors and kept media."""

import hmac
import json
import re
import time
from base64 import b64encode
from email.utils import formatdate
from functools import partial
from urllib.parse import parse_qsl, urlencode

from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from tests.standins.markup import template_variable, whatsapp
from tests.standins.platform import (
    PLACE,
    PUBLIC_URL,
    Chat,
    File,
    Posted,
    Sent,
    Webhook,
    WhatsAppPlatform,
    utf16_length,
)

ACCOUNT = "AC" + "0" * 32
TOKEN = "stand-in-twilio-token"
SHARED_KEY = "stand-in-shared-key"
TEMPLATE = "HXapproved"
NUMBER = "whatsapp:+15550101"
_LOGIN = "Basic " + b64encode(f"{ACCOUNT}:{TOKEN}".encode()).decode()
_BASE = f"/2010-04-01/Accounts/{ACCOUNT}"


class TwilioChat(Chat):
    def compose(self, text="", *, by=1, forwarded=False, reply_to=None, file=None, **fields):
        twilio = self.platform
        assert len(text) <= 1600, "Twilio would not pass on a longer message"
        form = {"MessageSid": f"SM{next(twilio.ids)}", "AccountSid": ACCOUNT, "NumMedia": "0"}
        form |= {"From": self.id, "To": NUMBER, "ProfileName": "Sulastri", "Body": text}
        form["SmsStatus"] = "received"
        twilio.created[form["MessageSid"]] = time.time()
        if forwarded:
            form["Forwarded"] = "true"
        if reply_to:
            form["OriginalRepliedMessageSid"] = reply_to.id
            form["OriginalRepliedMessageSender"] = NUMBER if isinstance(reply_to, Sent) else self.id
        if file:
            form |= {"NumMedia": "1", "MediaContentType0": file.mime_type}
            form["MediaUrl0"] = (
                f"{twilio.origin}{_BASE}/Messages/{form['MessageSid']}/Media/{twilio.keep(file)}"
            )
            form["Body"] = text or file.name or ""
        return twilio.signed(form | fields)

    def tap(self, sent, label, by):
        fields = {"ButtonText": label, "ButtonPayload": sent.buttons[label]}
        return self.compose(label, reply_to=sent, MessageType="button", **fields)

    def send_sticker(self, by=1):
        return self.say(file=File(b"RIFF", "image/webp"), MessageType="sticker")

    def send_location(self, by=1):
        place = {name.title(): str(degrees) for name, degrees in PLACE.items()}
        return self.say(MessageType="location", **place)

    def report(self, sent, status="failed", code=None):
        """A status callback about one of the bot's messages."""
        form = {"MessageSid": sent.id, "MessageStatus": status, "From": NUMBER, "To": self.id}
        return self.platform.deliver(
            self.platform.signed(form | ({"ErrorCode": str(code)} if code else {}))
        )


class FakeTwilio(WhatsAppPlatform):
    name = "twilio"
    early_404s = 0
    """How many times a file is not there yet."""
    redirect_origin = ""
    status_callback = None
    is_trial = False
    has_content_api = True
    public_url = PUBLIC_URL
    """The address in the console."""

    def __init__(self, flood_limits=True):
        super().__init__(flood_limits)
        self.contents = {}
        self.created = {}
        self.senders = []
        """The account's own WhatsApp numbers. The sandbox is not among them."""

    @property
    def settings(self):
        login = {"twilio_account_sid": ACCOUNT, "twilio_auth_token": TOKEN}
        return login | {"twilio_api_url": self.origin, "public_url": self.public_url}

    def private(self, has_number=True):
        person = f"+62811555{next(self.ids)}" if has_number else f"ID.{next(self.ids)}"
        return TwilioChat(self, f"whatsapp:{person}")

    def signed(self, form, query="", digest=None):
        """With a digest, signs with the shared key instead of the auth token."""
        url = f"{self.public_url}/webhooks/twilio{'?' * bool(query)}{query}"
        signed = url + "".join(name + value for name, value in sorted(form.items()))
        key = SHARED_KEY if digest else TOKEN
        signature = b64encode(hmac.digest(key.encode(), signed.encode(), digest or "sha1")).decode()
        headers = {"content-type": "application/x-www-form-urlencoded"}
        headers["x-twilio-signature"] = signature
        if digest:
            headers["x-twilio-webhooks-signature-settings"] = (
                f"key=k,algorithm=HMAC_{digest.upper()}"
            )
        webhook = Webhook(urlencode(form).encode(), headers, query)
        return Posted(form.get("MessageSid", ""), webhook, form)

    def routes(self):
        """Twilio has a host for each of its APIs. Here they share one."""
        routes = {
            f"{_BASE}.json": self._account,
            f"{_BASE}/Messages.json": self._send,
            f"{_BASE}{{message:path}}/Media/{{id}}.json": self._delete,
            f"{_BASE}{{message:path}}/Media/{{id}}": self._media,
            f"{_BASE}/Messages/{{sid}}.json": self._message,
            "/v1/Content": self._content,
            "/v2/Indicators/Typing.json": self._typing,
            "/v2/Channels/Senders": self._senders,
        }
        methods = ["GET", "POST", "DELETE"]
        guarded = [Route(path, _authorised(to), methods=methods) for path, to in routes.items()]
        return [*guarded, Route("/cdn/{id}", self._cdn)]

    async def _account(self, request):
        kind = "Trial" if self.is_trial else "Full"
        return JSONResponse({"sid": ACCOUNT, "status": "active", "type": kind})

    async def _message(self, request):
        if not (created := self.created.get(sid := request.path_params["sid"])):
            return _error(404, 20404)
        return JSONResponse({"sid": sid, "date_created": formatdate(created)})

    async def _senders(self, request):
        return JSONResponse({"senders": self.senders, "meta": {"key": "senders"}})

    async def _typing(self, request):
        self.typing.append((await _form(request))["messageId"])
        return JSONResponse({"success": True})

    async def _content(self, request):
        if not self.has_content_api:
            return _error(404, 20404)
        if request.method == "GET":
            return JSONResponse(
                {"contents": [*self.contents.values()], "meta": {"key": "contents"}}
            )
        content = await request.json() | {"sid": f"HX{next(self.ids)}"}
        actions = content["types"]["twilio/quick-reply"]["actions"]
        if not 0 < len(actions) <= 3 or any(len(action["title"]) > 20 for action in actions):
            self.refused.append("too many buttons, or too long a title")
            return _error(400, 20422)
        self.contents[content["sid"]] = content
        return JSONResponse(content, 201)

    async def _send(self, request):
        form = await _form(request)
        if status := self.fault():
            return _error(status, 20000 + status)
        if form.get("From") != NUMBER or form["To"] not in self.chats:
            return _error(400, 21211)
        content = form.get("ContentSid")
        if self.is_trial and content != TEMPLATE:
            return _error(400, 21654)
        if content not in (None, TEMPLATE, *self.contents):
            return _error(400, 21655)
        try:
            body, buttons = self._filled_in(form)
        except ValueError as fault:
            self.refused.append(str(fault))
            return _error(400, 21617)
        text, bold = whatsapp(body)
        self.status_callback = form.get("StatusCallback")
        template = TEMPLATE if content == TEMPLATE else None
        sent = Sent(
            f"SM{next(self.ids)}", form["To"], text, body, bold, None, None, buttons, template
        )
        # A shut window is reported only later.
        report = self.accept(sent, 63016 if self.chats[sent.chat].closed and not template else None)
        if self.swallows_answer():
            return Response(status_code=504)
        return JSONResponse({"sid": sent.id, "status": "queued"}, 201, background=report)

    def _filled_in(self, form):
        if ("Body" in form) == ("ContentSid" in form):
            raise ValueError("a message has either a body or a content template")
        body, buttons, limit = form.get("Body"), {}, 1600
        variables = json.loads(form.get("ContentVariables", "{}"))
        if form.get("ContentSid") == TEMPLATE:
            body = template_variable(variables["1"])
        elif not body:
            reply = self.contents[form["ContentSid"]]["types"]["twilio/quick-reply"]
            fill = partial(re.sub, r"\{\{(\d+)\}\}", lambda found: variables[found[1]])
            body, limit = fill(reply["body"]), 1024
            buttons = {action["title"]: fill(action["id"]) for action in reply["actions"]}
        if not 0 < utf16_length(body) <= limit:
            raise ValueError(f"the body is empty or over {limit} characters")
        return body, buttons

    async def _media(self, request):
        id = request.path_params["id"]
        self.early_404s -= 1
        if self.early_404s >= 0 or id not in self.files:
            return _error(404, 20404)
        return RedirectResponse(f"{self.redirect_origin}/cdn/{id}")

    async def _delete(self, request):
        if self.down:
            return _error(500, 20500)
        self.early_404s -= 1
        if self.early_404s >= 0 or not self.files.pop(request.path_params["id"], None):
            return _error(404, 20404)
        return Response(status_code=204)

    async def _cdn(self, request):
        if "authorization" in request.headers:
            self.refused.append("credentials followed the redirect")
            return Response(status_code=400)
        self.downloads.append(request.path_params["id"])
        return Response(self.files[request.path_params["id"]].data)


def _authorised(handler):
    async def guarded(request):
        if request.headers.get("authorization") != _LOGIN:
            return _error(401, 20003)
        return await handler(request)

    return guarded


async def _form(request):
    return dict(parse_qsl((await request.body()).decode()))


def _error(status, code):
    return JSONResponse({"code": code, "message": "Refused", "status": status}, status)
