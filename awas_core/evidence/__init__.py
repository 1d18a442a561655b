"""A model proposes, web pages are quoted, and code verifies every line.

`model`, `search` and `fetch` bring in large libraries, so they are imported only where needed.
"""

from awas_core.evidence.investigator import Investigator, abandon
from awas_core.evidence.ledger import Budget, Ledger
from awas_core.evidence.local_memo import LocalMemo
from awas_core.evidence.vocabulary import load_vocabulary

__all__ = ["Budget", "Investigator", "Ledger", "LocalMemo", "abandon", "load_vocabulary"]
