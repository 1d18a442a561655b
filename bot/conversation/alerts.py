"""Tells the caseworkers that someone waits: the trouble and the place, and none of the words."""

from collections.abc import Iterable
from time import time

from awas_core.blocks import Message, Run
from awas_core.message import country_name
from awas_core.words import Words
from bot.channels.base import Address
from bot.inbox.desk_tasks import Notify
from bot.inbox.jobs import AtDesk, Job, Origin, Part, Send
from bot.services import Services


def about(
    services: Services,
    thread: str,
    needs: Iterable[str],
    countries: Iterable[str],
    *,
    is_reminder: bool = False,
) -> list[Job]:
    """One job for each place, so that one that fails makes no other get it twice."""
    settings, secret = services.settings, services.secret
    words = services.book.words(settings.alert_language)
    title = words("alert.reminder" if is_reminder else "alert")
    facts = words("alert.facts", trouble=trouble(needs, words), country=places(countries, words))
    page = f"{settings.public_url or ''}/desk/threads/{thread}"
    where = Run(page, "link" if settings.public_url else "plain")
    message: Message = ((Run(title, "bold"), Run(f"\n{facts}\n"), where),)
    jobs: list[Job] = [
        AtDesk(task=Notify(target=secret.hash(url), title=title, body=f"{facts}\n{page}"))
        for url in settings.alert_addresses
    ]
    if settings.alert_chat and (telegram := services.channels.get("telegram")):
        address = Address(str(settings.alert_chat), is_group=settings.alert_chat < 0)
        origin = Origin(channel="telegram", address=address, received_at=time())
        parts = tuple(Part(body=body) for body in telegram.render(message))
        jobs.append(Send(origin=origin, parts=parts, urgency="help"))
    return jobs


def trouble(needs: Iterable[str], words: Words) -> str:
    return ", ".join(words(f"trouble-{need}") for need in needs)


def places(countries: Iterable[str], words: Words) -> str:
    names = filter(None, (country_name(code, words) for code in countries))
    return ", ".join(names) or words("alert.no-country")
