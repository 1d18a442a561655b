import pytest

from awas_core.pipeline import judge
from awas_core.preparing import prepare
from awas_core.triage import Context, JobOffer, Plea, PossiblePart, Sort, Talk, triage

OVERHEARD, ADDRESSED = Context(), Context(addressed=True)
AD = "Loker CS Kamboja, gaji 15 juta, visa turis OK. Minat hub 081234567890"


def test_an_ad_is_a_live_offer(book):
    found = triage(AD, OVERHEARD, book)
    assert isinstance(found, JobOffer)
    assert found.is_live
    assert "destination:KH" in found.facts


def test_the_reading_of_a_redacted_offer_serves_the_rules_too(book):
    text = prepare(AD, book)
    reading = triage(text, OVERHEARD, book).reading
    assert judge(text, book, reading=reading).findings == judge(text, book).findings != ()


def test_one_term_of_an_offer_may_be_a_part(book):
    assert isinstance(triage("paspor ditahan selama kontrak", OVERHEARD, book), PossiblePart)


def test_a_plea_that_mentions_a_job_is_a_plea(book):
    text = "tolong, anak saya disekap di Myanmar, kerja admin tidak digaji"
    assert triage(text, OVERHEARD, book) == Plea(("held",), ("MM",))


@pytest.mark.parametrize(
    ("text", "sort"),
    [
        ("", Sort.OTHER),
        ("nanti sore jemput adik ya", Sort.OTHER),
        ("makasih ya", Sort.THANKS),
        ("ah masa, resmi kok", Sort.OBJECTION),
        ("https://contoh.example/a", Sort.LINK_ONLY),
    ],
)
def test_sorts_of_talk(book, text, sort):
    assert triage(text, ADDRESSED, book) == Talk(sort)
