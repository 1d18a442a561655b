"""An `Outgoing` as Bot API calls: a message, or a guest's one reply."""

import telegram

from bot.channels.base import Address, Outgoing, Undeliverable
from bot.channels.buttons import as_words, can_show
from bot.channels.markup import fits_telegram, telegram_markup
from bot.channels.telegram.calls import translated

MOST_BUTTONS = 10
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


async def send_message(api: telegram.Bot, outgoing: Outgoing) -> str:
    reply = keyboard = None
    if outgoing.reply_to:
        reply = telegram.ReplyParameters(int(outgoing.reply_to), allow_sending_without_reply=True)
    if can_show(outgoing.buttons, MOST_BUTTONS):
        keyboard = telegram.InlineKeyboardMarkup.from_column(
            [
                telegram.InlineKeyboardButton(b.label, callback_data=b.command)
                for b in outgoing.buttons
            ]
        )
    with translated(sends=True):
        sent = await api.send_message(
            int(outgoing.address.chat),
            outgoing.body if keyboard else with_words(outgoing),
            parse_mode="HTML",
            link_preview_options=_NO_PREVIEW,
            message_thread_id=thread_of(outgoing.address),
            reply_parameters=reply,
            reply_markup=keyboard,
        )
    return str(sent.message_id)


async def answer_as_guest(api: telegram.Bot, summons: str, outgoing: Outgoing) -> str:
    """It has no buttons, since a tap on it would not say which chat it came from."""
    body = with_words(outgoing)
    if outgoing.replaces:
        await _edit(api, outgoing.replaces, body)
        return outgoing.replaces
    content = telegram.InputTextMessageContent(body, "HTML", link_preview_options=_NO_PREVIEW)
    article = telegram.InlineQueryResultArticle("awas", "Awas", content)
    with translated(sends=True):
        return (await api.answer_guest_query(summons, article)).inline_message_id


def thread_of(address: Address) -> int | None:
    return int(address.thread) if address.thread else None


async def _edit(api: telegram.Bot, id: str, body: str) -> None:
    try:
        with translated():
            await api.edit_message_text(
                body, inline_message_id=id, parse_mode="HTML", link_preview_options=_NO_PREVIEW
            )
    except Undeliverable as refusal:
        if str(refusal) != "message_is_not_modified":
            raise


def with_words(outgoing: Outgoing) -> str:
    if not (words := as_words(outgoing.buttons, outgoing.body)):
        return outgoing.body
    whole = f"{outgoing.body}\n\n{telegram_markup(words)}"
    return whole if fits_telegram(whole) else outgoing.body
