"""A trace as text, for `awas check --trace`."""

from collections.abc import Iterator, Sequence

from awas_core.case import Case
from awas_core.message.quoting import inline
from awas_core.trace import PatternMatch, Trace

_LONGEST_WORDS = 40


def trace_text(trace: Trace, case: Case) -> str:
    seen = trace.classifier
    odds = sorted(seen.odds.items(), key=lambda item: -item[1])
    sections: dict[str, list[tuple[str, ...]]] = {
        "Concepts": [(_shown(r.words), r.scope, ", ".join(r.concepts)) for r in trace.readings],
        "Meanings": [(meaning.concept, _shown(meaning.words)) for meaning in trace.meanings],
        "Patterns": [_row(match, case) for match in trace.matches],
        "Classifier": [
            ("kind", ", ".join(f"{label} {share:.2f}" for label, share in odds)),
            ("job offer", "yes" if seen.is_offer else "no"),
            ("live", "yes" if seen.is_live else "no"),
        ],
    }
    if trace.small_print:
        sections["Small print, set aside"] = [(_shown(trace.small_print),)]
    blocks = ("\n".join((title, *_table(rows or [("none",)]))) for title, rows in sections.items())
    return "\n\n".join(
        (f"Rulebook {trace.rulebook}", *blocks, f"Verdict: {case.verdict or 'none'}")
    )


def _row(match: PatternMatch, case: Case) -> tuple[str, ...]:
    given = (f for f in case.findings if (f.rule, f.pattern) == (match.rule, match.pattern))
    return (
        f"{match.rule}/{match.pattern}",
        next((f"finding: {finding.severity}" for finding in given), "no finding"),
        match.effect,
        f"second opinion: {match.opinion or 'not asked'}",
        _shown(match.words),
    )


def _shown(words: str) -> str:
    return f'"{inline(words, _LONGEST_WORDS)}"'


def _table(rows: Sequence[tuple[str, ...]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        yield f"  {'  '.join(cells)}".rstrip()
