"""Looks over an installation, and says how to fix each fault. It sends no message to anyone."""

from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import date

from bot.channels import switched_on
from bot.cli.doctor.answers import check_answers
from bot.cli.doctor.channels import check_channel
from bot.cli.doctor.desk import check_desk
from bot.cli.doctor.installation import check_operator, check_rulebook, check_setting_names
from bot.cli.doctor.note import Note, fault, warning
from bot.cli.doctor.services import check_address, check_evidence
from bot.cli.doctor.store import check_store
from bot.settings import Settings, SettingsError
from bot.store import open_store


async def examine(today: date) -> AsyncIterator[Note]:
    try:
        settings = Settings()
        book = settings.rulebook()
    except SettingsError as error:
        yield fault(str(error), "Correct it and run this again; see docs/settings.md.")
        return
    for note in (*check_setting_names(), check_operator(settings), *check_rulebook(book, today)):
        yield note
    async for note in check_store(settings):
        yield note
    async for note in check_desk(settings):
        yield note
    if settings.public_url:
        yield await check_address(settings.public_url)
    if not switched_on(settings):
        yield warning("No chat channel is set up.", "Follow docs/setup.md or docs/whatsapp.md.")
    for name in switched_on(settings):
        async for note in check_channel(name, settings, book):
            yield note
        with suppress(SettingsError):  # The store's own check has named it.
            async with open_store(settings) as store:
                async for note in check_answers(store, name):
                    yield note
    async for note in check_evidence(settings):
        yield note
