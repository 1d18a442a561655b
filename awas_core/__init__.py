"""Text in, Case out. The names below are the public API (docs/api.md); the rest may change."""

from awas_core.api import reply, why
from awas_core.case import Case, Finding, Verdict
from awas_core.errors import RulebookError, UnusableInput
from awas_core.pipeline import check
from awas_core.rulebook import load_rulebook

__all__ = [
    "Case",
    "Finding",
    "RulebookError",
    "UnusableInput",
    "Verdict",
    "check",
    "load_rulebook",
    "reply",
    "why",
]
