import shutil

import numpy as np
import pytest

from awas_core import RulebookError, load_rulebook, paths
from awas_core.classifier import Head

SHIPPED = paths.RULES / "classifier"


def test_an_operators_head_replaces_the_shipped_one(tmp_path, book):
    (tmp_path / "classifier").mkdir()
    shutil.copy(SHIPPED / "part.npz", tmp_path / "classifier" / "sequel.npz")
    changed = load_rulebook(tmp_path)
    assert changed.lexicon.classifier["sequel"].labels == book.lexicon.classifier["part"].labels
    assert changed.version != book.version


@pytest.mark.parametrize(
    "content",
    [b"", b"weights", (SHIPPED / "part.npz").read_bytes()[:900]],
    ids=["empty", "text", "cut"],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, content):
    (tmp_path / "kind.npz").write_bytes(content)
    with pytest.raises(RulebookError, match=r"kind\.npz"):
        Head.load(tmp_path / "kind.npz")


def test_a_pickle_is_never_opened(tmp_path):
    with np.load(SHIPPED / "part.npz") as file:
        np.savez(tmp_path / "kind.npz", **{**file, "labels": file["labels"].astype(object)})
    with pytest.raises(RulebookError):
        Head.load(tmp_path / "kind.npz")
