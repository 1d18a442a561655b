"""Alerts by e-mail and other services, through Apprise. It is imported only if one is set."""

import asyncio
import logging
from typing import TYPE_CHECKING

from bot.channels.base import RetryLater
from bot.inbox.desk_tasks import Notify
from bot.services import Services
from bot.settings import Settings, SettingsError

if TYPE_CHECKING:
    from apprise import Apprise

log = logging.getLogger(__name__)


def check_alerts(settings: Settings) -> None:
    """Refuses settings under which a person would be promised, and nobody told."""
    if settings.alert_chat and not settings.telegram_token:
        raise SettingsError("AWAS_ALERT_CHAT is a Telegram chat, so set AWAS_TELEGRAM_TOKEN too.")
    if (settings.alert_chat or settings.alert_addresses) and not settings.has_desk:
        log.warning("No caseworker is offered: with Redis, the desk needs AWAS_DATABASE_URL")
    for number, url in enumerate(settings.alert_addresses, 1):
        if not _notifier(url):
            raise SettingsError(
                f"AWAS_ALERT_URLS: address {number} is not one that Apprise knows."
                " See docs/operations.md."
            )


async def notify(services: Services, alert: Notify) -> None:
    def send(url: str) -> bool:
        return bool(_notifier(url).notify(alert.body, alert.title, body_format="text"))

    for url in services.settings.alert_addresses:
        if services.secret.hash(url) == alert.target and not await asyncio.to_thread(send, url):
            log.warning("An alert was not accepted by one of AWAS_ALERT_URLS")
            raise RetryLater


def _notifier(url: str) -> "Apprise":
    from apprise import Apprise

    logging.getLogger("apprise").disabled = True  # Its lines quote addresses and passwords.
    notifier = Apprise()
    notifier.add([url])
    return notifier
