import pytest

from training.heads import recipes


@pytest.mark.parametrize("name", recipes())
def test_a_shipped_head_was_fitted_to_todays_cases(book, name):
    is_current = book.lexicon.classifier[name].fingerprint == recipes()[name].fingerprint()
    assert is_current, f"rules/classifier/{name}.npz is stale: run `python -m training {name}`"


def test_every_shipped_head_has_a_recipe(book):
    assert book.lexicon.classifier.keys() == recipes().keys()
