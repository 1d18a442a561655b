"""The desk: whether its database answers, and whether anyone would hear of a handover."""

from collections.abc import AsyncIterator

from bot.cli.database import is_in_use, open_database
from bot.cli.doctor.note import Note, fault, ok, warning
from bot.settings import Settings, SettingsError
from bot.worker.notifying import check_alerts

_ADD_A_USER = "Run `awas desk user add NAME`. See docs/operations.md."


async def check_desk(settings: Settings) -> AsyncIterator[Note]:
    has_alerts = bool(settings.alert_chat or settings.alert_addresses)
    if not settings.has_desk:
        off = "The desk is off, so no caseworker is offered."
        yield warning(off, "With Redis, it needs AWAS_DATABASE_URL.") if has_alerts else ok(off)
        return
    try:
        check_alerts(settings)
        staff = await _count_users(settings) if is_in_use(settings) else 0
    except SettingsError as error:
        yield fault(str(error), "See the desk's part of docs/operations.md.")
        return
    if has_alerts and not staff:
        yield fault("Families are offered a caseworker, but the desk has no user.", _ADD_A_USER)
    else:
        where = "its database works" if is_in_use(settings) else "it is not in use yet"
        yield ok(f"The desk: {where}. Users: {staff}.")
    if staff and not has_alerts:
        yield warning("No caseworker is offered.", "Set AWAS_ALERT_CHAT or AWAS_ALERT_URLS.")
    if has_alerts and not settings.desk_hours:
        yield warning(
            "Families are told only that a caseworker is usually there in working hours.",
            "Set AWAS_DESK_HOURS, as in: Senin-Jumat 09.00-17.00 WIB",
        )


async def _count_users(settings: Settings) -> int:
    from bot.casework import users

    async with open_database(settings, "Verdicts and help go on; threads wait.") as database:
        return len(await database.run(users.everyone))
