"""One fitted linear model, and its file: plain arrays, which numpy reads without pickle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp
from pathlib import Path
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np
from numpy.typing import NDArray

from awas_core.classifier.features import Features
from awas_core.errors import RulebookError


class Opinion(dict[str, float]):
    """Each label's probability. It steers the code, and is never shown to a family."""

    @property
    def label(self) -> str:
        return max(self, key=self.__getitem__)

    def of(self, *labels: str) -> float:
        return sum(map(self.__getitem__, labels))


@dataclass(frozen=True, eq=False, repr=False)
class Head:
    labels: tuple[str, ...]
    keys: NDArray[np.uint32]
    """The features that it knows, in order."""
    weights: NDArray[np.int8]
    """A row for each key and a column for each label, in units of `step`."""
    step: float
    bias: NDArray[np.float64]
    fingerprint: str
    """Of what it was fitted to, so that a test can tell when it is stale."""

    def classify(self, features: Features) -> Opinion:
        rows = self.keys.searchsorted(features.keys)
        values = features.values * (self.keys.take(rows, mode="clip") == features.keys)
        weights = self.weights.take(rows, axis=0, mode="clip").astype(np.float32)
        scores = (values.dot(weights) * self.step + self.bias).tolist()
        highest = max(scores)
        odds = [exp(score - highest) for score in scores]
        total = sum(odds)
        return Opinion(zip(self.labels, [each / total for each in odds], strict=True))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Head":
        try:
            with path.open("rb") as stream, np.load(stream, allow_pickle=False) as file:
                head = cls(
                    tuple(file["labels"].tolist()),
                    file["keys"],
                    file["weights"],
                    float(file["step"]),
                    file["bias"],
                    str(file["fingerprint"]),
                )
            if head.weights.shape != (len(head.keys), len(head.labels)):
                raise ValueError("its arrays differ in size")
        except (OSError, EOFError, ValueError, TypeError, KeyError, BadZipFile, ZlibError):
            raise RulebookError(f"{path}: not a file written by `python -m training`") from None
        return head


Classifier = Mapping[str, Head]


def load_classifier(folders: Sequence[Path]) -> Classifier:
    """A later folder's head replaces the one of the same name."""
    files = {path.stem: path for folder in folders for path in sorted(folder.glob("*.npz"))}
    return {name: Head.load(path) for name, path in files.items()}
