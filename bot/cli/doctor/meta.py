"""What Meta knows of the number, in the order of the guide's steps."""

from collections.abc import AsyncIterator, Iterator

from bot.channels.failures import FOREIGN_NUMBER, NO_PAYMENT, NOT_REGISTERED
from bot.channels.meta import Meta, account
from bot.channels.whatsapp import digits
from bot.cli.doctor.note import Note, fault, moment, ok, warning
from bot.settings import Settings

_UNREGISTERED = ("PENDING", "DISCONNECTED", "UNVERIFIED", "MIGRATED")
_NO_PAYMENT_METHOD = 141006


async def check(meta: Meta, settings: Settings) -> AsyncIterator[Note]:
    number = await account.describe_number(meta)
    yield ok(f"Meta accepts the token for {number.display_phone_number}.")
    if expiry := await account.token_expiry(meta):
        yield warning(f"The token expires at {moment(expiry)}.", "Use a system user's token.")
    if not await account.accepts_app_secret(meta):
        yield fault(
            "Meta refuses the app secret, so every webhook would be taken for a forgery.",
            "Copy AWAS_META_APP_SECRET again, from the app that the token belongs to.",
        )
    if number.status:
        yield _registration(number.status)
    yield await _subscription(meta, number)
    yield await _webhook(meta, number, settings.public_url)
    for note in _health(number):
        yield note
    if not digits(number.display_phone_number).startswith("62"):
        yield warning(
            "The number is foreign, and may be barred from Indonesia (130497).", FOREIGN_NUMBER.fix
        )


def _registration(status: str) -> Note:
    if status == "CONNECTED":
        return ok("The number is registered.")
    if status in _UNREGISTERED:
        return fault(f"{NOT_REGISTERED.meaning} Replies fail with 133010.", NOT_REGISTERED.fix)
    level = fault if status in ("BANNED", "DELETED") else warning
    return level(f"The number is {status}.", "Read the notice in WhatsApp Manager.")


async def _webhook(meta: Meta, number: account.Number, public_url: str | None) -> Note:
    wanted, url = f"{public_url or 'https://YOUR-ADDRESS'}/webhooks/meta", number.callback_url
    fix = (
        "Start `awas serve`, which Meta will call. Then, in the app's WhatsApp configuration, "
        f"set the callback URL to {wanted} with AWAS_META_VERIFY_TOKEN, "
        "and subscribe to `messages`."
    )
    if number.webhook_configuration is None:
        return warning("Meta does not say where its webhook goes.", fix)
    if not url or not (url == wanted if public_url else url.endswith("/webhooks/meta")):
        return fault(f"Meta's webhook is {url or 'not set'}, but should be {wanted}.", fix)
    app = number.id_of("APP")
    fields = await account.subscribed_fields(meta, app) if app else None
    if fields is not None and "messages" not in fields:
        return fault("Meta's webhook is not subscribed to `messages`.", fix)
    return ok(f"Meta's webhook is {url}.")


async def _subscription(meta: Meta, number: account.Number) -> Note:
    id = account.account_of(meta, number)
    subscribed = await account.is_subscribed(meta, id, number.id_of("APP")) if id else None
    if subscribed is None:
        return warning(
            "Meta does not say whether the app is in the account's subscribed_apps.",
            "Give the token whatsapp_business_management, and set AWAS_META_ACCOUNT_ID.",
        )
    if subscribed:
        return ok("The app is subscribed to the account's messages.")
    return fault(
        "The app is not in the account's subscribed_apps, so its webhook receives nothing.",
        "Run `awas whatsapp subscribe`.",
    )


def _health(number: account.Number) -> Iterator[Note]:
    for entity in number.health_status.entities:
        level = fault if entity.can_send_message == "BLOCKED" else warning
        # An entity that can send messages lists here only what hinders calls.
        for obstacle in entity.errors if entity.can_send_message != "AVAILABLE" else ():
            if obstacle.error_code == _NO_PAYMENT_METHOD:
                yield warning(*NO_PAYMENT)
            else:
                finding = f"Meta says: {obstacle.error_description} ({obstacle.error_code})"
                yield level(finding, obstacle.possible_solution or "See WhatsApp Manager.")
