"""What `awas rules test` asks of a rulebook."""

from awas_core.auditing.examples import Trial, try_examples
from awas_core.auditing.terms import OrdinaryTerm, unguarded_terms

__all__ = ["OrdinaryTerm", "Trial", "try_examples", "unguarded_terms"]
