import pytest

from awas_core.errors import RulebookError
from awas_core.rulebook import load_rulebook
from awas_core.words import Words

SHIPPED = """
checked = Checked on { $date }.
listed = { $name } is listed.
stop-pay = Do not pay.
    .next = Hold off.
stop-work = Do not work.
    .abroad = Do not go.
"""


@pytest.fixture
def reworded(tmp_path):
    def load(text):
        for folder, wording in (("shipped", SHIPPED), ("own", text)):
            (tmp_path / folder / "en").mkdir(parents=True)
            (tmp_path / folder / "en" / f"{folder}.ftl").write_text(wording, "utf-8")
        words = Words("en", [tmp_path / "shipped", tmp_path / "own"])
        words.check_rewording({"stop-ours": ["sum"]})
        return words

    return load


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("checked = On { $tanggal }.", r"checked uses \$tanggal, but is given \$date"),
        ("stop-pay = No.\n  .next = Ask { $who }.", r"stop-pay.next uses \$who"),
        ("checked = { $date ->\n [x] { $day }\n *[y] Today\n}", r"uses \$day"),
        ("checked = { listed }", r"checked uses \$name"),
        ("checked = { ours }\nours = { $day }", r"checked uses \$day"),
        ("checked = { nowhere } { -brand }", "uses nowhere, -brand"),
        ("checked = { DATETIME($date) }", r"uses DATETIME\(\)"),
        ("checked = { checked }", "checked refers to itself"),
        ("thanks = Thank you.", "no message thanks"),
        ("stop-pay = No.\n  .nxet = Wait.", "no message stop-pay.nxet"),
        ("stop-ours = { $date }", r"stop-ours uses \$date"),
    ],
)
def test_wording_that_would_fail_or_never_be_read_is_refused_by_name(reworded, text, cause):
    with pytest.raises(RulebookError, match=f"own.ftl: .*{cause}"):
        reworded(text)


def test_a_rewording_keeps_what_it_leaves_out_and_may_add_its_own(reworded):
    words = reworded(
        "-us = Our NGO\nchecked = { -us }, { $date }.\n"
        "stop-pay = Never pay.\n  .abroad = Stay.\nstop-ours = Not { $sum }."
    )
    assert words("checked", date="Monday") == "Our NGO, Monday."
    assert [words(f"stop-pay{part}") for part in ("", ".next", ".abroad")] == [
        "Never pay.",
        "Hold off.",
        "Stay.",
    ]
    assert words("stop-ours", sum="1") == "Not 1."


def test_the_rulebook_refuses_it_at_load(tmp_path):
    (tmp_path / "locales" / "id").mkdir(parents=True)
    (tmp_path / "locales" / "id" / "own.ftl").write_text("checked = Dicek { $tanggal }.")
    with pytest.raises(RulebookError, match=r"own.ftl: checked uses \$tanggal"):
        load_rulebook(tmp_path)
