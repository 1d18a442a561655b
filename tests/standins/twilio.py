"""WhatsApp through Twilio: signed form posts, 1,600 characters, and media behind a redirect."""

import hmac
from base64 import b64encode
from urllib.parse import parse_qsl, urlencode

from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from tests.standins.markup import whatsapp
from tests.standins.platform import PUBLIC_URL, Chat, Platform, Posted, Sent, Webhook, utf16_length

ACCOUNT = "AC" + "0" * 32
TOKEN = "stand-in-twilio-token"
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
        if forwarded:
            form["Forwarded"] = "true"
        if reply_to:
            form["OriginalRepliedMessageSid"] = reply_to.id
            form["OriginalRepliedMessageSender"] = NUMBER if isinstance(reply_to, Sent) else self.id
        if file:
            form |= {"NumMedia": "1", "MediaContentType0": file.mime_type}
            form["MediaUrl0"] = f"{twilio.origin}{_BASE}/Media/{twilio.keep(file)}"
            form["Body"] = text or file.name or ""
        return twilio.signed(form | fields)

    def report(self, sent, status="failed"):
        """A status callback about one of the bot's messages."""
        form = {"MessageSid": sent.id, "MessageStatus": status, "From": NUMBER, "To": self.id}
        return self.platform.deliver(self.platform.signed(form))


class FakeTwilio(Platform):
    name = "twilio"
    early_404s = 0
    """How many times a file is not there yet."""
    redirect_origin = ""
    status_callback = None

    @property
    def settings(self):
        login = {"twilio_account_sid": ACCOUNT, "twilio_auth_token": TOKEN}
        return login | {"twilio_api_url": self.origin, "public_url": PUBLIC_URL}

    def private(self, has_number=True):
        person = f"+62811555{next(self.ids)}" if has_number else f"ID.{next(self.ids)}"
        return TwilioChat(self, f"whatsapp:{person}")

    def signed(self, form, query="", digest="sha1"):
        url = f"{PUBLIC_URL}/webhooks/twilio{'?' * bool(query)}{query}"
        signed = url + "".join(name + value for name, value in sorted(form.items()))
        signature = b64encode(hmac.digest(TOKEN.encode(), signed.encode(), digest)).decode()
        headers = {"content-type": "application/x-www-form-urlencoded"}
        headers["x-twilio-signature"] = signature
        if digest == "sha256":
            headers["x-twilio-webhooks-signature-settings"] = "key=k,algorithm=HMAC_SHA256"
        webhook = Webhook(urlencode(form).encode(), headers, query)
        return Posted(form.get("MessageSid", ""), webhook, form)

    def routes(self):
        return [
            Route(f"{_BASE}.json", self._account),
            Route(f"{_BASE}/Messages.json", self._send, methods=["POST"]),
            Route(f"{_BASE}/Media/{{id}}", self._media),
            Route("/cdn/{id}", self._cdn),
        ]

    async def _account(self, request):
        if request.headers.get("authorization") != _LOGIN:
            return _error(401, 20003)
        return JSONResponse({"sid": ACCOUNT, "status": "active", "type": "Full"})

    async def _send(self, request):
        form = dict(parse_qsl((await request.body()).decode()))
        if request.headers.get("authorization") != _LOGIN:
            return _error(401, 20003)
        if status := self.fault():
            return _error(status, 20000 + status)
        if form.get("From") != NUMBER or form["To"] not in self.chats:
            return _error(400, 21211)
        if self.chats[form["To"]].closed:
            return _error(400, 63016)
        if not 0 < utf16_length(body := form.get("Body", "")) <= 1600:
            self.refused.append("the body is empty or over 1,600 characters")
            return _error(400, 21617)
        text, bold = whatsapp(body)
        self.status_callback = form.get("StatusCallback")
        self.record(sent := Sent(f"SM{next(self.ids)}", form["To"], text, body, bold))
        return JSONResponse({"sid": sent.id, "status": "queued"}, 201)

    async def _media(self, request):
        id = request.path_params["id"]
        if request.headers.get("authorization") != _LOGIN:
            return _error(401, 20003)
        self.early_404s -= 1
        if self.early_404s >= 0 or id not in self.files:
            return _error(404, 20404)
        return RedirectResponse(f"{self.redirect_origin}/cdn/{id}")

    async def _cdn(self, request):
        if "authorization" in request.headers:
            self.refused.append("credentials followed the redirect")
            return Response(status_code=400)
        self.downloads.append(request.path_params["id"])
        return Response(self.files[request.path_params["id"]].data)


def _error(status, code):
    return JSONResponse({"code": code, "message": "Refused", "status": status}, status)
