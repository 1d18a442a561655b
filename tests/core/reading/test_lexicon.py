import yaml

from awas_core import paths

FILES = [yaml.safe_load(p.read_text("utf-8")) for p in (paths.RULES / "lexicon").glob("*.yaml")]


def items(written):
    return [item.strip() for item in written.split(",")]


def test_no_listed_word_hands_its_concept_to_another_word_by_a_spelling():
    """Listing "km" as a unit would make a unit of "kamu", which is how "km" is read."""
    standard = {
        variant: word
        for file in FILES
        for word, variants in file.get("spellings", {}).items()
        for variant in items(variants)
    }
    leaks = [
        (concept, word)
        for file in FILES
        for concept, written in file.get("words", {}).items()
        for word in items(written)
        if standard.get(word, word) not in items(written)
    ]
    assert leaks == []
