"""Loads and validates `rules/`, and applies it to an `Offer`."""

from awas_core.rulebook.book import Rulebook, load_rulebook, shipped
from awas_core.rulebook.rule import CitedSource, Rule

__all__ = ["CitedSource", "Rule", "Rulebook", "load_rulebook", "shipped"]
