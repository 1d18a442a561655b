"""Multinomial logistic regression, by scikit-learn."""

import warnings
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from awas_core.classifier import Features, Head, features_of
from awas_core.privacy import redact
from awas_core.reading.offer import concepts_in
from awas_core.rulebook import shipped
from training.recipe import FOLDS, Example, Recipe, fold_of

_LARGE = 3_000_000
_PASSES = 10
_NEAR_ENOUGH = 5e-4
# Fitted together, the words explain the cases so well that the concepts are left little weight.
_SHARE_OF_WORDS, _SHARE_OF_CONCEPTS = 0.6, 0.5


class Table:
    """A recipe's examples as matrices, built once for any number of fits."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.examples = list(recipe.examples())
        self._features = recipe.features or features_of
        words = _View(self.examples, [self._features(e.text) for e in self.examples], recipe)
        self._views = [(words, 1.0)]
        if recipe.uses_concepts:
            read = [example for example in self.examples if example.is_read]
            # Concepts differ before and after redaction, and a head meets both.
            rows = [features_of("", _concepts(e.text, at % 2 == 0)) for at, e in enumerate(read)]
            concepts = _View(read, rows, recipe)
            self._views = [(words, _SHARE_OF_WORDS), (concepts, _SHARE_OF_CONCEPTS)]

    def fit(self, *, without_fold: int | None = None) -> Head:
        fits = [share * view.fit(without_fold) for view, share in self._views]
        keys = np.concatenate([view.keys for view, _ in self._views])
        weights = np.vstack([fit[:-1] for fit in fits])
        step = float(np.abs(weights).max()) / np.iinfo(np.int8).max
        steps = np.round(weights / step).astype(np.int8)
        kept = [at for at in np.argsort(keys, kind="stable") if steps[at].any()]
        return Head(
            labels=tuple(sorted({str(example.label) for example in self.examples})),
            keys=keys[kept],
            weights=steps[kept],
            step=step,
            bias=np.sum([fit[-1] for fit in fits], axis=0, dtype=np.float64),
            fingerprint=self.recipe.fingerprint() if without_fold is None else "",
        )

    def out_of_fold(self) -> Iterator[tuple[Example, str]]:
        """Each case's first example, and its label by a head that saw nothing of that case."""
        heads = [self.fit(without_fold=fold) for fold in range(FOLDS)]
        for source, first in {e.source: e for e in reversed(self.examples)}.items():
            yield first, heads[fold_of(source)].classify(self._whole(first.text)).label

    def _whole(self, text: str) -> Features:
        if self.recipe.uses_concepts:
            return features_of(text, _concepts(text, True))
        return self._features(text)


class _View:
    """The examples as one family of features shows them."""

    def __init__(self, examples: Sequence[Example], rows: Sequence[Features], recipe: Recipe):
        self.keys = _common_keys(examples, rows, recipe.fewest_sources)
        self._examples, self._recipe = examples, recipe
        self._matrix = _as_matrix(rows, self.keys)
        self._scale = _rarity(self._matrix) if recipe.favours_rare else np.ones(len(self.keys))
        self._matrix.data *= self._scale[self._matrix.indices]

    def fit(self, without_fold: int | None) -> np.ndarray:
        """A column for each label; a row for each key, and a last one for the bias."""
        kept = {at: e for at, e in enumerate(self._examples) if fold_of(e.source) != without_fold}
        model = LogisticRegression(C=self._recipe.looseness, solver="newton-cg", random_state=0)
        if self._recipe.features:  # Its few dense features would need many passes.
            model.set_params(tol=_NEAR_ENOUGH)
        elif self._matrix.nnz > _LARGE:  # A few passes score as well, in a quarter of the time.
            model.set_params(solver="saga", max_iter=_PASSES)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(
                self._matrix[list(kept)],
                [str(example.label) for example in kept.values()],
                [example.weight for example in kept.values()],
            )
        fitted = np.vstack([(model.coef_ * self._scale).T, model.intercept_])
        # Of two labels, scikit-learn gives only the second's column.
        return np.hstack([0 * fitted, fitted]) if len(model.classes_) == 2 else fitted


def _concepts(text: str, is_redacted: bool) -> set[str]:
    lexicon = shipped().lexicon
    return concepts_in(redact(text, lexicon) if is_redacted else text, lexicon)


def _as_matrix(rows: Sequence[Features], keys: np.ndarray) -> csr_matrix:
    columns, values = [], []
    for row in rows:
        at = np.searchsorted(keys, row.keys).clip(max=len(keys) - 1)
        known = keys[at] == row.keys
        columns.append(at[known].astype(np.int32))
        values.append(row.values[known])
    starts = np.cumsum([0, *map(len, columns)])
    cells = np.concatenate(values), np.concatenate(columns), starts
    return csr_matrix(cells, shape=(len(rows), len(keys)))


def _rarity(matrix: csr_matrix) -> np.ndarray:
    """Inverse document frequency, near 1 for a feature that one example in fifty has."""
    met = np.bincount(matrix.indices, minlength=matrix.shape[1])
    rarity: np.ndarray = (np.log(matrix.shape[0] / met) / np.log(50)) ** 1.4
    return rarity


def _common_keys(examples: Sequence[Example], rows: Sequence[Features], fewest: int) -> np.ndarray:
    by_source: dict[str, set[int]] = {}
    for at, example in enumerate(examples):
        by_source.setdefault(example.source, set()).add(at)
    met = [_counted([rows[at].keys for at in ats])[0] for ats in by_source.values()]
    keys, counts = _counted(met)
    return keys[counts >= fewest]


def _counted(keys: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    return np.unique(np.concatenate(keys), return_counts=True)
