"""The second reader: linear models over n-grams, fitted by `python -m training`.

Each *head* answers one question, and is one file in `rules/classifier/`.
"""

from awas_core.classifier.features import Features, features_of, features_of_names
from awas_core.classifier.head import Classifier, Head, Opinion, load_classifier

__all__ = [
    "Classifier",
    "Features",
    "Head",
    "Opinion",
    "features_of",
    "features_of_names",
    "load_classifier",
]
