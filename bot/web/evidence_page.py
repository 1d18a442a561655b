"""What the evidence page shows of a case, in the same words as the chat."""

from awas_core import message
from awas_core.blocks import Message, Run, plain
from awas_core.case import Case, Verdict
from awas_core.message.asking import open_questions
from awas_core.message.labels import checked_on
from awas_core.passage import load_passages
from awas_core.words import Language
from bot.services import Services
from bot.web.highlighting import stretches
from bot.web.rendering import local


async def contents(
    case: Case, case_id: str, services: Services, lang: Language
) -> dict[str, object]:
    book, today = services.book, checked_on(case)
    cited = [source.id for finding in case.findings for source in finding.sources]
    link: Message = ()
    if origin := services.settings.public_url:
        address = Run(origin + local(f"/case/{case_id}", lang), "link")
        link = ((Run(f"{book.words(lang)('why-page')} "), address),)
    return {
        "case": case,
        "case_id": case_id,
        "checked_on": today,
        # The page sets the verdict's name apart, larger.
        "advice": message.headline(case, book, lang).split(": ", 1)[-1],
        "next_steps": message.next_steps(case, book, lang),
        "stretches": stretches(case),
        "passages": await load_passages(services.store, cited),
        "lookups": [message.agency(lookup, book, lang, today) for lookup in case.lookups],
        "questions": [] if case.verdict is Verdict.STOP else open_questions(case, book, lang),
        "family_message": plain(message.reply(case, book, lang, footer=link)),
    }
