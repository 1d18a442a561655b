"""Meta's Cloud API: signed batches, 4,096 characters, people with no number, and groups."""

import hmac
import json
import time

from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tests.standins.markup import whatsapp
from tests.standins.platform import Chat, Platform, Posted, Sent, Webhook

TOKEN = "stand-in-meta-token"
APP_SECRET = "stand-in-app-secret"
VERIFY_TOKEN = "stand-in-verify-token"
PHONE_ID = "2"
NUMBER = "15550101"


class MetaChat(Chat):
    has_number = True

    def compose(self, text="", *, by=1, forwarded=False, reply_to=None, file=None, **fields):
        message = self._envelope(by) | {"type": "text", "text": {"body": text}}
        if file:
            kind = "document" if file.name else file.mime_type.partition("/")[0]
            about = {"id": self.platform.keep(file), "mime_type": file.mime_type}
            about |= {key: v for key, v in (("caption", text), ("filename", file.name)) if v}
            message = self._envelope(by) | {"type": kind, kind: about}
        if forwarded:
            message["context"] = {"forwarded": True}
        if reply_to:
            author = NUMBER if isinstance(reply_to, Sent) else "628115550100"
            message["context"] = {"id": reply_to.id, "from": author}
        return self.platform.batch(messages=[message | fields])

    def edit(self, posted, text, by=1):
        content = {"type": "text", "text": {"body": text}}
        edit = {"type": "edit", "edit": {"original_message_id": posted.id, "message": content}}
        return self.platform.deliver(self.platform.batch(messages=[self._envelope(by) | edit]))

    def report(self, sent, status="failed"):
        """A status event about one of the bot's messages."""
        report = {"id": sent.id, "status": status, "recipient_id": self.id}
        return self.platform.deliver(self.platform.batch(statuses=[report]))

    def _envelope(self, by):
        message = {"id": f"wamid.{next(self.platform.ids)}", "timestamp": str(int(time.time()))}
        message["from_user_id"] = f"ID.{by}" if self.is_group else self.id
        if self.has_number:
            message["from"] = "62811555" + message["from_user_id"][3:].zfill(4)
        return message | {"group_id": self.id} if self.is_group else message


class FakeMeta(Platform):
    name = "meta"

    def __init__(self, *, may_create_groups=True, flood_limits=True):
        super().__init__(flood_limits)
        self.may_create_groups = may_create_groups
        self.created = []
        self.media_origin = None

    @property
    def settings(self):
        secrets = {"meta_app_secret": APP_SECRET, "meta_verify_token": VERIFY_TOKEN}
        access = {"meta_access_token": TOKEN, "meta_phone_id": PHONE_ID}
        return secrets | access | {"meta_api_url": self.origin}

    def private(self, has_number=True):
        chat = MetaChat(self, f"ID.{next(self.ids)}")
        chat.has_number = has_number
        return chat

    def group(self):
        return MetaChat(self, f"G{next(self.ids)}", is_group=True)

    def batch(self, phone_id=PHONE_ID, **items):
        """One webhook that holds these `messages` and `statuses`. Its payload is the first."""
        value = {"messaging_product": "whatsapp", **items}
        value["metadata"] = {"display_phone_number": NUMBER, "phone_number_id": phone_id}
        value["contacts"] = [{"profile": {"name": "Sulastri"}, "user_id": "ID.1"}]
        entry = {"id": "1", "changes": [{"field": "messages", "value": value}]}
        body = json.dumps({"object": "whatsapp_business_account", "entry": [entry]}).encode()
        first = next(iter(items.values()))[0]
        return Posted(first.get("id"), self.signed(body), first)

    def signed(self, body):
        signature = "sha256=" + hmac.new(APP_SECRET.encode(), body, "sha256").hexdigest()
        return Webhook(body, {"content-type": "application/json", "x-hub-signature-256": signature})

    def routes(self):
        routes = {
            f"/v26.0/{PHONE_ID}": self._number,
            f"/v26.0/{PHONE_ID}/messages": self._send,
            f"/v26.0/{PHONE_ID}/groups": self._groups,
            "/v26.0/{id}/invite_link": self._invite_link,
            "/v26.0/{id}": self._media,
            "/attachments/{id}": self._file,
        }
        return [
            Route(path, _authorised(to), methods=["GET", "POST"]) for path, to in routes.items()
        ]

    async def _number(self, request):
        return JSONResponse({"id": PHONE_ID, "display_phone_number": "+1 555-0101"})

    async def _send(self, request):
        message = await request.json()
        if message.get("status") == "read":
            return JSONResponse({"success": True})
        if status := self.fault():
            return _error(130429) if status == 429 else _error(131000, status)
        is_group = message["recipient_type"] == "group"
        chat = self.chats.get(message.get("to" if is_group else "recipient"))
        if not chat or chat.is_group != is_group or message["messaging_product"] != "whatsapp":
            return _error(131009)
        if chat.closed:
            return _error(131047)
        if not 0 < len(body := message["text"]["body"]) <= 4096:
            self.refused.append("the body is empty or over 4,096 characters")
            return _error(100)
        if self.floods((None, 80, 0.9)):
            return _error(130429)
        quoted = message.get("context", {}).get("message_id")
        text, bold = whatsapp(body)
        self.record(sent := Sent(f"wamid.{next(self.ids)}", chat.id, text, body, bold, quoted))
        return JSONResponse({"messaging_product": "whatsapp", "messages": [{"id": sent.id}]})

    async def _groups(self, request):
        if not self.may_create_groups:
            return _error(131215)
        if request.method == "GET":
            return JSONResponse({"data": {"groups": self.created}})
        self.created.append({"id": self.group().id, "subject": (await request.json())["subject"]})
        return JSONResponse({"request_id": str(next(self.ids))})

    async def _invite_link(self, request):
        return JSONResponse({"invite_link": f"https://chat.example/{request.path_params['id']}"})

    async def _media(self, request):
        if (id := request.path_params["id"]) not in self.files:
            return _error(100)
        url = f"{self.media_origin or self.origin}/attachments/{id}"
        return JSONResponse({"id": id, "url": url, "file_size": len(self.files[id].data)})

    async def _file(self, request):
        self.downloads.append(request.path_params["id"])
        return Response(self.files[request.path_params["id"]].data)


def _authorised(handler):
    async def guarded(request):
        if request.headers.get("authorization") != f"Bearer {TOKEN}":
            return _error(190, 401)
        return await handler(request)

    return guarded


def _error(code, status=400):
    return JSONResponse({"error": {"code": code, "message": "Refused"}}, status)
