"""Meta's Cloud API: its set-up steps, signed batches, limits, buttons, templates and groups."""

import hmac
import json
import re

from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tests.standins.markup import template_variable, whatsapp
from tests.standins.meta_chat import NUMBER, MetaChat
from tests.standins.platform import PUBLIC_URL, Posted, Sent, Webhook, WhatsAppPlatform

TOKEN = "stand-in-meta-token"
APP_SECRET = "stand-in-app-secret"
VERIFY_TOKEN = "stand-in-verify-token"
PHONE_ID = "2"
ACCOUNT_ID = "1"
APP_ID = "3"
TEMPLATE = "pesan_pendamping"


class FakeMeta(WhatsAppPlatform):
    name = "meta"
    display_number = "+1 555-0101"
    is_test_number = True
    is_registered = is_subscribed = has_payment_method = True
    callback_url = f"{PUBLIC_URL}/webhooks/meta"
    fields = ("messages",)
    pin = None
    token_expires_at = 0

    def __init__(self, *, may_create_groups=True, flood_limits=True):
        super().__init__(flood_limits)
        self.may_create_groups = may_create_groups
        self.created = []
        self.media_origin = None
        self.by_number = {}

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

    def deliver(self, posted):
        return super().deliver(posted) if self.is_subscribed and self.callback_url else posted

    def batch(self, phone_id=PHONE_ID, **items):
        """One webhook that holds these `messages` and `statuses`. Its payload is the first."""
        value = {"messaging_product": "whatsapp", **items}
        value["metadata"] = {"display_phone_number": NUMBER, "phone_number_id": phone_id}
        value["contacts"] = [{"profile": {"name": "Sulastri"}, "user_id": "ID.1"}]
        entry = {"id": ACCOUNT_ID, "changes": [{"field": "messages", "value": value}]}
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
            f"/v26.0/{PHONE_ID}/register": self._register,
            f"/v26.0/{ACCOUNT_ID}/subscribed_apps": self._subscribed_apps,
            f"/v26.0/{PHONE_ID}/groups": self._groups,
            "/v26.0/debug_token": self._debug_token,
            "/v26.0/{id}/invite_link": self._invite_link,
            "/v26.0/{id}": self._media,
            "/attachments/{id}": self._file,
        }
        return [Route(f"/v26.0/{APP_ID}/subscriptions", self._subscriptions)] + [
            Route(path, _authorised(to), methods=["GET", "POST"]) for path, to in routes.items()
        ]

    async def _number(self, request):
        proof = hmac.new(APP_SECRET.encode(), TOKEN.encode(), "sha256").hexdigest()
        if request.query_params.get("appsecret_proof", proof) != proof:
            return _error(100)
        number = {"id": PHONE_ID, "display_phone_number": self.display_number}
        entities = [{"entity_type": "WABA", "id": ACCOUNT_ID, "can_send_message": "AVAILABLE"}]
        entities.append({"entity_type": "APP", "id": APP_ID, "can_send_message": "AVAILABLE"})
        if not self.has_payment_method:
            error = {"error_code": 141006, "error_description": "There is no payment method."}
            error["possible_solution"] = "Add a payment method to the account."
            entities[0] |= {"can_send_message": "BLOCKED", "errors": [error]}
        on_request = {
            "status": "CONNECTED" if self.is_registered else "PENDING",
            "health_status": {"entities": entities},
            "webhook_configuration": {"application": self.callback_url},
        }
        asked = request.query_params.get("fields", "").split(",")
        return JSONResponse(number | {name: on_request[name] for name in on_request.keys() & asked})

    async def _debug_token(self, request):
        return JSONResponse({"data": {"is_valid": True, "expires_at": self.token_expires_at}})

    async def _subscriptions(self, request):
        if request.headers.get("authorization") != f"Bearer {APP_ID}|{APP_SECRET}":
            return _error(190, 401)
        return JSONResponse({"data": [{"fields": [{"name": name} for name in self.fields]}]})

    async def _register(self, request):
        if not re.fullmatch(r"[0-9]{6}", pin := (await request.json()).get("pin", "")):
            return _error(100)
        if self.pin not in (None, pin):
            return _error(133005)
        self.is_registered, self.pin = True, pin
        return JSONResponse({"success": True})

    async def _subscribed_apps(self, request):
        if request.method == "POST":
            self.is_subscribed = True
            return JSONResponse({"success": True})
        app = {"whatsapp_business_api_data": {"id": APP_ID, "name": "Awas"}}
        metas_own = {"whatsapp_business_api_data": {"id": "9", "name": "Dashboard"}}
        return JSONResponse({"data": [metas_own, *[app] * self.is_subscribed]})

    async def _send(self, request):
        message = await request.json()
        if message.get("status") == "read":
            self.typing.append(message["message_id"])
            return JSONResponse({"success": True})
        if status := self.fault():
            return _error(130429) if status == 429 else _error(131000, status)
        if not self.is_registered:
            return _error(133010)
        is_group = message["recipient_type"] == "group"
        chat = self._recipient(message, is_group)
        if not chat or chat.is_group != is_group or message["messaging_product"] != "whatsapp":
            return _error(131009)
        if self.is_test_number and "recipient" in message and chat.has_number:
            return _error(131030)
        if chat.closed and message["type"] != "template":
            return _error(131047)
        try:
            body, buttons, template = _content(message, is_group)
        except ValueError as fault:
            self.refused.append(str(fault))
            return _error(100)
        if template not in (None, TEMPLATE):
            return _error(132001)
        if self.floods((None, 80, 0.9)):
            return _error(130429)
        if self.floods((chat.id, 1, 5.5)):
            return _error(131056)
        quoted = message.get("context", {}).get("message_id")
        text, bold = whatsapp(body)
        id = f"wamid.{next(self.ids)}"
        report = self.accept(Sent(id, chat.id, text, body, bold, quoted, None, buttons, template))
        if self.swallows_answer():
            return Response(status_code=504)
        return JSONResponse({"messages": [{"id": id}]}, background=report)

    def _recipient(self, message, is_group):
        if is_group or "to" not in message:
            return self.chats.get(message.get("to" if is_group else "recipient"))
        return self.by_number.get(message["to"])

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


def _content(message, is_group):
    """The body, the buttons and the template's name. Past a limit, a ValueError."""
    content = message[message["type"]]
    if message["type"] == "text":
        return _within(4096, content["body"]), {}, None
    if message["type"] == "template":
        [[variable]] = [part["parameters"] for part in content["components"]]
        return template_variable(variable["text"]), {}, content["name"]
    action = content["action"]
    if content["type"] == "button":
        most, longest, choices = 3, 20, [button["reply"] for button in action["buttons"]]
    else:
        most, longest, choices = 10, 24, action["sections"][0]["rows"]
        _within(20, action["button"])
    buttons = {_within(longest, choice["title"]): _within(200, choice["id"]) for choice in choices}
    if is_group or not 0 < len(buttons) == len(choices) <= most:
        raise ValueError("buttons in a group, too many, or two alike")
    return _within(1024, content["body"]["text"]), buttons, None


def _within(limit, text):
    if not 0 < len(text) <= limit:
        raise ValueError(f"a text is empty or over {limit} characters")
    return text


def _authorised(handler):
    async def guarded(request):
        if request.headers.get("authorization") != f"Bearer {TOKEN}":
            return _error(190, 401)
        return await handler(request)

    return guarded


def _error(code, status=400):
    return JSONResponse({"error": {"code": code, "message": "Refused"}}, status)
