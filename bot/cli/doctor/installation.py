"""The checks that need no network."""

import os
from collections.abc import Iterator
from datetime import date
from difflib import get_close_matches

from dotenv import dotenv_values

from awas_core.rulebook import Rulebook
from awas_core.rulebook.register import is_outdated, is_stale
from bot.cli.doctor.note import Note, ok, warning
from bot.settings import Settings


def check_setting_names() -> Iterator[Note]:
    """A mistyped name is otherwise ignored in silence, and its channel stays off."""
    known = [f"AWAS_{name.upper()}" for name in Settings.model_fields]
    in_file = {name.upper() for name in dotenv_values(".env", encoding="utf-8-sig")}
    for name in sorted({*os.environ, *in_file}.difference(known)):
        if name.startswith("AWAS_") or (name in in_file and f"AWAS_{name}" in known):
            meant = get_close_matches(name, known, n=1)
            fix = f"Did you mean {meant[0]}?" if meant else "See docs/settings.md."
            yield warning(f"{name} is not a setting, and is ignored.", fix)


def check_operator(settings: Settings) -> Note:
    if settings.operator_name and settings.operator_contact:
        return ok(f"Operator: {settings.operator_name}, {settings.operator_contact}.")
    return warning(
        "A family or an agency has no way to reach you.",
        "Set AWAS_OPERATOR_NAME and AWAS_OPERATOR_CONTACT.",
    )


def check_rulebook(book: Rulebook, today: date) -> Iterator[Note]:
    if overdue := [rule.id for rule in book.rules.values() if rule.review_by < today]:
        yield warning(
            f"Rules past their review date: {', '.join(overdue)}.",
            "Update Awas, or reread their sources and set a later review_by in AWAS_RULES_DIR.",
        )
    else:
        yield ok(f"Rules: {len(book.rules)} loaded, none past its review date.")

    if lapsed := book.guide.lapsed(today):
        yield warning(
            f"Figures past their period, which answers leave out: {', '.join(lapsed)}.",
            "Update Awas, or add their new values in AWAS_RULES_DIR. See docs/answers.md.",
        )
    else:
        yield ok("Every figure in the prepared answers is within its period.")

    listed = book.register.date
    age = f"The agency register is of {listed}, {(today - listed).days} days old."
    if is_outdated(listed, today):
        age += " It vouches for nobody now, so every agency's ad gets VERIFY FIRST."
    if is_stale(listed, today):
        fix = "Save the ministry's list as CSV or XLSX and run `awas register import FILE`."
        yield warning(age, f"{fix} See docs/register.md.")
    else:
        yield ok(age)

    if untried := [c for c in book.contacts if c.is_hotline and not c.confirmed]:
        entries = "".join(
            f"\n- {{id: {c.id}, confirmed: {today}}}"
            f"  # {c.name}, {c.phone or c.whatsapp or c.phone_from_abroad}"
            for c in untried
        )
        yield warning(
            f"Hotlines that you have not confirmed: {len(untried)}.",
            "Call each. If it answers, confirm it on /desk, or add its line to contacts.yaml in"
            f" AWAS_RULES_DIR:{entries}",
        )
    else:
        yield ok("Every hotline is confirmed.")
