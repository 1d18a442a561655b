from dataclasses import replace

from awas_core.classifier import Head, features_of
from training.corpus import messages
from training.fitting import Table
from training.recipe import Example, Recipe, fold_of


def some_ads():
    ads = [
        m for m in messages() if m.id.startswith(("f1-", "f2-")) and m.kind in ("offer", "fraud")
    ]
    return [Example(ad.text, ad.kind, ad.id) for ad in ads]


def test_the_same_recipe_gives_the_same_file_and_it_loads(tmp_path):
    for name in ("a.npz", "b.npz"):
        Table(Recipe(some_ads)).fit().save(tmp_path / name)
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()
    head, ad = Head.load(tmp_path / "a.npz"), some_ads()[0]
    assert head.classify(features_of(ad.text)).label == ad.label


def test_the_fingerprint_changes_with_a_case_or_a_setting():
    recipe = Recipe(some_ads)
    fewer, looser = Recipe(lambda: some_ads()[1:]), replace(recipe, looseness=20)
    assert len({r.fingerprint() for r in (recipe, fewer, looser)}) == 3


def test_out_of_fold_a_head_cannot_recall_a_case():
    """Labels drawn by lot can be learnt by heart, and in no other way."""
    by_lot = [e._replace(label=str(fold_of(e.text) % 2)) for e in some_ads()]
    table = Table(Recipe(lambda: by_lot, looseness=1000))
    head = table.fit()
    assert sum(head.classify(features_of(e.text)).label == e.label for e in by_lot) == len(by_lot)
    assert sum(e.label == label for e, label in table.out_of_fold()) < 0.7 * len(by_lot)


def test_out_of_fold_the_words_tell_fakes_from_lawful_ads():
    ads = [Example(m.text, m.kind, m.id) for m in messages() if m.kind in ("offer", "fraud")]
    scored = list(Table(Recipe(lambda: ads[::2], fewest_sources=4)).out_of_fold())
    assert sum(example.label == label for example, label in scored) > 0.88 * len(scored)
