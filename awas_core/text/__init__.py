"""Characters, words and numbers. Nothing here knows what a word means."""

from awas_core.text.normaliser import Folded, fold
from awas_core.text.tokens import Token, tokenize

__all__ = ["Folded", "Token", "fold", "tokenize"]
