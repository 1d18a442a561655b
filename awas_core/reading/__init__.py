"""Turns text into an `Offer`. Slang, obfuscation and negation are solved here, once."""

from awas_core.reading.lexicon import Lexicon, load_lexicon
from awas_core.reading.offer import Offer, read
from awas_core.reading.scan import Scan, scan

__all__ = ["Lexicon", "Offer", "Scan", "load_lexicon", "read", "scan"]
