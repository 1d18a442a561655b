import re
from datetime import date
from decimal import Decimal

import pytest

from awas_core import paths
from awas_core.errors import RulebookError
from awas_core.rulebook.guide import load_guide

TODAY, NEW_YEAR = date(2026, 12, 31), date(2027, 1, 1)
FIGURE = "id: pl-wage, amount: 5000, currency: PLN, source: pl-wage"
DOTTED = FIGURE.replace("5000", "5.000")


@pytest.fixture
def overridden(book, tmp_path):
    def load(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return load_guide([paths.RULES / "guide", tmp_path], book.sources, book.locales.values())

    return load


@pytest.mark.parametrize(
    ("country", "day", "amounts"),
    [
        ("TW", TODAY, {29500, 20000, 570}),
        ("TW", NEW_YEAR, {30900, 20000, 570}),
        ("TW", date(2031, 1, 1), {30900, 20000, 570}),
        ("PL", NEW_YEAR, {4806}),
        ("PL", date(2025, 1, 1), set()),
        ("SG", TODAY, set()),
    ],
)
def test_the_floors_are_those_in_force_or_else_the_last_known(book, country, day, amounts):
    assert {floor.amount for floor in book.guide.floors(country, day)} == amounts


def test_each_shipped_figure_is_in_its_source(book):
    # These sources give a range, or a sum in two currencies.
    derived = {"kr-flight", "tw-cap-household", "tw-cap-formal", "iasc-returned"}
    for figure in (figure for figure in book.guide.figures if figure.id not in derived):
        says = book.sources[figure.source.id].says.replace(",", "")
        numbers = set(map(Decimal, re.findall(r"\d+(?:\.\d+)?", says)))
        assert {figure.amount, figure.amount / 1_000_000} & numbers, figure.id


def test_an_operator_adds_next_years_wage(book, overridden):
    period = "per: month, country: PL, work: any, from: 2027-01-01, until: 2027-12-31"
    guide = overridden("figures.yaml", f"- {{{FIGURE}, {period}}}")
    assert [floor.amount for day in (TODAY, NEW_YEAR) for floor in guide.floors("PL", day)] == [
        4806,
        5000,
    ]
    assert set(book.guide.lapsed(NEW_YEAR)) - set(guide.lapsed(NEW_YEAR)) == {"pl-wage"}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("figures.yaml", f"- {{{FIGURE}}}", "pl-wage.*either until or review_by"),
        ("figures.yaml", f"- {{{FIGURE}, from: 2028-01-01, until: 2027-01-01}}", "ends before"),
        ("figures.yaml", f"- {{{FIGURE}, until: 2027-01-01, work: any}}", "needs a country"),
        ("figures.yaml", f"- {{{DOTTED}, until: 2027-12-31}}", "no thousands separator"),
        ("figures.yaml", "- {id: x, source: hearsay}", "no source hearsay"),
        ("answers.yaml", "answers: {loan: {topic: loan, points: [nope]}}", "no point nope"),
        ("answers.yaml", "answers: {ours: {topic: loan, points: [kur]}}", "no message answer-ours"),
        ("answers.yaml", "points: {kur: [hearsay]}", "no source hearsay"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(overridden, name, text, cause):
    with pytest.raises(RulebookError, match=f"{name}.*{cause}"):
        overridden(name, text)
