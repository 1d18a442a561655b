"""What a person sees of a message, worked out as each platform would."""

import html
import re

_HTML = re.compile(r"<(/?)([a-z-]+)(?: [^<>]*)?>|&(?:lt|gt|amp|quot|#\d+);|[<>&]")
_TAGS = {"b", "strong", "i", "em", "u", "s", "a", "code", "pre", "blockquote", "tg-spoiler"}
_WHATSAPP = re.compile(r"(?<![^\W_])([*_~`])(\S(?:[^\n]*?\S)??)\1(?![^\W_])")


def telegram_html(body):
    """The text, its bold stretches and the number of entities. Bad markup is a ValueError."""
    text, position, opened, bold, entities = "", 0, [], [], 0
    for found in _HTML.finditer(body):
        text += body[position : found.start()]
        position = found.end()
        closing, tag = found.groups()
        if len(found[0]) == 1 or (tag and tag not in _TAGS):
            raise ValueError(f"unexpected {found[0]!r} at {found.start()}")
        if not tag:
            text += html.unescape(found[0])
        elif not closing:
            opened.append((tag, len(text)))
            entities += 1
        elif not opened or opened[-1][0] != tag:
            raise ValueError(f"unmatched end tag {tag}")
        elif (start := opened.pop())[0] == "b":
            bold.append(text[start[1] :])
    if opened:
        raise ValueError(f"can't find end tag for {opened[-1][0]}")
    return text + body[position:], tuple(bold), entities


def whatsapp(body):
    """The text without the marks that WhatsApp takes as formatting, and its bold stretches."""
    bold = tuple(words for mark, words in _WHATSAPP.findall(body) if mark == "*")
    return re.sub(r"(?m)^> ", "", _WHATSAPP.sub(r"\2", body)), bold


def template_variable(text):
    if re.search(r"[\n\t]| {5}", text) or not 0 < len(text) <= 900:
        raise ValueError("a template's variable is empty, too long or not on one line")
    return text
