"""Ruling that an ad is a known fake, and withdrawing that."""

from starlette.responses import Response

from awas_core import clock
from awas_core.rulebook.known_fakes import FEWEST_WORDS, Fingerprint, KnownFake, KnownFakes
from awas_core.verdict import settle
from bot.casework import amendments
from bot.casework.tables import new_id
from bot.desk import review, telling
from bot.desk.amending import LONGEST_LINK, publish, web_address
from bot.desk.visits import Refused, Visit

_LONGEST_LABEL = 120


async def listing(visit: Visit) -> Response:
    rulings = await visit.database.run(amendments.rulings)
    cases = {it.case_id: await visit.services.cases.get(it.case_id) for it, _ in rulings}
    return visit.page("rulings", rulings=rulings, cases=cases)


async def make(visit: Visit) -> Response:
    case_id, case = await review.case_at(visit)
    url, fingerprint = web_address(visit.field("url")), Fingerprint.of(case.redacted_text)
    if not (url and fingerprint.is_distinctive and not case.is_pending):
        fault = visit.fault("pending")
        if not url:
            fault = visit.fault("bad-link", most=LONGEST_LINK)
        elif not fingerprint.is_distinctive:
            fault = visit.fault("short-ad", fewest=FEWEST_WORDS)
        return await review.show(visit, 400, fault, "rule")
    fake = KnownFake(id=new_id(), fingerprint=fingerprint, url=url, ruled_on=clock.today())
    label = visit.field("label")[:_LONGEST_LABEL]
    await visit.note("ruled", f"{case_id} {url}")
    await visit.database.run(amendments.rule, fake, label, case_id, visit.user.name)
    await publish(visit)
    findings = KnownFakes([fake]).flag(case.redacted_text, case.findings)
    await telling.replace_case(
        visit, case_id, settle(case.model_copy(update={"findings": findings}))
    )
    return visit.go_to("/rulings", "ruled")


async def withdraw(visit: Visit) -> Response:
    known = await visit.database.run(amendments.rulings)
    if not (found := [pair for pair in known if pair[0].id == visit.part()]):
        raise Refused("no-page", 404)
    [(ruling, fake)] = found
    await visit.note("withdrew-ruling", f"{ruling.case_id} {fake.url}")
    await visit.database.run(amendments.withdraw, ruling.id, visit.user.name)
    await publish(visit)
    if case := await visit.services.cases.get(ruling.case_id):
        others = tuple(f for f in case.findings if f.sources != fake.finding("").sources)
        if others != case.findings:
            restored = settle(case.model_copy(update={"findings": others}))
            await telling.replace_case(visit, ruling.case_id, restored)
    return visit.go_to("/rulings", "withdrawn")
