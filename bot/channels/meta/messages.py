"""An `Outgoing` as the Cloud API takes it."""

from collections.abc import Sequence
from typing import Any

from bot.channels.base import Address, Button
from bot.channels.whatsapp import titles

_MOST_REPLY_BUTTONS = 3
_OPENS_LIST = "Menu"  # The same word in both languages.


def addressed_to(address: Address) -> dict[str, Any]:
    if address.is_group:
        return {"recipient_type": "group", "to": address.chat}
    # A test number refuses a user id, so that is only for people who hide their number.
    number = address.number or (address.chat if address.chat.isdigit() else None)
    person = {"to": number} if number else {"recipient": address.chat}
    return {"recipient_type": "individual", **person}


def free_form(body: str, buttons: Sequence[Button]) -> dict[str, Any]:
    if not buttons:
        return {"type": "text", "text": {"body": body, "preview_url": False}}
    choices = [
        {"id": button.command, "title": title}
        for button, title in zip(buttons, titles(buttons), strict=True)
    ]
    action: dict[str, Any]
    if len(choices) <= _MOST_REPLY_BUTTONS:
        kind, action = "button", {"buttons": [{"type": "reply", "reply": c} for c in choices]}
    else:
        kind, action = "list", {"button": _OPENS_LIST, "sections": [{"rows": choices}]}
    interactive = {"type": kind, "body": {"text": body}, "action": action}
    return {"type": "interactive", "interactive": interactive}


def template(name: str, language: str, variable: str) -> dict[str, Any]:
    body = {"type": "body", "parameters": [{"type": "text", "text": variable}]}
    filled = {"name": name, "language": {"code": language}, "components": [body]}
    return {"type": "template", "template": filled}
