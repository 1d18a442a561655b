"""People on WhatsApp, and the webhooks that Meta makes of their doings."""

import time

from tests.standins.platform import PLACE, Chat, Sent

NUMBER = "15550101"


class MetaChat(Chat):
    has_number = True

    def __init__(self, platform, id, is_group=False):
        super().__init__(platform, id, is_group)
        platform.by_number[self.number] = self

    @property
    def number(self):
        return _number_of(self.id) if self.has_number and not self.is_group else None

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
        """As most numbers get it: with neither the new words nor the original's id."""
        return self._says(by, "unsupported", {"type": "edit"}, errors=[{"code": 131051}])

    def edit_openly(self, posted, text, by=1):
        content = {"type": "text", "text": {"body": text}}
        return self._says(by, "edit", {"original_message_id": posted.id, "message": content})

    def tap(self, sent, label, by):
        kind = "button_reply" if len(sent.buttons) <= 3 else "list_reply"
        choice = {"type": kind, kind: {"id": sent.buttons[label], "title": label}}
        message = self._envelope(by) | {"type": "interactive", "interactive": choice}
        context = {"context": {"id": sent.id, "from": NUMBER}}
        return self.platform.batch(messages=[message | context])

    def press_on_template(self, sent, label):
        context = {"id": sent.id, "from": NUMBER}
        return self._says(1, "button", {"payload": label, "text": label}, context=context)

    def send_sticker(self, by=1):
        return self._says(by, "sticker", {"id": "sticker", "mime_type": "image/webp"})

    def send_location(self, by=1):
        return self._says(by, "location", PLACE)

    def report(self, sent, status="failed", code=None):
        """A status event about one of the bot's messages."""
        report = {"id": sent.id, "status": status, "recipient_id": self.number or self.id}
        if code:
            report["errors"] = [{"code": code, "title": f"Not delivered to {self.number}"}]
        return self.platform.deliver(self.platform.batch(statuses=[report]))

    def _says(self, by, kind, content, **fields):
        message = self._envelope(by) | {"type": kind, kind: content} | fields
        return self.platform.deliver(self.platform.batch(messages=[message]))

    def _envelope(self, by):
        message = {"id": f"wamid.{next(self.platform.ids)}", "timestamp": str(int(time.time()))}
        message["from_user_id"] = f"ID.{by}" if self.is_group else self.id
        if self.has_number:
            message["from"] = _number_of(message["from_user_id"])
        return message | {"group_id": self.id} if self.is_group else message


def _number_of(user_id):
    return "62811555" + user_id[3:].zfill(4)
