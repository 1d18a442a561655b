"""Multinomial logistic regression, by scikit-learn."""

from collections.abc import Iterator, Sequence
from zlib import crc32

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from awas_core.classifier import Features, Head, features_of
from awas_core.privacy import redact
from awas_core.reading.offer import concepts_in
from awas_core.rulebook import shipped
from training.recipe import Example, Recipe

FOLDS = 5


def fold_of(source: str) -> int:
    return crc32(source.encode()) % FOLDS


class Table:
    """A recipe's examples as a matrix, built once for any number of fits."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.examples = list(recipe.examples())
        self.rows = [self._features(e.text, at % 2 == 0) for at, e in enumerate(self.examples)]
        self._keys = _common_keys(self.examples, self.rows, recipe.fewest_sources)
        self._matrix = self._as_matrix()

    def fit(self, *, without_fold: int | None = None) -> Head:
        kept = [at for at, e in enumerate(self.examples) if fold_of(e.source) != without_fold]
        model = LogisticRegression(C=self.recipe.looseness, solver="newton-cg", random_state=0)
        model.fit(
            self._matrix[kept],
            [self.examples[at].label for at in kept],
            [self.examples[at].weight for at in kept],
        )
        weights, bias = model.coef_.T, model.intercept_
        if len(model.classes_) == 2:  # scikit-learn then gives only the second label's column
            weights, bias = np.hstack([0 * weights, weights]), np.hstack([0, bias])
        step = float(np.abs(weights).max()) / np.iinfo(np.int8).max
        steps = np.round(weights / step).astype(np.int8)
        matters = steps.any(axis=1)
        return Head(
            labels=tuple(model.classes_.tolist()),
            keys=self._keys[matters],
            weights=steps[matters],
            step=step,
            bias=bias.astype(np.float64),
            fingerprint=self.recipe.fingerprint() if without_fold is None else "",
        )

    def out_of_fold(self) -> Iterator[tuple[Example, str]]:
        """Each case's first example, and its label by a head that saw nothing of that case."""
        firsts = {e.source: at for at, e in reversed(list(enumerate(self.examples)))}
        heads = [self.fit(without_fold=fold) for fold in range(FOLDS)]
        for source, at in firsts.items():
            yield self.examples[at], heads[fold_of(source)].classify(self.rows[at]).label

    def _features(self, text: str, is_redacted: bool) -> Features:
        if not self.recipe.uses_concepts:
            return features_of(text)
        # Concepts differ before and after redaction, and a head meets both.
        lexicon = shipped().lexicon
        text = redact(text, lexicon) if is_redacted else text
        return features_of(text, concepts_in(text, lexicon))

    def _as_matrix(self) -> csr_matrix:
        columns, values = [], []
        for row in self.rows:
            at = np.searchsorted(self._keys, row.keys).clip(max=len(self._keys) - 1)
            known = self._keys[at] == row.keys
            columns.append(at[known].astype(np.int32))
            values.append(row.values[known])
        starts = np.cumsum([0, *map(len, columns)])
        shape = len(self.rows), len(self._keys)
        return csr_matrix((np.concatenate(values), np.concatenate(columns), starts), shape)


def _common_keys(examples: Sequence[Example], rows: Sequence[Features], fewest: int) -> np.ndarray:
    by_source: dict[str, set[int]] = {}
    for at, example in enumerate(examples):
        by_source.setdefault(example.source, set()).add(at)
    met = [_counted([rows[at].keys for at in ats])[0] for ats in by_source.values()]
    keys, counts = _counted(met)
    return keys[counts >= fewest]


def _counted(keys: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    return np.unique(np.concatenate(keys), return_counts=True)
