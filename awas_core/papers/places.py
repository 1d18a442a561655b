"""The countries that a paper names."""

from awas_core.reading import Lexicon
from awas_core.reading.tagging import tag
from awas_core.text import tokenize


def countries_in(text: str, lexicon: Lexicon) -> list[str]:
    """In order, once for each mention. A word that has an everyday meaning too is passed over."""
    phrases = tag(tokenize(text), lexicon)
    return [p.concepts["place"] for p in phrases if p.means("place") and not p.means("ambiguous")]
