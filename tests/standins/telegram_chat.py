"""People in a Telegram chat, and the updates that their doings cause."""

import re
import time
from contextlib import suppress
from dataclasses import replace
from io import BytesIO

from PIL import Image

from tests.standins.platform import PLACE, Chat, File, Sent, utf16_length

BOT = {"id": 4242, "is_bot": True, "first_name": "Awas", "username": "AwasTestBot"}
ADMIN = 1
ANONYMOUS = "anonymous"
"""Pass it as `by` for an admin who writes as the group."""


def person(number):
    return {"id": number, "is_bot": False, "first_name": "Sulastri", "username": "sulastri77"}


def member(user, status):
    extras = {"creator": {"is_anonymous": False}, "kicked": {"until_date": 0}}
    return {"user": user, "status": status, **extras.get(status, {})}


class TelegramChat(Chat):
    def __init__(self, platform, id, kind, bot_is_admin=False):
        super().__init__(platform, str(id), kind != "private")
        self.kind, self.bot_is_admin = kind, bot_is_admin

    def say(self, text="", **details):
        posted = self.compose(text, **details)
        return (
            self.platform.deliver(posted) if self._bot_sees(posted.payload["message"]) else posted
        )

    def compose(
        self, text="", *, by=1, forwarded=False, reply_to=None, file=None, topic=None, **fields
    ):
        """`forwarded` may be one of the bot's own messages. `fields` go in as they are."""
        message = self._message(by)
        if file:
            message |= self._attached(file)
        if text:
            message["caption" if file else "text"] = text
        if command := re.match(r"/[\w@]+", text):
            entity = {"type": "bot_command", "offset": 0, "length": utf16_length(command[0])}
            message["caption_entities" if file else "entities"] = [entity]
        if isinstance(forwarded, Sent):
            message["forward_origin"] = {"type": "user", "sender_user": BOT, "date": 1}
        elif forwarded:
            message["forward_origin"] = {"type": "hidden_user", "sender_user_name": "HR", "date": 1}
        if topic:
            opener = {"message_id": topic, "forum_topic_created": {"name": "T", "icon_color": 1}}
            message |= {"message_thread_id": topic, "is_topic_message": True}
            message["reply_to_message"] = self._message(ADMIN) | opener
        # A basic group does not show the bot someone else's message that a command replies to.
        hidden = self.kind == "group" and command and not isinstance(reply_to, Sent)
        if reply_to and not hidden:
            message["reply_to_message"] = self.as_message(reply_to)
        return self.platform.update("message", message | fields)

    def edit(self, posted, text):
        message = self.as_message(posted) | {"edit_date": int(time.time())}
        return self._happens("edited_message", message | {"text": text})

    def tap(self, sent, label, by):
        data = sent.buttons[label]
        press = {"id": str(next(self.platform.ids)), "chat_instance": "1", "data": data}
        press |= {"from": self._person(by), "message": self.as_message(sent)}
        return self.platform.update("callback_query", press)

    def send_sticker(self, by=1):
        return self.say(by=by, sticker={"file_id": "sticker", "emoji": "🙏"})

    def send_location(self, by=1):
        return self.say(by=by, location=PLACE)

    def quote_from_elsewhere(self, text, quote="", file=None, by=1):
        """Replies here to a message in another chat. Its words come only as the quote."""
        elsewhere = {"origin": {"type": "hidden_user", "sender_user_name": "HR", "date": 1}}
        fields = {"external_reply": elsewhere | (self._attached(file) if file else {})}
        if quote:
            fields["quote"] = {"text": quote, "position": 0}
        return self.say(text, by=by, **fields)

    def add_bot(self):
        self.closed = False
        joined = self.change_membership("left", "member")
        self._happens("message", self._message(ADMIN) | {"new_chat_members": [BOT]})
        return joined

    def remove_bot(self):
        self.closed = True
        return self.change_membership("member", "kicked")

    def change_membership(self, old, new):
        change = {"chat": self._chat(), "from": self._person(ADMIN), "date": int(time.time())}
        change |= {"old_chat_member": member(BOT, old), "new_chat_member": member(BOT, new)}
        return self._happens("my_chat_member", change)

    def migrate(self, announced=True):
        """Becomes a supergroup. Unannounced, the bot finds out only when it sends."""
        old, farewell = self.id, self._message(ADMIN)
        self.id, self.kind = f"-100{old[1:]}", "supergroup"
        self.platform.moved[old] = self.id
        self.platform.chats[self.id] = self
        notices = [
            farewell | {"migrate_to_chat_id": int(self.id)},
            self._message(ADMIN) | {"migrate_from_chat_id": int(old)},
        ]
        return [self._happens("message", notice) for notice in notices if announced]

    def as_message(self, message):
        if not isinstance(message, Sent):
            return {k: v for k, v in message.payload["message"].items() if k != "reply_to_message"}
        own = {"message_id": int(message.id), "date": int(time.time()), "chat": self._chat()}
        if message.thread:
            own |= {"message_thread_id": int(message.thread), "is_topic_message": True}
        return own | {"from": BOT, "text": message.text}

    def _bot_sees(self, message):
        if not (self.is_group and self.platform.privacy_mode) or self.bot_is_admin:
            return True
        command = re.match(r"/\w+(@\w+)?", message.get("text", ""))
        if command and command[1]:
            return command[1][1:].lower() == BOT["username"].lower()
        answers_bot = message.get("reply_to_message", {}).get("from") == BOT
        return answers_bot or bool(command and self.sent)

    def _happens(self, kind, content):
        return self.platform.deliver(self.platform.update(kind, content))

    def _chat(self):
        title = {"title": "Keluarga Besar"} if self.is_group else {"first_name": "Sulastri"}
        return {"id": int(self.id), "type": self.kind, **title}

    def _person(self, by):
        return person(by if self.is_group else int(self.id))

    def _message(self, by):
        message = {"message_id": next(self.platform.ids), "date": int(time.time())}
        message["chat"] = self._chat()
        if by == ANONYMOUS:
            placeholder = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
            return message | {"from": placeholder, "sender_chat": self._chat()}
        return message | {"from": self._person(by)}

    def _attached(self, file):
        id = self.platform.keep(file)
        about = {"file_id": id, "file_unique_id": id, "file_size": len(file.data)}
        if file.name:
            return {"document": about | {"file_name": file.name, "mime_type": file.mime_type}}
        frame = {"width": 1280, "height": 960}
        thumbnail = {"file_id": "thumbnail", "file_unique_id": "t", "width": 90, "height": 68}
        sizes = [thumbnail, about | frame]
        if small := _reduced(file):
            small_id = self.platform.keep(small)
            sizes.insert(1, {"file_id": small_id, "width": 800, "height": 600})
        return {
            "image": {"photo": sizes},
            "audio": {"voice": about | {"duration": 3, "mime_type": file.mime_type}},
            "video": {"video": about | frame | {"duration": 3}},
        }[file.mime_type.partition("/")[0]]


class GuestChat(TelegramChat):
    """A group that the bot never joined. It hears only a mention, and may answer that once."""

    def __init__(self, platform, id):
        ordinary = platform.chats.get(str(id))
        super().__init__(platform, id, "supergroup")
        platform.chats.pop(self.id)
        platform.chats |= {self.id: ordinary} if ordinary else {}

    def say(self, text="", **details):
        posted = self.compose(text, **details)
        telegram = self.platform
        if f"@{BOT['username']}".lower() not in text.lower() or not telegram.guest_mode:
            return posted
        query = f"query{next(telegram.ids)}"
        telegram.guest_queries[query] = self
        message = posted.payload["message"] | {"guest_query_id": query}
        return telegram.deliver(telegram.update("guest_message", message))

    def as_message(self, message):
        if isinstance(message, Sent):
            return super().as_message(replace(message, id=message.id.removeprefix("inline")))
        return super().as_message(message)


def _reduced(file):
    """Telegram also keeps a photo at 800 pixels, if it is larger."""
    with suppress(OSError, Image.DecompressionBombError), Image.open(BytesIO(file.data)) as photo:
        if max(photo.size) > 800:
            photo.thumbnail((800, 800))
            photo.convert("RGB").save(data := BytesIO(), "JPEG", quality=87)
            return File(data.getvalue())
    return None
