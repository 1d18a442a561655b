import pytest

from awas_core.papers.sentences import sentences_of


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            "PERJANJIAN KERJA LAUT\nGaji Rp. 5.000.000 dibayar\nPT. Contoh. Libur Ahad.",
            ["perjanjian kerja laut", "gaji rp. 5.000.000 dibayar pt. contoh.", "libur ahad."],
        ),
        (
            "1. Majikan dilarang:\na. memukul;\nb. menahan paspor.\n2. Ijazah ditahan.",
            [
                "majikan dilarang:",
                "majikan dilarang: memukul;",
                "majikan dilarang: menahan paspor.",
                "ijazah ditahan.",
            ],
        ),
        ("Pasal 4 Upah dibayar penuh\nPasal 5 Cuti", ["upah dibayar penuh", "cuti"]),
        ("Kami tidak akan meng-\ngugat.", ["kami tidak akan menggugat."]),
        ("\n \n", []),
    ],
)
def test_lines_are_put_together_and_a_list_keeps_its_opening(text, sentences):
    assert list(sentences_of(text)) == sentences
