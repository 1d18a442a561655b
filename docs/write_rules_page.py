"""Writes docs/rules.md from the shipped rulebook. Run it after changing a rule or a source."""

import re
from pathlib import Path

from awas_core.case import Severity, Source
from awas_core.message import source_label
from awas_core.rulebook import CitedSource, Rule, Rulebook, shipped
from awas_core.words import Words

PAGE = Path(__file__).with_name("rules.md")

_OPENING = """\
# Rules and sources

Generated from `rules/` and `locales/en/` by `python docs/write_rules_page.py`. Edit those, not \
this page.

There are {rules} rules, listed gravest first: {stops} STOP and {cautions} CAUTION. A STOP rule \
needs an official source. A CAUTION rule gives VERIFY FIRST, and cautions never add up to a STOP. \
No link was checked live, and no Indonesian advocate has reviewed the rules: see \
[open doubts](doubts.md). A pattern marked † needs, always or in a long ad, the classifier's \
[second opinion](adding-rules.md#what-a-match-comes-to)."""


def page(book: Rulebook) -> str:
    words = book.words("en")
    rules = list(book.rules.values())
    stops = sum(rule.severity is Severity.STOP for rule in rules)
    sections = [
        _OPENING.format(rules=len(rules), stops=stops, cautions=len(rules) - stops),
        _table(
            ("Rule", "Class", "About"),
            [(f"[`{r.id}`](#{r.id})", r.severity, words(f"rule-{r.id}.name")) for r in rules],
        ),
        "## Rules",
        *(_rule(rule, words) for rule in rules),
        "## Sources",
        "Each page's point is given in our own words. Where a page's headline was not seen, its "
        "issuer is the link, and what it is about follows.",
        _table(
            ("Id", "Page", "What it says"),
            [_source_row(source, words) for source in book.sources.values()],
        ),
    ]
    return "\n\n".join(sections) + "\n"


def _rule(rule: Rule, words: Words) -> str:
    key = f"rule-{rule.id}"
    facts = {
        "Class": f"{rule.severity}{', work abroad only' if rule.overseas_only else ''}",
        "The reply says": _text(words(key)),
        "Softened to CAUTION, it says": rule.can_soften and _text(words(f"{key}.softened")),
        "/why adds": _text(words(f"{key}.why")),
        "Fires on": _text(rule.examples[0]),
        "Does not fire on": _text(rule.near_misses[0]),
        "Patterns": ", ".join(f"`{p.name}`{'†' * bool(p.second_opinion)}" for p in rule.patterns),
        "Sources": "; ".join(_link(source_label(s, words), s) for s in rule.sources),
        "Review by": rule.review_by,
    }
    listed = "\n".join(f"- **{label}:** {fact}" for label, fact in facts.items() if fact)
    return f"### {rule.id}\n\n{_text(rule.catches)}\n\n{listed}"


def _source_row(source: CitedSource, words: Words) -> tuple[str, str, str]:
    note = f" *Note: {_text(source.note)}*" if source.note else ""
    label = source_label(source, words)
    if source.title_is_ours:
        where = f"{_link(label, source)}. About: {_text(source.title)}"
    else:
        where = f"{_link(source.title, source)} ({_text(label)})"
    return f"`{source.id}`", where, _text(source.says) + note


def _table(header: tuple[str, ...], rows: list[tuple[str, str, str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _link(label: str, source: Source) -> str:
    return f"[{_text(label)}](<{source.url}>)"


def _text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|]", r"\\\g<0>", " ".join(text.split()))


if __name__ == "__main__":
    PAGE.write_text(page(shipped()), "utf-8", newline="\n")
