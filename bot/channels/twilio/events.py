"""A Twilio form as an `Incoming` event: a message, a tap or a status."""

from collections.abc import Mapping
from dataclasses import replace

from bot.channels.base import Address, Content, Delivery, DeliveryState, Incoming, Media, Quoted
from bot.channels.parsing import attachment, content_of, tapped, understand

_MOST_ATTACHMENTS = 10
_STATES: dict[str, DeliveryState] = {
    "sent": "sent",
    "delivered": "delivered",
    "read": "read",
    "failed": "failed",
    "undelivered": "failed",
}


def events(form: Mapping[str, str]) -> list[Incoming]:
    if not form.get("MessageSid"):
        return []
    status = form.get("MessageStatus") or form.get("SmsStatus") or "received"
    if status in _STATES:
        return [_status(form, _STATES[status])]
    if status != "received" or not (form.get("From") and form.get("To")):
        return []
    event = _message(form)
    return [tapped(event, payload) if (payload := form.get("ButtonPayload")) else event]


def _status(form: Mapping[str, str], state: DeliveryState) -> Incoming:
    sid, address = form["MessageSid"], Address(form.get("To", ""), via=form.get("From"))
    delivery = Delivery(state, form.get("ErrorCode", ""))
    return Incoming("twilio", f"{sid}:{state}", "status", address, "", sid, delivery=delivery)


def _message(form: Mapping[str, str]) -> Incoming:
    forwarded = "true" in (form.get("Forwarded"), form.get("FrequentlyForwarded"))
    media = _media(form)
    content = _content(form, media)
    said = understand(
        "" if content == "location" else form.get("Body", ""), None, forwarded=forwarded
    )
    quoted = None
    if quoted_id := form.get("OriginalRepliedMessageSid"):
        quoted = Quoted(quoted_id, form.get("OriginalRepliedMessageSender") == form["To"])
    return Incoming(
        "twilio",
        form["MessageSid"],
        "message",
        Address(form["From"], via=form["To"]),
        sender=form["From"],
        message_id=form["MessageSid"],
        text=said.text,
        command=said.command,
        content=content,
        place=",".join(filter(None, map(form.get, ("Latitude", "Longitude")))),
        forwarded=forwarded,
        quoted=quoted,
        media=media,
    )


def _media(form: Mapping[str, str]) -> tuple[Media, ...]:
    body = form.get("Body", "")
    # Twilio gives a document's name as the body.
    is_name = body.lower().endswith((".apk", ".pdf", ".docx", ".heic")) and "\n" not in body
    files = [
        attachment(url, form.get(f"MediaContentType{n}", ""), body if is_name else None)
        for n in range(_MOST_ATTACHMENTS)
        if (url := form.get(f"MediaUrl{n}"))
    ]
    if form.get("MessageType") == "sticker":
        return tuple(replace(file, kind="sticker") for file in files)
    return tuple(files)


def _content(form: Mapping[str, str], media: tuple[Media, ...]) -> Content:
    return "location" if form.get("Latitude") else content_of(form.get("Body", ""), media)
