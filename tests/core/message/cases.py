"""Cases put together by hand, so that the wording is tested apart from the reading."""

from datetime import UTC, date, datetime

from hypothesis import strategies as st

from awas_core.case import (
    Case,
    Evidence,
    Listing,
    Lookup,
    Outcome,
    Step,
    Summary,
    VerifiedLine,
)
from awas_core.rulebook import shipped
from awas_core.verdict import settle

LISTED_ON = date(2026, 10, 17)
NOW = datetime(2026, 12, 25, 3, tzinfo=UTC)


def finding(rule, excerpt="kata iklannya", origin="rule", softened=False):
    return shipped().rules[rule].finding(excerpt, (0, len(excerpt)), origin, softened=softened)


def case(*findings, text="", checked_at=NOW, lookups=(), steps=(), evidence=None, **summary):
    return settle(
        Case(
            checked_at=checked_at,
            redacted_text=text,
            summary=Summary(**{"is_offer": True} | summary),
            findings=tuple(finding(f) if isinstance(f, str) else f for f in findings),
            lookups=lookups,
            steps=steps,
            evidence=evidence or Evidence(),
        )
    )


def lookup(outcome, name="PT Asa Jaya", **fields):
    listed_as = name.upper() if outcome in ("active", "suspended", "similar") else None
    return Lookup(outcome=outcome, list_date=LISTED_ON, name=name, listed_as=listed_as, **fields)


def line(sentence, bearing="harm", url="https://berita.example/a"):
    link = f"{url}#:~:text=x"
    return VerifiedLine(
        url=url, title="", sentence=sentence, offset=0, page_sha256="", link=link, bearing=bearing
    )


_words = st.lists(
    st.sampled_from(
        ["kerja", "Kamboja", "gaji", "15jt", "🎰🎰🎰", "a.bc.de", '"', "*", "\n", "W" * 70]
    ),
    min_size=1,
    max_size=60,
).map(lambda words: " ".join(["loker", *words]))


@st.composite
def any_case(draw):
    findings = [
        finding(rule, draw(_words), draw(st.sampled_from(["rule", "model"])), draw(st.booleans()))
        for rule in draw(st.lists(st.sampled_from(list(shipped().rules)), unique=True, max_size=6))
    ]
    steps = st.builds(
        Step,
        name=st.sampled_from(["media", "extract", "search"]),
        outcome=st.sampled_from(Outcome),
        cause=st.sampled_from([None, "partly_read", "unheard_of"]),
    )
    names = st.sampled_from(["PT Asa Jaya", "PT a.bc.de", "PT " + "Angin Ribut " * 9])
    urls = st.integers(1, 900).map(lambda length: f"https://berita.example/{'a' * length}")
    return case(
        *sorted(findings, key=lambda found: found.severity != "STOP"),
        lookups=draw(st.lists(st.builds(lookup, st.sampled_from(Listing), names), max_size=2)),
        steps=draw(st.lists(steps, max_size=3)),
        evidence=Evidence(verified=draw(st.lists(st.builds(line, _words, url=urls), max_size=1))),
        abroad=draw(st.booleans()),
        countries=draw(st.lists(st.sampled_from(["KH", "MM", "MY", "LA"]), unique=True)),
        needs=draw(st.sampled_from([(), (), (), ("paid",), ("travelling",), ("held", "paid")])),
        jobs=draw(st.lists(st.sampled_from(["CS", "operator produksi " * 3]), max_size=1)),
        companies=draw(st.lists(names, max_size=1)),
        unstated=draw(st.sampled_from([(), ("agency", "visa", "contract", "fees")])),
    )
