"""Finding any stored case, and exporting it. Both work with the desk off."""

import asyncio
import json
import re
from hashlib import sha256

from awas_core.case import Case, Verdict
from awas_core.rulebook.known_fakes import KNOWN_FAKE
from awas_core.text import fold
from bot.store.cases import CODE, Cases


async def find(cases: Cases, query: str) -> list[tuple[str, Case]]:
    """By its code or its page's address, or by words that it has all of. The latest first."""
    if code := CODE.search(query):
        case = await cases.get(code[0])
        return [(code[0].upper(), case)] if case else []
    wanted = re.findall(r"[^\W_]+", fold(query).text)
    found = []
    async for case_id, case in cases.all():
        text = fold(case.redacted_text).text
        if all(word in text for word in wanted):
            found.append((case_id, case))
        await asyncio.sleep(0)  # The embedded store never yields, and families are waiting.
    return sorted(found, key=lambda item: item[1].checked_at, reverse=True)


def as_test_case(text: str, expected: Verdict | None, case: Case | None = None) -> str:
    """One line for `awas eval`. It does not hold the code, which would open the case's page."""
    line: dict[str, object] = {
        "id": f"review-{sha256(text.encode()).hexdigest()[:10]}",
        "tag": "review",
        "text": text,
        "expect": [expected],
    }
    if case and case.verdict is expected:
        ruled = (f for f in case.findings if f.origin == "rule" and f.rule != KNOWN_FAKE)
        line["rules"] = [finding.rule for finding in ruled]
    return json.dumps(line, ensure_ascii=False) + "\n"
