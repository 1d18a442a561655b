"""Telegram's Bot API: its limits, its HTML, privacy mode, and both ways of delivering updates."""

import asyncio
import json
import re
import time
from dataclasses import replace
from urllib.parse import parse_qsl

from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tests.standins.markup import telegram_html
from tests.standins.platform import PUBLIC_URL, Platform, Posted, Sent, Webhook
from tests.standins.telegram_chat import ADMIN, BOT, GuestChat, TelegramChat, member, person

TOKEN = f"{BOT['id']}:stand-in-telegram-token"
SECRET = "stand-in-webhook-secret"


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.code = code
        self.answer = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.answer["parameters"] = parameters


class FakeTelegram(Platform):
    name = "telegram"
    garbles_answers = False
    """Every send arrives, but a proxy cuts Telegram's answer short."""

    def __init__(self, *, polled=False, privacy_mode=False, flood_limits=True):
        super().__init__(flood_limits)
        self.polled, self.privacy_mode = polled, privacy_mode
        self.webhook = {}
        """What setWebhook was last given."""
        self.last_webhook_error = None
        self.menus = {}
        self.calls = []
        self.unconfirmed = []
        self.moved = {}
        self.guest_mode = True
        self.guest_queries = {}
        """Those not yet answered. Clear it to let them expire."""
        self.guest_replies = {}

    @property
    def settings(self):
        hooked = {"public_url": PUBLIC_URL, "telegram_webhook_secret": SECRET}
        own = {"telegram_token": TOKEN, "telegram_api_url": self.origin}
        return own if self.polled else own | hooked

    def private(self):
        return TelegramChat(self, next(self.ids), "private")

    def group(self, kind="supergroup", bot_is_admin=False):
        """Person 1 is its admin. Call `add_bot()` for the event of joining."""
        return TelegramChat(self, -next(self.ids), kind, bot_is_admin)

    def guest_group(self, id=None):
        """Its id may be that of an ordinary chat."""
        return GuestChat(self, id or -next(self.ids))

    def update(self, kind, content):
        update = {"update_id": next(self.ids), kind: content}
        headers = {
            "content-type": "application/json",
            "x-telegram-bot-api-secret-token": self.webhook.get("secret_token", SECRET),
        }
        message_id = str(content.get("message_id", ""))
        return Posted(message_id, Webhook(json.dumps(update).encode(), headers), update)

    def deliver(self, posted):
        allowed = self.webhook.get("allowed_updates")
        if allowed and not posted.payload.keys() & set(json.loads(allowed)):
            return posted
        if not self.polled:
            return super().deliver(posted)
        self.unconfirmed.append(posted.payload)
        return posted

    def routes(self):
        return [
            Route("/bot{token}/{method}", self._call, methods=["POST"]),
            Route(f"/file/bot{TOKEN}/files/{{id}}", self._file),
        ]

    async def _call(self, request):
        method = request.path_params["method"]
        form = dict(parse_qsl((await request.body()).decode()))
        self.calls.append(method)
        try:
            if request.path_params["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            if self.down and method != "sendMessage":
                raise Refusal(502, "Bad Gateway")
            if not hasattr(self, f"_{method}"):
                raise Refusal(404, "Not Found")
            result = await getattr(self, f"_{method}")(form)
            if self.garbles_answers and method == "sendMessage":
                return Response('{"ok":true,"resu')
            return JSONResponse({"ok": True, "result": result})
        except Refusal as refusal:
            return JSONResponse(refusal.answer, refusal.code)

    async def _getMe(self, form):
        groups = {"can_join_groups": True, "can_read_all_group_messages": not self.privacy_mode}
        return BOT | groups | {"supports_guest_queries": self.guest_mode}

    async def _setWebhook(self, form):
        if not form["url"].startswith("https://"):
            raise Refusal(400, "Bad Request: bad webhook: An HTTPS URL must be provided")
        self.webhook = form
        return True

    async def _deleteWebhook(self, form):
        self.webhook = {}
        return True

    async def _getWebhookInfo(self, form):
        info = {"url": self.webhook.get("url", ""), "has_custom_certificate": False}
        if allowed := self.webhook.get("allowed_updates"):
            info["allowed_updates"] = json.loads(allowed)
        if self.last_webhook_error:
            info |= {"last_error_date": int(time.time())}
            info |= {"last_error_message": self.last_webhook_error}
        return info | {"pending_update_count": len(self.unconfirmed)}

    async def _setMyCommands(self, form):
        menu = {entry["command"]: entry["description"] for entry in json.loads(form["commands"])}
        if not all(re.fullmatch(r"[a-z0-9_]{1,32}", c) and len(d) <= 256 for c, d in menu.items()):
            raise self._broke("BOT_COMMAND_INVALID")
        self.menus[form.get("language_code")] = menu
        return True

    async def _getUpdates(self, form):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        while self.unconfirmed and self.unconfirmed[0]["update_id"] < int(form.get("offset", 0)):
            self.unconfirmed.pop(0)
        deadline = time.monotonic() + min(int(form.get("timeout", 0)), 0.15)
        while not self.unconfirmed and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.unconfirmed[:100]

    async def _sendMessage(self, form):
        fault = self.fault()
        if fault == 500:
            raise Refusal(500, "Internal Server Error")
        chat = self._chat(form)
        # "About one a second" lets a short burst through.
        limits = [(None, 30, 0.9), (chat.id, 3, 1), *[(chat.id, 20, 59)] * chat.is_group]
        if fault or self.floods(*limits):
            raise Refusal(429, "Too Many Requests: retry after 1", retry_after=1)
        text, bold = self._parsed(form)
        keys = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = {key["text"]: key["callback_data"] for row in keys for key in row}
        if not all(1 <= len(data.encode()) <= 64 for data in buttons.values()):
            raise self._broke("BUTTON_DATA_INVALID")
        quoted = json.loads(form.get("reply_parameters", "{}")).get("message_id")
        thread = form.get("message_thread_id")
        id = str(next(self.ids))
        sent = Sent(id, chat.id, text, form["text"], bold, quoted and str(quoted), thread, buttons)
        self.record(sent)
        if self.swallows_answer():
            raise Refusal(504, "Gateway Timeout")
        return chat.as_message(sent)

    async def _answerGuestQuery(self, form):
        result = json.loads(form["result"])
        content = result["input_message_content"]
        text, bold = self._parsed(content | {"text": content["message_text"]})
        if not (result["type"] == "article" and result["id"] and result["title"]):
            raise self._broke("RESULT_INVALID")
        if not (chat := self.guest_queries.pop(form["guest_query_id"], None)):
            stale = "query is too old and response timeout expired or query ID is invalid"
            raise Refusal(400, f"Bad Request: {stale}")
        sent = Sent(f"inline{next(self.ids)}", chat.id, text, content["message_text"], bold)
        self.guest_replies[sent.id] = chat
        self.sent.append(sent)
        chat.sent.append(sent)
        return {"inline_message_id": sent.id}

    async def _editMessageText(self, form):
        chat = self.guest_replies[id := form["inline_message_id"]]
        [(place, sent)] = [(n, sent) for n, sent in enumerate(chat.sent) if sent.id == id]
        if sent.body == form["text"]:
            raise Refusal(400, "Bad Request: message is not modified: it is exactly the same")
        text, bold = self._parsed(form)
        chat.sent[place] = replace(sent, text=text, body=form["text"], bold=bold)
        return True

    def _parsed(self, form):
        text, bold, entities = form.get("text", ""), (), 0
        if form.get("parse_mode") == "HTML":
            try:
                text, bold, entities = telegram_html(text)
            except ValueError as fault:
                raise self._broke(f"can't parse entities: {fault}") from None
        if not text.strip():
            raise self._broke("message text is empty")
        if len(text) > 4096:
            raise self._broke("message is too long")
        if entities > 100:
            raise self._broke("ENTITIES_TOO_LONG")
        return text, bold

    async def _sendChatAction(self, form):
        self.typing.append(form["chat_id"])
        return True

    async def _answerCallbackQuery(self, form):
        return True

    async def _getChatMember(self, form):
        chat, user_id = self._chat(form), int(form["user_id"])
        if user_id == BOT["id"]:
            return member(BOT, "creator" if chat.bot_is_admin else "member")
        if not chat.bot_is_admin:
            raise Refusal(400, "Bad Request: CHAT_ADMIN_REQUIRED")
        return member(person(user_id), "creator" if user_id == ADMIN else "member")

    async def _getChatAdministrators(self, form):
        """Of the bots, it lists only the one that asks."""
        admins = [person(ADMIN), *[BOT] * self._chat(form).bot_is_admin]
        return [member(admin, "creator") for admin in admins]

    async def _getFile(self, form):
        id = form["file_id"]
        if id not in self.files:
            raise Refusal(400, "Bad Request: invalid file_id")
        if len(self.files[id].data) > 20 * 2**20:
            raise Refusal(400, "Bad Request: file is too big")
        return {"file_id": id, "file_unique_id": id, "file_path": f"files/{id}"}

    async def _file(self, request):
        self.downloads.append(request.path_params["id"])
        return Response(self.files[request.path_params["id"]].data)

    def _chat(self, form):
        id = form["chat_id"]
        if id in self.moved:
            upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, upgraded, migrate_to_chat_id=int(self.moved[id]))
        if id not in self.chats:
            raise Refusal(400, "Bad Request: chat not found")
        if self.chats[id].closed:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        return self.chats[id]

    def _broke(self, reason):
        self.refused.append(reason)
        return Refusal(400, f"Bad Request: {reason}")
